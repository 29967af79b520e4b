import { stripVTControlCharacters } from "node:util";
import { AskfirstError } from "../../core/errors.ts";

export interface Hunk {
  /** Its header's line in the diff. */
  row: number;
  /** How many lines of each file come before it. */
  offset: { old: number; now: number };
  /** Each starts with a space, `+` or `-`. */
  lines: string[];
}

export interface FileDiff {
  /** Null where there is no file. */
  oldPath: string | null;
  newPath: string | null;
  hunks: Hunk[];
}

const HUNK = /^@@ -(\d{1,7})(?:,(\d+))? \+(\d{1,7})(?:,(\d+))? @@/;
const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };
const REMEDY = "Give a whole unified diff, as `git diff` prints it.";

export function brokenDiff(row: number, problem: string, remedy = REMEDY): AskfirstError {
  return new AskfirstError("invalid_input", `The diff, line ${row}: ${problem}.`, remedy);
}

/** Reads what `git diff`, `git show`, `git format-patch` and `diff -u` print. Anything that could hide a line is refused. */
export function parseDiff(text: string): FileDiff[] {
  // A file's own escapes stand after the mark of their line.
  const isColoured = /^\p{Cc}\[[\d;]*m/mu.test(text);
  const lines = (isColoured ? stripVTControlCharacters(text) : text).replace(/^\uFEFF|\r?\n$/g, "").split(/\r*\n/);
  const files: FileDiff[] = [];
  // `open` has had git's header but no `---` yet; `promised` is the row of a header that a hunk must follow.
  let open: FileDiff | null = null;
  let promised = 0;
  let inMessage = true;
  const requireKept = (): void => {
    if (promised > 0) throw brokenDiff(promised, "no hunk follows this header");
  };
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const fault = (problem: string): AskfirstError => brokenDiff(index + 1, problem);
    const file = files.at(-1);
    if (/^(diff --(cc|combined) |@@@ )/.test(line)) throw fault("this is a merge's combined diff");
    if (line.startsWith("diff --git ")) {
      requireKept();
      open = { ...pathsIn(line.slice(11)), hunks: [] };
      files.push(open);
      [inMessage, promised] = [false, index + 1];
    } else if (line.startsWith("--- ") && lines[index + 1]?.startsWith("+++ ")) {
      if (!open) requireKept();
      const paths = withoutPrefixes(pathIn(line.slice(4)), pathIn(lines[++index]?.slice(4) ?? ""));
      if (open) Object.assign(open, paths);
      else files.push({ ...paths, hunks: [] });
      [open, inMessage, promised] = [null, false, index + 1];
    } else if (line.startsWith("@@")) {
      if (!file || open || inMessage) throw fault("this hunk has no --- and +++ lines above it");
      const hunk = readHunk(lines, index);
      file.hunks.push(hunk.hunk);
      [index, promised] = [hunk.last, 0];
    } else if (open && readHeader(open, line)) promised = 0;
    else if (/^(From [\da-f]{40} |commit [\da-f]{7,}|-- ?$|Only in |Submodule )/.test(line))
      [open, inMessage] = [null, true];
    else if (!inMessage && !(open && promised === 0 && !/^[+-]/.test(line)) && !isFiller(line))
      throw fault(
        open ? "this is no line of a file's header" : "this line is outside any hunk, so a count above it is wrong",
      );
  }
  requireKept();
  if (files.length === 0 && text.trim() !== "") throw brokenDiff(1, "this is not a unified diff");
  return files;
}

function isFiller(line: string): boolean {
  return /^(\s*$|index |diff |Index: |={3,}|Binary files |(dis)?similarity index |```)/.test(line);
}

/** Whether the line is one after which git may print no hunk. */
function readHeader(file: FileDiff, line: string): boolean {
  const [, side, path] = /^(?:rename|copy) (from|to) (.+)/.exec(line) ?? [];
  if (path !== undefined) file[side === "from" ? "oldPath" : "newPath"] = pathIn(path);
  if (line.startsWith("new file mode")) file.oldPath = null;
  if (line.startsWith("deleted file mode")) file.newPath = null;
  return path !== undefined || /^((new|deleted) file mode|(old|new) mode|Binary files|GIT binary patch)/.test(line);
}

function readHunk(lines: string[], start: number): { hunk: Hunk; last: number } {
  const [, oldStart, oldCount = "1", newStart, newCount = "1"] = HUNK.exec(lines[start] ?? "") ?? [];
  if (oldStart === undefined) throw brokenDiff(start + 1, "this hunk header does not have the form @@ -1,2 +1,3 @@");
  const left = { old: Number(oldCount), now: Number(newCount) };
  const offsetOf = (first: string | undefined, count: number): number => Math.max(0, Number(first) - Math.sign(count));
  const offset = { old: offsetOf(oldStart, left.old), now: offsetOf(newStart, left.now) };
  const hunk: Hunk = { row: start + 1, offset, lines: [] };
  let index = start;
  while (left.old > 0 || left.now > 0 || lines[index + 1]?.startsWith("\\")) {
    const raw = lines[++index];
    if (raw === undefined) throw brokenDiff(start + 1, "the diff ends before this hunk does");
    // Editors and mail strip the space from an empty line.
    const line = raw || " ";
    if (line.startsWith("\\")) continue;
    if (line[0] !== "+") left.old--;
    if (line[0] !== "-") left.now--;
    if (!/^[ +-]/.test(line) || left.old < 0 || left.now < 0)
      throw brokenDiff(index + 1, `this line does not fit the counts of the hunk on line ${start + 1}`);
    hunk.lines.push(line.replace(/^(.)\uFEFF/, "$1"));
  }
  return { hunk, last: index };
}

/** Null for no file. */
function pathIn(written: string): string | null {
  const quoted = /^"((?:\\.|[^"\\])*)"/.exec(written)?.[1];
  if (quoted === undefined) {
    const [path = "", time = ""] = written.split("\t");
    return path.trimEnd() === "/dev/null" || /^(1970-01-01|1969-12-31)/.test(time) ? null : path.trimEnd();
  }
  const bytes = Buffer.from(quoted)
    .toString("latin1")
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
  return Buffer.from(bytes, "latin1").toString();
}

/** Both halves name the same file, unless a rename follows and names them again. */
function pathsIn(pair: string): Omit<FileDiff, "hunks"> {
  const middle = Math.floor(pair.length / 2);
  return withoutPrefixes(pathIn(pair.slice(0, middle)), pathIn(pair.slice(middle + 1)));
}

/** git writes `a/` and `b/`, other letters with diff.mnemonicPrefix, and none with --no-prefix. */
function withoutPrefixes(oldPath: string | null, newPath: string | null): Omit<FileDiff, "hunks"> {
  const [oldParts, newParts] = [oldPath?.split("/"), newPath?.split("/")];
  const areFolders =
    oldParts && newParts && oldParts.length > 1 && oldParts.slice(1).join() === newParts.slice(1).join();
  const areLetters = [oldPath, newPath].every((path) => path === null || /^[abciwo12]\//.test(path));
  const hasPrefixes = oldPath !== newPath && (areFolders || areLetters);
  const bare = (path: string | null): string | null => path?.replace(hasPrefixes ? /^[^/]*\// : /^\.\//, "") ?? null;
  return { oldPath: bare(oldPath), newPath: bare(newPath) };
}
