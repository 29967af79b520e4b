import { closest } from "fastest-levenshtein";
import { keptLines } from "./diff.ts";
import type { Replacement } from "./edit-format.ts";
import { indentOf, linesInStrings, reindent } from "./indentation.ts";

export type Outcome = { text: string } | { problem: string };

/** A place where the SEARCH lines stand, once their indentation `from` is changed to `to`. */
interface Match {
  start: number;
  from: string;
  to: string;
}

const QUOTED_CHARACTERS = 200;

/** Replaces the one place that the block names in a text with LF line ends. Looser ways of matching come later. */
export function searchReplace(path: string, text: string, block: Replacement): Outcome {
  if (block.search.every(isBlank)) {
    if (isBlank(text)) return { text: joined(block.replace) };
    return { problem: `A SEARCH for ${path} is empty, but the file is not. Put the lines next to the change in it.` };
  }
  const lines = text.replace(/\n$/, "").split("\n");
  const trimmed = withoutBlankEdges(block);
  const attempts = [block, trimmed, converted(trimmed, text)].flatMap((each) =>
    [exactly, butForTrailingSpace, butForIndentation].map((matcher) => ({ ...each, matcher })),
  );
  for (const { search, replace, matcher } of attempts) {
    const matches: Match[] = [];
    for (let start = 0; start + search.length <= lines.length; start++) {
      const match = matcher(lines, start, search);
      if (match) matches.push(match);
    }
    const [match] = matches;
    if (matches.length > 1) return { problem: ambiguous(path, search, matches) };
    if (match) return { text: joined(replaced(lines, match, { search, replace }, text)) };
  }
  return { problem: absent(path, lines, trimmed.search) };
}

function exactly(lines: string[], start: number, search: string[]): Match | null {
  return search.every((line, at) => line === lines[start + at]) ? { start, from: "", to: "" } : null;
}

function butForTrailingSpace(lines: string[], start: number, search: string[]): Match | null {
  return search.every((line, at) => line.trimEnd() === lines[start + at]?.trimEnd())
    ? { start, from: "", to: "" }
    : null;
}

function butForIndentation(lines: string[], start: number, search: string[]): Match | null {
  if (!search.every((line, at) => line.trim() === lines[start + at]?.trim())) return null;
  const first = search.findIndex((line) => !isBlank(line));
  let [from, to] = [indentOf(search[first] ?? ""), indentOf(lines[start + first] ?? "")];
  while (from !== "" && from.at(-1) === to.at(-1)) [from, to] = [from.slice(0, -1), to.slice(0, -1)];
  // Tabs against spaces is no shift. The block is converted for that.
  if (from !== "" && to !== "") return null;
  const match = { start, from, to };
  return search.every((line, at) => shifted(line, match).trimEnd() === lines[start + at]?.trimEnd()) ? match : null;
}

function shifted(line: string, { from, to }: Match): string {
  return isBlank(line) || !line.startsWith(from) ? line : to + line.slice(from.length);
}

function replaced(lines: string[], match: Match, { search, replace }: Replacement, text: string): string[] {
  const { start } = match;
  const kept = keptLines(search, replace);
  // Where SEARCH shows no indentation, nothing says that the model saw the file's.
  const unproven = !search.some((line) => indentOf(line) !== "") && !linesInStrings(text).has(start);
  const styled = unproven ? reindent(replace.join("\n"), text).split("\n") : replace;
  const inString = linesInStrings(styled.join("\n"));
  const fresh = styled.slice(0, replace.length).map((line, at) => {
    const old = kept.get(at);
    if (old !== undefined) return lines[start + old] ?? line;
    return inString.has(at) && line === line.trimStart() ? line : shifted(line, match);
  });
  return [...lines.slice(0, start), ...fresh, ...lines.slice(start + search.length)];
}

/** Both halves in the file's indentation. */
function converted({ search, replace }: Replacement, text: string): Replacement {
  const lines = reindent([...search, ...replace].join("\n"), text).split("\n");
  return { search: lines.slice(0, search.length), replace: lines.slice(search.length) };
}

function withoutBlankEdges(block: Replacement): Replacement {
  const [search, replace] = [[...block.search], [...block.replace]];
  for (const edge of [0, -1]) {
    while (search.at(edge)?.trim() === "") {
      search.splice(edge, 1);
      if (replace.at(edge)?.trim() === "") replace.splice(edge, 1);
    }
  }
  return { search, replace };
}

function ambiguous(path: string, search: string[], matches: Match[]): string {
  const places = matches.slice(0, 5).map(({ start }) => start + 1);
  const first = quote(search.find((line) => !isBlank(line)) ?? "");
  return `The SEARCH that starts with ${first} matches ${matches.length} places in ${path} (lines ${places.join(", ")}). Add neighbouring lines until it matches one.`;
}

function absent(path: string, lines: string[], search: string[]): string {
  const known = new Set(lines.map(shortened));
  const stranger = search.find((line) => !isBlank(line) && !known.has(shortened(line)));
  if (stranger === undefined) {
    return `The SEARCH that starts with ${quote(search[0] ?? "")} is not in ${path} in that order and indentation. Copy consecutive lines exactly, leaving none out.`;
  }
  const nearest = closest(shortened(stranger), [...known]);
  return `The SEARCH line ${quote(stranger)} is not in ${path}; the nearest is ${quote(nearest)}. Copy whole lines exactly from the file.`;
}

function shortened(line: string): string {
  return line.trim().slice(0, QUOTED_CHARACTERS);
}

function quote(line: string): string {
  return `\`${shortened(line)}\``;
}

function isBlank(line: string): boolean {
  return line.trim() === "";
}

function joined(lines: string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}
