import type { FileSource } from "../../project/manifest.ts";
import { formatOf, REQUIREMENTS } from "../../project/read.ts";
import type { ChangedFile } from "../changed.ts";
import { brokenDiff, type FileDiff, type Hunk } from "./parse.ts";

type Side = "old" | "now";
type Texts = Pick<ChangedFile, "before" | "after" | "added">;

/** The changed files as wholes, whether or not `source` holds the change already. */
export async function placeDiff(diffs: FileDiff[], source: FileSource): Promise<ChangedFile[]> {
  const changed: ChangedFile[] = [];
  for (const diff of diffs) {
    const { oldPath, newPath, hunks } = diff;
    const size = hunks.reduce((sum, { lines }) => sum + lines.filter((line) => line[0] !== " ").length, 0);
    const { before, after, added } = await textsOf(diff, source);
    const path = newPath ?? oldPath ?? "";
    changed.push({
      path,
      before: oldPath === null ? null : before,
      after: newPath === null ? null : after,
      added,
      size,
    });
  }
  return changed;
}

async function textsOf({ oldPath, newPath, hunks }: FileDiff, source: FileSource): Promise<Texts> {
  if (oldPath === null || newPath === null) return fragments(hunks);
  const here = { now: await source.text(newPath), old: await source.text(oldPath) };
  // At a file's edge the shorter side fits both versions, so the longer one is tried first.
  const lengthOf = (side: Side): number => hunks.reduce((sum, hunk) => sum + sideOf(hunk, side).length, 0);
  const sides: Side[] = lengthOf("now") >= lengthOf("old") ? ["now", "old"] : ["old", "now"];
  for (const mayShift of [false, true]) {
    for (const side of sides) {
      const texts = rebuild(here[side], hunks, side, mayShift);
      if (texts) return texts;
    }
  }
  const format = formatOf(newPath);
  if (format === undefined || format === REQUIREMENTS || hunks.length === 0) return fragments(hunks);
  const remedy = "Run the guard in a checkout of the commit before the change, or of the one after it.";
  throw brokenDiff(hunks[0]?.row ?? 1, `this change does not fit ${newPath} as it is here`, remedy);
}

function sideOf({ lines }: Hunk, side: Side): string[] {
  return lines.filter((line) => line[0] !== (side === "old" ? "+" : "-")).map((line) => line.slice(1));
}

/** Both versions of a file from one of them. Null if the hunks do not fit it. */
function rebuild(text: string | null, hunks: Hunk[], side: Side, mayShift: boolean): Texts | null {
  if (text === null) return null;
  const known = text.split("\n");
  const marked: string[][] = [];
  const unchanged = (from: number, to?: number): string[] => known.slice(from, to).map((line) => ` ${line}`);
  let done = 0;
  for (const hunk of hunks) {
    const wanted = sideOf(hunk, side);
    const fitsAt = (start: number): boolean =>
      start >= done && wanted.every((line, index) => known[start + index]?.trim() === line.trim());
    const start = fitsAt(hunk.offset[side])
      ? hunk.offset[side]
      : mayShift
        ? known.findIndex((_, at) => fitsAt(at))
        : -1;
    if (start < 0) return null;
    marked.push(unchanged(done, start), hunk.lines);
    done = start + wanted.length;
  }
  return unmark([...marked, unchanged(done)].flat());
}

/** The hunks alone, with empty lines between them, so that line numbers hold. */
function fragments(hunks: Hunk[]): Texts {
  let done = 0;
  const marked = hunks.flatMap((hunk) => {
    const gap = Math.max(0, hunk.offset.now - done);
    done += gap + sideOf(hunk, "now").length;
    return [Array<string>(gap).fill(" "), hunk.lines];
  });
  return unmark([...marked.flat(), " "]);
}

function unmark(lines: string[]): Texts {
  const after = lines.filter((line) => line[0] !== "-");
  const textOf = (kept: string[]): string => kept.map((line) => line.slice(1)).join("\n");
  return {
    before: textOf(lines.filter((line) => line[0] !== "+")),
    after: textOf(after),
    added: new Set(after.flatMap((line, index) => (line[0] === "+" ? [index + 1] : []))),
  };
}
