import { z } from "zod";
import type { Model } from "../../core/ports.ts";
import { toWords } from "../../detect/cues.ts";
import { chanceOf, type Signals } from "../../detect/head/logistic.ts";
import { stemOf } from "../../detect/meaning/profiles.ts";
import { blend, dot, embed, unit, vectorOf } from "../../detect/meaning/vectors.ts";
import { prompt } from "../../patch/prompting.ts";
import { readWrittenTasks } from "../../train/data/tasks.ts";
import { fitSignals } from "../../train/solver.ts";
import { type Rate, rateOf, sum } from "../statistics.ts";

interface Comparison {
  /** The task that both questions are about. */
  task: string;
  asked: string;
  key: string;
}

export interface Judge {
  name: string;
  /** From 0 to 1. From a half up, the answer to the key question would answer the one asked. */
  agree(comparison: Comparison): Promise<number>;
}

export type Known = Comparison & { label: boolean };

/** A word of the task's own counts this much, since any question about the task may use it. */
const TASK_WORD = 0.4;
const SAME_WORD = 0.6;

/** Questions put twice in other words, beside other questions about the same task. The halves share no task. */
export async function knownPairs(): Promise<{ fitting: Known[]; checking: Known[] }> {
  const byTask = (await readWrittenTasks("statements")).map(({ text, edits }) =>
    edits.flatMap((edit) =>
      edits.map((other): Known => ({ task: text, asked: other.paraphrase, key: edit.question, label: other === edit })),
    ),
  );
  return {
    fitting: byTask.filter((_, at) => at % 2 === 0).flat(),
    checking: byTask.filter((_, at) => at % 2 === 1).flat(),
  };
}

function signalsOf({ task, asked, key }: Comparison): Signals {
  const inTask = new Set(toWords(task).split(" ").map(stemOf));
  const termsOf = (question: string): { stem: string; vector: Float32Array; weight: number }[] =>
    [...new Set(toWords(question).split(" "))].map((word) => {
      const vector = new Float32Array(vectorOf(word) ?? []);
      const weight = Math.sqrt(dot(vector, vector)) * (inTask.has(stemOf(word)) ? TASK_WORD : 1);
      return { stem: stemOf(word), weight, vector: unit(vector) };
    });
  type Terms = ReturnType<typeof termsOf>;
  const covered = (these: Terms, by: Terms): number => {
    const met = these.filter(({ stem, vector }) =>
      by.some((other) => other.stem === stem || dot(other.vector, vector) >= SAME_WORD),
    );
    return sum(met.map(({ weight }) => weight)) / sum(these.map(({ weight }) => weight)) || 0;
  };
  const weighted = (terms: Terms): Float32Array =>
    blend(terms.map(({ vector, weight }) => vector.map((value) => value * weight)));
  const [ours, theirs] = [termsOf(asked), termsOf(key)];
  return {
    meaning: dot(embed(toWords(asked)), embed(toWords(key))),
    ownMeaning: dot(weighted(ours), weighted(theirs)),
    keyCovered: covered(theirs, ours),
    askedCovered: covered(ours, theirs),
  };
}

/** The default judge: word vectors and shared words, weighed on known pairs. */
export function wordJudge(fitting: Known[]): Judge {
  const weights = fitSignals(
    fitting.map((known) => ({ signals: signalsOf(known), label: known.label, weight: 1 })),
    0.05,
  );
  return { name: "word vectors", agree: async (comparison) => chanceOf(weights, signalsOf(comparison)) };
}

export function modelJudge(model: Model, signal: AbortSignal): Judge {
  const schema = z.toJSONSchema(z.object({ same: z.boolean() }));
  return {
    name: model.name,
    async agree(comparison) {
      const content = prompt("eval-judge", { ...comparison });
      const { text } = await model.generate({ messages: [{ role: "user", content }], maxTokens: 200, schema }, signal);
      return Number(/"same"\s*:\s*true/.test(text));
    },
  };
}

/** How often the judge accepts the matches, and rejects the mismatches. */
export async function agreementOf(judge: Judge, known: Known[]): Promise<Record<"matches" | "mismatches", Rate>> {
  const right = { matches: [] as boolean[], mismatches: [] as boolean[] };
  for (const { label, ...comparison } of known)
    right[label ? "matches" : "mismatches"].push((await judge.agree(comparison)) >= 0.5 === label);
  return { matches: rateOf(right.matches), mismatches: rateOf(right.mismatches) };
}
