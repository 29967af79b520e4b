import type { Node } from "web-tree-sitter";
import type { Language } from "../detect/literal.ts";
import { readTree } from "./parse/grammar.ts";

/** A function or a method. Offsets are into the parsed text. */
export interface Definition {
  name: string;
  /** The class of a method. */
  owner: string | null;
  /** From `def` or `export`, so that decorators and comments above it survive a rewrite. */
  start: number;
  end: number;
  /** The parameter list, without its parentheses. */
  parameters: string;
  /** Everything before the body, with a Python docstring. */
  opening: string;
  /** Its docstring, or the comment above it. */
  doc: string;
  /** The body is only a placeholder. */
  stub: boolean;
}

/** A top-level statement, with the names that it binds. */
export interface Statement {
  kind: "import" | "binding" | "other";
  names: string[];
  start: number;
  end: number;
}

export interface Outline {
  definitions: Definition[];
  statements: Statement[];
  /** Every identifier in the code, outside strings and comments, that is not an attribute's name. */
  identifiers: Set<string>;
  broken: boolean;
}

const FUNCTIONS = [
  "function_definition",
  "function_declaration",
  "generator_function_declaration",
  "method_definition",
];
const FUNCTION_VALUES = ["arrow_function", "function_expression"];
const PLACEHOLDER = /^(pass|\.\.\.|raise NotImplementedError\b.*|throw new Error\(.*(implement|todo).*)$/is;

/** The languages whose functions askfirst can write and test by itself. */
export function languageOf(path: string): Language | null {
  if (/\.py$/i.test(path)) return "python";
  return /\.([cm]?[jt]s|[jt]sx)$/i.test(path) ? "javascript" : null;
}

/** The outline of Python, JavaScript or TypeScript text; empty for other languages. */
export async function outlineOf(path: string, text: string): Promise<Outline> {
  const outline = languageOf(path) && (await readTree(path, text, outlineIn));
  return outline ?? { definitions: [], statements: [], identifiers: new Set(), broken: false };
}

function outlineIn(root: Node, text: string): Outline {
  const top = codeIn(root);
  const names = root.descendantsOfType(["identifier", "shorthand_property_identifier"]);
  const isAttribute = (node: Node): boolean => node.parent?.childForFieldName("attribute")?.id === node.id;
  return {
    definitions: top.flatMap((node) => definitionsIn(node, null, text)),
    statements: top.map(statementOf),
    identifiers: new Set(names.filter((node) => !isAttribute(node)).map((node) => node.text)),
    broken: root.hasError,
  };
}

function codeIn(node: Node | null): Node[] {
  return (node?.namedChildren ?? []).filter((child) => child.type !== "comment");
}

function unwrap(node: Node): Node {
  return node.childForFieldName("declaration") ?? node.childForFieldName("definition") ?? node;
}

function definitionsIn(statement: Node, owner: string | null, text: string): Definition[] {
  const node = unwrap(statement);
  if (/^class_(definition|declaration)$/.test(node.type) && owner === null) {
    const className = node.childForFieldName("name")?.text ?? "";
    return codeIn(node.childForFieldName("body")).flatMap((member) => definitionsIn(member, className, text));
  }

  const declarators = codeIn(node).filter((child) => child.type === "variable_declarator");
  const named = declarators.length === 1 ? declarators[0] : node;
  const callable = named === node ? node : named?.childForFieldName("value");
  const name = named?.childForFieldName("name")?.text;
  const body = callable?.childForFieldName("body");
  if (!callable || !body || !name || !(named === node ? FUNCTIONS : FUNCTION_VALUES).includes(callable.type)) return [];

  const python = callable.type === "function_definition";
  const start = python ? node.startIndex : statement.startIndex;
  const statements = python || body.type === "statement_block" ? codeIn(body) : [body];
  const docstring =
    python && statements[0]?.firstNamedChild?.type === "string" && statements[0].type === "expression_statement"
      ? statements[0]
      : undefined;
  const colon = callable.children.findLast((child) => child.type === ":");
  const parameters = callable.childForFieldName("parameters") ?? callable.childForFieldName("parameter");
  return [
    {
      name,
      owner,
      start,
      end: statement.endIndex,
      parameters: parameters?.text.replace(/^\((.*)\)$/s, "$1") ?? "",
      opening: python ? text.slice(start, (docstring ?? colon)?.endIndex) : `${text.slice(start, body.startIndex)}{`,
      doc:
        docstring?.firstNamedChild?.namedChildren.find((part) => part.type === "string_content")?.text ??
        commentAbove(statement),
      stub: statements.every((child) => child === docstring || PLACEHOLDER.test(child.text)),
    },
  ];
}

function commentAbove(node: Node): string {
  const above = node.previousNamedSibling;
  if (above?.type !== "comment" || above.endPosition.row < node.startPosition.row - 1) return "";
  const words = above.text.replace(/\*\/$/, "").replace(/^[ \t]*(\/\*+|\/\/|\*|#) ?/gm, "");
  return `${commentAbove(above)}\n${words}`.trim();
}

function statementOf(statement: Node): Statement {
  const span = { start: statement.startIndex, end: statement.endIndex };
  const node = unwrap(statement);
  if (/^(future_)?import_/.test(node.type)) return { kind: "import", names: importedNames(node), ...span };

  const targets = [
    node.childForFieldName("name"),
    ...codeIn(node).map((child) => {
      if (child.type === "variable_declarator") return child.childForFieldName("name");
      return child.type === "assignment" ? child.childForFieldName("left") : null;
    }),
  ];
  const names = targets.flatMap((target) => target?.text.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? []);
  if (names.length === 0) return { kind: "other", names, ...span };
  return { kind: /^(const|let|var)\s[^=]*=\s*require\(/.test(node.text) ? "import" : "binding", names, ...span };
}

function importedNames(node: Node): string[] {
  const python = node.childrenForFieldName("name");
  if (python.length > 0)
    return python.map((name) => name.childForFieldName("alias")?.text ?? name.text.replace(/\..*/, ""));
  return node.descendantsOfType("identifier").map((name) => name.text);
}
