import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Node } from "web-tree-sitter";
import { decodeText } from "../../decode.ts";
import { type Grammar, grammarOf, readTree } from "../parse/grammar.ts";
import { type Import, importsIn } from "../parse/imports.ts";
import { pythonSkeleton } from "../parse/skeleton.ts";
import { type CodeSymbol, symbolsIn } from "../parse/symbols.ts";
import { type Field, hashOf, termsOf } from "./terms.ts";

/** What the index keeps of one file. It holds no text, and depends on no other file. */
export interface IndexEntry {
  path: string;
  /** Differs whenever the file may have changed. */
  stamp: string;
  /** The number of its words. -1 for what turned out to be binary, minified or unreadable. */
  length: number;
  /** The number of words in its symbols' names. */
  symbolLength: number;
  parsed: boolean;
  hashes: Uint32Array;
  /** Beside `hashes`, and at most 255. */
  counts: Uint8Array;
  /** These two are JSON, because a query needs them of few files. */
  symbols: string;
  imports: string;
}

/** A syntax tree takes about a hundred times its text's memory. Larger files are left to ripgrep. */
const MAX_PARSED_CHARACTERS = 600_000;
const MINIFIED_LINE_LENGTH = 500;

export function symbolsOfEntry({ symbols }: IndexEntry): CodeSymbol[] {
  return JSON.parse(symbols) as CodeSymbol[];
}

export function importsOfEntry({ imports }: IndexEntry): Import[] {
  return JSON.parse(imports) as Import[];
}

/** Null for a file that is binary, minified or cannot be read. */
export function searchableText(root: string, path: string): string | null {
  let bytes: Buffer;
  try {
    bytes = readFileSync(join(root, path));
  } catch {
    return null;
  }
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  if (bytes.includes(0) && !isUtf16) return null;
  const text = decodeText(bytes);
  const isMinified = text.length > 10_000 && text.length / text.split("\n").length > MINIFIED_LINE_LENGTH;
  return isMinified ? null : text;
}

interface Facts {
  symbols: CodeSymbol[];
  imports: Import[];
}

/** Null for a language without a grammar, and for a very large file. */
export async function factsOf(path: string, text: string): Promise<Facts | null> {
  if (text.length > MAX_PARSED_CHARACTERS) return null;
  const read = (tree: Node, code: string, grammar: Grammar): Facts => ({
    symbols: symbolsIn(tree),
    imports: importsIn(tree, code, grammar),
  });
  // An unusual layout can mislead the short cut, and the parser then says so.
  const quick =
    grammarOf(path) === "python" &&
    (await readTree(path, pythonSkeleton(text), (...tree) => !tree[0].hasError && read(...tree)));
  return quick || readTree(path, text, read);
}

export async function indexFile(
  root: string,
  { path, stamp }: Pick<IndexEntry, "path" | "stamp">,
): Promise<IndexEntry> {
  const content = searchableText(root, path);
  const text = content ?? "";
  const facts = await factsOf(path, text);
  const { symbols = [], imports = [] } = facts ?? {};

  const counts = new Map<number, number>();
  function add(field: Field, terms: Iterable<[string, number]>): number {
    let total = 0;
    for (const [term, count] of terms) {
      counts.set(hashOf(field, term), Math.min(count, 255));
      total += count;
    }
    return total;
  }
  const named = symbols.filter(({ kind }) => kind !== "value");
  const defined = symbols.flatMap(({ name, kind, owner }) => {
    if (owner === null) return [name];
    return kind === "value" ? [`${owner}.${name}`] : [`.${name}`, `${owner}.${name}`];
  });
  add(
    "defines",
    defined.map((name) => [name, 1]),
  );
  return {
    path,
    stamp,
    length: content === null ? -1 : add("word", termsOf(text)),
    symbolLength: add("symbolWord", termsOf(named.map(({ name }) => name).join(" "))),
    parsed: facts !== null,
    hashes: Uint32Array.from(counts.keys()),
    counts: Uint8Array.from(counts.values()),
    symbols: JSON.stringify(symbols),
    imports: JSON.stringify(imports),
  };
}
