// An entry's example becomes a test, so it is offered only where it fits the function asked for.
import type { Example } from "../core/gap.ts";
import type { CatalogueEntry, CatalogueExample } from "./catalogue.ts";
import { type Cues, toWords } from "./cues.ts";
import { toLiteral } from "./literal.ts";
import type { Request } from "./request.ts";
import { paramDetails, type Signature } from "./signature.ts";

/** A description seldom uses only the entry's words. The user sees the example, and can type another result. */
const MAX_UNKNOWN_WORDS = 2;

/** The words that the entry does not account for. */
export function unknownWords(entry: CatalogueEntry, request: Request, words: string, cues: Cues): string[] {
  const params = new Set(toWords(request.signature?.params.join(" ") ?? "").split(" "));
  const known = [entry.when, entry.words ?? "$filler", "$filler"];
  return cues.without(known, words).filter((word) => !params.has(word));
}

/** Whether the request is the entry's operation, with no word that is likely to change its result. */
function isPlain(entry: CatalogueEntry, request: Request, cues: Cues): boolean {
  const inName = unknownWords(entry, request, request.name, cues);
  const nameWords = request.name.split(" ");
  const beforePurpose = request.prose.replace(
    /\b(?:for (?:the|our|my|a)|need it|used (?:by|in|for)|in (?:the|our)) [^;]*/g,
    "",
  );
  const unknownIn = (prose: string): string[] => [
    ...inName,
    ...unknownWords(entry, request, prose, cues).filter((word) => !nameWords.includes(word)),
  ];
  const all = unknownIn(request.prose);
  if (cues.has("$changing", all.join(" ")) || cues.has("$predicate", inName.join(" "))) return false;
  return all.length <= MAX_UNKNOWN_WORDS * 2 && unknownIn(beforePurpose).length <= MAX_UNKNOWN_WORDS;
}

function fitsAnnotation(value: unknown, details: string): boolean {
  if (/^[*./]/.test(details)) return false;
  const annotation = /^:([^=]*)/.exec(details)?.[1]?.toLowerCase();
  if (annotation === undefined || /^\s*(?:any|unknown|object|t)\s*$/.test(annotation)) return true;
  const sequence = /list|sequence|iterable|array|\[\]/.test(annotation);
  if (Array.isArray(value)) {
    const element = annotation.replace(/list|sequence|iterable|readonly|array|[[\]<>\s]/g, "");
    const items = value.flat(Number.POSITIVE_INFINITY);
    return sequence && (element === "" || items.every((item) => fitsAnnotation(item, `:${element}`)));
  }
  if (value === null) return /none|null|optional/.test(annotation);
  if (typeof value === "object") return /dict|mapping|record/.test(annotation);
  if (sequence || /dict|mapping|record|tuple/.test(annotation)) return false;
  if (typeof value === "boolean") return /bool/.test(annotation);
  if (typeof value === "string") return /\bstr(?:ing)?\b/.test(annotation);
  return /float|number/.test(annotation) || (Number.isInteger(value) && /\bint\b/.test(annotation));
}

function permutations<T>(items: T[]): T[][] {
  if (items.length < 2) return [items];
  return items.flatMap((item, index) => permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

/** The example's values in the signature's order: as written if that fits, else the only order that does. */
function arrange(example: CatalogueExample, signature: Signature, cues: Cues): unknown[] | undefined {
  const roles = Object.entries(example.args);
  const details = paramDetails(signature);
  if (roles.length !== signature.params.length || details.length !== roles.length) return undefined;
  const fits = (order: typeof roles): boolean =>
    order.every(([role, value], index) => {
      const param = toWords(signature.params[index] ?? "");
      const named = cues.has(role, param) && cues.without([role, "$qualifier"], param).length === 0;
      return named && fitsAnnotation(value, details[index] ?? "");
    });
  const orders = fits(roles) ? [roles] : permutations(roles).filter(fits);
  return orders.length === 1 ? orders[0]?.map(([, value]) => value) : undefined;
}

function applies({ when, unless, gives }: CatalogueExample, { words, returns }: Request, cues: Cues): boolean {
  if ((when && !cues.has(when, words)) || cues.has(unless, words)) return false;
  return !returns || gives.every((result) => result === "ERROR" || fitsAnnotation(result, `:${returns}`));
}

/** One example for each of the entry's readings, or none. */
export function examplesFor(entry: CatalogueEntry, request: Request, cues: Cues): Example[] {
  const { signature, language } = request;
  if (!signature || entry.examples.length === 0 || !isPlain(entry, request, cues)) return [];
  for (const example of entry.examples) {
    const values = applies(example, request, cues) && arrange(example, signature, cues);
    if (!values) continue;
    const call = `${signature.name}(${values.map((value) => toLiteral(value, language)).join(", ")})`;
    return example.gives.map((result) => ({ call, expected: result === "ERROR" ? null : toLiteral(result, language) }));
  }
  return [];
}
