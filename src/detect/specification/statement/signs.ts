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
/** In a statement, "or" and loose words mostly describe what is allowed, or tell the story. */
const LOOSE_WORDING = { alternatives: 0.08, vague: 0.2 };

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
    measures: Object.fromEntries(results.map(({ name, words }) => [`lacks_${name}`, Number(words !== undefined)])),
    leads,
  };
}

/** The question that fits any statement. */
function lastResort(statement: Statement): Lead {
  const goal = goalOf(statement);
  return toLead({
    key: "rubric.answer_form",
    type: "output_format",
    open: 0.12,
    ask: `${goal ? `For ${quoted(goal)}, what` : "What"} exactly should be output, and in what format?`,
    readings: [
      ["Only the answer", "Only the answer is output, with no other text."],
      ["With a label", "The answer is output after a short label."],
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

function discounted({ measures, leads }: Signs, share: number): Signs {
  return { measures, leads: leads.map((lead) => ({ ...lead, open: lead.open * share })) };
}

export function statementSigns(statement: Statement): Signs {
  const { sentences, text, words } = statement;
  const lacks = together([rubricSigns(statement), termSigns(statement), holeSigns(sentences)]);
  // One measure for all the rare signs, which few examples would teach one by one.
  const anyLack = 1 - lacks.leads.reduce((whole, { open }) => whole * (1 - open), 1);
  return together([
    lacks,
    recurringSigns(text, words, RECURRING_OPEN),
    discounted(alternativeSigns(sentences), LOOSE_WORDING.alternatives),
    discounted(vagueSigns(sentences), LOOSE_WORDING.vague),
    careSigns(statement),
    { measures: { anyLack, length: scaled(sentences.length, 40) }, leads: [lastResort(statement)] },
  ]);
}
