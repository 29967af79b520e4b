import type { Node } from "web-tree-sitter";
import { lineOf } from "../../repo/parse/grammar.ts";
import type { Binding, Dialect } from "./uses.ts";

function bind(node: Node | null | undefined, module: string, steps: string[]): Binding[] {
  return node ? [{ name: node.text, node, module, steps, line: lineOf(node) }] : [];
}

function isField(node: Node, ...fields: string[]): boolean {
  return fields.some((field) => node.parent?.childForFieldName(field)?.id === node.id);
}

function pythonBindings(statement: Node): Binding[] {
  const from = statement.childForFieldName("module_name")?.text;
  return statement.childrenForFieldName("name").flatMap((item) => {
    const alias = item.childForFieldName("alias");
    const path = item.childForFieldName("name") ?? item;
    const [top = "", ...inner] = [...(from?.split(".") ?? []), ...path.text.split(".")];
    if (alias || from !== undefined) return bind(alias ?? path.firstNamedChild, top, inner);
    // `import a.b` binds `a`, and needs `a.b`.
    const needed = inner.length > 0 ? bind(path, top, inner) : [];
    return [...bind(path.firstNamedChild, top, []), ...needed];
  });
}

export const PYTHON_DIALECT: Dialect = {
  bindingsIn: (root) => root.descendantsOfType(["import_statement", "import_from_statement"]).flatMap(pythonBindings),
  member: { type: "attribute", field: "attribute" },
  calls: { call: "function" },
  binds(node) {
    const holder = node.parent?.type ?? "";
    if (/^((lambda_)?parameters|typed_parameter|\w+_pattern|pattern_list|as_pattern_target)$/.test(holder)) return true;
    if (/assignment$|^for_/.test(holder)) return isField(node, "left");
    return /_definition$|default_parameter$|^named_expression$/.test(holder) && isField(node, "name");
  },
  variableOf: ({ parent }) => (parent?.type === "assignment" ? parent.childForFieldName("left") : null),
  importFails: () => true,
};

function importBindings(statement: Node): Binding[] {
  const module = statement.childForFieldName("source")?.text.slice(1, -1);
  if (module === undefined || /^import\s+type\s/.test(statement.text)) return [];
  const clause = statement.namedChildren.find(({ type }) => type === "import_clause");
  return (clause?.namedChildren ?? []).flatMap((part) => {
    if (part.type === "identifier") return bind(part, module, ["default"]);
    if (part.type === "namespace_import") return bind(part.firstNamedChild, module, []);
    return part.namedChildren.flatMap((specifier) => {
      const name = specifier.childForFieldName("name");
      const isValue = name && !/^type\s/.test(specifier.text);
      return isValue ? bind(specifier.childForFieldName("alias") ?? name, module, [name.text]) : [];
    });
  });
}

function requireBindings(declarator: Node): Binding[] {
  const module = /^require\(\s*["']([^"']+)["']\s*\)$/.exec(declarator.childForFieldName("value")?.text ?? "")?.[1];
  const target = declarator.childForFieldName("name");
  if (module === undefined || !target) return [];
  if (target.type === "identifier") return bind(target, module, []);
  return target.namedChildren.flatMap((part) => {
    if (part.type === "shorthand_property_identifier_pattern") return bind(part, module, [part.text]);
    const value = part.childForFieldName("value");
    return value?.type === "identifier" ? bind(value, module, [part.childForFieldName("key")?.text ?? ""]) : [];
  });
}

export const JAVASCRIPT_DIALECT: Dialect = {
  bindingsIn: (root) => [
    ...root.descendantsOfType("import_statement").flatMap(importBindings),
    ...root.descendantsOfType("variable_declarator").flatMap(requireBindings),
  ],
  member: { type: "member_expression", field: "property" },
  calls: { call_expression: "function", new_expression: "constructor" },
  binds(node) {
    const holder = node.parent?.type ?? "";
    if (/^(formal_parameters|\w+_pattern)$/.test(holder)) return true;
    if (/^(variable_declarator|\w+_declaration)$/.test(holder)) return isField(node, "name");
    return holder !== "binary_expression" && isField(node, "left", "pattern", "parameter");
  },
  variableOf: ({ type, parent }) =>
    type === "new_expression" && parent?.type === "variable_declarator" ? parent.childForFieldName("name") : null,
  // TypeScript imports types in the same way, and those do not exist when the code runs.
  importFails: (path) => /\.([cm]?js|jsx)$/i.test(path),
};
