// Words that stand where a rule or a value should be.
import type { GapType } from "../../core/types.ts";
import { scaled } from "../head/features.ts";
import { keyOf, type Lead, quoted, quotedAround, type Readings, type Signs, toLead } from "./lead.ts";

/** The word that a vague one qualifies, which belongs in the quotation. */
const QUALIFIED = "(?: (?!(?:of|in|to|and|or|the|that|is|are|if|for|from|with|by|an?|as|at|on|when)\\b)[a-z]{2,20})?";
const phrases = (...patterns: string[]): RegExp => new RegExp(`\\b(?:${patterns.join("|")})\\b${QUALIFIED}`, "gi");

/** These admit that there is a rule, and withhold it. */
const PLACEHOLDER = phrases(
  "(?<!\\b(?:no|very|any) )(?:an? )?(?:certain|specific|particular|suitable|appropriate|ideal|reasonable|relevant|unspecified|desired|sensible|predefined|predetermined|typical|usual|customary|acceptable|decent|significant|sufficient|adequate|meaningful)",
  "some (?:kind|sort|form|type) of",
  "some(?= (?:way|manner|order|rule|condition|criteri|transformation|operation|pattern|propert|value|amount|point|other))",
  "related to|somehow|somewhere|somewhat|appropriately|suitably|sensibly|reasonably|sufficiently|significantly",
  "as (?:needed|appropriate|necessary)|or (?:another|others?|similar|something)|may or may not|maybe|perhaps",
);
/** Amounts and likenesses with no threshold. */
const DEGREE = phrases(
  "roughly|approximately|(?<!way |wraps? |wrapping |turns? )around|nearly|almost|close to|comparable to|similar|alike|enough|about(?= \\d)",
  "(?:too|very|rather|quite|fairly|relatively|clearly) [a-z]{3,15}",
  "(?<!how |as |most |more |equally )(?:often|few)|a (?:little|bit|while|lot)|shortly|slightly|usually|sometimes|mostly|probably",
  "an? (?:long|short|high|low|large|small|big|good) (?:time|value|number|amount|part|distance)",
);
/** Verbs that name no operation, and words that are as often part of the story. */
const LOOSE = phrases(
  "handle[sd]|(?<!\\b(?:an?|the) (?:\\w{1,12} )?)handle|modif(?:y|ies|ied)|manipulate[sd]?|adjust(?:s|ed)?|deal[st]? with|takes? care|penali[sz]ed|tidie[sd]|cleans? up",
  "(?<!\\bof )some|(?<!\\bif )several|various|special|proper|accordingly|etc|and so on|best|nicely|fairly|standard|ordinary|readable|important|(?<!most )recent",
  "possibly(?! (?:zero|empty|none))",
);
const OPEN = { placeholder: 0.85, degree: 0.6, loose: 0.35 };
const MAX_PHRASES = 4;

const ANY_READING: Readings = [
  ["The usual meaning", "takes the meaning that is usual for such a task"],
  ["The simplest that fits", "means the simplest rule that fits the examples and the names"],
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
  const place = context === quoted(phrase) ? "the description" : context;
  return toLead({
    key: keyOf("wording", phrase),
    type,
    open,
    ask: `In ${place}, what exactly does ${quoted(phrase)} mean?`,
    readings: readings.map(([label, meaning]) => [label, `In ${place}, ${quoted(phrase)} ${meaning}.`]),
  });
}

export function vagueSigns(sentences: string[]): Signs {
  const all = (pattern: RegExp): RegExpExecArray[] =>
    sentences.flatMap((sentence) => [...sentence.matchAll(pattern)]).slice(0, MAX_PHRASES);
  const [placeholders, degrees, loose] = [all(PLACEHOLDER), all(DEGREE), all(LOOSE)];
  return {
    measures: {
      placeholder: scaled(placeholders.length, 2),
      degree: scaled(degrees.length, 2),
      hedge: scaled(loose.length, 3),
    },
    leads: [
      ...placeholders.map((found) => leadFor(found, OPEN.placeholder)),
      ...degrees.map((found) => leadFor(found, OPEN.degree)),
      ...loose.map((found) => leadFor(found, OPEN.loose)),
    ],
  };
}
