import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { AskfirstError } from "../../core/errors.ts";
import { networkReason } from "../http.ts";
import { stopIfAborted } from "../interrupt.ts";
import type { HubRepo, RemoteFile } from "./client.ts";

interface Watch {
  signal: AbortSignal;
  /** How many of this file's bytes are on disk. */
  onBytes: (done: number) => void;
}

/** Resumes an earlier attempt. The file takes its name only when it is whole and checked. */
export async function download(repo: HubRepo, file: RemoteFile, folder: string, watch: Watch): Promise<string> {
  const path = join(folder, basename(file.name));
  const partial = `${path}.part`;
  await discardOtherVersion(path, file);
  const whole = await sizeOf(path);
  if (whole > 0 && whole === (file.bytes ?? whole)) return path;
  if ((await sizeOf(partial)) !== file.bytes) await fetchRest(repo, file, partial, watch);
  const bytes = await sizeOf(partial);
  if (file.bytes !== undefined && bytes < file.bytes) throw cutOff(file, bytes, "the server stopped sending");
  if (bytes > (file.bytes ?? bytes) || (file.sha256 && file.sha256 !== (await sha256Of(partial, watch.signal)))) {
    await rm(partial);
    throw new AskfirstError(
      "download_failed",
      `${file.name} of ${repo.name} does not match its published size and hash, and was discarded.`,
      "Run the command again. If this repeats, the mirror (HF_ENDPOINT) or a proxy is damaging the file.",
    );
  }
  await rename(partial, path);
  return path;
}

export async function sizeOf(path: string): Promise<number> {
  return (await stat(path).catch(() => null))?.size ?? 0;
}

/** Bytes of a file that has since changed on the hub must not be resumed. */
async function discardOtherVersion(path: string, file: RemoteFile): Promise<void> {
  const note = `${path}.version`;
  if ((await readFile(note, "utf8").catch(() => null)) === file.version) return;
  await rm(path, { force: true });
  await rm(`${path}.part`, { force: true });
  await writeFile(note, file.version);
}

async function fetchRest(repo: HubRepo, file: RemoteFile, partial: string, watch: Watch): Promise<void> {
  const offset = await sizeOf(partial);
  const response = await repo.read(file, offset);
  const resumed = response.status === 206;
  let done = resumed ? offset : 0;
  const output = await open(partial, resumed ? "a" : "w");
  try {
    const reader = response.body?.getReader();
    while (reader) {
      const chunk = await reader.read().catch((error: unknown) => {
        stopIfAborted(watch.signal);
        throw cutOff(file, done, networkReason(error));
      });
      if (chunk.done) break;
      await output.appendFile(chunk.value);
      done += chunk.value.length;
      watch.onBytes(done);
      if (done > (file.bytes ?? done)) break;
    }
    await output.sync();
  } finally {
    await output.close();
  }
}

function cutOff(file: RemoteFile, done: number, reason: string): AskfirstError {
  return new AskfirstError(
    "download_failed",
    `The download of ${file.name} was cut off after ${done}${file.bytes ? ` of ${file.bytes}` : ""} bytes: ${reason}.`,
    "Run the command again: the download resumes where it stopped.",
  );
}

async function sha256Of(path: string, signal: AbortSignal): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20, signal })) hash.update(chunk);
  return hash.digest("hex");
}
