import { toWords } from "../../cues.ts";
import { scaled } from "../../head/features.ts";
import { alternativeSigns } from "../alternatives.ts";
import { holeSigns } from "../holes.ts";
import { keyOf, type Lead, quoted, type Signs, together, toLead } from "../lead.ts";
import { isDeciding } from "../opposites.ts";
import { recurringSigns } from "../recurring.ts";
import { vagueSigns } from "../vague.ts";
import { contradictionSigns } from "./contradictions.ts";
import type { Stub } from "./find.ts";

const GOAL =
  /\b(?:returns?|output|find|check|comput|calculat|determin|count|convert|sort|filter|remov|print|generat|evaluat|build|split|merg|revers|replac|pars|format|yield|add|sum|tell|give[s ]|produc|test|insert|concatenat|decid|extract|flatten|group|round|swap|flip|appl[yi]|transform)/;
/** How a description opens when it starts with its inputs or its story, and not with its result. */
const PREMISE =
  /^(?:given|you|youre|your|i|we|in this|imagine|input|takes|function takes|there|restrictions?|constraints?|note)\b|^$/;
const SHORT_WORDS = 14;
const RECURRING_OPEN = 0.06;

function goalLead({ name, sentences }: Stub, hasGoal: boolean, open: number): Lead {
  const last = sentences.findLast((sentence) => GOAL.test(sentence.toLowerCase())) ?? sentences.at(-1) ?? "";
  const ending = quoted(last);
  return toLead({
    key: "rubric.result",
    type: "behavior",
    open,
    ask:
      hasGoal && last
        ? `Beyond ${ending}, what exactly should ${name} return, and under which conditions?`
        : `What should ${name} compute and return?`,
    readings: [
      ["What its name suggests", `The function ${name} returns what its name and examples suggest.`],
      ["Only what is written", `The function ${name} does only what its description says, with no further rule.`],
    ],
  });
}

function strayLead(symbol: string, { name, params }: Stub): Lead[] {
  if (params.length < 2) return [];
  const readings = params
    .slice(0, 3)
    .map((param): [string, string] => [param, `In the description of ${name}, ${symbol} is the parameter ${param}.`]);
  const ask = `Which parameter of ${name} is ${quoted(symbol)} in the description?`;
  return [toLead({ key: keyOf("wording", symbol), type: "terminology", open: 0.4, ask, readings })];
}

/** Whether the description has the parts that a whole one has. */
function completenessSigns(stub: Stub): Signs {
  const { words, params, sentences, exampleLines, examples } = stub;
  const terms: string[] = words.match(/[^ ;]+/g) ?? [];
  const unmentioned = params.filter(
    (param) =>
      !toWords(param)
        .split(" ")
        .some((part) => terms.includes(part)),
  );
  const symbol = sentences
    .join(" ")
    .match(/(?<![\w'".[])[b-hk-z](?![\w'"(]|\.\w|-th)/g)
    ?.find((letter) => !params.includes(letter));
  const stray = unmentioned.length > 0 ? symbol : undefined;
  const hasGoal = GOAL.test(words) || !PREMISE.test(words);
  const hasExamples = exampleLines.length > 0 || examples.length > 0;
  const goalOpen = !hasGoal ? 0.7 : hasExamples ? 0.12 : 0.19;
  return {
    measures: {
      noGoal: Number(!hasGoal),
      noExamples: Number(!hasExamples),
      examples: scaled(examples.length, 6),
      short: Math.max(0, 1 - terms.length / SHORT_WORDS),
      length: scaled(terms.length, 150),
      paramsUnmentioned: unmentioned.length / Math.max(1, params.length),
      straySymbol: Number(stray !== undefined),
      decidingWords: scaled(new Set(terms.filter(isDeciding)).size, 8),
      specialCases: Number(/\b(?:otherwise|empty|assume|if there (?:is|are) no|in case)\b/.test(words)),
    },
    leads: [goalLead(stub, hasGoal, goalOpen), ...(stray ? strayLead(stray, stub) : [])],
  };
}

export function stubSigns(stub: Stub): Signs {
  const { sentences, words } = stub;
  return together([
    alternativeSigns(sentences),
    vagueSigns(sentences),
    holeSigns(sentences),
    contradictionSigns(stub),
    completenessSigns(stub),
    // The catalogue's gaps are as common in whole stubs as in spoilt ones.
    { measures: {}, leads: recurringSigns(sentences, words, RECURRING_OPEN).leads },
  ]);
}
