import type { Candidate } from "../../repo/search/evidence.ts";
import { FITTED, FIXED, type Signal } from "../../repo/search/weights.ts";
import { sum } from "../statistics.ts";

/** One query's best candidates, and the files that were right. */
export interface Lesson {
  candidates: Pick<Candidate, "path" | "signals">[];
  gold: string[];
}

const STEPS = 600;
const RATE = 0.6;
const PENALTY = 0.004;
/** Signals overlap, so a small sample can credit one with all that another also shows. Each must still work alone. */
const LEAST_WEIGHT = 0.6;
/** Five projects have habits of their own, so each weight goes only halfway from this guess, or 1, to its best fit. */
const GUESSES: Partial<typeof FITTED> = { words: 3, passage: 2, named: 2, testImport: 0.5, neighbour: 0.5 };

/** Softmax regression: the weights under which the right files get the most chance, by gradient descent. */
export function fitWeights(lessons: Lesson[]): typeof FITTED {
  const names = Object.keys(FITTED) as (keyof typeof FITTED)[];
  const weights: Record<Signal, number> = { ...FITTED, ...FIXED };
  for (const name of names) weights[name] = 0;
  const usable = lessons.filter(({ candidates, gold }) => candidates.some(({ path }) => gold.includes(path)));
  const tables = usable.map(({ candidates, gold }) =>
    candidates.map(({ path, signals }) => ({
      isGold: gold.includes(path),
      values: Object.entries(signals) as [Signal, number][],
    })),
  );

  for (let step = 0; step < STEPS; step++) {
    const slopes = new Map<Signal, number>();
    for (const rows of tables) {
      const odds = rows.map(({ values }) => Math.exp(sum(values.map(([name, value]) => weights[name] * value))));
      const [all, right] = [sum(odds), sum(odds.filter((_, index) => rows[index]?.isGold))];
      for (const [index, { isGold, values }] of rows.entries()) {
        const pull = (odds[index] ?? 0) * ((isGold ? 1 / right : 0) - 1 / all);
        for (const [name, value] of values) slopes.set(name, (slopes.get(name) ?? 0) + pull * value);
      }
    }
    for (const name of names) {
      const moved = weights[name] + RATE * ((slopes.get(name) ?? 0) / tables.length - PENALTY * weights[name]);
      weights[name] = Math.max(LEAST_WEIGHT, moved);
    }
  }
  return Object.fromEntries(
    names.map((name) => [name, Number(((weights[name] + (GUESSES[name] ?? 1)) / 2).toFixed(2))]),
  ) as typeof FITTED;
}
