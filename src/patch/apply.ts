import { randomUUID } from "node:crypto";
import { lstatSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { copyFile, link, open, stat } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import type { FileChange } from "../core/change.ts";
import { AskfirstError, errnoOf, messageOf } from "../core/errors.ts";
import type { Repository } from "../repo/git.ts";
import {
  beginJournal,
  digest,
  isPresent,
  type Journal,
  journalFolder,
  markSwapping,
  type Slot,
  settleJournal,
  slotsOf,
  syncFolder,
} from "./journal.ts";
import { safePath } from "./safe-path.ts";

/** A living holder refreshes its lock every second. */
const LOCK_STALE_MILLISECONDS = 5000;
const LOCK_WAIT = { retries: 150, factor: 1, minTimeout: 100 };

/** Changes every file or none. Succeeds without writing when all of them are already as the changes leave them. */
export async function applyChanges(repo: Repository, taskId: string, changes: FileChange[]): Promise<void> {
  await whileLocked(repo, async () => {
    settleJournal(repo);
    const real = await withRealPaths(repo.root, changes);
    if (real.every(({ path, after }) => holds(join(repo.root, path), after))) return;
    const check = (): void => requireUnchanged(repo.root, taskId, real);
    check();
    const writes = real.filter(({ before, after }) => before !== after);
    try {
      await write(repo, writes, false, check);
    } catch (error) {
      if (errnoOf(error) !== "EXDEV") throw error;
      await write(repo, writes, true, check);
    }
  });
}

/** Undoes an apply that died half way. Costs one `lstat` when there was none. */
export async function recoverApply(repo: Repository): Promise<void> {
  if (isPresent(journalFolder(repo))) await whileLocked(repo, async () => settleJournal(repo));
}

async function write(repo: Repository, changes: FileChange[], beside: boolean, check: () => void): Promise<void> {
  const journal: Journal = {
    version: 1,
    id: randomUUID(),
    beside,
    folders: missingFolders(repo.root, changes),
    files: changes.map(({ path, before, after }) => ({
      path,
      existed: before !== null,
      after: after === null ? null : digest(after),
    })),
  };
  const slots = slotsOf(repo, journal);
  try {
    await beginJournal(repo, journal);
    for (const [index, slot] of slots.entries()) await stage(slot, changes[index]?.after ?? null);
    await markSwapping(repo);

    // Synchronous from the last check to the last rename, so that not even a signal handler runs in between.
    check();
    for (const folder of journal.folders) mkdirSync(join(repo.root, folder), { recursive: true });
    for (const { target, fresh, old, after } of slots) {
      if (after === null) renameSync(target, old);
      else renameSync(fresh, target);
    }
  } catch (error) {
    settleJournal(repo);
    throw error;
  }
  try {
    for (const folder of new Set(slots.map(({ target }) => dirname(target)))) await syncFolder(folder);
    settleJournal(repo);
  } catch {
    // The patch is applied. The next recovery removes what is left of the journal.
  }
}

/** Does all that needs disk space: the new content, and a second name for the old. */
async function stage({ target, fresh, old, existed }: Slot, content: string | null): Promise<void> {
  if (content === null) return;
  const original = existed ? await stat(target) : null;
  const handle = await open(fresh, "wx", original ? 0o600 : 0o666);
  try {
    await handle.writeFile(content);
    if (original) {
      // Only root may give a file away, but its group can often be kept.
      await handle
        .chown(original.uid, original.gid)
        .catch(() => handle.chown(-1, original.gid))
        .catch(() => undefined);
      await handle.chmod(original.mode & 0o7777);
    }
    await handle.sync();
  } finally {
    await handle.close();
  }
  if (original)
    await link(target, old).catch((error) =>
      errnoOf(error) === "EXDEV" ? Promise.reject(error) : copyFile(target, old),
    );
}

/** A write goes to the file that a link points at. A deletion removes the link itself. */
async function withRealPaths(root: string, changes: FileChange[]): Promise<FileChange[]> {
  const real = new Map<string, FileChange>();
  for (const change of changes) {
    let path = await safePath(root, change.path);
    if (
      change.after === null &&
      isPresent(join(root, change.path)) &&
      lstatSync(join(root, change.path)).isSymbolicLink()
    ) {
      const folder = posix.dirname(change.path);
      path = posix.join(folder === "." ? "" : await safePath(root, folder), posix.basename(change.path));
    }
    // Names that differ only in case are one file on macOS and Windows.
    const key = process.platform === "linux" ? path : path.normalize().toLowerCase();
    if (real.has(key)) {
      const message = `The patch changes ${path} twice, under different names. No file was changed.`;
      throw new AskfirstError("apply_failed", message, "Start a new task that names the file by its real path.");
    }
    real.set(key, { ...change, path });
  }
  return [...real.values()];
}

function missingFolders(root: string, changes: FileChange[]): string[] {
  const folders = new Set<string>();
  for (const { path } of changes) {
    for (let up = posix.dirname(path); !isPresent(join(root, up)) && up !== "."; up = posix.dirname(up))
      folders.add(up);
  }
  return [...folders].sort();
}

function holds(file: string, text: string | null): boolean {
  if (!isPresent(file)) return text === null;
  if (text === null) return false;
  const [stats, wanted] = [lstatSync(file), Buffer.from(text)];
  const comparable = stats.isSymbolicLink() || (stats.isFile() && stats.size === wanted.length);
  return comparable && readFileSync(file).equals(wanted);
}

function requireUnchanged(root: string, taskId: string, changes: FileChange[]): void {
  const changed = changes.filter(({ path, before }) => !holds(join(root, path), before)).map(({ path }) => path);
  if (changed.length === 0) return;
  throw new AskfirstError(
    "file_changed",
    `${changed.join(", ")} changed after the patch was written, so nothing was applied.`,
    `Run \`askfirst resume ${taskId}\` to write the patch again for the files as they are now.`,
  );
}

async function whileLocked(repo: Repository, work: () => Promise<void>): Promise<void> {
  const { lock } = await import("proper-lockfile");
  try {
    const release = await lock(journalFolder(repo), {
      realpath: false,
      stale: LOCK_STALE_MILLISECONDS,
      update: 1000,
      retries: LOCK_WAIT,
      // The default throws from a timer. A holder that lost its lock fails at its next rename instead.
      onCompromised: () => undefined,
    });
    try {
      await work();
    } finally {
      await release().catch(() => undefined);
    }
  } catch (error) {
    throw error instanceof AskfirstError ? error : failure(repo, error);
  }
}

function failure(repo: Repository, cause: unknown): AskfirstError {
  const code = errnoOf(cause);
  if (code === "ELOCKED") {
    const message = "Another askfirst is applying a patch in this repository.";
    return new AskfirstError("task_busy", message, "Wait for it to finish, then try again.", { cause });
  }
  const outcome = isPresent(journalFolder(repo)) ? "The next askfirst command cleans up." : "No file was changed.";
  const remedy =
    code === "ENOSPC" || code === "EDQUOT"
      ? "Free some disk space, then apply again."
      : "Check that you may write to the repository and that no program locks its files, then apply again.";
  return new AskfirstError("apply_failed", `The patch was not applied: ${messageOf(cause)}. ${outcome}`, remedy, {
    cause,
  });
}
