// Words that stand where a rule or a value should be.
import type { GapType } from "../../core/types.ts";
import { scaled } from "../head/features.ts";
import { keyOf, type Lead, quoted, quotedAround, type Readings, type Signs, toLead } from "./lead.ts";

const PLACEHOLDER =
  /\b(?:(?<!\b(?:no|very) )(?:an? )?(?:certain|specific|particular|suitable|appropriate|ideal|reasonable|relevant|unspecified|desired|sensible|predefined|typical|usual)|some (?:kind|sort|form|type) of|some(?= (?:way|manner|order|rule|condition|criteri|transformation|operation|pattern|propert|value|amount))|related to|somehow|appropriately|suitably|sensibly|reasonably|as (?:needed|appropriate|necessary)|or (?:another|others?|similar))\b(?: (?!(?:of|in|to|and|or|the|that|is|if|for|from)\b)[a-z]{2,20})?/gi;
const HEDGE =
  /\b(?:some|several|a few|various|roughly|approximately|around|nearly|almost|close to|similar|maybe|perhaps|possibly(?! (?:zero|empty|none))|probably|usually|sometimes|mostly|somewhat|special|proper|properly|accordingly|enough|etc|and so on|too (?:long|short|large|small|big|many|few|high|low|close|much)|best|nicely|handles?|modif(?:y|ies|ied)|manipulates?|adjusts?)\b(?: (?!(?:of|in|to|and|or|the|that|is|if|for|from|an?)\b)[a-z]{2,20})?/gi;
const OPEN = { placeholder: 0.85, hedge: 0.45 };
const MAX_PHRASES = 4;

const ANY_READING: Readings = [
  ["The usual meaning", "takes the meaning that is usual for such a task"],
  ["As the examples suggest", "means the simplest rule that fits the examples and the names"],
];
const TOPICS: [about: RegExp, type: GapType, readings: Readings][] = [
  [
    /\b(?:order|sort)/i,
    "comparison_rules",
    [
      ["Ascending", "means ascending order"],
      ["Descending", "means descending order"],
    ],
  ],
  [
    /\b(?:position|index|indices)/i,
    "indices_ranges",
    [
      ["The first", "means the first position"],
      ["The last", "means the last position"],
    ],
  ],
  [
    /\b(?:precision|round|decimal)/i,
    "numerical_precision",
    [
      ["No rounding", "means full precision"],
      ["Two decimal places", "means two decimal places"],
    ],
  ],
  [/\bformat/i, "output_format", ANY_READING],
];

function leadFor(found: RegExpExecArray, open: number): Lead {
  const [phrase] = found;
  const [, type, readings] = TOPICS.find(([about]) => about.test(phrase)) ?? [null, "terminology", ANY_READING];
  const context = quotedAround(found.input, found.index, found.index + phrase.length, 3, 4);
  return toLead({
    key: keyOf("wording", phrase),
    type,
    open,
    ask: `In ${context}, what exactly does ${quoted(phrase)} mean?`,
    readings: readings.map(([label, meaning]) => [label, `In ${context}, ${quoted(phrase)} ${meaning}.`]),
  });
}

export function vagueSigns(sentences: string[]): Signs {
  const all = (pattern: RegExp): RegExpExecArray[] =>
    sentences.flatMap((sentence) => [...sentence.matchAll(pattern)]).slice(0, MAX_PHRASES);
  const [placeholders, hedges] = [all(PLACEHOLDER), all(HEDGE)];
  return {
    measures: { placeholder: scaled(placeholders.length, 2), hedge: scaled(hedges.length, 3) },
    leads: [
      ...placeholders.map((found) => leadFor(found, OPEN.placeholder)),
      ...hedges.map((found) => leadFor(found, OPEN.hedge)),
    ],
  };
}
