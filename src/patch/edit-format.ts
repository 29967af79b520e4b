import { posix } from "node:path";
import { indentOf, linesInStrings } from "./indentation.ts";

export interface Replacement {
  search: string[];
  replace: string[];
}

export type Edit = { path: string } & (
  | { kind: "delete" }
  | { kind: "whole"; text: string }
  /** A block whose text has lines like the divider can be read in several ways. The longest SEARCH is first. */
  | { kind: "block"; readings: Replacement[] }
  | { kind: "malformed"; problem: string }
);

interface Header {
  word: string;
  path: string;
}

interface Fence {
  indent: string;
  marks: string;
  language: string;
}

const SEARCH = /^\s*(<{5,9}) ?SEARCH\s*$/i;
const REPLACE = /^\s*>{5,9} ?REPLACE\s*$/i;
const HEADER = /^[\s#>*_`+-]{0,20}(?:\d{1,3}[.)][\s*_`]{1,6})?(FILE|File|DELETE)[*_`]{0,3} ?:(.{1,1000})$/;
const PROSE_FILE = /\.(?:md|mdx|markdown|rst|txt)$/i;

/** The edits in a reply with LF line ends, in order. */
export function parseEdits(reply: string): Edit[] {
  const lines = reply.split("\n");
  const edits: Edit[] = [];
  let path: string | null = null;
  /** Whether the last FILE line still lacks its body. */
  let waiting = false;
  let wholeLanguage = "";
  const unanswered = new Set<string>();

  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const [header, fence] = [headerOf(line), fenceOf(line)];
    if (header) {
      path = header.word === "DELETE" ? null : header.path;
      waiting = path !== null;
      wholeLanguage = "";
      if (header.word === "DELETE") edits.push({ kind: "delete", path: header.path });
      if (header.word === "FILE") unanswered.add(header.path);
    } else if (SEARCH.test(line)) {
      if (path === null) return [malformed("", "Put a line `FILE: path` before each file's SEARCH blocks.")];
      const end = findFrom(lines, at + 1, (next) => REPLACE.test(next) || SEARCH.test(next));
      edits.push(blockOf(path, line, lines.slice(at + 1, end), lines[end]));
      waiting = false;
      at = end;
    } else if (path !== null && REPLACE.test(line)) {
      edits.push(malformed(path, `A block for ${path} does not start with the line \`<<<<<<< SEARCH\`.`));
    } else if (fence && path !== null && waiting) {
      const end = closingLine(lines, at, fence, path);
      const body = lines.slice(at + 1, end);
      const first = body.find((next) => next.trim() !== "") ?? "";
      if (body.some((next) => SEARCH.test(next) || REPLACE.test(next)) || headerOf(first)?.word === "FILE") continue;
      edits.push(wholeOf(path, body, fence, end < lines.length));
      waiting = false;
      wholeLanguage = fence.language;
      at = end;
    } else if (path !== null && fence?.language && fence.language === wholeLanguage) {
      edits.push(malformed(path, `${path} has several fenced blocks. Give the whole file in one, or SEARCH blocks.`));
    }
  }

  for (const edit of edits) unanswered.delete(edit.path);
  const empty = [...unanswered].map((name) =>
    malformed(name, `\`FILE: ${name}\` is followed by neither SEARCH blocks nor a fenced whole file.`),
  );
  return [...edits, ...empty];
}

function malformed(path: string, problem: string): Edit {
  return { kind: "malformed", path, problem };
}

function findFrom(lines: string[], start: number, wanted: (line: string) => boolean): number {
  let at = start;
  while (at < lines.length && !wanted(lines[at] ?? "")) at++;
  return at;
}

function headerOf(line: string): Header | null {
  const [, word, rest] = HEADER.exec(line) ?? [];
  if (word === undefined || rest === undefined) return null;
  const path = (/`([^`]+)`/.exec(rest.replace(/^` /, ""))?.[1] ?? rest)
    .replace(/^[\s*`"']+|[\s*`"':]+$/g, "")
    .replace(/[*"']* \([\w ]+\)$/, "")
    .replaceAll("\\_\\_", "__")
    .replaceAll("\\", "/");
  if (path === "") return null;
  // `..` is left in, for the reader of files to refuse.
  return { word, path: path.split("/").includes("..") ? path : posix.normalize(path) };
}

function fenceOf(line: string): Fence | null {
  const [, marks, info = ""] = /^\s*(`{3,}(?!`)|~{3,}(?!~))([^`]*)$/.exec(line) ?? [];
  return marks === undefined ? null : { indent: indentOf(line), marks, language: info.trim() };
}

function blockOf(path: string, opening: string, body: string[], closing: string | undefined): Edit {
  if (!REPLACE.test(closing ?? "")) {
    return malformed(path, `A block for ${path} does not end with the line \`>>>>>>> REPLACE\`.`);
  }
  const dividers = ["=======", "=".repeat(SEARCH.exec(opening)?.[1]?.length ?? 7)];
  const lines = outdent(body, indentOf(opening));
  const readings = lines
    .flatMap((line, at) => (dividers.includes(line.trimEnd()) ? [at] : []))
    .slice(0, 20)
    .map((at) => ({ search: lines.slice(0, at), replace: lines.slice(at + 1) }))
    .reverse();
  if (readings.length > 0) return { kind: "block", path, readings };
  return malformed(path, `A block for ${path} has no line \`=======\` between the old and the new text.`);
}

function wholeOf(path: string, body: string[], fence: Fence, closed: boolean): Edit {
  if (!closed) return malformed(path, `The fence around ${path} is never closed. Give the file to its end.`);
  const lines = outdent(body, fence.indent);
  return { kind: "whole", path, text: lines.map((line) => `${line}\n`).join("") };
}

/** Undoes the indentation of a list item. */
function outdent(lines: string[], indent: string): string[] {
  const indented = lines.every((line) => line.startsWith(indent) || line.trim() === "");
  return indented ? lines.map((line) => line.slice(indent.length)) : lines;
}

/** Models nest fences of the same length, which Markdown does not allow, so the first bare one may not be the end. */
function closingLine(lines: string[], start: number, opening: Fence, path: string): number {
  const rival = (line: string): Fence | null => {
    const fence = fenceOf(line);
    return fence?.marks.startsWith(opening.marks) && fence.indent.length <= opening.indent.length ? fence : null;
  };
  let nested = false;
  for (let at = start + 1; at < lines.length; at++) {
    const fence = rival(lines[at] ?? "");
    if (!fence) continue;
    if (nested || fence.language !== "") {
      nested = fence.language !== "";
      continue;
    }
    const next = findFrom(lines, at + 1, (line) => rival(line) !== null || headerOf(line) !== null);
    if (rival(lines[next] ?? "")?.language !== "") return at;
    const inString = (): boolean => linesInStrings(lines.slice(start + 1, at + 1).join("\n")).has(at - start - 1);
    const last = findFrom(lines, next + 1, (line) => rival(line) !== null || headerOf(line) !== null);
    if (!rival(lines[last] ?? "") || !(PROSE_FILE.test(path) || inString())) return at;
    nested = true;
  }
  return lines.length;
}
