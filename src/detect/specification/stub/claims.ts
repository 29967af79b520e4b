// What common words promise about a result. A check gives undefined where an example says nothing either way.
import { type Case, isAscending, isDistinct, isPrime, itemsOf, numbersOf, same, sizeOf, type Value } from "./values.ts";

interface Claim {
  /** Over the description's words. */
  says: RegExp;
  unless?: RegExp;
  holds: (example: Case) => boolean | undefined;
}

type Check = Claim["holds"];

const LARGEST = /\b(?:max|maximum|largest|biggest|greatest|highest|larger|longest)\b/;
const SMALLEST = /\b(?:min|minimum|smallest|lowest|smaller|shortest)\b/;
const DESCENDING = /\b(?:descending|decreasing|(?:largest|longest|highest) (?:to|first)|reverse\w*)\b/;
const REMOVING = /\b(?:remov\w+|without|delet\w+|drops?|strips?|exclud\w+|ignor\w+|filters? out)\b/;
const VOWEL = /[aeiou]/i;

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
const product = (numbers: number[]): number => numbers.reduce((total, number) => total * number, 1);
const near = (a: number, b: number): boolean => Math.abs(a - b) < 0.01;
const inputOf = ({ args }: Case): Value[] | undefined =>
  Array.isArray(args[0]) ? args[0] : args.length > 1 ? args : undefined;
const rankOf = (value: Value): number => (typeof value === "number" ? value : Number(value) || sizeOf(value));

