import { sum } from "../statistics.ts";

/** One task's questions. Each hit is true when that question was the first to ask one of the task's key questions. */
export interface Asking {
  hits: boolean[];
  keys: number;
}

const discount = (turn: number): number => 1 / Math.log2(turn + 2);

/** Turn-discounted key question rate. The turn that gives the code counts too. */
export function tkqr({ hits, keys }: Asking): number {
  const ideal = sum(Array.from({ length: Math.min(hits.length + 1, keys) }, (_, turn) => discount(turn)));
  return ideal === 0 ? 0 : sum(hits.map((hit, turn) => Number(hit) * discount(turn))) / ideal;
}

/** Optimal round adherence: how near the number of questions is to the number of key questions. */
export function ora({ hits, keys }: Asking): number {
  const spread = keys === 0 ? 0.3 : 0.425 * keys;
  return Math.exp(-((hits.length - keys) ** 2) / (2 * spread ** 2));
}

/** The harmonic mean of the share of questions that hit and the share of key questions hit, over all tasks. */
export function askF1(tasks: Asking[]): number {
  const hits = sum(tasks.map(({ hits }) => hits.filter(Boolean).length));
  return (2 * hits) / sum(tasks.map(({ hits, keys }) => hits.length + keys)) || 0;
}
