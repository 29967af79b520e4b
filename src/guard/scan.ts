import type { Finding } from "../core/types.ts";
import { formatOf } from "../project/read.ts";
import { isTestFile } from "../testing/files.ts";
import { addedLines, type ChangedFile } from "./changed.ts";
import { createMasker, MASK, maskShapes } from "./mask.ts";
import { riskyCode } from "./risky.ts";
import { isSecretFile } from "./secret-files.ts";

/** These hold settings more often than secrets, so only their lines are judged. */
const OFTEN_HARMLESS = /(^|\/)\.(npmrc|yarnrc\.yml|envrc|flaskenv)$/i;

/** Masking may hide these at no cost, but a finding would stop a commit. */
const PLACEHOLDER =
  /^(\S*(your|example|change_?-?me|placeholder|dummy|x{4})\S*|([a-z]+[_.-])*(pass(word)?|secret|token|key)([_.-][a-z]+\d?)*)$/i;

/** The part of a line that masking replaced, from its first mask to its last. */
function hiddenIn(text: string, masked: string): string {
  return text.slice(masked.indexOf(MASK), text.length - (masked.length - masked.lastIndexOf(MASK) - MASK.length));
}

/** No message quotes the secret. */
export function secretsIn(file: ChangedFile, env: NodeJS.ProcessEnv): Finding[] {
  const { path, before, after } = file;
  if (after === null) return [];
  if (before === null && isSecretFile(path) && !OFTEN_HARMLESS.test(path) && !isTestFile(path)) {
    const message = "A file of this name holds secrets. Keep it out of the repository.";
    return [{ kind: "secret", rule: "secret-file", path, line: 1, message }];
  }
  // Tests make up passwords, and lockfiles have packages with names such as `password`.
  const byShapeAlone = isTestFile(path) || formatOf(path)?.isLock;
  const shaped = maskShapes(after).split("\n");
  const masked = byShapeAlone ? shaped : createMasker(env)(after).split("\n");
  const lines = addedLines(file).filter(
    ({ line, text }) =>
      shaped[line - 1] !== text ||
      (masked[line - 1] !== text && !PLACEHOLDER.test(hiddenIn(text, masked[line - 1] ?? ""))),
  );
  const message = "This looks like a secret. Read it from the environment, and revoke it if it is real.";
  // A private key runs over many lines.
  return lines
    .filter(({ line, text }, index) => lines[index - 1]?.line !== line - 1 || !/^\s*[A-Za-z\d+/]+=*$/.test(text))
    .map(({ line }) => ({ kind: "secret", rule: "secret-value", path, line, message }));
}

/** Secrets and risky code in what a change adds. */
export async function scanChange(changed: ChangedFile[], env: NodeJS.ProcessEnv): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const file of changed) findings.push(...secretsIn(file, env), ...(await riskyCode(file)));
  return findings;
}

/** Tests and lockfiles do not count. The finding points at the file that changes most. */
export function oversize(changed: ChangedFile[], maxLines: number): Finding[] {
  const counted = changed.filter(({ path }) => !isTestFile(path) && !formatOf(path)?.isLock);
  const lines = counted.reduce((sum, { size }) => sum + size, 0);
  const [largest] = counted.toSorted((a, b) => b.size - a.size);
  if (lines <= maxLines || !largest) return [];
  const [line = 1] = largest.added;
  const message = `The patch changes ${lines} lines, and --max-lines allows ${maxLines}.`;
  return [{ kind: "size", rule: "too-many-lines", path: largest.path, line, message }];
}
