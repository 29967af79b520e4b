import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, stat, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { z } from "zod";
import { AskfirstError, errnoOf, messageOf } from "../core/errors.ts";
import { inspectGguf, type Weights } from "./gguf.ts";
import { pause, stopIfAborted } from "./interrupt.ts";
import type { ModelSettings } from "./settings.ts";

const MANIFEST = "ready.json";
const manifestSchema = z.object({
  file: z.string(),
  bytes: z.number(),
  parameters: z.number(),
  trainedContext: z.number(),
});
const LOCK_STALE_MILLISECONDS = 20_000;

export function modelsDir(cacheDir: string): string {
  return join(cacheDir, "models");
}

/** Null unless the folder holds a whole model. The manifest is written last, and spares reading the GGUF's header. */
export async function readCached(folder: string): Promise<Weights | null> {
  try {
    const { file, ...facts } = manifestSchema.parse(JSON.parse(await readFile(join(folder, MANIFEST), "utf8")));
    const path = join(folder, file);
    return (await stat(path)).size === facts.bytes ? { path, ...facts } : null;
  } catch {
    return null;
  }
}

/** Runs `fill`, which returns a GGUF's path inside the folder, in one process at a time and only if need be. */
export async function cached(
  folder: string,
  settings: ModelSettings,
  fill: (signal: AbortSignal) => Promise<string>,
): Promise<Weights> {
  const present = await readCached(folder);
  if (present) return present;
  const lost = new AbortController();
  try {
    await mkdir(folder, { recursive: true });
    const release = await waitForLock(folder, settings, () => lost.abort());
    try {
      const signal = settings.signal ? AbortSignal.any([settings.signal, lost.signal]) : lost.signal;
      return (await readCached(folder)) ?? (await record(folder, await fill(signal)));
    } finally {
      await release().catch(() => undefined);
    }
  } catch (error) {
    stopIfAborted(settings.signal);
    if (!lost.signal.aborted) throw explainDiskError(error, folder);
    // The lock goes stale while a laptop sleeps. What was fetched is kept, so queue up again.
    return cached(folder, settings, fill);
  }
}

async function record(folder: string, gguf: string): Promise<Weights> {
  const weights = await inspectGguf(gguf);
  const { path, ...facts } = weights;
  await writeJson(join(folder, MANIFEST), { file: relative(folder, path), ...facts });
  return weights;
}

export async function writeJson(path: string, value: unknown): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  await writeFile(draft, JSON.stringify(value));
  await rename(draft, path);
}

async function waitForLock(
  folder: string,
  settings: ModelSettings,
  onCompromised: () => void,
): Promise<() => Promise<void>> {
  const { default: lockfile } = await import("proper-lockfile");
  for (let announced = false; ; announced = true) {
    try {
      return await lockfile.lock(folder, { stale: LOCK_STALE_MILLISECONDS, onCompromised });
    } catch (error) {
      if (errnoOf(error) !== "ELOCKED") throw error;
    }
    if (!announced) settings.onProgress?.({ message: "Waiting for another askfirst that is fetching the same model" });
    await pause(250, settings.signal);
  }
}

function explainDiskError(error: unknown, folder: string): unknown {
  const code = errnoOf(error);
  if (code === "ENOSPC" || code === "EDQUOT") {
    return new AskfirstError(
      "download_failed",
      `The disk is full at ${folder}.`,
      "Free some space and run the command again, or set ASKFIRST_CACHE to a folder on another disk.",
    );
  }
  if (!(error instanceof Error && "syscall" in error)) return error;
  return new AskfirstError(
    "download_failed",
    `The model could not be stored in ${folder}: ${messageOf(error)}`,
    "Set ASKFIRST_CACHE to a folder that you can write to.",
    { cause: error },
  );
}
