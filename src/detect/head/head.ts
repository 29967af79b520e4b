import type { GapType } from "../../core/types.ts";
import type { Match } from "../meaning/matches.ts";
import type { Form, Observation } from "../observe.ts";
import { worthOf } from "../stakes.ts";
import { type Input, type Linear, logitsOf } from "./linear.ts";
import { chanceOf, logit, type Signals, sigmoid } from "./logistic.ts";

export interface Part {
  /**
   * `ask` is learnt across all sources, `open` within each, and the types among texts that deserve a question.
   * `rules` tells a request that sets behaviour, settled or not, from routine talk.
   */
  linear: Linear;
  /** For `ask` and each type: from the layer's outputs and the other evidence to a probability. */
  calibration: Record<string, Signals>;
}

export interface Head {
  /** The model whose representation it reads. Null for an instant head. */
  encoder: string | null;
  parts: Partial<Record<Form, Part>>;
  /** Whether a catalogue entry is about a request, and whether the request leaves it open. */
  matching: { about: Signals; open: Signals };
  /** Finds the phrase to ask about when no entry fits. */
  pointer?: Linear | undefined;
}

export interface Weighed {
  match: Match;
  about: number;
  open: number;
}

export interface Judgement {
  ask: number;
  /** The chance of each type, given that a question is due. */
  types: Partial<Record<GapType, number>>;
  matches: Weighed[];
  pointer?: Head["pointer"];
}

/** Outside this range the instant head is sure, and the model head is not consulted. */
const UNSURE = { from: 0.01, to: 0.97 };

export function isUnsure({ ask }: Judgement): boolean {
  return ask > UNSURE.from && ask < UNSURE.to;
}

export function aboutSignals({ entry, about }: Match, logits: Signals): Signals {
  return { ...about, type: Math.log(sigmoid(logits[entry.type] ?? -3)) };
}

export function weighMatches(matching: Head["matching"], matches: Match[], logits: Signals): Weighed[] {
  return matches.map((match) => ({
    match,
    about: chanceOf(matching.about, aboutSignals(match, logits)),
    open: chanceOf(matching.open, match.open),
  }));
}

/** The logarithms let the calibration treat its inputs as conditions that must all hold. */
function layerSignals(logits: Signals): Signals {
  const { ask = 0, open = 0, rules } = logits;
  const log = (value: number): number => Math.log(sigmoid(value));
  return { ask, open, logAsk: log(ask), logOpen: log(open), ...(rules !== undefined && { logRules: log(rules) }) };
}

function matchSignals(matches: Weighed[]): Signals {
  const most = (value: (each: Weighed) => number): number => Math.max(0, ...matches.map(value));
  const fits = most(({ about, open }) => about * open);
  return {
    fits,
    logFits: Math.log(fits + 0.01),
    settled: most(({ about, open }) => about * (1 - open)),
    worth: most(({ match, about, open }) => worthOf(match.entry, about * open)),
  };
}

/** The inputs of each calibration, by label. */
export type CalibrationInputs = (label: string) => Signals;

export function instantInputs(logits: Signals, matches: Weighed[]): CalibrationInputs {
  return (label) =>
    label === "ask" ? { ...layerSignals(logits), ...matchSignals(matches) } : { type: logits[label] ?? 0 };
}

export function modelInputs(logits: Signals, instant: Judgement): CalibrationInputs {
  return (label): Signals =>
    label === "ask"
      ? { ...layerSignals(logits), instant: logit(instant.ask), ...matchSignals(instant.matches) }
      : { type: logits[label] ?? 0, instant: logit(instant.types[label as GapType] ?? 0) };
}

export function calibrate({ calibration }: Part, inputs: CalibrationInputs): Omit<Judgement, "matches"> {
  const chances = Object.entries(calibration).map(([label, weights]) => [label, chanceOf(weights, inputs(label))]);
  const { ask = 0, ...types }: Signals = Object.fromEntries(chances);
  return { ask, types };
}

export function judge(head: Head, { form, input, matches }: Observation): Judgement {
  const part = head.parts[form];
  if (!part) return { ask: 0, types: {}, matches: [] };
  const logits = logitsOf(part.linear, input);
  const weighed = weighMatches(head.matching, matches, logits);
  return { ...calibrate(part, instantInputs(logits, weighed)), matches: weighed, pointer: head.pointer };
}

export function encodedInput(encoding: Float32Array): Input {
  return { features: new Map(), vector: encoding };
}

/** The instant head's judgement, corrected by what the encoder made of the text. */
export function rejudge(head: Head, form: Form, instant: Judgement, encoding: Float32Array): Judgement {
  const part = head.parts[form];
  if (!part) return instant;
  const { ask, types } = calibrate(part, modelInputs(logitsOf(part.linear, encodedInput(encoding)), instant));
  return { ...instant, ask, types: { ...instant.types, ...types } };
}
