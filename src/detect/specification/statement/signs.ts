import { countOf, scaled } from "../../head/features.ts";
import { alternativeSigns } from "../alternatives.ts";
import { holeSigns } from "../holes.ts";
import { type Lead, quoted, type Signs, together, toLead } from "../lead.ts";
import { recurringSigns } from "../recurring.ts";
import { vagueSigns } from "../vague.ts";
import type { Statement } from "./find.ts";
import { goalOf } from "./lacks.ts";
import { RUBRIC } from "./rubric.ts";
import { termSigns } from "./terms.ts";

const RECURRING_OPEN = 0.3;
const LAST_RESORT_OPEN = 0.12;
const GIVES_FORM = /\b(?:separated by|per line|own line|th line|following format|as an integer|Yes\b[^.]{0,200}\bNo)\b/;
/** In a statement, "or" and loose words mostly describe what is allowed, or tell the story. */
const LOOSE_WORDING = { alternatives: 0.08, vague: 0.18, least: 0.8 };

/** The marks of a careful author, as a share of the prose, so that length alone earns nothing. */
const CARE: Record<string, RegExp> = {
  qualifiers:
    /\b(?:contiguous|consecutive|distinct|inclusive|exactly|at least|at most|strictly|non-empty|or more|or less|possibly|not necessarily|leftmost|ascending|in (?:this )?order)\b/gi,
  glosses:
    /\b(?:that is|i\.e\.|in other words|(?:more )?(?:formally|precisely)|specifically|here,|note that|for example|is defined|is called|denotes?)/gi,
  guarantees: /\b(?:guaranteed|can be (?:proved|proven|shown)|always exists?|under the constraints)\b/gi,
  specialCases:
    /\b(?:otherwise|if (?:there (?:is|are) no|no |it is (?:im|not ))|instead|ties?|if there are (?:multiple|several))/gi,
  asides: /\([a-z]{2,20}[ )]/g,
};
/** This many sentences for each mark is as dense as they come. */
const SENTENCES_PER_MARK = 3;

function rubricSigns(statement: Statement): Signs {
  const results = Object.entries(RUBRIC).map(([name, check]) => ({ name, check, words: check.lacks(statement) }));
  const leads = results.flatMap(({ name, check, words }) =>
    words === undefined ? [] : [toLead({ ...check, key: `rubric.${name}`, ask: check.ask(words) })],
  );
  return {
    measures: { outputUnclear: Number(leads.some(({ gap }) => gap.type === "output_format")) },
    leads,
  };
}

/** The question that fits any statement. It asks for the output's form only where the text does not give it. */
function lastResort(statement: Statement): Lead {
  const goal = goalOf(statement);
  const opening = goal ? `For ${quoted(goal)}, what` : "What";
  if (GIVES_FORM.test(statement.sections.output.join(" ") || statement.text))
    return toLead({
      key: "rubric.special_cases",
      type: "edge_cases",
      open: LAST_RESORT_OPEN,
      ask: `${opening} special cases or further conditions must be handled, if any?`,
      readings: [
        ["None", "The rules as written cover every input, with no special case."],
        ["Empty or smallest input", "An empty or smallest input is a special case, whose answer is 0 or empty."],
      ],
    });
  return toLead({
    key: "rubric.answer_form",
    type: "output_format",
    open: LAST_RESORT_OPEN,
    ask: `${opening} exactly should be output, and in what format?`,
    readings: [
      ["Only the answer", "Only the answer is output, with no other text."],
      ["The answer with details", "The answer is output first, and then the choice or the steps that give it."],
    ],
  });
}

function careSigns({ sentences }: Statement): Signs {
  const prose = sentences.join("\n");
  const density = (pattern: RegExp): number =>
    Math.min(1, (countOf(pattern, prose) * SENTENCES_PER_MARK) / (sentences.length + 1));
  return {
    measures: Object.fromEntries(Object.entries(CARE).map(([name, pattern]) => [name, density(pattern)])),
    leads: [],
  };
}

function discounted({ leads }: Signs, share: number): Signs {
  return {
    measures: {},
    leads: leads
      .filter(({ open }) => open >= LOOSE_WORDING.least)
      .map((lead) => ({ ...lead, open: lead.open * share })),
  };
}

export function statementSigns(statement: Statement): Signs {
  const { sentences, words } = statement;
  const lacks = together([rubricSigns(statement), termSigns(statement), holeSigns(sentences)]);
  // One measure for all the rare signs, which few examples would teach one by one.
  const anyLack = 1 - lacks.leads.reduce((whole, { open }) => whole * (1 - open), 1);
  return together([
    lacks,
    recurringSigns(sentences, words, RECURRING_OPEN),
    discounted(alternativeSigns(sentences), LOOSE_WORDING.alternatives),
    discounted(vagueSigns(sentences), LOOSE_WORDING.vague),
    careSigns(statement),
    { measures: { anyLack, length: scaled(sentences.length, 40) }, leads: [lastResort(statement)] },
  ]);
}
