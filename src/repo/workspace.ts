import type { FileChange } from "../core/change.ts";
import { AskfirstError, hasCode } from "../core/errors.ts";
import { isSecretFile } from "../guard/secret-files.ts";
import { plainText, readText, safePath } from "../patch/text-file.ts";
import { listFiles } from "./git.ts";

/** The working tree, uncommitted work included and secret files left out. Each file is read once. */
export interface Workspace {
  root: string;
  files: string[];
  /** The whole file, or null if there is none. Refuses secret files and paths that lead out. */
  read(path: string): Promise<string | null>;
  /** Without BOM or CRs. Null for anything that cannot be read as text. */
  plain(path: string): Promise<string | null>;
}

export async function openWorkspace(root: string): Promise<Workspace> {
  const texts = new Map<string, Promise<string | null>>();

  async function load(path: string): Promise<string | null> {
    const safe = await safePath(root, path);
    if (!isSecretFile(safe)) return readText(root, safe);
    throw new AskfirstError(
      "invalid_input",
      `${safe} may hold secrets, so askfirst never opens it.`,
      "Edit it by hand.",
    );
  }

  function read(path: string): Promise<string | null> {
    const text = texts.get(path) ?? load(path);
    texts.set(path, text);
    return text;
  }

  async function plain(path: string): Promise<string | null> {
    try {
      const text = await read(path);
      return text === null ? null : plainText(text);
    } catch (error) {
      if (hasCode(error, "invalid_input", "too_large")) return null;
      throw error;
    }
  }

  return { root, files: (await listFiles(root)).filter((path) => !isSecretFile(path)), read, plain };
}

/** Whether a file has changed since these changes were written. */
export async function isStale(workspace: Workspace, changes: FileChange[]): Promise<boolean> {
  const now = await Promise.all(changes.map(({ path }) => workspace.read(path).catch(() => undefined)));
  return changes.some(({ before }, index) => now[index] !== before);
}
