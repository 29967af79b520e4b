// The sets that detection is measured on, and the part of each that was tuned on.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { readRows } from "../../train/data/files.ts";
import { type Example, groupBy, type Source } from "../../train/example.ts";
import type { SplitPart } from "../options.ts";
import { seededOrder } from "../seeded.ts";

interface MeasuredSet {
  id: "issues" | "functions" | "statements" | "pairs" | "real";
  rows: Example[];
  /** Whether a head may learn from the set's other folds. */
  learnt: boolean;
}

const realSchema = z.object({ id: z.string(), source: z.string(), turn: z.int(), text: z.string(), ask: z.boolean() });

/** Rules and settings were chosen while looking at the first third of the groups, in the order of seed 0. */
export function partOf<Row>(rows: Row[], groupOf: (row: Row) => string, part: SplitPart): Row[] {
  const groups = seededOrder([...new Set(rows.map(groupOf))], 0, (group) => group);
  const tuning = new Set(groups.slice(0, Math.ceil(groups.length / 3)));
  return rows.filter((row) => part === "all" || tuning.has(groupOf(row)) === (part === "tuning"));
}

/** Each prompt with the turns before it. A turn's number falls back where another conversation starts. */
async function realPrompts(path: string): Promise<Example[]> {
  const bySource = groupBy(await readRows(path, realSchema), ({ source }) => source);
  return [...bySource.values()].flatMap((prompts) => {
    let earlier: string[] = [];
    return prompts.map(({ id, source, turn, text, ask }, at): Example => {
      const before = prompts[at - 1];
      earlier = before && before.turn < turn ? [...earlier, before.text] : [];
      return { id, group: source, source: "conversations", kind: "prompt", text: text.trim(), ask, earlier };
    });
  });
}

export async function measuredSets(folder: string, examples: Example[], part: SplitPart): Promise<MeasuredSet[]> {
  const from = (source: Source): Example[] => examples.filter((example) => example.source === source);
  const split = (rows: Example[]): Example[] => partOf(rows, ({ group }) => group, part);
  const realPath = join(folder, "prompts/real.jsonl");
  // Only the random sample of issues has their natural rate, so the rest is the part to tune on.
  const issues = [
    ...(part === "tuning" ? [] : from("issues")),
    ...(part === "held-out" ? [] : from("screened issues")),
  ];
  const sets: MeasuredSet[] = [
    { id: "issues", rows: issues, learnt: true },
    { id: "functions", rows: split(from("functions")), learnt: true },
    { id: "statements", rows: split(from("statements")), learnt: true },
    { id: "pairs", rows: split(from("pairs")), learnt: true },
    { id: "real", rows: existsSync(realPath) ? split(await realPrompts(realPath)) : [], learnt: false },
  ];
  return sets.filter(({ rows }) => rows.length > 0);
}
