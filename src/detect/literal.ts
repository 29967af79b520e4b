// Users' text never becomes code: it is parsed into a value, and the value is printed afresh.
import { type Argument, type Literal, parseArguments, parseLiteral } from "./literal-parser.ts";

export type Language = "python" | "javascript";

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;
const INVISIBLE = /[\u007f-\u009f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff]/g;
const PYTHON_RESERVED =
  /^(?:False|None|True|and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield)$/;

function quote(value: string): string {
  return JSON.stringify(value).replace(INVISIBLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function print(literal: Literal, language: Language): string {
  const python = language === "python";
  switch (literal.kind) {
    case "number":
      return literal.digits;
    case "string":
      return quote(literal.value);
    case "boolean":
      if (python) return literal.value ? "True" : "False";
      return String(literal.value);
    case "null":
    case "undefined":
      return python ? "None" : literal.kind;
    case "dict":
      return `{${literal.pairs.map(([key, value]) => `${printKey(key, language)}: ${print(value, language)}`).join(", ")}}`;
    default: {
      const items = literal.items.map((item) => print(item, language)).join(", ");
      if (literal.kind === "set") {
        if (!python) return `new Set([${items}])`;
        return items ? `{${items}}` : "set()";
      }
      if (literal.kind === "list" || !python) return `[${items}]`;
      return literal.items.length === 1 ? `(${items},)` : `(${items})`;
    }
  }
}

function printKey(key: Literal, language: Language): string {
  const source = print(key, language);
  if (language === "python") return source;
  // Written plainly, this key would set the object's prototype.
  if (source === '"__proto__"') return `[${source}]`;
  return key.kind === "string" ? source : quote(source);
}

function isHashable(literal: Literal): boolean {
  if (literal.kind === "tuple") return literal.items.every(isHashable);
  return !("items" in literal || "pairs" in literal);
}

/** False for what the language cannot hold, such as a list in a Python set or a 30-digit JavaScript integer. */
function fits(literal: Literal, language: Language): boolean {
  const python = language === "python";
  if (literal.kind === "number") {
    const whole = /^-?\d+$/.test(literal.digits);
    return whole ? python || Number.isSafeInteger(Number(literal.digits)) : Number.isFinite(Number(literal.digits));
  }
  if (literal.kind === "dict") {
    return literal.pairs.every(
      ([key, value]) =>
        isHashable(key) && (python || key.kind !== "tuple") && fits(key, language) && fits(value, language),
    );
  }
  if (!("items" in literal)) return true;
  if (python && literal.kind === "set" && !literal.items.every(isHashable)) return false;
  return literal.items.every((item) => fits(item, language));
}

export function literalSource(literal: Literal, language: Language): string | null {
  return fits(literal, language) ? print(literal, language) : null;
}

/** JavaScript has no keyword arguments, so a call with one is refused there. */
export function callSource(name: string, args: Argument[], language: Language): string | null {
  if (!IDENTIFIER.test(name) || !args.every(({ value }) => fits(value, language))) return null;
  const keywords = args.flatMap(({ keyword }) => keyword ?? []);
  const keywordsAreValid =
    language === "python" &&
    new Set(keywords).size === keywords.length &&
    !keywords.some((keyword) => PYTHON_RESERVED.test(keyword)) &&
    args.slice(args.length - keywords.length).every(({ keyword }) => keyword);
  if (keywords.length > 0 && !keywordsAreValid) return null;
  const printed = args.map(({ keyword, value }) => `${keyword ? `${keyword}=` : ""}${print(value, language)}`);
  return `${name}(${printed.join(", ")})`;
}

function fromValue(value: unknown): Literal {
  if (value === null || value === undefined) return { kind: "null" };
  if (typeof value === "string") return { kind: "string", value };
  if (typeof value === "boolean") return { kind: "boolean", value };
  if (typeof value === "number" && Number.isFinite(value)) return { kind: "number", digits: String(value) };
  if (Array.isArray(value)) return { kind: "list", items: value.map(fromValue) };
  if (typeof value !== "object") throw new TypeError(`${String(value)} is not a JSON value`);
  return { kind: "dict", pairs: Object.entries(value).map(([key, item]) => [fromValue(key), fromValue(item)]) };
}

/** A JSON value as source text. */
export function toLiteral(value: unknown, language: Language): string {
  return print(fromValue(value), language);
}

/** Safe source for text that is one literal, in either language's spelling, and nothing else. */
export function readLiteral(text: string, language: Language): string | null {
  const parsed = parseLiteral(text);
  return parsed && text.slice(parsed.end).trim() === "" ? literalSource(parsed.value, language) : null;
}

/** Safe source for text that is one call of `name` with literal arguments, and nothing else. */
export function readCall(text: string, name: string, language: Language): string | null {
  const call = text.trim();
  const parsed = call.startsWith(name) ? parseArguments(call, name.length) : null;
  return parsed?.end === call.length ? callSource(name, parsed.value, language) : null;
}
