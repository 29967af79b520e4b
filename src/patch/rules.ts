import type { FileChange } from "../core/change.ts";
import { hasCode } from "../core/errors.ts";
import { type ChangedFile, changedFileOf } from "../guard/changed.ts";
import { MASK } from "../guard/mask.ts";
import { isFixture } from "../guard/packages/declarations.ts";
import { oversize, secretsIn } from "../guard/scan.ts";
import { formatOf, readManifest } from "../project/read.ts";
import { languageOf, outlineOf } from "../repo/syntax.ts";
import { weakensTests } from "../testing/files.ts";
import type { Job } from "./job.ts";
import { plainText } from "./text-file.ts";

/** Why these changes may not be offered at all, or null. */
export async function ruleBroken({ state, guard }: Job, changes: FileChange[]): Promise<string | null> {
  if (changes.every(({ before, after }) => before === after)) return "The reply changes nothing.";
  for (const change of changes) {
    const { path, before, after } = change;
    if (state.tests?.changes.some((test) => test.path === path)) return `${path} is frozen. Change the source instead.`;
    if (weakensTests(change)) return `${path} is an existing test or sets how tests run, so it may not change.`;
    if (/^\.askfirst\.ya?ml$/i.test(path)) return `${path} holds askfirst's own rules, so only the user changes it.`;
    if ((after ?? "").split(MASK).length > (before ?? "").split(MASK).length) {
      return `${path} would get ${MASK} in place of a hidden secret. Leave the lines that hold one alone.`;
    }
    if ((await isBroken(path, after)) && !(await isBroken(path, before))) return `${path} would have a syntax error.`;
  }
  const changed = changes.map(changedFileOf);
  for (const file of changed) {
    const fault = await manifestFault(file);
    if (fault !== null) return `The manifest would be broken: ${fault}`;
  }
  const [secret] = guard.scan ? changed.flatMap((file) => secretsIn(file, guard.env)) : [];
  if (secret) return `${secret.path}:${secret.line} would hold a secret. Read it from the environment instead.`;
  return oversize(changed, state.options.maxLines)[0]?.message ?? null;
}

async function manifestFault({ path, after }: ChangedFile): Promise<string | null> {
  const format = isFixture(path) ? undefined : formatOf(path);
  try {
    if (format && after !== null) await readManifest({ path, text: after }, format);
    return null;
  } catch (error) {
    if (hasCode(error, "invalid_input")) return error.message;
    throw error;
  }
}

/** Only for Python: the other grammars lag behind their languages, and would turn down valid code. */
async function isBroken(path: string, text: string | null): Promise<boolean> {
  return languageOf(path) === "python" && (await outlineOf(path, plainText(text ?? ""))).broken;
}
