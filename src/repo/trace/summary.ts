import type { Frame, TraceSummary } from "../../core/types.ts";
import { isTestFile } from "../../testing/files.ts";
import { framesIn, logLines, type WrittenFrame } from "./frames.ts";
import type { Places } from "./places.ts";

const MAX_FRAMES = 30;
const LONGEST_ASSERTION = 300;

/** In order of how much each says. */
const FAILING_TEST = [
  /^(?:FAILED|ERROR) (\S+\.py::\S+)/,
  /^(\S+\.py::\S+) (?:FAILED|ERROR)/,
  /^(?:FAIL|ERROR): (\w+ \([\w.]+\))/,
  /^_{2,} (?:ERROR at \w+ of )?([Tt]est\S*) _{2,}$/,
  /^\s*(?:FAIL|×)\s+(.+ > .+)/,
  /^\s*● (?!Console|Test suite)(.+)/,
  /^\s*not ok \d+ - (.+)/,
  /^\s*✖ (.+?) \([\d.]+ms\)/,
  /^\s*--- FAIL: (\S+)/,
  /^test (\S+) \.\.\. FAILED|^---- (\S+) stdout ----/,
  /^thread '(\S+::\S+|test\w+)'.* panicked/,
  /^\s*([\w.$()]+) .*<<< (?:FAILURE|ERROR)!$/,
  /^(\w+ > .+) FAILED$/,
];
/** `last` is for chains of exceptions, which end with the one that matters. */
const ASSERTIONS: { pattern: RegExp; last?: "always" | "in Python"; more?: RegExp }[] = [
  { pattern: /^E {2,}(\S.*)/ },
  { pattern: /^\s*Caused by: ([\w.$]+(?:Error|Exception)\b.*)/, last: "always" },
  { pattern: /^\s*(?:Error: )?(expect\(.*)/, more: /^\s*(Expected|Received)\b/ },
  { pattern: /^(assertion .*failed.*)/, more: /^\s*(left|right):/ },
  {
    pattern: /^\s*error: (?:\|-$|["'](.*)["']$)/,
    more: /^\s+(?!code:|name:|stack:|expected:|actual:|operator:|at )\S/,
  },
  { pattern: /^\s*Error: {2,}\t?(.*)/, more: /^\s*(expected|actual)\s*:/ },
  { pattern: /^(panic: .*)/ },
  { pattern: /^\s+\w+_test\.go:\d+: (.+)/ },
  {
    pattern:
      /^\s*(?:Exception in thread "[^"]*" |Uncaught )?((?:\w+\.)*\w*(?:Error|Exception|Failure)\b(?: \[\w+\])?(?:: .*|$))/,
    last: "in Python",
    more: /^.* !== /,
  },
];
const PANIC = /panicked at (?:'(.*)', )?/;

/** A frame in this repository. A bare file name can fit several files. */
export interface PlacedFrame extends WrittenFrame {
  paths: string[];
}

/** The frames of a log that lie in this repository, innermost first, each place once. */
export function placeFrames(frames: WrittenFrame[], places: Places): PlacedFrame[] {
  const placed = new Map<string, PlacedFrame>();
  const known = new Map<string, string[]>();
  const ordered = [
    ...frames.filter((f) => f.innermostLast).reverse(),
    ...frames.filter((f) => !f.innermostLast).sort((a, b) => b.cause - a.cause),
  ];
  for (const frame of ordered) {
    const paths = known.get(frame.written) ?? places.filesFor(frame.written);
    known.set(frame.written, paths);
    const key = `${paths[0]}:${frame.line ?? frame.function}`;
    if (paths.length > 0 && !placed.get(key)?.function) placed.set(key, { ...frame, paths });
  }
  return [...placed.values()];
}

/** Null when the text holds no trace and no failing test. */
export function summariseTrace(text: string, places: Places): TraceSummary | null {
  const lines = logLines(text);
  const written = framesIn(lines);
  const frames = placeFrames(written, places)
    .slice(0, MAX_FRAMES)
    .map(({ paths: [path = ""], line, function: name }): Frame => ({ path, line, function: name }));
  const inTest = frames.find(({ path, function: name }) => isTestFile(path) && /^test/i.test(name ?? ""));
  const test = FAILING_TEST.map((pattern) => firstMatch(lines, pattern)).find(Boolean) ?? inTest?.function ?? null;
  if (test === null && written.length === 0) return null;
  const isPython = written.some(({ innermostLast }) => innermostLast);
  return { test, assertion: assertionIn(lines, isPython)?.slice(0, LONGEST_ASSERTION) ?? null, frames };
}

function firstMatch(lines: string[], pattern: RegExp): string | undefined {
  const line = lines.find((each) => pattern.test(each));
  return line && pattern.exec(line)?.slice(1).find(Boolean);
}

function assertionIn(lines: string[], isPython: boolean): string | undefined {
  for (const { pattern, last, more } of ASSERTIONS) {
    const matches = (line: string): boolean => pattern.test(line);
    const row = last === "always" || (last && isPython) ? lines.findLastIndex(matches) : lines.findIndex(matches);
    if (row < 0) continue;
    const following = lines.slice(row + 1, row + 6).filter(Boolean);
    const end = following.findIndex((line) => !more?.test(line));
    const parts = [pattern.exec(lines[row] ?? "")?.[1] ?? "", ...following.slice(0, end < 0 ? undefined : end)];
    return parts.join(" ").replace(/\s+/g, " ").trim();
  }
  const row = lines.findIndex((line) => PANIC.test(line));
  return row < 0 ? undefined : (PANIC.exec(lines[row] ?? "")?.[1] ?? lines[row + 1]?.trim());
}

/** The summary in a few lines, for a person or a model. */
export function describeTrace({ test, assertion, frames }: TraceSummary, mostFrames: number): string[] {
  return [
    ...(test === null ? [] : [`Failing test: ${test}`]),
    ...(assertion === null ? [] : [assertion]),
    ...frames
      .slice(0, mostFrames)
      .map(
        (frame) =>
          `at ${frame.path}${frame.line ? `:${frame.line}` : ""}${frame.function ? ` in ${frame.function}` : ""}`,
      ),
  ];
}
