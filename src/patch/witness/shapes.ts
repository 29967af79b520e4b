import type { Literal } from "../../detect/literal-parser.ts";
import { paramDetails, type Signature } from "../../detect/signature.ts";

/** The kind of value that a parameter takes. */
export type Shape =
  | { kind: "integer" | "fraction" | "string" | "boolean" }
  | { kind: "list" | "set" | "tuple"; of: Shape }
  | { kind: "row"; fields: Shape[] }
  | { kind: "dict"; key: Shape; of: Shape }
  | { kind: "record"; fields: [Literal, Shape][] };

export interface Parameter {
  name: string;
  /** More than one where nothing says which. */
  shapes: Shape[];
  optional: boolean;
  passed: "position" | "keyword" | "spread";
}

const INTEGER: Shape = { kind: "integer" };
const FRACTION: Shape = { kind: "fraction" };
const STRING: Shape = { kind: "string" };
const listOf = (of: Shape): Shape => ({ kind: "list", of });
const field = (name: string, shape: Shape): [Literal, Shape] => [{ kind: "string", value: name }, shape];
const RECORD: Shape = { kind: "record", fields: [field("id", INTEGER), field("name", STRING)] };

const BY_NAME: [RegExp, Shape[]][] = [
  [/^(is|has|should|allow|ignore) |\b(flag|reverse|strict|inclusive)$/, [{ kind: "boolean" }]],
  [/^(num|max|min|n) |\b(n|k|i|count|size|index|limit|length|width|start|end|stop|step|page|year|age)$/, [INTEGER]],
  [/\b(num|number|digits|places|seconds|minutes|hours|days|bytes|low|high|lo|hi|target)$/, [INTEGER]],
  [/\b(price|amount|rate|ratio|percent|total|weight|score|threshold|celsius|fahrenheit)$/, [FRACTION]],
  [/\b(words|names|strings|strs|lines|tags|texts|emails|paths|keys|labels|tokens|versions)$/, [listOf(STRING)]],
  [/\b(s|str|string|txt|text|word|name|line|sentence|title|email|path|url|date|key|sep|prefix|suffix)$/, [STRING]],
  [/\b(matrix|grid|lists|nested)$/, [listOf(listOf(INTEGER))]],
  [/\b(intervals|ranges|pairs|points)$/, [listOf({ kind: "row", fields: [INTEGER, INTEGER] })]],
  [/\b(rows|records|users|people|contacts|entries)$/, [listOf(RECORD)]],
  [/\b(d|dict|mapping|map|obj|config|counts|defaults|overrides)$/, [{ kind: "dict", key: STRING, of: INTEGER }]],
  [/\b(l|lst|list|arr|array|seq|sequence|data|\w+s)$/, [listOf(INTEGER)]],
];

function shapesByName(name: string): Shape[] {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_\d]+/g, " ")
    .trim()
    .toLowerCase();
  return BY_NAME.find(([pattern]) => pattern.test(words))?.[1] ?? [INTEGER, FRACTION, STRING, listOf(INTEGER)];
}

function splitOutsideBrackets(text: string, separators: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    depth += Number("[<({".includes(character)) - Number("]>)}".includes(character));
    if (depth === 0 && separators.includes(character)) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** Null for a type that says nothing about its values, such as a class. */
function shapeOfType(annotation: string): Shape | null {
  const [type = ""] = splitOutsideBrackets(annotation.replace(/\b(readonly |typing\.)|["']/g, ""), "|").filter(
    (each) => !/^(None|null|undefined)$/.test(each),
  );
  if (type.endsWith("[]")) return listOf(shapeOfType(type.slice(0, -2).replace(/^\((.*)\)$/s, "$1")) ?? INTEGER);
  if (type.startsWith("{")) {
    const members = splitOutsideBrackets(type.slice(1, -1), ",;").map((each) => /^(\w+)\??\s*:(.*)$/s.exec(each));
    const fields = members.flatMap((each) =>
      each ? [field(each[1] ?? "", shapeOfType(each[2] ?? "") ?? STRING)] : [],
    );
    return { kind: "record", fields };
  }
  const [, head = "", inner = ""] = /^(\w*)(?:[[<](.*)[\]>])?$/s.exec(type) ?? [];
  const parts = splitOutsideBrackets(inner, ",");
  const [first = null, second = null] = parts.map(shapeOfType);
  if (/^(Optional|Union)$/.test(head)) return first;
  if (/^(int|number)$/.test(head)) return INTEGER;
  if (head === "float") return FRACTION;
  if (/^str(ing)?$/.test(head)) return STRING;
  if (/^bool(ean)?$/.test(head)) return { kind: "boolean" };
  if (/^(list|sequence|iterable|collection|(readonly)?array)$/i.test(head)) return listOf(first ?? INTEGER);
  if (/^set$/i.test(head)) return { kind: "set", of: first ?? INTEGER };
  if (/^(dict|mapping|record)$/i.test(head)) return { kind: "dict", key: first ?? STRING, of: second ?? INTEGER };
  if (!/^tuple$/i.test(head) && (head !== "" || inner === "")) return null;
  if (parts.length === 0 || parts.includes("...")) return { kind: "tuple", of: first ?? INTEGER };
  return { kind: "row", fields: parts.map((part) => shapeOfType(part) ?? INTEGER) };
}

export function shapeOfValue(value: Literal): Shape | null {
  if (value.kind === "number") return /^-?\d+$/.test(value.digits) ? INTEGER : FRACTION;
  if (value.kind === "string" || value.kind === "boolean") return { kind: value.kind };
  if (value.kind === "dict") {
    const fields = value.pairs.map(([key, item]): [Literal, Shape] => [key, shapeOfValue(item) ?? INTEGER]);
    return fields.length > 0 ? { kind: "record", fields } : null;
  }
  if (!("items" in value)) return null;
  const shapes = value.items.map(shapeOfValue);
  if (value.kind === "tuple") return { kind: "row", fields: shapes.map((shape) => shape ?? INTEGER) };
  const of = shapes.find(Boolean);
  return of ? { kind: value.kind, of } : null;
}

/** A known argument says most about a parameter, then its annotation, then its name. */
export function parametersOf(signature: Signature, known: Literal[][]): Parameter[] {
  const parameters: Parameter[] = [];
  let byKeyword = false;
  for (const detail of paramDetails(signature)) {
    const isSpread = /^(\*|\.{3})/.test(detail);
    const name = signature.params[parameters.length];
    if (name !== undefined && !/^(\*|\/|\*\*.*)$/s.test(detail)) {
      const [annotation = ""] = splitOutsideBrackets(/^[^:=]*:(.*)$/s.exec(detail)?.[1] ?? "", "=");
      const seen = known.flatMap((args) => args[parameters.length] ?? []).map(shapeOfValue);
      const typed = shapeOfType(annotation);
      const shape = seen.find(Boolean) ?? typed;
      // JavaScript's `number` may be either.
      const shapes = shape ? [shape, ...(annotation === "number" ? [FRACTION] : [])] : shapesByName(name);
      const optional = /=(?!>)/.test(detail) || signature.text.includes(`${name}?`);
      parameters.push({ name, shapes, optional, passed: isSpread ? "spread" : byKeyword ? "keyword" : "position" });
    }
    byKeyword ||= isSpread;
  }
  return parameters;
}
