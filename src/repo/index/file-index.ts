import { lstatSync } from "node:fs";
import { join, posix } from "node:path";
import { realPath } from "../../sandbox/paths.ts";
import { type FileKind, isCode, kindOf } from "../kinds.ts";
import { loadEntries, saveEntries } from "./cache.ts";
import type { IndexEntry } from "./entry.ts";

export interface IndexedFile extends IndexEntry {
  kind: FileKind;
}

export interface FileIndex {
  root: string;
  /** Sorted by path. */
  files: IndexedFile[];
  byPath: Map<string, IndexedFile>;
  /** How many files had to be read, because the cache did not hold them as they are. */
  refreshed: number;
}

export interface IndexOptions {
  signal?: AbortSignal | undefined;
  report?(message: string): void;
}

export const INDEX_FILE = "askfirst-index";
const MAX_BYTES = { code: 4 * 2 ** 20, other: 2 ** 18 };
/** A file this fresh could change again without its times changing. */
const CLOCK_TICK_MILLISECONDS = 20;
const WORTH_A_MESSAGE = 200;

/** Brings the cache in `gitDir` up to date with these files, and returns it. */
export async function openIndex(
  { root, gitDir }: { root: string; gitDir: string },
  paths: string[],
  { signal, report }: IndexOptions = {},
): Promise<FileIndex> {
  const cacheFile = join(gitDir, INDEX_FILE);
  const entries = new Map(loadEntries(cacheFile).map((entry) => [entry.path, entry]));
  const wanted = searchable(root, paths);
  const stale = wanted.filter(({ path, stamp }) => stamp === "" || entries.get(path)?.stamp !== stamp);
  if (stale.length > 0) {
    if (stale.length >= WORTH_A_MESSAGE) report?.(`Indexing ${stale.length.toLocaleString("en")} files`);
    const { indexFiles } = await import("./build.ts");
    for (const entry of await indexFiles(root, stale, signal)) entries.set(entry.path, entry);
  }
  const current = wanted.flatMap(({ path, kind }) => {
    const entry = entries.get(path);
    return entry ? [Object.assign(entry, { kind })] : [];
  });
  if (stale.length > 0 || current.length < entries.size) saveEntries(cacheFile, current);
  const files = current.filter(({ length }) => length >= 0);
  return { root, files, byPath: new Map(files.map((file) => [file.path, file])), refreshed: stale.length };
}

/** Links are never followed: what one leads to is either outside the repository, or indexed under its own name. */
function searchable(root: string, paths: string[]): Pick<IndexedFile, "path" | "stamp" | "kind">[] {
  const realRoot = realPath(root) ?? root;
  const direct = new Map<string, boolean>();
  function isDirect(folder: string): boolean {
    if (!direct.has(folder)) direct.set(folder, realPath(join(root, folder)) === join(realRoot, folder));
    return direct.get(folder) === true;
  }
  return paths.flatMap((path) => {
    const kind = kindOf(path);
    if (kind === null || !isDirect(posix.dirname(path))) return [];
    const stats = lstatSync(`${root}/${path}`, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_BYTES[isCode(path) ? "code" : "other"]) return [];
    const isSettled = Math.abs(Date.now() - stats.ctimeMs) > CLOCK_TICK_MILLISECONDS;
    return [{ path, kind, stamp: isSettled ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "" }];
  });
}
