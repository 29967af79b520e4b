import type { Node } from "web-tree-sitter";
import { lastLineOf, lineOf } from "./grammar.ts";

/** Something that a file defines, outside any function. Lines count from 1. */
export interface CodeSymbol {
  name: string;
  kind: "function" | "type" | "value";
  /** The class, receiver or trait that it belongs to. */
  owner: string | null;
  from: number;
  to: number;
}

const FUNCTIONS = new Set([
  "function_definition",
  "function_declaration",
  "generator_function_declaration",
  "method_definition",
  "method_declaration",
  "constructor_declaration",
  "function_item",
  "function_signature_item",
  "macro_definition",
]);
const TYPES = new Set([
  "class_definition",
  "class_declaration",
  "abstract_class_declaration",
  "interface_declaration",
  "enum_declaration",
  "record_declaration",
  "annotation_type_declaration",
  "type_alias_declaration",
  "type_spec",
  "struct_item",
  "enum_item",
  "trait_item",
  "type_item",
]);
/** The field that holds the name of what each binds. */
const BINDINGS: Record<string, string> = {
  assignment: "left",
  assignment_expression: "left",
  variable_declarator: "name",
  public_field_definition: "name",
  field_definition: "property",
  const_spec: "name",
  var_spec: "name",
  const_item: "name",
  static_item: "name",
};
/** Nodes whose children are still at the level of the file or the class. */
const WRAPPERS =
  /^(decorated_definition|export_statement|(lexical|variable|type|const|var|field|ambient)_declaration|var_spec_list|expression_statement|(if|try)_statement|(else|elif|except)_clause|block|statement_block|mod_item|internal_module|declaration_list|enum_body_declarations|ERROR)$/;
const MAX_DEPTH = 12;

export function symbolsIn(root: Node): CodeSymbol[] {
  const found: CodeSymbol[] = [];

  function visit(node: Node | null, owner: string | null, depth: number): void {
    if (node === null || depth > MAX_DEPTH) return;
    for (const child of node.namedChildren) {
      const { type } = child;
      const add = (name: string | undefined, kind: CodeSymbol["kind"], belongsTo = owner): void => {
        if (name) found.push({ name, kind, owner: belongsTo, from: lineOf(child), to: lastLineOf(child) });
      };
      const field = (name: string): Node | null => child.childForFieldName(name);
      const binding = BINDINGS[type];
      if (FUNCTIONS.has(type)) add(field("name")?.text, "function", typeNameOf(field("receiver")) ?? owner);
      else if (TYPES.has(type)) {
        add(field("name")?.text, "type");
        visit(field("body"), field("name")?.text ?? null, depth + 1);
      } else if (type === "impl_item") visit(field("body"), typeNameOf(field("type")), depth + 1);
      else if (binding) {
        const isFunction = /function|lambda/.test((field("value") ?? field("right"))?.type ?? "");
        add(/^(?:[\w$]+\.)*([\p{L}\d_$]+)$/u.exec(field(binding)?.text ?? "")?.[1], isFunction ? "function" : "value");
      } else if (WRAPPERS.test(type)) visit(child, owner, depth + 1);
    }
  }

  visit(root, null, 0);
  return found;
}

/** `Stack` from `(s *Stack[T])` or `Stack<T>`. */
function typeNameOf(node: Node | null): string | null {
  return node?.descendantsOfType("type_identifier")[0]?.text ?? null;
}
