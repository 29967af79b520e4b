import { lstatSync, type Stats } from "node:fs";
import { join, posix } from "node:path";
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

/** The files as they stood at one time, in milliseconds. */
export interface Listing {
  at: number;
  files: Map<string, Stats>;
}

export interface IndexOptions {
  signal?: AbortSignal | undefined;
  /** Saves asking git for it. */
  gitDir?: string;
  report?(message: string): void;
}

export const INDEX_FILE = "askfirst-index";
const MAX_BYTES = { code: 4 * 2 ** 20, other: 2 ** 18 };
/** A file this fresh could change again without its times changing. */
const CLOCK_TICK_MILLISECONDS = 20;
const WORTH_A_MESSAGE = 200;

type CachedEntry = IndexEntry & { kind?: FileKind };

/** Brings the cache in `gitDir` up to date with the files, and returns it. It loads while they are being listed. */
export async function openIndex(
  { root, gitDir }: { root: string; gitDir: string },
  listed: Promise<Listing>,
  { signal, report }: IndexOptions = {},
): Promise<FileIndex> {
  const cacheFile = join(gitDir, INDEX_FILE);
  const cached = new Map<string, CachedEntry>(loadEntries(cacheFile).map((entry) => [entry.path, entry]));
  const listing = await listed;
  const isDirect = directFolders(root);
  const current: IndexedFile[] = [];
  const stale: Pick<IndexedFile, "path" | "stamp">[] = [];
  for (const [path, stats] of listing.files) {
    const isSettled = Math.abs(listing.at - stats.ctimeMs) > CLOCK_TICK_MILLISECONDS;
    const stamp = isSettled ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "";
    const entry = cached.get(path);
    if (entry?.kind && isSettled && entry.stamp === stamp) current.push(entry as IndexedFile);
    else if (isSearchable(path, stats) && isDirect(posix.dirname(path))) stale.push({ path, stamp });
  }
  if (stale.length > 0) {
    if (stale.length >= WORTH_A_MESSAGE) report?.(`Indexing ${stale.length.toLocaleString("en")} files`);
    const { indexFiles } = await import("./build.ts");
    for (const entry of await indexFiles(root, stale, signal))
      current.push({ ...entry, kind: kindOf(entry.path) ?? "config" });
    current.sort((a, b) => (a.path < b.path ? -1 : 1));
  }
  if (stale.length > 0 || current.length < cached.size) saveEntries(cacheFile, current);
  const files = current.filter(({ length }) => length >= 0);
  return { root, files, byPath: new Map(files.map((file) => [file.path, file])), refreshed: stale.length };
}

/** Links are never followed: what one leads to is either outside the repository, or indexed under its own name. */
function isSearchable(path: string, stats: Stats): boolean {
  return stats.isFile() && stats.size <= MAX_BYTES[isCode(path) ? "code" : "other"] && kindOf(path) !== null;
}

/** Git still lists the files of a tracked folder that a link has replaced. */
function directFolders(root: string): (folder: string) => boolean {
  const direct = new Map([[".", true]]);
  return function isDirect(folder: string): boolean {
    const isFolder = (): boolean => lstatSync(join(root, folder), { throwIfNoEntry: false })?.isDirectory() === true;
    if (!direct.has(folder)) direct.set(folder, isDirect(posix.dirname(folder)) && isFolder());
    return direct.get(folder) === true;
  };
}
