import { execFile } from "node:child_process";
import { append } from "../graph/modules.ts";

const MAX_OUTPUT_BYTES = 32 * 2 ** 20;
const TIMEOUT_MILLISECONDS = 20_000;
const MAX_NAMES = 100;
const FLAGS = ["--no-config", "--hidden", "--only-matching", "--null", "--no-line-number", "--max-filesize=4M"];
const SKIPPED = ["--glob=!.git", "--glob=!node_modules", "--path-separator=/", "--max-count=50"];
const KEYWORDS =
  "def|defp|defmodule|fn|fun|func|function|sub|class|struct|enum|interface|trait|module|object|type|define";

/** The files in which each pattern's matches occur, by the text matched. */
async function search(root: string, patterns: string[]): Promise<Map<string, string[]>> {
  // Where no binary is built for the platform, the system's may be there.
  const program = await import("@vscode/ripgrep").then(
    ({ rgPath }) => rgPath,
    () => "rg",
  );
  const options = { cwd: root, maxBuffer: MAX_OUTPUT_BYTES, timeout: TIMEOUT_MILLISECONDS, windowsHide: true };
  // These matches only add to a ranking, so whatever was found before a failure is used.
  const output = await new Promise<string>((settle) => {
    execFile(program, [...FLAGS, ...SKIPPED, ...patterns, "."], options, (_error, stdout) => settle(stdout));
  });
  const found = new Map<string, string[]>();
  for (const row of new Set(output.split("\n").sort())) {
    const [path, text] = row.replace(/^\.\/|\r$/g, "").split("\0");
    if (path && text) append(found, text, path);
  }
  return found;
}

export async function filesWithPhrases(root: string, phrases: string[]): Promise<Map<string, string[]>> {
  if (phrases.length === 0) return new Map();
  return search(root, ["--fixed-strings", ...phrases.map((phrase) => `--regexp=${phrase}`)]);
}

/** For languages without a grammar: the files in which a name follows a defining keyword, or a type as in C. */
export async function filesDefining(
  root: string,
  names: string[],
  extensions: string[],
): Promise<Map<string, string[]>> {
  const plain = names.filter((name) => /^\w+$/.test(name)).slice(0, MAX_NAMES);
  if (plain.length === 0 || extensions.length === 0) return new Map();
  const name = `(${plain.join("|")})`;
  const afterKeyword = String.raw`^[^#/*"]*\b(?:${KEYWORDS})\s+(?:self\.)?${name}\b`;
  const afterType = String.raw`^(?:\s*(?:public|private|protected|internal|static)\s|[A-Za-z_])[\w\s:<>,*&\[\]]*[\s*&:]${name}\s*\([^;]*$`;
  return search(root, [
    ...extensions.map((extension) => `--glob=*.${extension}`),
    "--no-unicode",
    `--regexp=${afterKeyword}|${afterType}`,
    "--replace=$1$2",
  ]);
}
