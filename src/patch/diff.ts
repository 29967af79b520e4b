import { diffArrays, type StructuredPatchHunk, structuredPatch } from "diff";
import type { FileChange } from "../core/change.ts";

/** The search for the shortest diff is quadratic. Past this many changed lines a file counts as rewritten. */
const MAX_EDIT_LENGTH = 2000;
const NO_NEWLINE = "\\ No newline at end of file";

/** In git's format, for `git apply`. */
export function unifiedDiff(changes: FileChange[]): string {
  return changes
    .filter(({ before, after }) => before !== after)
    .map((change) => `${fileDiff(change).join("\n")}\n`)
    .join("");
}

/** For each line of `after` that was not touched, its index in `before`. */
export function keptLines(before: string[], after: string[]): Map<number, number> {
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDIT_LENGTH });
  if (!parts) {
    const places = new Map(before.map((line, index) => [line, index]));
    return new Map(after.flatMap((line, index) => (places.has(line) ? [[index, places.get(line) ?? 0]] : [])));
  }
  const kept = new Map<number, number>();
  let [from, to] = [0, 0];
  for (const { added, removed, count } of parts) {
    if (!added && !removed) for (let line = 0; line < count; line++) kept.set(to + line, from + line);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return kept;
}

function fileDiff(change: FileChange): string[] {
  const { path, before, after } = change;
  const [oldName, newName] = [quoted(`a/${path}`), quoted(`b/${path}`)];
  const header = [`diff --git ${oldName} ${newName}`];
  if (before === null) header.push("new file mode 100644");
  if (after === null) header.push("deleted file mode 100644");
  const hunks = hunksOf(change);
  if (hunks.length === 0) return header;
  // The tab tells patch programs where a name with spaces ends.
  const end = path.includes(" ") ? "\t" : "";
  return [
    ...header,
    `--- ${before === null ? "/dev/null" : oldName + end}`,
    `+++ ${after === null ? "/dev/null" : newName + end}`,
    ...hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
      ...lines,
    ]),
  ];
}

function hunksOf({ before, after }: FileChange): StructuredPatchHunk[] {
  const options = { context: 3, maxEditLength: MAX_EDIT_LENGTH };
  const patch = structuredPatch("", "", before ?? "", after ?? "", undefined, undefined, options);
  if (patch) return patch.hunks;
  const [removed, added] = [marked("-", before), marked("+", after)];
  const count = (lines: string[]): number => lines.length - Number(lines.at(-1) === NO_NEWLINE);
  return [{ oldStart: 1, oldLines: count(removed), newStart: 1, newLines: count(added), lines: removed.concat(added) }];
}

function marked(sign: string, text: string | null): string[] {
  if (!text) return [];
  const lines = text.split("\n").map((line) => sign + line);
  return text.endsWith("\n") ? lines.slice(0, -1) : [...lines, NO_NEWLINE];
}

function range(start: number, count: number): string {
  return `${count === 0 ? start - 1 : start},${count}`;
}

/** Accents stay readable, as with git's `core.quotePath=false`. */
function quoted(name: string): string {
  const escaped = name.replace(/["\\]|[^ -~\u0080-\uffff]/g, (character) =>
    /["\\]/.test(character) ? `\\${character}` : `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`,
  );
  return escaped === name ? name : `"${escaped}"`;
}