function median(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

const SUMMARIES = {
  sum,
  product,
  median,
  mean: (numbers: number[]): number => sum(numbers) / numbers.length,
  largest: (numbers: number[]): number => Math.max(...numbers),
  smallest: (numbers: number[]): number => Math.min(...numbers),
};

/** The prose may qualify the summary, so only a result that is some other summary counts against it. */
const summary =
  (name: keyof typeof SUMMARIES): Check =>
  (example) => {
    const [numbers, { result }] = [numbersOf(inputOf(example)), example];
    if (!numbers || numbers.length < 2 || typeof result !== "number") return undefined;
    if (near(SUMMARIES[name](numbers), result)) return true;
    return Object.values(SUMMARIES).some((other) => near(other(numbers), result)) ? false : undefined;
  };

const extreme =
  (sign: 1 | -1): Check =>
  (example) => {
    const items = inputOf(example);
    if (typeof example.result === "boolean" || !items?.some((item) => same(item, example.result))) return undefined;
    const ranks = items.map((item) => sign * rankOf(item));
    const rank = sign * rankOf(example.result);
    if (Math.min(...ranks) === Math.max(...ranks)) return undefined;
    return rank === Math.max(...ranks) || (rank === Math.min(...ranks) ? false : undefined);
  };

const ordered =
  (sign: 1 | -1): Check =>
  ({ result }) =>
    Array.isArray(result) && new Set(result.map(rankOf)).size > 1
      ? isAscending(result.map((item) => sign * rankOf(item)))
      : undefined;

const eachNumber =
  (test: (number: number) => boolean): Check =>
  ({ result }) =>
    numbersOf(result)?.every(test);

const ofText =
  (test: (result: string, input: Value | undefined) => boolean): Check =>
  ({ args, result }) =>
    typeof result === "string" && /\w/.test(result) ? test(result, args[0]) : undefined;

/** A yes-or-no result should agree with a property that the prose names. */
const verdict =
  (test: (first: Value | undefined, second: Value | undefined) => boolean | undefined): Check =>
  ({ args, result }) => {
    const expected = typeof result === "boolean" ? test(args[0], args[1]) : undefined;
    return expected === undefined ? undefined : expected === result;
  };

const ofItems = (test: (items: Value[]) => boolean): Check =>
  verdict((first) => {
    const items = itemsOf(typeof first === "number" ? String(first) : first);
    return items && test(items);
  });

const ofNumber = (test: (number: number) => boolean): Check =>
  verdict((first) => (typeof first === "number" ? test(first) : undefined));

const againstLimit = (sign: 1 | -1): Check =>
  verdict((first, limit) =>
    typeof limit === "number"
      ? numbersOf(itemsOf(first) ?? [first ?? null])?.every((number) => sign * number > sign * limit)
      : undefined,
  );

function isBalanced(characters: Value[]): boolean {
  let depth = 0;
  for (const character of characters) {
    depth += Number(/[([{<]/.test(String(character))) - Number(/[)\]}>]/.test(String(character)));
    if (depth < 0) return false;
  }
  return depth === 0;
}

function sameItems(first: Value | undefined, second: Value | undefined): boolean | undefined {
  const [a, b] = [first, second].map((value) => itemsOf(value)?.map(String));
  return a && b && same([...new Set(a)].sort(), [...new Set(b)].sort());
}

const withinInput: Check = ({ args, result }) => {
  const [input, output] = [itemsOf(args[0]), itemsOf(result)];
  if (!input || !output?.length || typeof args[0] !== typeof result) return undefined;
  return output.every((item) => input.some((other) => same(item, other) || Array.isArray(item) || Array.isArray(other)))
    ? undefined
    : false;
};

const keepsLength: Check = ({ args, result }) =>
  Array.isArray(args[0]) && Array.isArray(result) && !result.some(Array.isArray) && args[0].length !== result.length
    ? false
    : undefined;

export const CLAIMS: Claim[] = [
  { says: LARGEST, unless: SMALLEST, holds: extreme(1) },
  { says: SMALLEST, unless: LARGEST, holds: extreme(-1) },
  { says: /\b(?:sum|total|add)\b/, unless: /\b(?:product|even|odd|digits?|max\w*|min\w*)\b/, holds: summary("sum") },
  { says: /\b(?:product|multipl(?:y|ies))\b/, unless: /\b(?:sum|even|odd|digits?)\b/, holds: summary("product") },
  { says: /\b(?:mean|average)\b/, unless: /\b(?:deviation|variance|round\w*)\b/, holds: summary("mean") },
  { says: /\bmedian\b/, holds: summary("median") },
  {
    says: /\b(?:sorted|sorts?|ascending|increasing|(?:smallest|shortest|lowest) (?:to|first))\b/,
    unless:
      /\b(?:descending|decreasing|reverse\w*|(?:sort\w*|order\w*) (?:\w+ ){0,4}(?:by|according|based)|indices|alphabetical\w*)\b/,
    holds: ordered(1),
  },
  {
    says: /\b(?:descending|decreasing|(?:largest|longest|highest) (?:to|first))\b/,
    unless: /\b(?:ascending|increasing|by)\b/,
    holds: ordered(-1),
  },
  {
    says: /\b(?:unique|distinct|(?:remov\w+|without|no) duplicates)\b/,
    holds: ({ result }) => (Array.isArray(result) && result.length > 1 ? isDistinct(result) : undefined),
  },
  {
    says: /\b(?:only|the|all) even (?:numbers|integers|elements|values|digits)\b/,
    unless: /\b(?:odd|remov\w+)\b/,
    holds: eachNumber((number) => number % 2 === 0),
  },
  {
    says: /\b(?:only|the|all) odd (?:numbers|integers|elements|values|digits)\b/,
    unless: /\b(?:even|remov\w+)\b/,
    holds: eachNumber((number) => number % 2 !== 0),
  },
  {
    says: /\b(?:only|the|all) positive (?:numbers|integers|elements|values)\b/,
    unless: REMOVING,
    holds: eachNumber((number) => number > 0),
  },
  { says: /\bprimes?\b/, holds: eachNumber(isPrime) },
  {
    says: /\b(?:filters?|returns? only|remov(?:e|es|ing)|sorts?|common)\b/,
    unless: /\b(?:replac\w+|convert\w*|ind(?:ex|ices)|count\w*|sum|assume|number of)\b/,
    holds: withinInput,
  },
  {
    says: /\b(?:same length|(?:each|every|all) elements? (?:\w+ )?by|sorts? (?:the|a|it|them))\b/,
    unless: REMOVING,
    holds: keepsLength,
  },
  { says: /\b(?:in|to) lower ?case\b/, unless: /\bupper/, holds: ofText((result) => result === result.toLowerCase()) },
  { says: /\b(?:in|to) upper ?case\b/, unless: /\blower/, holds: ofText((result) => result === result.toUpperCase()) },
  { says: /\b(?:without|remov\w+) (?:\w+ )?vowels\b/, holds: ofText((result) => !VOWEL.test(result)) },
  { says: /\b(?:to|in|into) binary\b/, holds: ofText((result) => !/[2-9]/.test(result)) },
  { says: /\bpalindrom\w+/, holds: ofText((result) => result === [...result].reverse().join("")) },
  {
    says: /\brevers\w+/,
    holds: ({ args, result }) =>
      (sizeOf(result) > 1 && itemsOf(result) && same(itemsOf(args[0])?.toReversed(), itemsOf(result))) || undefined,
  },
  {
    says: /\b(?:returns?|the) length of (?:the |a )?(?:given )?(?:string|list|array)\b/,
    unless: /\b(?:if|longest|shortest)\b/,
    holds: ({ args, result }) =>
      typeof result === "number" && itemsOf(args[0]) ? result === sizeOf(args[0]) : undefined,
  },
  {
    says: /\b(?:how many|counts?|number of)\b/,
    unless: /\b(?:pairs|ways|sub\w+|sum|digits|total)\b/,
    holds: ({ args, result }) =>
      typeof result === "number" &&
      args.length === 1 &&
      typeof args[0] === "string" &&
      (result < 0 || result > sizeOf(args[0]))
        ? false
        : undefined,
  },
  {
    says: /\b(?:modulo|remainder)\b/,
    holds: ({ args, result }) => {
      const modulus = args.at(-1);
      return args.length > 1 && typeof result === "number" && typeof modulus === "number"
        ? result < modulus
        : undefined;
    },
  },
  {
    says: /\b(?:closest|nearest) (?:integer|whole)\b/,
    holds: ({ args, result }) =>
      typeof result === "number" && Number(args[0]) ? Math.abs(Number(args[0]) - result) <= 0.5 : undefined,
  },
  {
    says: /\b(?:divisor|factor|divides)\b/,
    unless: /\b(?:sum|count|number of|how many)\b/,
    holds: ({ args, result }) =>
      typeof result === "number" && result > 0 ? numbersOf(args)?.every((number) => number % result === 0) : undefined,
  },
  { says: /\bpalindrom\w+/, holds: ofItems((items) => same(items, items.toReversed())) },
  {
    says: /\b(?:sorted|ascending|increasing)\b/,
    unless: DESCENDING,
    holds: ofItems((items) => isAscending(items.map(rankOf))),
  },
  { says: /\b(?:are|is) (?:all )?(?:distinct|unique|different)\b/, holds: ofItems(isDistinct) },
  {
    says: /\b(?:balanced|matching|matched|corresponding|closed)\b/,
    unless: /\bpalindrom/,
    holds: verdict((first) => (typeof first === "string" ? isBalanced([...first]) : undefined)),
  },
  { says: /\bis (?:a )?prime\b/, holds: ofNumber(isPrime) },
  { says: /\beven\b/, unless: /\bodd\b/, holds: ofNumber((number) => number % 2 === 0) },
  { says: /\b(?:perfect square|is a square)\b/, holds: ofNumber((number) => Number.isInteger(Math.sqrt(number))) },
  { says: /\b(?:below|less than|smaller than|under)\b/, holds: againstLimit(-1) },
  { says: /\b(?:above|greater than|larger than|exceeds?)\b/, holds: againstLimit(1) },
  { says: /\b(?:same (?:letters|characters|elements|items)|anagrams?|permutation)\b/, holds: verdict(sameItems) },
  {
    says: /\b(?:substring|contains?|occurs|appears|(?:starts|ends) with)\b/,
    holds: verdict(
      (first, second) =>
        (typeof first === "string" &&
          typeof second === "string" &&
          (first.includes(second) || second.includes(first))) ||
        undefined,
    ),
  },
  // Nothing can be found in an input that has one item or none.
  {
    says: /\b(?:there (?:is|are|exists?)|at least|any two|contains an?)\b/,
    holds: verdict((first, second) =>
      second === undefined && itemsOf(first) && sizeOf(first) < 2 ? false : undefined,
    ),
  },
];
