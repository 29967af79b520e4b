import type { Example } from "../core/gap.ts";
import { callSource, type Language, literalSource, readLiteral } from "./literal.ts";
import { type Argument, fingerprint, type Literal, parseArguments, parseLiteral } from "./literal-parser.ts";
import { findSignature } from "./signature.ts";

/** An example before it is printed in a language. A null result means an error. */
export interface Stated {
  args: Argument[];
  result: Literal | null;
}

type Outcome = Pick<Stated, "result">;

/** An example is read within this many characters, and a request is searched in this many places. */
const WINDOW = 2000;
const MAX_PLACES = 300;

const MODAL = String.raw`(?:(?:it|which|this|that|the function)\s+)?(?:(?:should|must|will|would|shall|to|has to|needs to)\s+)?`;
const GIVES = String.raw`(?:returns?|gives?|yields?|produces?|outputs?|equals?|evaluates? to|results? in|becomes?|be|is)\b(?: equal to)?:?`;
const ARROW = "={1,3}>|-{1,2}>|[➞→⇒⟶➔➜]|={1,3}";
const LINK = new RegExp(String.raw`^[\x60 \t,;)]*(?:(?:#|//)[ \t]*)?(?:${ARROW}|${MODAL}${GIVES})[ \t]*`, "i");
const COMMENT = /^[ \t;)]*(?:#|\/\/)[ \t]*(?:(?:expected|output|result):?[ \t]*)?/i;
const RAISES = new RegExp(
  String.raw`^[\x60 \t,;#/]*(?:(?:${ARROW})[ \t]*)?${MODAL}(?:raises?|throws?)\b(?! (?:no|nothing)\b)`,
  "i",
);
const ERROR_NAME = /^`?(?:an? )?(?:\w*Error|\w*Exception|error)\b/;
const MATCHER = /^\)\.to(?:Be|Equal|StrictEqual)\(/;
const EQUAL_ASSERTION = /\b(?:assertEquals?|assert\.(?:deep)?(?:[sS]trict)?[eE]qual)\(\s*$/;
/** A call after these is wrapped, negated, part of an expression, or an account of what goes wrong today. */
const DOUBTFUL_BEFORE =
  /(?:\w\(|[!+*/%]|\w -|\bnot|\b(?:if|when|unless))[ \t]*$|\b(?:currently|now|today|at the moment|bug|wrong\w*|incorrect\w*|actual\w*|got)\b[^.\n]*$/i;
const CLEAN_END =
  /^`?[ \t]*(?:$|\r?\n|[.,;](?!\d)(?![ \t]*(?:[-\d"'[(]|or\b|but\b|not\b|instead\b|which is wrong|(?:True|False|None)\b))|#|\/\/|"""|\*\/|\)|\((?![^)]*(?:wrong|bug|should))[a-z]|(?:and|because|since|as|so|while|whereas)\b(?![ \t]+[-\d"'[]))/i;
const NEXT_CALL = /^`?[.,;][ \t]*`?[\w$]+\(/;
const CORRECTION = /^[^\n]{0,40}?\b(?:but|instead,?)(?: it)? (?:should|must)(?: return| be| give)? /i;
const INPUT = /\b(?:input|for|given)\b[ \t]*:?\s*/gi;
const OUTPUT =
  /^[`\s,;.]*(?:(?:the |expected )*(?:output|result|answer)(?: should be| must be| will be| is)?[ \t]*[:=]?|(?:it |the function )?(?:should |must )?returns?\b:?|=>|->|➞|→)\s*/i;

function literalAt(text: string, from: number, clean: (rest: string) => boolean = endsCleanly): Outcome | null {
  const parsed = parseLiteral(text, text.charAt(from) === "`" ? from + 1 : from);
  return parsed && clean(text.slice(parsed.end)) ? { result: parsed.value } : null;
}

function endsCleanly(rest: string): boolean {
  return CLEAN_END.test(rest) || NEXT_CALL.test(rest);
}

function resultAt(text: string, from: number): Outcome | null {
  if (/^[ \t]*\r?\n/.test(text.slice(from))) return null;
  return ERROR_NAME.test(text.slice(from)) ? { result: null } : literalAt(text, from);
}

function doctestOutcome(after: string): Outcome | null {
  const output = /^\)?[ \t]*\r?\n[ \t]*(?=\S)/.exec(after);
  if (!output) return null;
  if (after.startsWith("Traceback", output[0].length)) return { result: null };
  return literalAt(after, output[0].length, (rest) => /^[ \t]*(?:$|\r?\n|#|"""|''')/.test(rest));
}

/** What the text around a call says that it does. */
function outcomeOf(before: string, after: string): Outcome | null {
  if (EQUAL_ASSERTION.test(before)) {
    return after.startsWith(",") ? literalAt(after, 1, (rest) => /^\s*[,)]/.test(rest)) : null;
  }
  if (/\bexpect\(\(\) => $/.test(before)) return after.startsWith(").toThrow") ? { result: null } : null;
  if (/\bexpect\($/.test(before)) {
    const matcher = MATCHER.exec(after);
    return matcher && literalAt(after, matcher[0].length, (rest) => rest.startsWith(")"));
  }
  if (/\b(?:raises|assertRaises)\([\w.]+\):\s*$/.test(before)) return { result: null };
  const truth = /\bassert (not )?$/.exec(before);
  if (truth && /^[ \t]*(?:$|\r?\n)/.test(after)) return { result: { kind: "boolean", value: !truth[1] } };

  const link = LINK.exec(after) ?? COMMENT.exec(after);
  const correction = link && CORRECTION.exec(after);
  if (correction) return resultAt(after, correction[0].length);
  const lead = before.replace(/(?:\b(?:print|console\.log|assert)\(|(?:^|\n)[ \t]*(?:\*|\/\/)|\/\*\*)[ \t]*$/, "\n");
  if (DOUBTFUL_BEFORE.test(lead) && !/^`? (?:should|must)\b/.test(after)) return null;
  if (RAISES.test(after)) return /^[^\n]{0,60}\b(?:but|instead|fix)\b/.test(after) ? null : { result: null };
  if (link) return resultAt(after, link[0].length);
  if (/>>>[ \t]*$/.test(before)) return doctestOutcome(after);
  const nextLine = /^[ \t]*\r?\n[ \t]*(?:(?:#|\/\/)[ \t]*)?(?:=>|->|(?:output|returns):?)[ \t]*/i.exec(after);
  return nextLine && resultAt(after, nextLine[0].length);
}

function* statedCalls(text: string, name: string): Generator<[number, Stated]> {
  let at = text.indexOf(`${name}(`);
  for (let tried = 0; at >= 0 && tried < MAX_PLACES; tried++, at = text.indexOf(`${name}(`, at + 1)) {
    if (/[\w$.]/.test(text.charAt(at - 1))) continue;
    const window = text.slice(at + name.length, at + WINDOW);
    const args = parseArguments(window);
    const outcome = args && outcomeOf(text.slice(Math.max(0, at - 80), at), sealed(window, args.end, text, at));
    if (args && outcome) yield [at, { args: args.value, ...outcome }];
  }
}

/** The rest of a window. A cut one ends in a mark that no literal survives, so half a number is never read. */
function sealed(window: string, from: number, text: string, at: number): string {
  return window.slice(from) + (at + WINDOW < text.length ? "\0" : "");
}

/** Reads `a = 1, b = 2` or bare values, up to the words that announce the output. */
function readInputs(window: string): { args: Argument[]; end: number } | null {
  const args: Argument[] = [];
  let at = 0;
  for (;;) {
    const label = /^`?(?:([A-Za-z_]\w*)[ \t]*[=:][ \t]*)?/.exec(window.slice(at));
    const parsed = parseLiteral(window, at + (label?.[0].length ?? 0));
    if (!parsed) return null;
    args.push(label?.[1] ? { keyword: label[1], value: parsed.value } : { value: parsed.value });
    const rest = window.slice(parsed.end);
    const output = OUTPUT.exec(rest);
    if (output) return { args, end: parsed.end + output[0].length };
    const separator = /^`?(?:,? and |[,;]\s*|[ \t]*\r?\n\s*)/.exec(rest);
    if (!separator) return null;
    at = parsed.end + separator[0].length;
  }
}

/** Positional arguments in the signature's order. Bare values need a signature, as they may be a program's stdin. */
function inOrder(args: Argument[], params: string[] | undefined): Argument[] | null {
  if (params ? params.length !== args.length : args.some(({ keyword }) => !keyword)) return null;
  const named = params?.flatMap((param) => args.find(({ keyword }) => keyword === param) ?? []);
  if (named?.length === args.length) return named.map(({ value }) => ({ value }));
  const misplaced = args.some(({ keyword = "" }, index) => params?.includes(keyword) && params[index] !== keyword);
  return misplaced ? null : args.map(({ value }) => ({ value }));
}

function* statedInputs(text: string, name: string): Generator<[number, Stated]> {
  const signature = findSignature(text);
  const params = signature?.name === name ? signature.params : undefined;
  let tried = 0;
  for (const opening of text.matchAll(INPUT)) {
    if (++tried > MAX_PLACES) return;
    const at = opening.index + opening[0].length;
    const window = sealed(text.slice(at, at + WINDOW), 0, text, at);
    const inputs = readInputs(window);
    if (!inputs || DOUBTFUL_BEFORE.test(text.slice(Math.max(0, opening.index - 80), opening.index))) continue;
    // "For 0 return 1" may speak of an element or a case, not of the whole argument.
    const labelled = /^input/i.test(opening[0]) || inputs.args.every(({ keyword }) => keyword);
    if (!labelled && !inputs.args.some(({ value }) => "items" in value || "pairs" in value)) continue;
    const args = inOrder(inputs.args, params);
    const outcome = resultAt(window, inputs.end);
    if (args && outcome) yield [at, { args, ...outcome }];
  }
}

/** Every example of `name` in the text, in order, with any that contradict each other. */
export function findStated(text: string, name: string): Stated[] {
  if (name === "") return [];
  const found = [...statedCalls(text, name), ...statedInputs(text, name)];
  return found.sort(([a], [b]) => a - b).map(([, stated]) => stated);
}

export function toExample({ args, result }: Stated, name: string, language: Language): Example | null {
  const call = callSource(name, args, language);
  const expected = result && literalSource(result, language);
  return call === null || (result && expected === null) ? null : { call, expected };
}

/** The examples that the user gave. A call that is given two results is left out: that is a question. */
export function findExamples(text: string, name: string, language: Language): Example[] {
  const examples = groupByCall(findStated(text, name)).flatMap(([only, rival]) => (only && !rival ? [only] : []));
  return examples.flatMap((stated) => toExample(stated, name, language) ?? []);
}

/** For each distinct call, its distinct results. */
export function groupByCall(examples: Stated[]): Stated[][] {
  const calls = new Map<string, Map<string, Stated>>();
  for (const stated of examples) {
    const call = stated.args.map(({ keyword = "", value }) => `${keyword}=${fingerprint(value)}`).join();
    const result = stated.result ? fingerprint(stated.result) : "error";
    const results = calls.get(call) ?? new Map<string, Stated>();
    calls.set(call, results.has(result) ? results : results.set(result, stated));
  }
  return [...calls.values()].map((results) => [...results.values()]);
}

const ANSWER_LEAD = new RegExp(String.raw`^(?:just\s+)?${MODAL}(?:just\s+)?(?:${GIVES}|${ARROW})?\s*`, "i");
const ANSWER_RAISES =
  /^(?:(?:raises?|throws?)(?: (?:an? )?(?:\w*error|\w*exception))?|(?:an? )?(?:\w*error|\w*exception)(?: out)?)$/i;
const SPOKEN = new Map(
  Object.entries({ "empty list": "[]", "empty array": "[]", "empty string": '""', "empty dict": "{}", zero: "0" }),
);

/** A typed answer as the result of the question's call, when it says that and nothing more. */
export function exampleFromAnswer(answer: string, call: string, language: Language): Example | null {
  if (answer.length > WINDOW) return null;
  const whole = answer.trim().replace(/(?:,? please)?[.!]?$/i, "");
  const said = (whole.startsWith(call) ? whole.slice(call.length).trim() : whole)
    .replace(ANSWER_LEAD, "")
    .replace(/^`(.*)`$/, "$1");
  if (ANSWER_RAISES.test(said)) return { call, expected: null };
  const spoken = SPOKEN.get(said.toLowerCase().replace(/^(?:an?|the) /, ""));
  const expected = readLiteral(spoken ?? said.replace(/^none$/i, "None"), language);
  return expected === null ? null : { call, expected };
}
