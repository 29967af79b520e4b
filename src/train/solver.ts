// Logistic regression, twice: for many sparse features, and for a few dense ones.
import { randomFrom } from "../core/random.ts";
import { type Signals, sigmoid } from "../detect/head/logistic.ts";

export interface SparseRow {
  columns: Int32Array;
  values: Float32Array;
}

export interface Target {
  row: SparseRow;
  label: boolean;
  weight: number;
}

const EPOCHS = 12;
const NEWTON_STEPS = 25;
const CLOSE_ENOUGH = 1e-6;

export function marginOf(weights: Float32Array, { columns, values }: SparseRow): number {
  let sum = 0;
  for (let at = 0; at < columns.length; at++) sum += (weights[columns[at] ?? 0] ?? 0) * (values[at] ?? 0);
  return sum;
}

/** The same order in every run, and another in each epoch. */
function shuffle(order: number[], seed: number): void {
  const random = randomFrom(seed + 1);
  for (let at = order.length - 1; at > 0; at--) {
    const other = Math.floor(random() * (at + 1));
    [order[at], order[other]] = [order[other] ?? 0, order[at] ?? 0];
  }
}

/** The dual variable that is best for one row while the others stand still. */
function bestDual(dual: number, margin: number, square: number, weight: number): number {
  let [low, high] = [-margin - square * (weight - dual), -margin + square * dual];
  let logit = -margin;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const share = sigmoid(logit);
    const error = square * (weight * share - dual) + margin + logit;
    if (Math.abs(error) < 1e-3) break;
    if (error > 0) high = logit;
    else low = logit;
    const next = logit - error / (1 + square * weight * share * (1 - share));
    logit = next > low && next < high ? next : (low + high) / 2;
  }
  return weight * sigmoid(logit);
}

/** Minimises the weighted logistic loss plus half the squared length of the weights, by dual coordinate ascent. */
export function fitSparse(targets: Target[], width: number): Float32Array {
  const weights = new Float32Array(width);
  const duals = new Float64Array(targets.length);
  const squares = targets.map(({ row }) => row.values.reduce((sum, value) => sum + value * value, 0));
  const order = targets.map((_, index) => index);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    shuffle(order, epoch);
    for (const index of order) {
      const { row, label, weight } = targets[index] as Target;
      const [sign, before] = [label ? 1 : -1, duals[index] ?? 0];
      const after = bestDual(before, sign * marginOf(weights, row), squares[index] ?? 0, weight);
      duals[index] = after;
      const [{ columns, values }, change] = [row, sign * (after - before)];
      for (let at = 0; at < columns.length; at++) {
        const column = columns[at] ?? 0;
        weights[column] = (weights[column] ?? 0) + change * (values[at] ?? 0);
      }
    }
  }
  return weights;
}

export interface Case {
  signals: Signals;
  label: boolean;
  weight: number;
}

/** Gauss-Jordan elimination, on rows that end with their right-hand side. The matrix is positive definite. */
function solve(rows: number[][]): number[] {
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : (row[at] ?? 0) / (pivot[at] ?? 1);
      for (const [column, value] of pivot.entries()) row[column] = (row[column] ?? 0) - factor * value;
    }
  }
  return rows.map((row, at) => (row.at(-1) ?? 0) / (row[at] ?? 1));
}

/** By Newton's method. `penalty` holds all weights but the bias towards those of `prior`. */
export function fitSignals(cases: Case[], penalty: number, prior: Signals = {}): Signals {
  const names = [...new Set(["bias", ...Object.keys(prior), ...cases.flatMap(({ signals }) => Object.keys(signals))])];
  const inputs = cases.map(({ signals }) => names.map((name) => (name === "bias" ? 1 : (signals[name] ?? 0))));
  let weights = names.map(() => 0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const system = names.map((name, at) => {
      const pull = name === "bias" ? penalty / 100 : penalty;
      return [...names.map((other) => (other === name ? pull : 0)), pull * ((prior[name] ?? 0) - (weights[at] ?? 0))];
    });
    for (const [index, { label, weight }] of cases.entries()) {
      const input = inputs[index] ?? [];
      const chance = sigmoid(input.reduce((sum, value, at) => sum + value * (weights[at] ?? 0), 0));
      // A floor on the curvature keeps a step short where the classes are far apart.
      const curve = Math.max(chance * (1 - chance), 1e-4);
      for (const [at, row] of system.entries()) {
        const pull = weight * (input[at] ?? 0);
        for (let other = 0; other < input.length; other++)
          row[other] = (row[other] ?? 0) + pull * curve * (input[other] ?? 0);
        row[input.length] = (row[input.length] ?? 0) + pull * (Number(label) - chance);
      }
    }
    const change = solve(system);
    weights = weights.map((value, at) => value + (change[at] ?? 0));
    if (change.every((value) => Math.abs(value) < CLOSE_ENOUGH)) break;
  }
  return Object.fromEntries(names.map((name, at) => [name, Number((weights[at] ?? 0).toPrecision(5))]));
}
