import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { AskfirstError, messageOf } from "../core/errors.ts";
import type { Report } from "../eval/options.ts";
import { renderTable } from "../eval/table.ts";
import { buildExamples, type DataOptions } from "./data/examples.ts";
import { groupBy } from "./example.ts";

/** The file appears whole or not at all. */
export async function writeOut(path: string, content: string | Buffer, mode?: number): Promise<void> {
  const draft = `${path}.part`;
  try {
    await mkdir(dirname(path), { recursive: true });
    // A draft left by a killed run would keep its own mode.
    await rm(draft, { force: true });
    await writeFile(draft, content, { mode });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw new AskfirstError("invalid_input", `Cannot write ${path}: ${messageOf(error)}`, "Give another --out.");
  }
}

export async function writeExamples(options: DataOptions & { out: string }): Promise<Report> {
  const examples = await buildExamples(options);
  await writeOut(options.out, examples.map((example) => `${JSON.stringify(example)}\n`).join(""));
  const sources = [...groupBy(examples, ({ source }) => source)].map(([source, rows]) => ({
    source,
    rows: rows.length,
    ask: rows.filter(({ ask }) => ask).length,
  }));
  const table = renderTable([["source", "rows", "ask"], ...sources.map((row) => Object.values(row).map(String))]);
  return { json: { file: options.out, sources }, table: `${table}\n\nWritten to ${options.out}` };
}
