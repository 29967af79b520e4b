import { randomFrom } from "../../core/random.ts";
import { callSource, type Language } from "../../detect/literal.ts";
import { type Argument, fingerprint, type Literal, parseArguments } from "../../detect/literal-parser.ts";
import type { Signature } from "../../detect/signature.ts";
import { type Parameter, parametersOf, type Shape, shapeOfValue } from "./shapes.ts";
import { isBlank, isDegenerate, sizeOf } from "./values.ts";

export const MAX_INPUTS = 80;
const MAX_KNOWN = 12;
const SMALLEST_KEPT = 30;
const CANDIDATES = 300;
const MAX_CALL_CHARACTERS = 120;

const INTEGERS = [1, 2, 3, 0, 4, -1, 5, 6, -2, 7, 10, 12, 9, -3, 15, 25, 100];
const FRACTIONS = [0.5, 1.5, 2.5, 0, -0.5, 2, 1.25, -1.5, 0.125, 2.675, 10, 99.99];
const WORDS = ["a", "b", "A", "ab", "", "B", "Ab", "ba", "aa", "a b", "a1", "10", "2", " a ", "é"];
const TEXTS = [...WORDS, "a  b", "Ab cd", "a, b", "a-b", "aba", "Aba", "a_b", "it's", "a\nb", "one two one", "A b a."];
const TEXTS_BY_NAME: [RegExp, string[]][] = [
  [/email/i, ["a@x.org", "A@x.org", "b@x.org", "a+b@x.org", "a@x", "a"]],
  [/path|file/i, ["a.txt", "a", "a/b.txt", "a.tar.gz", ".a", "a/", "A.TXT"]],
  [/date/i, ["2024-01-02", "2024-01-31", "2024-02-29", "2023-12-31", "01/02/2024"]],
  [/version/i, ["1.2", "1.10", "1.2.0", "2.0", "1.2.0-rc1"]],
];

export interface Input {
  call: string;
  size: number;
  degenerate: boolean;
  /** An argument is empty. */
  blank: boolean;
}

/** A whole number below the bound. */
type Random = (bound: number) => number;

function seeded(seed: number): Random {
  const random = randomFrom(seed);
  return (bound) => Math.floor(random() * bound);
}

/** `reach`, from 1 up, bounds lengths and how far into the pools it goes. A short reach makes ties and repeats. */
function generate(shape: Shape, name: string, reach: number, random: Random): Literal {
  const pick = <Value>(pool: Value[]): Value | undefined => pool[random(Math.min(pool.length, reach * reach + 2))];
  const inner = (of: Shape, hint = name): Literal => generate(of, hint, reach, random);
  const several = (of: Shape): Literal[] => Array.from({ length: random(reach + 2) }, () => inner(of));
  const distinct = (items: Literal[]): Literal[] => [...new Map(items.map((i) => [fingerprint(i), i])).values()];
  switch (shape.kind) {
    case "integer":
    case "fraction":
      return { kind: "number", digits: String(pick(shape.kind === "integer" ? INTEGERS : FRACTIONS)) };
    case "string":
      return { kind: "string", value: pick(TEXTS_BY_NAME.find(([cue]) => cue.test(name))?.[1] ?? TEXTS) ?? "" };
    case "boolean":
      return { kind: "boolean", value: random(2) === 0 };
    case "row":
      return { kind: "tuple", items: shape.fields.map((field) => inner(field)) };
    case "record":
      return { kind: "dict", pairs: shape.fields.map(([key, of]) => [key, inner(of, fingerprint(key))]) };
    case "dict":
      return { kind: "dict", pairs: distinct(several(shape.key)).map((key) => [key, inner(shape.of)]) };
    case "set":
      return { kind: "set", items: distinct(several(shape.of)) };
    default:
      return { kind: shape.kind, items: several(shape.of) };
  }
}

