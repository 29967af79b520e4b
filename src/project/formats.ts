import { createRequire } from "node:module";
import { AskfirstError } from "../core/errors.ts";
import { lineAt } from "../repo/excerpt.ts";
import type { TextFile } from "./manifest.ts";

export type Table = Record<string, unknown>;

/** These are slow to load and seldom needed, and their callers cannot wait. */
const load = createRequire(import.meta.url);
const jsonc = (): typeof import("jsonc-parser") => load("jsonc-parser");
const toml = (): typeof import("smol-toml") => load("smol-toml");
const yaml = (): typeof import("yaml") => load("yaml");

export function broken(path: string, line: number, problem: string): AskfirstError {
  const remedy = "Mend it, or have its package manager write it again. Until then no dependency can be checked.";
  return new AskfirstError("invalid_input", `${path}:${line}: ${problem.replace(/\.$/, "")}.`, remedy);
}

/** Some formats would take the markers for names. */
export function refuseConflicts({ path, text }: TextFile): void {
  const marker = /^(<{7}|>{7})( |$)/m.exec(text);
  if (marker) throw broken(path, lineAt(text, marker.index), "a merge conflict is not resolved");
}

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The table at a path of keys. Empty where there is none. */
export function tableAt(value: unknown, ...keys: string[]): Table {
  const found = keys.reduce((inner, key) => (isTable(inner) ? inner[key] : undefined), value);
  return isTable(found) ? found : {};
}

/** The strings in a value, however deeply lists hold them. */
export function stringsIn(value: unknown): string[] {
  return [value].flat(5).filter((item) => typeof item === "string");
}

/** A field that has to be a list or a table if it is there: any other value would read as no dependencies. */
export function expectShape({ path, text }: TextFile, holder: Table, key: string, shape: "list" | "table"): void {
  const value = holder[key];
  if (value === undefined || value === null || (shape === "list" ? Array.isArray(value) : isTable(value))) return;
  const at = text.search(new RegExp(`(?<![\\w-])${key}["']?\\s*[:=\\]]`));
  throw broken(path, lineAt(text, Math.max(at, 0)), `${key} is not a ${shape}`);
}

/** A lockfile that lacks all of these keys was cut off, or is something else. */
export function expectOneOf({ path }: TextFile, table: Table, keys: string[]): void {
  if (!keys.some((key) => key in table)) throw broken(path, 1, `this lockfile has no ${keys[0]}`);
}

/** `lenient` allows comments and trailing commas, as tsconfig.json does. */
export function parseJson(file: TextFile, lenient = false): Table {
  try {
    return topTable(file, JSON.parse(file.text));
  } catch (error) {
    if (error instanceof AskfirstError) throw error;
  }
  const faults: import("jsonc-parser").ParseError[] = [];
  const value: unknown = jsonc().parse(file.text, faults, { allowTrailingComma: lenient, disallowComments: !lenient });
  const [fault] = faults;
  if (!fault) return topTable(file, value);
  const what = jsonc()
    .printParseErrorCode(fault.error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  throw broken(file.path, lineAt(file.text.trimEnd(), fault.offset), `this is not valid JSON (${what})`);
}

export function parseToml({ path, text }: TextFile): Table {
  try {
    return toml().parse(text);
  } catch (error) {
    if (!(error instanceof toml().TomlError)) throw error;
    throw broken(
      path,
      error.line,
      error.message.replace(/\n.*/s, "").replace("Invalid TOML document", "not valid TOML"),
    );
  }
}

/** The tables of all the file's documents. */
export function parseYaml(file: TextFile): Table[] {
  // Looking for repeated keys takes quadratic time.
  const documents = yaml().parseAllDocuments(file.text, { uniqueKeys: false, prettyErrors: false });
  const [fault] = documents.flatMap(({ errors }) => errors);
  if (fault) throw broken(file.path, lineAt(file.text.trimEnd(), fault.pos[0]), `not valid YAML: ${fault.message}`);
  return documents.map((document) => topTable(file, document.toJS() ?? {}));
}

function topTable({ path }: TextFile, value: unknown): Table {
  if (isTable(value)) return value;
  throw broken(path, 1, "this file does not hold a table of keys and values");
}
