import { createHash } from "node:crypto";
import { chmodSync, lstatSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { errnoOf } from "../core/errors.ts";
import { namesIn } from "./paths.ts";

/** A process id means something only on its own host, and containers can share a temporary folder. */
const PREFIX = `askfirst-scratch-${createHash("sha256").update(hostname()).digest("hex").slice(0, 6)}-`;

export interface Scratch {
  path: string;
  remove(): void;
}

/** A private temporary folder. It goes when the process exits, or, after a kill, when the next one is made. */
export function createScratch(): Scratch {
  const parent = realpathSync.native(tmpdir());
  removeAbandoned(parent);
  const path = mkdtempSync(join(parent, `${PREFIX}${process.pid}-`));
  const remove = (): void => {
    process.off("exit", remove);
    removeTree(path);
  };
  process.on("exit", remove);
  return { path, remove };
}

/** Follows no links, and also removes folders that a test left without permissions. */
export function removeTree(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    unlock(path);
    rmSync(path, { recursive: true, force: true, maxRetries: 2 });
  }
}

function unlock(path: string): void {
  if (!lstatSync(path).isDirectory()) return;
  chmodSync(path, 0o700);
  for (const name of readdirSync(path)) unlock(join(path, name));
}

function removeAbandoned(parent: string): void {
  for (const name of namesIn(parent)) {
    const owner = name.startsWith(PREFIX) ? /^(\d+)-\w{6}$/.exec(name.slice(PREFIX.length))?.[1] : undefined;
    if (owner === undefined || isRunning(Number(owner))) continue;
    try {
      const path = join(parent, name);
      if (process.getuid === undefined || lstatSync(path).uid === process.getuid()) removeTree(path);
    } catch {
      // Another process is removing it too.
    }
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errnoOf(error) !== "ESRCH";
  }
}
