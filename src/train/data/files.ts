import { readdirSync } from "node:fs";
import type { z } from "zod";
import { readJsonLines } from "../../eval/input-files.ts";
import { packageFile } from "../../package-root.ts";

const FOLDER = "training/data";

export async function readRows<Row extends { id: string }>(path: string, schema: z.ZodType<Row>): Promise<Row[]> {
  return [...(await readJsonLines(path, schema, "the lines that docs/training.md shows")).values()];
}

/** The rows of the package's own files whose names start so. */
export async function readOwn<Row extends { id: string }>(start: string, schema: z.ZodType<Row>): Promise<Row[]> {
  const names = readdirSync(packageFile(FOLDER)).filter((name) => name.startsWith(start) && name.endsWith(".jsonl"));
  return (await Promise.all(names.sort().map((name) => readRows(packageFile(`${FOLDER}/${name}`), schema)))).flat();
}
