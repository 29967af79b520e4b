/** What a wrong guess costs, counted in interruptions: a tweak, rework, or lost data or money. */
const COST = { low: 1, medium: 3, high: 6 };

export interface Stakes {
  /** The chance that the first reading, which is the default, is wrong. */
  wrong: number;
  cost: keyof typeof COST;
  /** The chance that the user can answer. */
  knows: number;
}

/** The loss that asking about an open gap is expected to save, in interruptions. */
export function lossOf({ wrong, cost, knows }: Stakes): number {
  return wrong * COST[cost] * knows;
}

/** From 0 to 1, and over a half where asking saves more than the one interruption that it costs. */
export function worthOf(stakes: Stakes, open = 1): number {
  const loss = open * lossOf(stakes);
  return loss / (loss + 1);
}
