import { createHash } from "node:crypto";

/** An order that depends only on the seed and each item's own id. */
export function seededOrder<Item>(items: Item[], seed: number | string, idOf: (item: Item) => string): Item[] {
  return items
    .map((item) => ({
      item,
      rank: createHash("sha256")
        .update(`${seed}:${idOf(item)}`)
        .digest("hex"),
    }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ item }) => item);
}

export function seededChoice<Item>(items: readonly Item[], seed: string): Item | undefined {
  return items[createHash("sha256").update(seed).digest().readUInt32LE() % items.length];
}
