import { lstatSync, readFileSync } from "node:fs";
import { z } from "zod";
import type { TestCase } from "../core/ports.ts";
import type { Runner } from "./runners.ts";

const MAX_REPORT_BYTES = 64 * 1024 * 1024;
const MAX_MESSAGE_LENGTH = 8000;
const ERROR_LINE = /^[ \t]*(?:E {2,})?((?:[\w.]*(?:Error|Exception))(?: \[\w+\])?: .*)$/gm;

/** A line written by the reporters in runners/. A later line with the same file and name replaces an earlier one. */
const Line = z.object({
  file: z.string(),
  name: z.string(),
  outcome: z.enum(["passed", "failed", "skipped", "unloadable"]),
  message: z.string(),
});
type Line = z.infer<typeof Line>;

/** Jest's JSON, which vitest writes too. */
const JestReport = z.object({
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string().nullish(),
      assertionResults: z.array(
        z.object({
          ancestorTitles: z.array(z.string()),
          title: z.string(),
          status: z.string(),
          failureMessages: z.array(z.string()).nullish(),
        }),
      ),
    }),
  ),
});

/** The tests could have put a link or a pipe in its place, and this read is outside the sandbox. */
export function readReport(path: string): string {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= MAX_REPORT_BYTES ? readFileSync(path, "utf8") : "";
}

/** `tidy` turns the scratch copy's paths into the repository's. */
export function parseCases(runner: Runner, report: string, output: string, tidy: (text: string) => string): TestCase[] {
  const lines = runner === "jest" || runner === "vitest" ? fromJest(report, output) : fromLines(report);
  const cases = new Map<string, TestCase>();
  for (const line of lines) {
    const file = process.platform === "win32" ? tidy(line.file).replaceAll("\\", "/") : tidy(line.file);
    const id = line.name === "" ? file : `${file}::${tidy(line.name)}`;
    const text = tidy(line.message);
    const message = line.outcome === "unloadable" && !runner.match(/^(pytest|unittest)$/) ? errorFirst(text) : text;
    cases.set(id, { id, file, outcome: line.outcome, message: normalise(message) });
  }
  return [...cases.values()];
}

export function unloadable(file: string, text: string): TestCase {
  return { id: file, file, outcome: "unloadable", message: normalise(errorFirst(text)) };
}

/** Puts the line that names the error in front of a runner's own wording. */
function errorFirst(text: string): string {
  const body = text.replace(/^\s*● Test suite failed to run/, "").trim();
  const named = [...body.matchAll(ERROR_LINE)][0]?.[1];
  if (named === undefined) return `Error: ${body || "the runner reported no tests for this file"}`;
  return body.startsWith(named) ? body : `${named}\n${body}`;
}

/** A failed assertion reads the same from every runner, and Node's error codes do not split type from message. */
function normalise(message: string): string {
  return message
    .replace(/^Error: (?=expect[(.])/, "AssertionError: ")
    .replace(/^(\w+) \[\w+\]:/, "$1:")
    .slice(0, MAX_MESSAGE_LENGTH);
}

function fromLines(report: string): Line[] {
  return report.split("\n").flatMap((line) => Line.safeParse(parseJson(line)).data ?? []);
}

function fromJest(report: string, output: string): Line[] {
  const results = JestReport.safeParse(parseJson(report)).data?.testResults ?? [];
  return results.flatMap(({ name: file, status, message, assertionResults }) => {
    const seen = new Map<string, number>();
    const lines = assertionResults.map((result): Line => {
      const title = [...result.ancestorTitles.filter(Boolean), result.title].join(" > ");
      const count = (seen.get(title) ?? 0) + 1;
      seen.set(title, count);
      const outcome = result.status === "passed" || result.status === "failed" ? result.status : "skipped";
      const text = outcome === "failed" ? (result.failureMessages ?? []).join("\n") : "";
      return { file, name: count > 1 ? `${title} #${count}` : title, outcome, message: text };
    });
    if (status !== "failed" || lines.some((line) => line.outcome === "failed")) return lines;
    const text = withType(message ?? "", output);
    if (lines.length === 0) return [{ file, name: "", outcome: "unloadable", message: text }];
    return [...lines, { file, name: "", outcome: "failed", message: errorFirst(text) }];
  });
}

/** Vitest's report has the message of a file's error, and only its output has the type. */
function withType(message: string, output: string): string {
  const [first = "", ...rest] = message.split("\n");
  const named = [...output.matchAll(ERROR_LINE)].map((match) => match[1] ?? "");
  const typed = first === "" ? undefined : named.find((line) => line.endsWith(`: ${first}`));
  return typed === undefined ? message : [typed, ...rest].join("\n");
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // A killed runner leaves half a line.
    return null;
  }
}
