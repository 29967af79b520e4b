import type { Literal } from "../../literal-parser.ts";
import type { Stub } from "./find.ts";

type Kind = "number" | "string" | "boolean" | "list" | "dict";

const ANNOTATIONS: [RegExp, Kind][] = [
  [/^(?:list|tuple|set|sequence|array|readonly )|\[\]$/i, "list"],
  [/^(?:dict|record|map)/i, "dict"],
  [/^(?:int|float|number)$/, "number"],
  [/^(?:str|string)$/, "string"],
  [/^(?:bool|boolean)$/, "boolean"],
];
const STATED: [RegExp, Kind][] = [
  [/^(?:list|array|tuple)$/, "list"],
  [/^(?:dictionary|dict)$/, "dict"],
  [/^(?:integer|count|sum|index|number)$/, "number"],
  [/^string$/, "string"],
  [/^(?:true|false|boolean|whether)$/, "boolean"],
];
const RETURNS = /\breturns? (?:(?:a|an|the|new|sorted|empty) ){0,3}(\w+)/g;

export function kindOf(result: Literal | null): Kind | undefined {
  if (!result || result.kind === "null" || result.kind === "undefined") return undefined;
  return result.kind === "tuple" || result.kind === "set" ? "list" : result.kind;
}

/** The kinds of result that the annotation allows, or else the prose. Empty when they do not say. */
export function promisedKinds({ returns, words }: Stub): Kind[] {
  const annotated = returns.replace(/^Optional\[(.*)\]$| ?\| ?(?:None|null|undefined)$/, "$1");
  const kind = ANNOTATIONS.find(([pattern]) => pattern.test(annotated))?.[1];
  if (kind && !annotated.includes("|")) return [kind];
  const stated = [...words.matchAll(RETURNS)].map(
    ([, word = ""]) => STATED.find(([pattern]) => pattern.test(word))?.[1],
  );
  return stated.every((each) => each !== undefined) && !/\bas an? /.test(words) ? stated : [];
}
