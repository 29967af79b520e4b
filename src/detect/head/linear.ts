import type { Signals } from "./logistic.ts";

/** What a linear layer reads: sparse features by name, and a vector. */
export interface Input {
  features: Map<string, number>;
  vector: Float32Array;
}

/** One linear output for each label. `weights` has a row for each feature, then each dimension, then the bias. */
export interface Linear {
  labels: string[];
  rows: Map<string, number>;
  weights: Float32Array;
}

export function logitsOf({ labels, rows, weights }: Linear, { features, vector }: Input): Signals {
  const sums = new Float64Array(labels.length);
  const add = (row: number, value: number): void => {
    for (let label = 0; label < sums.length; label++)
      sums[label] = (sums[label] ?? 0) + value * (weights[row * sums.length + label] ?? 0);
  };
  for (const [name, value] of features) {
    const row = rows.get(name);
    if (row !== undefined) add(row, value);
  }
  for (let at = 0; at < vector.length; at++) add(rows.size + at, vector[at] ?? 0);
  add(weights.length / labels.length - 1, 1);
  return Object.fromEntries(labels.map((label, at) => [label, sums[at] ?? 0]));
}
