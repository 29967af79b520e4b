import { createHash } from "node:crypto";
import { lstatSync, readFileSync, renameSync, rmdirSync, rmSync } from "node:fs";
import { mkdir, open } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { z } from "zod";
import { AskfirstError } from "../core/errors.ts";
import type { Repository } from "../repo/git.ts";

const insidePath = z.string().refine((path) => !path.split(/[\\/]/).includes(".."));
const journalSchema = z.object({
  version: z.literal(1),
  id: z.uuid(),
  /** Whether copies wait beside their files, because the git folder is on another file system. */
  beside: z.boolean(),
  /** Folders that the apply creates, outermost first. */
  folders: z.array(insidePath),
  /** `after` is the SHA-256 of the new content, or null for a deletion. */
  files: z.array(z.object({ path: insidePath, existed: z.boolean(), after: z.string().nullable() })),
});

export type Journal = z.infer<typeof journalSchema>;

/** One file of an apply, with absolute paths: itself, its new content before the swap, and its old content after. */
export type Slot = Journal["files"][number] & { target: string; fresh: string; old: string };

/** The journal's name is its phase. Under the first, no file of the user's has been touched. */
const STAGING = "staging.json";
const SWAPPING = "swapping.json";

export function journalFolder(repo: Repository): string {
  return join(repo.gitDir, "askfirst-apply");
}

export function digest(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

export function slotsOf(repo: Repository, { id, beside, folders, files }: Journal): Slot[] {
  return files.map((file, index) => {
    let near = posix.dirname(file.path);
    while (near !== "." && folders.includes(near)) near = posix.dirname(near);
    const stem = join(beside ? join(repo.root, near) : journalFolder(repo), `.askfirst-${id}-${index}`);
    return { ...file, target: join(repo.root, file.path), fresh: `${stem}.new`, old: `${stem}.old` };
  });
}

export async function beginJournal(repo: Repository, journal: Journal): Promise<void> {
  const draft = join(journalFolder(repo), "draft.json");
  await mkdir(dirname(draft));
  const handle = await open(draft, "wx");
  try {
    await handle.writeFile(JSON.stringify(journal));
    await handle.sync();
  } finally {
    await handle.close();
  }
  renameSync(draft, join(journalFolder(repo), STAGING));
}

export async function markSwapping(repo: Repository): Promise<void> {
  renameSync(join(journalFolder(repo), STAGING), join(journalFolder(repo), SWAPPING));
  await syncFolder(journalFolder(repo));
}

/** Makes renames survive a power cut, where the system can: Windows cannot open a folder. */
export async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, "r").catch(() => null);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

/**
 * Ends the apply in the journal, if any: it stands when every file was swapped, and is undone otherwise.
 * It only renames and removes, so it works on a full disk, and it may itself be killed and run again.
 */
export function settleJournal(repo: Repository): void {
  const folder = journalFolder(repo);
  const swapping = readJournal(join(folder, SWAPPING));
  if (swapping) {
    const slots = slotsOf(repo, swapping);
    if (!slots.every(wasSwapped)) {
      for (const slot of slots.filter(wasSwapped)) undo(slot);
      for (const made of swapping.folders.toReversed()) removeIfEmpty(join(repo.root, made));
    }
    renameSync(join(folder, SWAPPING), join(folder, STAGING));
  }
  const staging = readJournal(join(folder, STAGING));
  for (const { fresh, old } of staging ? slotsOf(repo, staging) : []) {
    for (const copy of [fresh, old]) if (isPresent(copy)) rmSync(copy);
  }
  rmSync(folder, { recursive: true, force: true });
}

/** True of a broken link too. */
export function isPresent(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

function wasSwapped({ existed, fresh, old }: Slot): boolean {
  return !isPresent(fresh) && (!existed || isPresent(old));
}

/** A file that the user has changed since is theirs, and stays. */
function undo({ target, fresh, old, existed, after }: Slot): void {
  if (after === null) {
    if (!isPresent(target) && isPresent(dirname(target))) renameSync(old, target);
  } else if (isPresent(target) && lstatSync(target).isFile() && digest(readFileSync(target)) === after) {
    if (existed) renameSync(old, target);
    else renameSync(target, fresh);
  }
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It was never made, or the user has put something in it.
  }
}

function readJournal(file: string): Journal | null {
  if (!isPresent(file)) return null;
  try {
    return journalSchema.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch (cause) {
    throw new AskfirstError(
      "apply_failed",
      `An earlier apply did not finish, and its journal ${file} is damaged or from a newer askfirst.`,
      `Upgrade askfirst, or check your files with \`git diff\` and remove ${dirname(file)}. Its .old files are the originals.`,
      { cause },
    );
  }
}
