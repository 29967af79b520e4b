import { setImmediate as letSignalsIn } from "node:timers/promises";
import {
  aboutSignals,
  type CalibrationInputs,
  calibrate,
  encodedInput,
  type Head,
  instantInputs,
  type Judgement,
  modelInputs,
  type Part,
  weighMatches,
} from "../detect/head/head.ts";
import type { Linear } from "../detect/head/linear.ts";
import type { Signals } from "../detect/head/logistic.ts";
import { type Form, type Observation, observe } from "../detect/observe.ts";
import { stopIfInterrupted } from "../eval/runner.ts";
import { type Example, groupBy, SOURCES } from "./example.ts";
import { type Freedom, fitLayer } from "./layer.ts";
import { fitPointer } from "./pointer.ts";
import { type Case, fitSignals } from "./solver.ts";

export interface Seen {
  example: Example;
  observation: Observation;
  /** The encoder's representation, where it was read. */
  encoding?: Float32Array;
}

export interface Fitted {
  head: Head;
  /** Each row's judgement by a layer that never saw its group. */
  unseen: Map<Seen, Judgement>;
}

// Chosen on the tuning part of each benchmark.
const FREEDOM: Record<Form, Freedom> = {
  everyday: { words: 3.5, measures: 1, vector: 0.5 },
  stub: { words: 1, measures: 1, vector: 0.2 },
  statement: { words: 2, measures: 1, vector: 0.3 },
  issue: { words: 0.6, measures: 0.5, vector: 0.3 },
};
const ENCODER_FREEDOM: Record<Form, number> = { everyday: 2, stub: 1.5, statement: 4, issue: 0.8 };
const CALIBRATION_PENALTY = 5;
const MATCHING_PENALTY = 0.1;
/** A request that needs nothing counts this much as a sign that its matches are wrong. */
const NEEDLESS_MATCH = 0.1;

export async function seeAll(examples: Example[], signal: AbortSignal): Promise<Seen[]> {
  const seen: Seen[] = [];
  for (const example of examples) {
    if (seen.length % 256 === 0) await letSignalsIn();
    stopIfInterrupted(signal);
    seen.push({ example, observation: observe(example) });
  }
  return seen;
}

/** Weights that give each source its share, and its real rate of questions. */
function calibrationWeights(examples: Example[]): number[] {
  const bySource = groupBy(examples, ({ source }) => source);
  const positives = new Map([...bySource].map(([source, rows]) => [source, rows.filter(({ ask }) => ask).length]));
  const weights = examples.map(({ source, ask }) => {
    const [rows, positive] = [bySource.get(source)?.length ?? 0, positives.get(source) ?? 0];
    const { share, rate } = SOURCES[source];
    // A few stray rows of a source that belongs to another form must not carry its whole share.
    const earned = share * Math.min(1, rows / 100);
    return rate === null ? earned / rows : earned * (ask ? rate / positive : (1 - rate) / (rows - positive));
  });
  const mean = weights.reduce((sum, weight) => sum + weight, 0) / weights.filter(Boolean).length;
  return weights.map((weight) => weight / mean || 0);
}

function calibrated(linear: Linear, rows: { example: Example; inputs: CalibrationInputs }[], prior: Signals): Part {
  const weights = calibrationWeights(rows.map(({ example }) => example));
  const casesOf = (label: string): Case[] =>
    rows.flatMap(({ example: { ask, types }, inputs }, at): Case[] => {
      const weight = weights[at] ?? 0;
      if (weight === 0) return [];
      if (label === "ask") return [{ signals: inputs(label), label: ask, weight }];
      return ask && types ? [{ signals: inputs(label), label: types.some((type) => type === label), weight }] : [];
    });
  const labels = linear.labels.filter((label) => label !== "open" && label !== "rules");
  const priorOf = (label: string): Signals =>
    label === "ask" ? prior : prior.instant ? { instant: 0.5, type: 0.5 } : { type: 1 };
  return {
    linear,
    calibration: Object.fromEntries(
      labels.map((label) => [label, fitSignals(casesOf(label), CALIBRATION_PENALTY, priorOf(label))]),
    ),
  };
}

function fitMatching(rows: Seen[], logits: Signals[]): Head["matching"] {
  const about: Case[] = [];
  const open: Case[] = [];
  for (const [at, { example, observation }] of rows.entries()) {
    for (const match of observation.matches) {
      const signals = aboutSignals(match, logits[at] ?? {});
      const fits = example.fits?.includes(match.entry.key) ?? false;
      if (fits) open.push({ signals: match.open, label: example.ask, weight: 1 });
      if (example.ask && (fits || example.misses?.includes(match.entry.key)))
        about.push({ signals, label: fits, weight: 1 });
      if (example.source === "conversations" && !example.ask)
        about.push({ signals, label: false, weight: NEEDLESS_MATCH });
    }
  }
  return { about: fitSignals(about, MATCHING_PENALTY), open: fitSignals(open, MATCHING_PENALTY) };
}

/** A part for each form that the rows have. */
export function fitHead(all: Seen[]): Fitted {
  const head: Head = { encoder: null, parts: {}, matching: { about: {}, open: {} } };
  const judgements = new Map<Seen, Judgement>();
  const judged = all.filter(({ observation }) => !observation.silent);
  for (const [form, rows] of groupBy(judged, ({ observation }) => observation.form)) {
    const { linear, unseen } = fitLayer(
      rows.map(({ example, observation }) => ({ example, input: observation.input })),
      FREEDOM[form],
    );
    if (form === "everyday") {
      head.matching = fitMatching(rows, unseen);
      head.pointer = fitPointer(rows.map(({ example }) => example));
    }
    const weighed = rows.map((seen, at) => {
      const matches = weighMatches(head.matching, seen.observation.matches, unseen[at] ?? {});
      return { seen, example: seen.example, matches, inputs: instantInputs(unseen[at] ?? {}, matches) };
    });
    const part = calibrated(linear, weighed, { ask: 0.5, open: 0.5 });
    head.parts[form] = part;
    for (const { seen, inputs, matches } of weighed) judgements.set(seen, { ...calibrate(part, inputs), matches });
  }
  return { head, unseen: judgements };
}

/** The model head, from the rows that have an encoding. It learns to correct the instant head's judgement. */
export function fitModelHead(instant: Fitted, encoder: string): Fitted {
  const head: Head = { encoder, parts: {}, matching: { about: {}, open: {} } };
  const judgements = new Map<Seen, Judgement>();
  const encoded = [...instant.unseen].flatMap(([seen, first]) =>
    seen.encoding ? [{ seen, first, example: seen.example, input: encodedInput(seen.encoding) }] : [],
  );
  for (const [form, rows] of groupBy(encoded, ({ seen }) => seen.observation.form)) {
    const { linear, unseen } = fitLayer(rows, { words: 0, measures: 0, vector: ENCODER_FREEDOM[form] });
    const informed = rows.map((row, at) => ({ ...row, inputs: modelInputs(unseen[at] ?? {}, row.first) }));
    const part = calibrated(linear, informed, { instant: 0.6, ask: 0.3, open: 0.3 });
    head.parts[form] = part;
    for (const { seen, inputs, first } of informed)
      judgements.set(seen, { ...calibrate(part, inputs), matches: first.matches });
  }
  return { head, unseen: judgements };
}
