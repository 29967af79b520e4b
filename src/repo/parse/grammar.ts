import { createRequire } from "node:module";
import type { Node, Parser } from "web-tree-sitter";

export type Grammar = "python" | "javascript" | "typescript" | "tsx" | "go" | "rust" | "java";

const GRAMMARS: [RegExp, Grammar][] = [
  [/\.pyi?$/i, "python"],
  [/\.([cm]?js|jsx)$/i, "javascript"],
  [/\.([cm]?ts|vue|svelte)$/i, "typescript"],
  [/\.tsx$/i, "tsx"],
  [/\.go$/i, "go"],
  [/\.rs$/i, "rust"],
  [/\.java$/i, "java"],
];
const COMPONENT = /\.(vue|svelte)$/i;

const parsers = new Map<Grammar, Promise<Parser>>();
let runtime: Promise<typeof import("web-tree-sitter")> | undefined;

export function grammarOf(path: string): Grammar | undefined {
  return GRAMMARS.find(([pattern]) => pattern.test(path))?.[1];
}

export function isJavaScript(grammar: Grammar | undefined): boolean {
  return grammar === "javascript" || grammar === "typescript" || grammar === "tsx";
}

async function loadParser(grammar: Grammar): Promise<Parser> {
  runtime ??= import("web-tree-sitter").then((treeSitter) => treeSitter.Parser.init().then(() => treeSitter));
  const treeSitter = await runtime;
  const wasm = createRequire(import.meta.url).resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`);
  return new treeSitter.Parser().setLanguage(await treeSitter.Language.load(wasm));
}

/** What `read` makes of a file's syntax tree, which is freed afterwards. Null for a language without a grammar. */
export async function readTree<Result>(
  path: string,
  text: string,
  read: (root: Node, code: string, grammar: Grammar) => Result,
): Promise<Result | null> {
  const grammar = grammarOf(path);
  if (grammar === undefined) return null;
  const parser = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, parser);
  const code = COMPONENT.test(path) ? scriptsOf(text) : text;
  const tree = (await parser).parse(code);
  if (!tree) return null;
  try {
    return read(tree.rootNode, code, grammar);
  } finally {
    tree.delete();
  }
}

/** A component with all but its scripts blanked, so that lines and offsets still hold. */
function scriptsOf(text: string): string {
  return text
    .split(/(^[ \t]*<script\b[^>\n]*>|<\/script>)/m)
    .map((part, index, parts) => (/^\s*<script/.test(parts[index - 1] ?? "") ? part : part.replace(/[^\n]/g, " ")))
    .join("");
}

/** The token at this offset, or null inside a comment or a string. */
export function codeAt(root: Node, offset: number): Node | null {
  const node = root.descendantForIndex(offset, offset + 1);
  return node === null || /comment|string_|_string|^string$|regex_|jsx_text|char_literal/.test(node.type) ? null : node;
}

export function lineOf(node: Node): number {
  return node.startPosition.row + 1;
}

export function lastLineOf({ endPosition, startPosition }: Node): number {
  return endPosition.column === 0 && endPosition.row > startPosition.row ? endPosition.row : endPosition.row + 1;
}
