import type { Stated } from "../../examples.ts";
import type { Literal } from "../../literal-parser.ts";

export type Value = number | string | boolean | null | Value[];

/** An example in plain values. A dictionary is the list of its pairs. */
export interface Case {
  args: Value[];
  result: Value;
  stated: Stated;
}

/** Checks on larger examples would take long and show no more. */
const MAX_CASES = 12;
const MAX_SIZE = 200;

function plain(literal: Literal): Value {
  if ("digits" in literal) return Number(literal.digits);
  if ("value" in literal) return literal.value;
  if ("items" in literal) return literal.items.map(plain);
  return "pairs" in literal ? literal.pairs.map((pair) => pair.map(plain)) : null;
}

export function casesOf(examples: Stated[]): Case[] {
  return examples
    .slice(0, MAX_CASES)
    .flatMap((stated) =>
      stated.result
        ? [{ args: stated.args.map(({ value }) => plain(value)), result: plain(stated.result), stated }]
        : [],
    )
    .filter(({ args, result }) => [...args, result].every((value) => (itemsOf(value)?.length ?? 0) <= MAX_SIZE));
}

export const same = (a: Value | undefined, b: Value | undefined): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A list's items, or a string's characters. */
export function itemsOf(value: Value | undefined): Value[] | undefined {
  if (typeof value === "string") return [...value];
  return Array.isArray(value) ? value : undefined;
}

export function numbersOf(value: Value | undefined): number[] | undefined {
  const isNumbers = Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "number");
  return isNumbers ? value : undefined;
}

export function sizeOf(value: Value | undefined): number {
  return itemsOf(value)?.length ?? (typeof value === "number" ? Math.abs(value) : 0);
}

export function isAscending(numbers: number[]): boolean {
  return numbers.every((number, at) => number >= (numbers[at - 1] ?? number));
}

export function isDistinct(items: Value[]): boolean {
  return new Set(items.map((item) => JSON.stringify(item))).size === items.length;
}

const MAX_TRIED_DIVISOR = 2000;

export function isPrime(number: number): boolean {
  const limit = Math.min(Math.sqrt(number), MAX_TRIED_DIVISOR);
  for (let divisor = 2; divisor <= limit; divisor++) if (number % divisor === 0) return false;
  return Number.isInteger(number) && number > 1;
}
