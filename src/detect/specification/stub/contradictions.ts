// Signs that a stub's examples disagree with its description, or with each other.
import { groupByCall, type Stated, toExample } from "../../examples.ts";
import { quote } from "../../wording.ts";
import { type Lead, quoted, type Signs, toLead } from "../lead.ts";
import { CLAIMS } from "./claims.ts";
import type { Stub } from "./find.ts";
import { kindOf, promisedKinds } from "./result-type.ts";
import { type Case, casesOf, itemsOf } from "./values.ts";

const OPEN = { shown: 0.5, suspected: 0.15 };
const COMMENT = /(?:#|\/\/) ?(.*)$/;

interface Doubt {
  example: Stated;
  /** The words that it goes against. */
  against?: string;
}

/** Claims that most of their examples break, and whether any is kept by all of its examples. */
function testClaims(words: string, cases: Case[]): { broken: Doubt[]; kept: boolean; strained: boolean } {
  const tested = CLAIMS.flatMap(({ says, unless, holds }) => {
    const against = says.exec(words)?.[0];
    if (against === undefined || unless?.test(words)) return [];
    const outcomes = cases.map(holds);
    const failures = cases.filter((_, at) => outcomes[at] === false);
    return [{ against, failures, passes: outcomes.filter(Boolean).length }];
  });
  return {
    broken: tested.flatMap(({ against, failures: [first, ...more], passes }) =>
      first && more.length >= passes ? [{ example: first.stated, against }] : [],
    ),
    kept: tested.some(({ failures, passes }) => passes > 0 && failures.length === 0),
    strained: tested.some(({ failures }) => failures.length > 0),
  };
}

/** "If the list is empty, return 0" beside an example that gives something else for it. */
function breaksEmptyRule(words: string, cases: Case[]): Case | undefined {
  const rule =
    /\bempty\b(?: \w+){0,4}? returns? (\d+|none|null|true|false)\b|\breturns? (\d+|none|null|true|false) (?:if|for|when)(?: \w+){0,5} empty\b/.exec(
      words,
    );
  const promised = (rule?.[1] ?? rule?.[2])?.replace("none", "null");
  return cases.find(
    ({ args, result }) => promised && itemsOf(args[0])?.length === 0 && String(result).replace("-", "") !== promised,
  );
}

/** A line such as `f(2) == 5  # 2 + 2 = 4`, whose comment works out another result. */
function disagreesWithComment(line: string): boolean {
  const comment = COMMENT.exec(line);
  const shown = comment && /(?:==|=>|->|➞|:) ?(-?[\d.]+) ?$/.exec(line.slice(0, comment.index))?.[1];
  const worked = comment && /= ?(-?\d+(?:\.\d+)?)\)?\.?$/.exec(comment[0])?.[1];
  return Boolean(shown && worked && Number(shown) !== Number(worked));
}

function leadFor({ name, language }: Stub, { example, against }: Doubt, open: number): Lead {
  const shown = toExample(example, name, language);
  const outcome = shown?.expected ? `return ${quote(shown.expected)}` : "raise an error";
  const claim = shown ? `should ${quote(shown.call)} really ${outcome}` : "is the result shown right";
  const description = against ? `the description (${quoted(against)})` : "the description";
  return toLead({
    key: "rubric.examples_agree",
    type: "contradiction",
    open,
    ask: `Going by ${description}, ${claim}, or is the example wrong?`,
    readings: [
      [
        "Follow the description",
        `Where an example of ${name} disagrees with the description, the description is right.`,
      ],
      ["Follow the examples", `Where an example of ${name} disagrees with the description, the example is right.`],
    ],
  });
}

export function contradictionSigns(stub: Stub): Signs {
  const { examples, words } = stub;
  const cases = casesOf(examples);
  const { broken, kept, strained } = testClaims(words, cases);
  const promised = promisedKinds(stub);
  const mistyped = examples.find(({ result }) => {
    const kind = kindOf(result);
    return kind !== undefined && promised.length > 0 && !promised.includes(kind);
  });
  const twice = groupByCall(examples).find((results) => results.length > 1)?.[1];
  const againstRule = breaksEmptyRule(words, cases)?.stated;
  const doubts: Doubt[] = [
    ...broken,
    ...[twice, againstRule, mistyped].flatMap((example) => (example ? [{ example }] : [])),
  ];
  const statedTwice = Boolean(twice ?? againstRule) || stub.exampleLines.some(disagreesWithComment);
  const [doubt] = [...doubts, ...examples.map((example) => ({ example }))];
  return {
    measures: {
      claimBroken: Number(broken.length > 0),
      claimStrained: Number(strained),
      claimKept: Number(kept && !strained),
      resultMistyped: Number(mistyped !== undefined),
      statedTwice: Number(statedTwice),
    },
    leads: doubt ? [leadFor(stub, doubt, doubts.length > 0 || statedTwice ? OPEN.shown : OPEN.suspected)] : [],
  };
}
