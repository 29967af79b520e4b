// The folder that a run writes its rows and summary in.
import { mkdir, rename, stat, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cacheDir } from "../app/paths.ts";
import { AskfirstError, errnoOf, messageOf } from "../core/errors.ts";
import { stopIfInterrupted } from "./failures.ts";
import type { EvalIo, EvalOptions } from "./options.ts";

const SUMMARY = "summary.json";
const LOCK_STALE_MILLISECONDS = 10_000;
const LOCK_RENEW_MILLISECONDS = 1000;
const LOCK_POLL_MILLISECONDS = 250;

/** A lock lasts until the process ends, since some commands write more files after their rows. */
const held = new Set<string>();

const statOf = (path: string): Promise<{ size: number; mtimeMs: number } | null> => stat(path).catch(() => null);

export function resultsFolder(name: string, { out }: EvalOptions, { env }: EvalIo): string {
  return resolve(out ?? join(cacheDir(env), "eval", name));
}

/** A live run renews its lock, and a killed one's goes stale. */
async function claim(out: string, io: EvalIo): Promise<void> {
  const { lock } = await import("proper-lockfile");
  const lockfilePath = join(out, ".lock");
  const settings = { lockfilePath, stale: LOCK_STALE_MILLISECONDS, update: LOCK_RENEW_MILLISECONDS };
  let firstSeen: number | undefined;
  while (!held.has(out)) {
    try {
      // The default throws from a timer, which would end a run whose machine had slept.
      await lock(out, { ...settings, onCompromised: () => held.delete(out) });
      held.add(out);
    } catch (error) {
      if (errnoOf(error) !== "ELOCKED") throw error;
      const renewed = (await statOf(lockfilePath))?.mtimeMs;
      if (firstSeen === undefined) io.stderr(`Checking whether another run still writes in ${out}\n`);
      firstSeen ??= renewed;
      if (renewed !== undefined && renewed !== firstSeen)
        throw new AskfirstError("task_busy", `Another run writes in ${out}.`, "Wait for it, or give another --out.");
      await sleep(LOCK_POLL_MILLISECONDS);
      stopIfInterrupted(io.signal);
    }
  }
}

/** The rows of an unfinished run never replace a copy, so that repeating a failed command loses nothing. */
async function setAside(out: string, files: string[]): Promise<string[]> {
  const isFinished = (await statOf(join(out, SUMMARY))) !== null;
  const kept: string[] = [];
  for (const file of files) {
    const path = join(out, file);
    const isWorthKeeping = isFinished || (await statOf(`${path}.old`)) === null;
    if (!isWorthKeeping || !(await statOf(path))?.size) continue;
    await rename(path, `${path}.old`);
    kept.push(`${file}.old`);
  }
  return kept;
}

/** Takes the folder for this process, gives each arm an empty file of rows, and returns the folder. */
export async function startResults(name: string, arms: string[], options: EvalOptions, io: EvalIo): Promise<string> {
  const out = resultsFolder(name, options, io);
  const files = arms.map((arm) => `${arm}.jsonl`);
  try {
    await mkdir(out, { recursive: true });
    await claim(out, io);
    const kept = await setAside(out, [...files, SUMMARY]);
    if (kept.length > 0) io.stderr(`The earlier results are kept as ${kept.join(", ")}\n`);
    for (const file of files) await writeFile(join(out, file), "");
    return out;
  } catch (error) {
    if (error instanceof AskfirstError) throw error;
    throw new AskfirstError("invalid_input", `Cannot write in ${out}: ${messageOf(error)}`, "Give another --out.");
  }
}

export function writeSummary(out: string, summary: unknown): Promise<void> {
  return writeFile(join(out, SUMMARY), `${JSON.stringify(summary, null, 2)}\n`);
}
