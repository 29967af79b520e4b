import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Parts } from "../../app/surroundings.ts";
import type { Message, Model } from "../../core/ports.ts";
import { codeOf } from "../../patch/function/splice.ts";
import { prompt } from "../../patch/prompting.ts";
import { attemptWithAskfirst } from "../askfirst-arm.ts";
import type { Attempt } from "../benchmark.ts";
import type { User } from "../conversation.ts";
import type { Confinement, Score } from "../hidden-tests.ts";
import { fenced, MAX_TOKENS } from "../plain-arm.ts";
import { allTestsOf, CHECK, checkerFor, FILE, grade } from "./grade.ts";
import type { Problem } from "./problems.ts";

const STDIN = "read the input from standard input, and print the answer";
const MAX_REASONED_TOKENS = 16_384;

/** The last block that is a whole solution: a capable model shows its reasoning, samples and trial calls in others. */
function programIn(reply: string, { method }: Problem): string {
  const blocks = [...reply.matchAll(/^( *)```([^\n]*)\n(.*?)(?:^ *```|$(?!.))/gms)]
    .filter(([, , language = ""]) => /^\s*(?:python3?|py)?\s*$/i.test(language))
    .map(([, indent, , code = ""]) => code.replace(new RegExp(`^${indent}`, "gm"), ""));
  const signs = method
    ? [new RegExp(`\\bdef ${method.name}\\b`)]
    : [/\b(?:input\s*\(|stdin\b|(?:open|read)\(0)/, /\b(?:print|stdout|write)\b/];
  return (
    blocks.findLast((code) => signs.every((sign) => sign.test(code))) ??
    blocks.findLast((code) => /\b(def|class|input|stdin|print)\b/.test(code)) ??
    codeOf(reply)
  );
}

/** A capable model reasons before it writes a contest's program, and that counts towards the limit. */
function replyLimit({ size, contextTokens }: Model): number {
  return size === "small" ? MAX_TOKENS.small : Math.min(MAX_REASONED_TOKENS, Math.floor(contextTokens / 2));
}

/** One call. With `repairs`, a program that fails a public sample is shown that sample, and written once more. */
export async function attemptAlone(
  problem: Problem,
  model: Model,
  confinement: Confinement,
  repairs = false,
): Promise<Attempt> {
  const { statement, method, samples } = problem;
  const form = method ? `Complete this Python code:\n${fenced(method.starter)}\n` : `Write a Python program: ${STDIN}.`;
  const prefill = { text: `\`\`\`python\n${method?.starter ?? ""}`, stop: ["\n```"] };
  const maxTokens = replyLimit(model);
  let milliseconds = 0;
  let wasCutOff = false;
  async function write(messages: Message[]): Promise<string> {
    const started = performance.now();
    const { text, cutOff } = await model.generate({ messages, prefill, maxTokens }, confinement.signal);
    milliseconds += performance.now() - started;
    wasCutOff = cutOff;
    return programIn(text, problem);
  }

  const request: Message = { role: "user", content: prompt("eval-contest", { statement, form }) };
  let code = await write([request]);
  const { failure } = repairs ? await grade(code, problem, samples, confinement) : {};
  if (failure !== undefined) {
    const complaint: Message = { role: "user", content: prompt("eval-contest-repair", { failure }) };
    code = await write([request, { role: "assistant", content: fenced(code) }, complaint]);
  }
  const score = await grade(code, problem, allTestsOf(problem), confinement);
  if (wasCutOff && !score.passed) score.failure = `The reply was cut off at ${maxTokens} tokens. ${score.failure}`;
  return { ...score, milliseconds, reply: code };
}

/** A small model writes one function, so a program is put as its `main`. */
function requestFor({ method }: Problem, statement: string): string {
  const task = method
    ? `${method.name}(${method.parameters}) to ${FILE}: return the answer`
    : `main() to ${FILE}: ${STDIN}`;
  return `add ${task}.\n\n${statement}`;
}

interface Setting {
  statement: string;
  /** Whether askfirst gets the public samples, as a failing test command. */
  withSamples: boolean;
  user?: User;
  parts?: Parts;
}

export function attemptContest(
  problem: Problem,
  { statement, withSamples, user, parts }: Setting,
  model: Model,
  confinement: Confinement,
): Promise<Attempt> {
  const isTested = withSamples && problem.samples.length > 0;
  const files = {
    [FILE]: problem.method ? '"""The solution."""\n' : 'if __name__ == "__main__":\n    main()\n',
    ...(isTested && checkerFor(problem, problem.samples)),
  };
  const hiddenTests = async (root: string): Promise<Score> =>
    grade(await readFile(join(root, FILE), "utf8"), problem, allTestsOf(problem), confinement);
  const options = isTested ? { test: CHECK } : { testsFirst: false };
  const request = requestFor(problem, statement);
  return attemptWithAskfirst(
    { files, hiddenTests },
    { request, user: user ?? null, parts, options },
    model,
    confinement,
  );
}
