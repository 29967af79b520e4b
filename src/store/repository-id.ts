import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { AskfirstError, messageOf } from "../core/errors.ts";
import type { Repository } from "../repo/git.ts";

/** A random name kept in the git folder, so that it moves with the repository and its worktrees share it. */
export async function repositoryId(repo: Repository, { create }: { create: boolean }): Promise<string | null> {
  const folder = join(repo.commonDir, "askfirst-id");
  const known = await readId(folder);
  if (known !== null || !create) return known;

  // A folder cannot be renamed onto one that has a file in it, so of several processes exactly one wins.
  const id = randomUUID();
  const draft = `${folder}-${id}`;
  try {
    await mkdir(draft);
    await writeFile(join(draft, "id"), `${id}\n`, { flush: true });
    await rename(draft, folder);
    return id;
  } catch (cause) {
    await rm(draft, { recursive: true, force: true });
    const winner = await readId(folder);
    if (winner !== null) return winner;
    const message = `The repository's id cannot be saved: ${messageOf(cause)}`;
    const remedy = `Check that ${repo.commonDir} is writable and that its disk has space.`;
    throw new AskfirstError("store_unavailable", message, remedy, { cause });
  }
}

async function readId(folder: string): Promise<string | null> {
  const file = join(folder, "id");
  const text = await readFile(file, "utf8").catch((error: NodeJS.ErrnoException) =>
    error.code === "ENOENT" ? null : "",
  );
  if (text === null) return null;
  if (/^[0-9a-f-]{36}$/.test(text.trim())) return text.trim();
  throw new AskfirstError(
    "store_unavailable",
    `The repository's id in ${file} is damaged or cannot be read.`,
    `Restore the file, or remove ${folder} to start without this repository's tasks and memory.`,
  );
}