function rearranged<Item>(items: Item[], random: Random): Item[] {
  const at = random(items.length);
  const ways = [items.slice(0, at + 1), items.slice(at), items.toSpliced(at, 1), items.toReversed()];
  return ways[random(ways.length + 1)] ?? [...items, ...items.slice(at, at + 1)];
}

/** A value like this one, and mostly smaller. */
function mutate(value: Literal, random: Random): Literal {
  if (value.kind === "string") {
    const separator = value.value.includes(" ") && random(3) > 0 ? " " : "";
    const parts = separator === "" ? [...value.value] : value.value.split(separator);
    return { ...value, value: random(8) === 0 ? value.value.toUpperCase() : rearranged(parts, random).join(separator) };
  }
  if (value.kind === "number") {
    const number = Number(value.digits);
    const near = [Math.trunc(number / 2), Math.trunc(number) + 1, Math.trunc(number) - 1][random(3)];
    return Number.isSafeInteger(near) ? { ...value, digits: String(near) } : value;
  }
  if (value.kind === "list" && random(4) > 0) return { ...value, items: rearranged(value.items, random) };
  const changed = (item: Literal): Literal => (random(2) === 0 ? mutate(item, random) : item);
  if (value.kind === "list" || value.kind === "tuple") return { ...value, items: value.items.map(changed) };
  if (value.kind === "dict") return { ...value, pairs: value.pairs.map(([key, item]) => [key, changed(item)]) };
  const shape = shapeOfValue(value);
  return shape ? generate(shape, "", 2, random) : value;
}

function freshArguments(parameters: Parameter[], reach: number, random: Random): Argument[] {
  // One draw for all, so that parameters of unknown kind get the same one.
  const guess = random(12);
  const withOptional = random(4) === 0;
  return parameters
    .filter(({ optional }) => withOptional || !optional)
    .flatMap(({ name, shapes, passed }) => {
      const shape = shapes[guess % shapes.length] ?? { kind: "integer" };
      const values = Array.from({ length: passed === "spread" ? random(4) : 1 }, () =>
        generate(shape, name, reach, random),
      );
      return values.map((value) => (passed === "keyword" ? { keyword: name, value } : { value }));
    });
}

/** Distinct calls with literal arguments, smallest first. `known` calls are among them, and lead to others like them. */
export function inputsFor(signature: Signature, language: Language, known: string[], seed = 1): Input[] {
  const { name } = signature;
  const random = seeded(seed);
  const given = known.flatMap((call) => {
    const parsed = call.startsWith(name) ? parseArguments(call, name.length) : null;
    return parsed?.end === call.length ? [parsed.value] : [];
  });
  const positional = given.map((args) => args.flatMap(({ keyword, value }) => (keyword ? [] : [value])));
  const parameters = parametersOf(signature, positional);

  const made = Array.from({ length: CANDIDATES }, (_, index) => {
    let args = index % 2 === 0 ? given[random(given.length)] : undefined;
    if (!args) return freshArguments(parameters, 1 + random(5), random);
    for (let rounds = random(4); rounds >= 0; rounds--) {
      args = args.map((each): Argument => (random(3) > 0 ? { ...each, value: mutate(each.value, random) } : each));
    }
    return args;
  });

  const seen = new Set<string>();
  const inputsOf = (args: Argument[]): Input[] => {
    const call = callSource(name, args, language);
    if (call === null || call.length > MAX_CALL_CHARACTERS || seen.has(call)) return [];
    seen.add(call);
    const values = args.map(({ value }) => value);
    const size = values.reduce((sum, value) => sum + sizeOf(value), 0);
    return [{ call, size, degenerate: values.some(isDegenerate), blank: values.some(isBlank) }];
  };
  const bySize = (a: Input, b: Input): number => a.size - b.size;
  const kept = given.slice(0, MAX_KNOWN).flatMap(inputsOf);
  const others = made.flatMap(inputsOf);
  const smallest = others.toSorted(bySize).slice(0, SMALLEST_KEPT);
  return [...new Set([...kept, ...smallest, ...others])].slice(0, MAX_INPUTS).sort(bySize);
}
