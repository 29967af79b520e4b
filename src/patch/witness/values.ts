import { fingerprint, type Literal, parseLiteral } from "../../detect/literal-parser.ts";

/** That of the tests that askfirst writes: a smaller difference could not be tested. */
const TOLERANCE = 1e-6;

function partsOf(value: Literal): Literal[] {
  if ("items" in value) return value.items;
  return "pairs" in value ? value.pairs.flat() : [];
}

/** How much there is to read. Fewer parts count most, then shorter texts and smaller numbers. */
export function sizeOf(value: Literal): number {
  if (value.kind === "string") return 1 + value.value.length / 2;
  if (value.kind === "number") {
    const extras = value.digits.replace(/^(-?)\d+/, "$1").length;
    return 1 + Math.log10(1 + Math.abs(Number(value.digits))) + extras / 2;
  }
  return partsOf(value).reduce((sum, part) => sum + sizeOf(part), 1);
}

/** An argument at the edge of its range, where programs differ by accident. */
export function isDegenerate(value: Literal): boolean {
  if (value.kind === "number") return Number(value.digits) <= 0 || value.digits === "1";
  if (value.kind === "string") return value.value.trim().length < 2;
  if ("items" in value) return value.items.length < 2 || value.items.some(isBlank);
  return isBlank(value);
}

export function isBlank(value: Literal): boolean {
  if (value.kind === "string") return value.value.trim() === "";
  if (value.kind === "number" || value.kind === "boolean") return false;
  return partsOf(value).length === 0;
}

function areEqual(a: Literal, b: Literal | undefined): boolean {
  if (a.kind === "number" && b?.kind === "number" && /[.e]/i.test(a.digits + b.digits)) {
    const [x, y] = [Number(a.digits), Number(b.digits)];
    return Math.abs(x - y) <= TOLERANCE * Math.max(1, Math.abs(x));
  }
  if (a.kind !== b?.kind) return false;
  if (a.kind === "set" || !("items" in a && "items" in b)) return fingerprint(a) === fingerprint(b);
  return a.items.length === b.items.length && a.items.every((item, index) => areEqual(item, b.items[index]));
}

/** Whether a test would take one result for the other. Null is an error. */
export function isSameResult(a: string | null, b: string | null): boolean {
  if (a === null || b === null) return a === b;
  const [first, second] = [parseLiteral(a), parseLiteral(b)];
  return first !== null && areEqual(first.value, second?.value);
}
