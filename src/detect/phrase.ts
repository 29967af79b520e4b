// When a question is due and no entry fits, the question is about the clause that leaves most open.
import { GAP_TYPES, type GapType } from "../core/types.ts";
import type { Judgement } from "./head/head.ts";
import type { Phrase } from "./head/pointer.ts";
import type { Option } from "./rank.ts";
import type { Request } from "./request.ts";
import { mentionsFile } from "./small-talk.ts";
import { keyOf, type Readings, toLead } from "./specification/lead.ts";
import { quote } from "./wording.ts";

/** A question that names the kind of gap is beside the point unless the head is this sure of the kind. */
const SURE_OF_TYPE = 0.55;
const MARGIN = 0.2;

type Form = [ask: string, readings: Readings];

const ANY_TYPE: Form = [
  "{clause} can be done in more than one way, so what exactly do you have in mind?",
  [
    ["What the project already does", "follows what the project already does in such cases"],
    ["The simplest usual way", "is done in the simplest way that is usual"],
  ],
];

const BY_TYPE: Partial<Record<GapType, Form>> = {
  terminology: [
    "For {clause}, which definition should be used?",
    [
      ["The project's own definition", "uses the definition that the project already has"],
      ["The usual meaning", "uses the usual definition"],
    ],
  ],
  edge_cases: [
    "For {clause}, what should happen when a value is missing or does not fit?",
    [
      ["Stop with an error", "stops with an error at a value that is missing or does not fit"],
      ["Skip it", "skips a value that is missing or does not fit"],
      ["Use a default", "uses a default for a value that is missing or does not fit"],
    ],
  ],
  indices_ranges: [
    "In {clause}, where exactly does the count or range start and end?",
    [
      ["From one, both ends included", "counts from one and includes both ends"],
      ["From zero, end left out", "counts from zero and leaves out the end"],
    ],
  ],
  output_format: [
    "For {clause}, what form should the result take?",
    [
      ["Text for people", "gives text for people to read"],
      ["Structured data", "gives structured data for a program to read"],
    ],
  ],
  comparison_rules: [
    "For {clause}, by what rule should things be compared?",
    [
      ["Exactly, as stored", "compares values exactly as they are stored"],
      ["Loosely, after tidying", "compares values without regard to case, spacing or format"],
    ],
  ],
  units: [
    "Which unit is meant in {clause}?",
    [
      ["That of the nearby code", "uses the unit that the code around it uses"],
      ["The field's standard unit", "uses the unit that is standard in its field"],
    ],
  ],
  numerical_precision: [
    "For {clause}, how exact does the number need to be?",
    [
      ["Exact, with no rounding", "keeps full precision"],
      ["Rounded as usual", "is rounded as is usual for such a number"],
    ],
  ],
  target: [
    "In {clause}, which one do you mean?",
    [
      ["The main one", "means the main one only"],
      ["All of them", "means all of them"],
    ],
  ],
  scope: [
    "How far should {clause} go?",
    [
      ["Only what is named", "covers only what the request names"],
      ["Everywhere it applies", "covers every place where it applies"],
    ],
  ],
  design: [
    "For {clause}, which approach or service do you have in mind?",
    [
      ["What the project has", "is built on the storage and services that the project already has"],
      ["A stand-alone prototype", "is a stand-alone prototype with local data"],
    ],
  ],
};

/** Such a question is worth less than a written one, and a mentioned file may hold its answer. */
export function deservesPhrase({ text }: Request, chance: number, threshold: number): boolean {
  return chance >= threshold + (1 - threshold) * MARGIN && !mentionsFile(text);
}

export function phraseOption({ types }: Judgement, { clause, at }: Phrase): Option {
  const chanceOf = (each: GapType): number => types[each] ?? 0;
  const type = GAP_TYPES.reduce((best, each) => (chanceOf(each) > chanceOf(best) ? each : best));
  const [form, readings] = (chanceOf(type) >= SURE_OF_TYPE && BY_TYPE[type]) || ANY_TYPE;
  const subject = `“${quote(clause, at)}”`;
  const lead = toLead({
    key: keyOf("wording", clause),
    type,
    open: 1,
    ask: form.replace("{clause}", () => subject),
    readings: readings.map(([label, meaning]) => [label, `${subject} ${meaning}.`]),
  });
  return { ...lead, fits: true };
}
