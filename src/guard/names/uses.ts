import type { Node } from "web-tree-sitter";
import { lineOf, readTree } from "../../repo/parse/grammar.ts";

/** A name that code takes from a module. `steps` lead from the module to it, and `()` among them is a call. */
export interface Use {
  module: string;
  steps: string[];
  line: number;
}

/** A name in the file that stands for something in a module. */
export interface Binding extends Use {
  name: string;
  /** The node that binds it. */
  node: Node;
}

/** How one language imports, and spells a chain such as `a.b().c`. */
export interface Dialect {
  bindingsIn(root: Node): Binding[];
  member: { type: string; field: string };
  /** By node type, the field that holds what is called. */
  calls: Record<string, string>;
  /** Whether this identifier gives its name a value, as a parameter or an assignment does. */
  binds(identifier: Node): boolean;
  /** The variable that is set to this expression, if any. */
  variableOf(expression: Node): Node | null;
  /** Whether the import itself fails when the name is missing. */
  importFails(path: string): boolean;
}

/** Code behind one of these expects that a name may be missing. */
const PRECAUTION = /hasattr|getattr|platform|version|os\.name|TYPE_CHECKING|typeof|\bin\b.*\bdir\(/i;
const CATCHES_IT = /^except\b[^:]*\b(ImportError|ModuleNotFoundError|AttributeError)\b/;

function isProvidedFor(node: Node): boolean {
  for (let outer = node.parent; outer; outer = outer.parent) {
    if (outer.type === "try_statement" && outer.namedChildren.some(({ text }) => CATCHES_IT.test(text))) return true;
    if (
      /^(if_statement|ternary_expression)$/.test(outer.type) &&
      PRECAUTION.test(outer.childForFieldName("condition")?.text ?? "")
    )
      return true;
    if (outer.type === "conditional_expression" && PRECAUTION.test(outer.namedChildren[1]?.text ?? "")) return true;
  }
  return false;
}

/** The longest chain of members and calls that starts at an identifier. A member that is being set is left off. */
function chainFrom(start: Node, { member, calls }: Dialect): { steps: string[]; end: Node } {
  const steps: string[] = [];
  let end = start;
  for (let outer = end.parent; outer; end = outer, outer = end.parent) {
    const called = calls[outer.type];
    if (called !== undefined && outer.childForFieldName(called)?.id === end.id) steps.push("()");
    else if (outer.type === member.type && outer.childForFieldName("object")?.id === end.id) {
      const isSet =
        /assignment/.test(outer.parent?.type ?? "") && outer.parent?.childForFieldName("left")?.id === outer.id;
      if (isSet || outer.children.some(({ type }) => type === "optional_chain")) break;
      steps.push(outer.childForFieldName(member.field)?.text ?? "");
    } else break;
  }
  return { steps, end };
}

/** The names that a file takes from modules, through imports, members, and objects that it makes of their classes. */
export async function usesIn(path: string, text: string, dialect: Dialect): Promise<Use[]> {
  const uses = await readTree(path, text, (root) => {
    const byName = new Map<string, Node[]>();
    for (const node of root.descendantsOfType(["identifier", "shorthand_property_identifier_pattern"])) {
      const isMember = node.parent?.childForFieldName(dialect.member.field)?.id === node.id;
      if (!isMember) byName.set(node.text, [...(byName.get(node.text) ?? []), node]);
    }
    const imported = dialect.bindingsIn(root);
    const found: Use[] = dialect.importFails(path) ? imported.filter(({ node }) => !isProvidedFor(node)) : [];
    const bindings = [...imported];
    // The loop also reaches the variables that it adds.
    for (const { name, node: own, module, steps } of bindings) {
      const others = (byName.get(name) ?? []).filter(({ id }) => id !== own.id);
      const isAmbiguous = imported.some(
        (each) => each.name === name && (each.module !== module || each.steps.join() !== steps.join()),
      );
      if (isAmbiguous || others.some(dialect.binds) || isProvidedFor(own)) continue;
      for (const node of others) {
        const chain = chainFrom(node, dialect);
        if (chain.steps.length === 0 || isProvidedFor(node)) continue;
        const use = { module, steps: [...steps, ...chain.steps], line: lineOf(node) };
        found.push(use);
        const variable = chain.steps.at(-1) === "()" && !steps.includes("()") ? dialect.variableOf(chain.end) : null;
        if (variable?.type === "identifier") bindings.push({ ...use, name: variable.text, node: variable });
      }
    }
    return found.map(({ module, steps, line }) => ({ module, steps, line }));
  });
  return uses ?? [];
}
