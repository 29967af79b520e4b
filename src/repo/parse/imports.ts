import type { Node } from "web-tree-sitter";
import { codeAt, type Grammar, lineOf, readTree } from "./grammar.ts";

export interface Import {
  /** As written: `..models`, `@scope/name/sub`, `net/http`, `crate::a::b`, `java.util.List`. */
  module: string;
  /** What is taken from it, before any renaming. `*` stands for everything. */
  names: string[];
  line: number;
}

interface Reader {
  /** Finds the words that may start an import. Walking every node of the tree would take as long as parsing it. */
  starts: RegExp;
  read(token: Node): Import[];
  /** Reads a line that the parser could not make sense of, so that broken code around an import does not hide it. */
  stranded?: RegExp;
}

const JAVASCRIPT: Reader = {
  starts: /\b(?:import|require)\b|\bfrom(?=\s*["'])/g,
  read: javascriptImports,
  stranded: /^\s*(?:import|(?:import|export|\})\s[^"']*\bfrom)\s*["']([^"']+)["']/,
};
const READERS: Record<Grammar, Reader> = {
  python: {
    starts: /\b(?:import|import_module|__import__)\b/g,
    read: pythonImports,
    stranded: /^\s*(?:from ([\w.]+) import |import ([\w.]+))/,
  },
  javascript: JAVASCRIPT,
  typescript: JAVASCRIPT,
  tsx: JAVASCRIPT,
  go: { starts: /\bimport\b/g, read: goImports },
  rust: { starts: /\b(?:use|extern|mod)\b/g, read: rustImports },
  java: { starts: /\bimport\b/g, read: javaImports },
};

export async function importsOf(path: string, text: string): Promise<Import[]> {
  return (await readTree(path, text, importsIn)) ?? [];
}

export function importsIn(root: Node, code: string, grammar: Grammar): Import[] {
  const { starts, read, stranded } = READERS[grammar];
  const tokens = [...code.matchAll(starts)].flatMap(({ index }) => codeAt(root, index) ?? []);
  const found = tokens.flatMap(read);
  if (!stranded || !root.hasError) return found;
  const lines = code.split("\n");
  for (const line of new Set(tokens.map(lineOf))) {
    const module = stranded
      .exec(lines[line - 1] ?? "")
      ?.slice(1)
      .find(Boolean);
    if (module && !found.some((each) => each.line === line)) found.push({ module, names: [], line });
  }
  return found;
}

function importOf(node: Node | null | undefined, names: string[] = []): Import[] {
  const module = node?.text.replace(/^[a-z]?["'`]|["'`]$/gi, "");
  return node && module ? [{ module, names, line: lineOf(node) }] : [];
}

/** A call's first argument, if that is a plain string. */
function literalArgument(call: Node | null | undefined): Node | null {
  const first = call?.childForFieldName("arguments")?.namedChildren.find(({ type }) => type !== "comment");
  const isPlain = first && /string$/.test(first.type) && !/[{]/.test(first.text);
  return isPlain ? first : null;
}

function pythonImports(token: Node): Import[] {
  const statement = token.parent;
  if (!statement) return [];
  if (token.text !== "import")
    return importOf(literalArgument(statement.type === "attribute" ? statement.parent : statement));
  if (!/^import_(from_)?statement$/.test(statement.type)) return [];
  const names = statement.childrenForFieldName("name").map((name) => name.childForFieldName("name") ?? name);
  if (statement.type === "import_statement") return names.flatMap((name) => importOf(name));
  const taken = names.length > 0 ? names.map(({ text }) => text) : ["*"];
  return importOf(statement.childForFieldName("module_name"), taken);
}

function javascriptImports(token: Node): Import[] {
  const holder = token.type === "import" && token.parent?.type === "import" ? token.parent.parent : token.parent;
  if (!holder) return [];
  if (holder.type === "call_expression") return importOf(literalArgument(holder), destructured(holder));
  if (holder.type === "member_expression")
    return holder.text === "require.resolve" ? importOf(literalArgument(holder.parent)) : [];
  // An import with `from` has two of the words that start a search.
  if (token.text === "from" && holder.type !== "export_statement") return [];
  const specifiers = holder.descendantsOfType(["import_specifier", "export_specifier"]);
  const names = specifiers.flatMap((specifier) => specifier.childForFieldName("name")?.text ?? []);
  const takesAll = holder.type === "export_statement" && names.length === 0;
  return importOf(holder.childForFieldName("source"), takesAll ? ["*"] : names);
}

function destructured(call: Node): string[] {
  const pattern = call.parent?.type === "variable_declarator" ? call.parent.childForFieldName("name") : null;
  if (pattern?.type !== "object_pattern") return [];
  return pattern.namedChildren.map((part) => (part.childForFieldName("key") ?? part).text);
}

function goImports(token: Node): Import[] {
  return (token.parent?.descendantsOfType("import_spec") ?? []).flatMap((spec) =>
    importOf(spec.childForFieldName("path")),
  );
}

function rustImports({ parent: item }: Node): Import[] {
  if (item?.type === "extern_crate_declaration") return importOf(item.childForFieldName("name"));
  if (item?.type === "mod_item" && !item.childForFieldName("body"))
    return [{ module: `self::${item.childForFieldName("name")?.text}`, names: [], line: lineOf(item) }];
  return item?.type === "use_declaration" ? usePaths(item.childForFieldName("argument"), "") : [];
}

/** `use a::{b, c::d}` imports `a::b` and `a::c::d`. */
function usePaths(node: Node | null, prefix: string): Import[] {
  if (!node || node.type.endsWith("comment")) return [];
  if (node.type === "use_list") return node.namedChildren.flatMap((child) => usePaths(child, prefix));
  const path = node.type === "scoped_use_list" || node.type === "use_as_clause" ? node.childForFieldName("path") : node;
  const module = `${prefix}${path?.text ?? ""}`.replace(/^::|\s/g, "");
  if (node.type === "scoped_use_list") return usePaths(node.childForFieldName("list"), `${module}::`);
  return [{ module: module.replace(/::(\*|self)$/, ""), names: [module.replace(/.*::/, "")], line: lineOf(node) }];
}

function javaImports({ parent: declaration }: Node): Import[] {
  if (declaration?.type !== "import_declaration") return [];
  const name = declaration.namedChildren.find(({ type }) => type.endsWith("identifier"));
  return importOf(name, declaration.text.includes("*") ? ["*"] : []);
}
