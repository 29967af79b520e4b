import { z } from "zod";
import { GAP_TYPES, type GapType } from "../core/types.ts";
import type { Observed } from "../detect/observe.ts";
import { readJsonLines } from "../eval/input-files.ts";

/**
 * How each source of examples counts. `weight` is a row's in the linear layer. In calibration a source has `share` of
 * its form's total, and is reweighted to `rate`, the share of such texts that deserve a question in real use.
 * The encoder is slow, so it reads only the first `encoded` rows of a source.
 */
export const SOURCES = {
  conversations: { weight: 1, share: 0.6, rate: 0.03, encoded: Infinity },
  "written pairs": { weight: 1, share: 0.28, rate: 0.5, encoded: Infinity },
  pairs: { weight: 1.5, share: 0.12, rate: 0.5, encoded: Infinity },
  // An entry always matches its own examples, so they would flatter the calibration.
  catalogue: { weight: 0.4, share: 0, rate: 0.5, encoded: 0 },
  "written tasks": { weight: 0.5, share: 0.3, rate: 0.4, encoded: 700 },
  "spoilt tasks": { weight: 0.1, share: 0, rate: 0.4, encoded: 0 },
  functions: { weight: 1, share: 0.7, rate: 0.4, encoded: Infinity },
  statements: { weight: 1, share: 0.7, rate: 0.4, encoded: Infinity },
  "written issues": { weight: 0.03, share: 0.1, rate: 0.5, encoded: 300 },
  // These are in the set for having passed a screening, which makes short issues and those with links look clear.
  "screened issues": { weight: 0.5, share: 0.2, rate: 1 / 3, encoded: Infinity },
  issues: { weight: 1.5, share: 0.6, rate: 1 / 3, encoded: Infinity },
  "hard issues": { weight: 0.3, share: 0, rate: 0.5, encoded: 0 },
  "searched issues": { weight: 0.3, share: 0.05, rate: 0.15, encoded: 0 },
  team: { weight: 3, share: 4, rate: null, encoded: Infinity },
} as const;

export type Source = keyof typeof SOURCES;

export interface Example extends Observed {
  id: string;
  /** Rows of one group are never split between training and measuring. */
  group: string;
  source: Source;
  ask: boolean;
  /** Absent when the types are not known. */
  types?: GapType[];
  /** The part of the text that raises the gap. */
  words?: string;
  /** Catalogue entries that are about this request, and that only look so. */
  fits?: string[];
  misses?: string[];
}

/** Takes the benchmarks' spellings too, such as "Indices & Ranges". */
export const gapType = z
  .string()
  .transform((name) =>
    name
      .trim()
      .toLowerCase()
      .replace(/[^a-z]+/g, "_"),
  )
  .pipe(z.enum(GAP_TYPES));
const rowId = z.union([z.string().min(1), z.int().transform(String)]);

const SHAPE = '{"id": "a", "text": "sort the names", "ask": true, "types": ["comparison_rules"]}';
const labelSchema = z.object({
  id: rowId,
  text: z.string().trim().min(1),
  ask: z.union([z.boolean(), z.string().trim().pipe(z.stringbool())]),
  kind: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(["prompt", "issue"]))
    .nullish(),
  group: rowId.nullish(),
  random_sample: z.boolean().nullish(),
  types: z.array(gapType).nullish(),
  evidence: z
    .object({
      confidence: z.number().min(0).max(1).optional(),
      rerun: z.enum(["broken", "flaky", "passing"]).optional(),
    })
    .nullish(),
});

export async function readLabels(path: string, source: Source): Promise<Example[]> {
  const rows = await readJsonLines(path, labelSchema, SHAPE);
  return [...rows.values()].map(({ id, text, ask, kind, group, types, evidence, random_sample }) => ({
    id,
    group: group ?? id,
    source: source === "issues" && random_sample === false ? "screened issues" : source,
    kind: kind ?? "prompt",
    text,
    ask,
    ...(types?.length ? { types } : {}),
    ...(evidence ? { evidence } : {}),
  }));
}

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
