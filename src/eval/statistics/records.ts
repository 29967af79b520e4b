// Rows to analyse, from files and run folders, and the arms that an assignment gives them.
import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { AskfirstError } from "../../core/errors.ts";
import { readInput } from "../input-files.ts";
import { keyOf, visitRows } from "./cells.ts";
import { openRunFolder } from "./run-folder.ts";

const MAX_ROWS = 1_000_000;
const NAMES_SHOWN = 40;

export interface Entry {
  where: string;
  /** By `keyOf` the column, without the missing ones. */
  cells: Map<string, string>;
}

export interface Records {
  /** Every column's name, by its key. */
  columns: Map<string, string>;
  rows: Entry[];
}

export const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => null))?.isDirectory() ?? false;

export function listSome(names: string[], most = NAMES_SHOWN): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

/** Keeps only the `wanted` columns, where they are given. The rows of a run folder also get `arm` and `run`. */
export async function readRecords(paths: string[], wanted?: string[]): Promise<Records> {
  const records: Records = { columns: new Map(), rows: [] };
  const kept = wanted && new Set(wanted.map(keyOf));
  const keys = new Map<string, string>();
  const read = async (path: string, added: [string, string][] = []): Promise<void> =>
    visitRows(path, await readInput(path), (where, found) => {
      const cells = new Map<string, string>();
      for (const [name, value] of [...added, ...found]) {
        const key = keys.get(name) ?? keyOf(name);
        if (!keys.has(name)) keys.set(name, key);
        if (!records.columns.has(key)) records.columns.set(key, name);
        if (value !== "" && (kept?.has(key) ?? true)) cells.set(key, value);
      }
      if (records.rows.push({ where, cells }) > MAX_ROWS)
        throw new AskfirstError("too_large", `There are over ${MAX_ROWS} rows.`, "Give a sample of them.");
    });
  for (const [index, path] of paths.entries()) {
    if (paths.findIndex((other) => resolve(other) === resolve(path)) < index)
      throw new AskfirstError(
        "invalid_input",
        `${path} is given twice, so its rows would count double.`,
        "Give it once.",
      );
    if (await isFolder(path)) {
      for (const arm of (await openRunFolder(path)).arms)
        await read(arm.path, Object.entries({ arm: arm.name, run: path, questions: "0" }));
    } else await read(path);
  }
  if (records.rows.length > 0) return records;
  throw new AskfirstError(
    "invalid_input",
    `There are no rows in ${paths.join(", ")}.`,
    "Give CSV with a header, JSON lines or a run's folder.",
  );
}

/** A column's key. `flag` is the option that named it. */
export function requireColumn({ columns }: Records, name: string, flag: string): string {
  if (columns.has(keyOf(name))) return keyOf(name);
  const message = `${flag} names the column ${JSON.stringify(name)}, which the rows do not have.`;
  throw new AskfirstError("invalid_input", message, `Choose from ${listSome([...columns.values()])}.`);
}

export const foldCase = (value: string): string => value.normalize().toLowerCase();

/** The assignment's first column other than `arm`. */
export const unitOf = ({ columns }: Records): string | undefined => [...columns].find(([key]) => key !== "arm")?.[1];

/** Gives each row the other columns of its unit. */
export function joinAssignment(records: Records, assignment: Records): { rows: Entry[]; unassigned: string[] } {
  const unit = unitOf(assignment) ?? "";
  const given = [...assignment.columns.values()].filter((name) => name !== unit);
  const key = requireColumn(records, unit, "The assignment");
  requireColumn(assignment, "arm", "--assignment needs what askfirst eval assign prints. It");
  const units = new Map<string, Entry>();
  for (const row of assignment.rows) {
    const name = foldCase(row.cells.get(key) ?? "");
    const problem = units.has(name)
      ? `this ${unit} is also at ${units.get(name)?.where}`
      : !(name && row.cells.has("arm")) && `this row lacks its ${unit} or its arm`;
    if (problem)
      throw new AskfirstError("invalid_input", `${row.where}: ${problem}.`, `Give each ${unit} one row, with its arm.`);
    units.set(name, row);
  }
  for (const name of given) {
    if (records.columns.has(keyOf(name)))
      throw new AskfirstError(
        "invalid_input",
        `Both the rows and the assignment have a column ${name}.`,
        "Rename it in one of them.",
      );
    records.columns.set(keyOf(name), name);
  }
  const unassigned = new Set<string>();
  const rows = records.rows.flatMap(({ where, cells }) => {
    const assigned = units.get(foldCase(cells.get(key) ?? ""));
    if (!assigned) unassigned.add(cells.get(key) ?? "(empty)");
    return assigned ? [{ where, cells: new Map([...assigned.cells, ...cells]) }] : [];
  });
  return { rows, unassigned: [...unassigned] };
}

const NUMBER = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
const TRUTHS = new Map(Object.entries({ true: 1, yes: 1, false: 0, no: 0 }));

/** NaN unless the text is a number, a percentage or a truth value. */
export function numberOf(text: string): number {
  const digits = text.replace(/\s*%$/, "").replace("−", "-");
  if (!NUMBER.test(digits)) return TRUTHS.get(text.toLowerCase()) ?? Number.NaN;
  return Number.isFinite(Number(digits)) ? Number(digits) / (text.endsWith("%") ? 100 : 1) : Number.NaN;
}
