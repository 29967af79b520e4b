import type { FileChange } from "../core/change.ts";
import { keptLines } from "../patch/diff.ts";
import { plainText } from "../patch/text-file.ts";

/** One file of a change, as the guard reads it: without BOM, with LF line ends. */
export interface ChangedFile {
  path: string;
  before: string | null;
  after: string | null;
  /** The numbers, in `after`, of the lines that the change adds. Only these are reported. */
  added: Set<number>;
  /** Lines added plus lines removed. */
  size: number;
}

export function changedFileOf(change: FileChange): ChangedFile {
  const [before = null, after = null] = [change.before, change.after].map((text) => text && plainText(text));
  const [old = [], now = []] = [before, after].map((text) => (text ? text.replace(/\n$/, "").split("\n") : []));
  const kept = keptLines(old, now);
  const added = new Set(now.flatMap((_, index) => (kept.has(index) ? [] : [index + 1])));
  return { path: change.path, before, after, added, size: added.size + old.length - kept.size };
}

export function addedLines({ after, added }: ChangedFile): { line: number; text: string }[] {
  return (after ?? "").split("\n").flatMap((text, index) => (added.has(index + 1) ? [{ line: index + 1, text }] : []));
}
