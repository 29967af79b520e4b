/** Named numbers: the inputs of a model, or a weight for each. */
export type Signals = Record<string, number>;

const SUREST = 1e-6;

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function logit(chance: number): number {
  const bounded = Math.min(1 - SUREST, Math.max(SUREST, chance));
  return Math.log(bounded / (1 - bounded));
}

/** The chance that a small logistic model gives. Its `bias` needs no input. */
export function chanceOf(weights: Signals, signals: Signals): number {
  let sum = weights.bias ?? 0;
  for (const name in signals) sum += (weights[name] ?? 0) * (signals[name] ?? 0);
  return sigmoid(sum);
}
