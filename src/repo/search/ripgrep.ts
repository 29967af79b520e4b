import { execFile } from "node:child_process";
import { append } from "../graph/modules.ts";

const MAX_OUTPUT_BYTES = 32 * 2 ** 20;
const TIMEOUT_MILLISECONDS = 20_000;
/** These two keep a command line within the 32,767 characters that Windows allows. */
const MAX_NAMES = 100;
const MAX_FILES = 200;
const FLAGS = ["--no-config", "--with-filename", "--only-matching", "--null", "--no-line-number", "--max-count=50"];
const KEYWORDS =
  "def|defp|defmodule|fn|fun|func|function|sub|class|struct|enum|interface|trait|module|object|type|define";

// Where no binary is built for the platform, the system's may be there.
const program = await import("@vscode/ripgrep").then(
  ({ rgPath }) => rgPath,
  () => "rg",
);

/** The files in which each pattern's matches occur, by the text matched. Only the first of many files are searched. */
async function search(root: string, files: string[], patterns: string[]): Promise<Map<string, string[]>> {
  const options = { cwd: root, maxBuffer: MAX_OUTPUT_BYTES, timeout: TIMEOUT_MILLISECONDS, windowsHide: true };
  const paths = files.slice(0, MAX_FILES).map((path) => `./${path}`);
  // These matches only add to a ranking, so whatever was found before a failure is used.
  const output = await new Promise<string>((settle) => {
    execFile(program, [...FLAGS, ...patterns, ...paths], options, (_error, stdout) => settle(stdout));
  });
  const found = new Map<string, string[]>();
  for (const row of new Set(output.split("\n").sort())) {
    const [path, text] = row.replace(/^\.\/|\r$/g, "").split("\0");
    if (path && text) append(found, text, path);
  }
  return found;
}

export async function filesWithPhrases(
  root: string,
  files: string[],
  phrases: string[],
): Promise<Map<string, string[]>> {
  if (phrases.length === 0 || files.length === 0) return new Map();
  return search(root, files, ["--fixed-strings", ...phrases.map((phrase) => `--regexp=${phrase}`)]);
}

/** For languages without a grammar: the files in which a name follows a defining keyword, or a type as in C. */
export async function filesDefining(root: string, files: string[], names: string[]): Promise<Map<string, string[]>> {
  const plain = names.filter((name) => /^\w{2,64}$/.test(name)).slice(0, MAX_NAMES);
  if (plain.length === 0 || files.length === 0) return new Map();
  const name = `(${plain.join("|")})`;
  const afterKeyword = String.raw`^[^#/*"]*\b(?:${KEYWORDS})\s+(?:self\.)?${name}\b`;
  const afterType = String.raw`^(?:\s*(?:public|private|protected|internal|static)\s|[A-Za-z_])[\w\s:<>,*&\[\]]*[\s*&:]${name}\s*\([^;]*$`;
  return search(root, files, ["--no-unicode", `--regexp=${afterKeyword}|${afterType}`, "--replace=$1$2"]);
}
