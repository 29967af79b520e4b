import { stripVTControlCharacters } from "node:util";

/** One place in a trace, with its path as the trace has it, but with forward slashes. */
export interface WrittenFrame {
  written: string;
  line: number | null;
  function: string | null;
  /** Its index among the log's lines. */
  row: number;
  /** How many "Caused by" lines stand above it. The last cause is where the trouble began. */
  cause: number;
  /** Python prints the innermost call last, and the others first. */
  innermostLast: boolean;
}

/** No frame is this long, and the patterns below are quadratic in a line's length. */
const LONGEST_LINE = 600;
/** What GitHub Actions, Jenkins, GitLab, Docker, Compose, Maven and quoting put before a line. */
const LOG_PREFIX =
  /^(?:[^\t]*\t[^\t]*\t(?=\uFEFF?\d{4}-))?(?:\uFEFF?\[?\d{4}-\d\d-\d\d[T ][\d:.,]+Z?\]? ?|\[\d\d:\d\d:\d\d\] ?|#\d+ \d+\.\d+ |[\w.-]+[_-]\d+ +\| ?|##\[\w+\]|\[(?:ERROR|INFO)\] ?)*/;
const FILE = String.raw`(?:[A-Za-z]:)?[^\s:"'()<>|]+`;
const SPACED_FILE = String.raw`(?:[a-z-]+:\/\/\/?)?(?:[A-Za-z]:)?[^:"<>|]+?`;

const PYTHON = [
  /File ["'](?<path>[^"']+\.\w+)["'], line (?<line>\d+)(?:,? in (?<name>\S+))?/,
  // pytest, and IPython in its two styles.
  new RegExp(
    String.raw`^\s*(?:File )?(?<path>${SPACED_FILE}\.pyx?):(?<line>\d+)(?:[:,](?: in (?<name>[\w.<>]+))?|\s*$)`,
  ),
  new RegExp(String.raw`^\s*(?<path>${SPACED_FILE}\.pyc?) in (?<name>[\w.<>]+)(?:\(|$)`),
];
const JAVA =
  /\bat (?:[\w.@]*\/+)*(?<type>[\w.$]+)\.(?<name>[\w$<> ]+)\((?<file>[\w$]+\.(?:java|kt|scala|groovy))(?::(?<line>\d+))?\)/;
const OTHERS = [
  // Node, with a function and without; Firefox and Safari; vitest.
  /\bat (?:async |new )?(?<name>[^\s(]+)(?: \[as \w+\])? \((?<path>.+?):(?<line>\d+)(?::\d+)?\)\s*\{?$/,
  /^\s*at (?:async )?(?<path>.+?\.\w+)(?:\?[\w=&.]*)?:(?<line>\d+)(?::\d+)?\s*\{?$/,
  /^\s*(?<name>[\w$./<]*)@(?<path>\w+:\/\/.+?):(?<line>\d+):\d+\s*$/,
  /^\s*❯ (?:(?<name>[\w$.<>]+) )?(?<path>.+?\.\w+):(?<line>\d+):\d+/,
  // Rust's panics and compiler, tsc, and Go's tracebacks.
  new RegExp(String.raw`(?:panicked at (?:'.*', )?|^\s*--> )(?<path>${SPACED_FILE}\.\w+):(?<line>\d+)`),
  new RegExp(String.raw`^\s*(?<path>${FILE}\.[cm]?tsx?)\((?<line>\d+),\d+\)`),
  new RegExp(String.raw`^\s+(?<path>${SPACED_FILE}\.go):(?<line>\d+)(?: \+0x[\da-f]+.*)?$`),
  // Any tool that starts a line with a path and a line number.
  new RegExp(
    String.raw`^\s*(?:Error Trace:\s*|from |location: ')?(?<path>(?:file:\/\/\/?)?${FILE}\.[A-Za-z]{1,6}):\[?(?<line>\d+)(?:[:,]|\s*$)(?:in [\`'](?<name>[^']+)')?`,
  ),
];
/** Go and Rust name the function on the line above its place. */
const FUNCTION_ABOVE = /^(?:\S*\.(?<go>\w+)\([^()]*\)|\s*\d+: +(?:0x\w+ - )?.*?::(?<rust>\w+)(?:::h[\da-f]{16})?)$/;

/** A log's lines without colours, and without what CI systems put before each. */
export function logLines(text: string): string[] {
  return stripVTControlCharacters(text)
    .split(/\r\n?|\n/)
    .map((line) => line.slice(0, LONGEST_LINE).replace(LOG_PREFIX, "").trimEnd());
}

export function framesIn(lines: string[]): WrittenFrame[] {
  let cause = 0;
  return lines.flatMap((text, row) => {
    if (/^\s*(Caused by|\[cause\]):/.test(text)) cause++;
    if (!/\.[A-Za-z]/.test(text)) return [];
    const unquoted = text.replace(/^(> ?)+/, "");
    const java = JAVA.exec(unquoted)?.groups;
    const firstOf = (patterns: RegExp[]): Record<string, string | undefined> | undefined =>
      patterns.map((pattern) => pattern.exec(unquoted)?.groups).find(Boolean);
    const found = java ?? firstOf(PYTHON) ?? firstOf(OTHERS);
    if (!found) return [];
    const written = java
      ? `${java.type?.replace(/[^.]*$/, "").replaceAll(".", "/")}${java.file}`
      : tidy(found.path ?? "");
    const above = /\.(go|rs)$/.test(written) ? FUNCTION_ABOVE.exec(lines[row - 1] ?? "")?.groups : undefined;
    const name = found.name ?? above?.go ?? above?.rust;
    const line = found.line === undefined ? null : Number(found.line);
    return [{ written, line, function: name || null, row, cause, innermostLast: /\.pyx?$/.test(written) }];
  });
}

function tidy(path: string): string {
  const isUrl = /^[\w-]+:\/\//.test(path);
  return (isUrl ? unescaped(path) : path.trim())
    .replace(/^file:\/\/|^https?:\/\/[^/]*|^webpack(-internal)?:\/\/.*?\/\.\/|\?.*$/g, "")
    .replace(/\\+/g, "/")
    .replace(/^(\.\/)+/, "")
    .replace(/\.pyc$/, ".py");
}

function unescaped(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}
