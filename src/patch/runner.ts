import type { TestRun, TestSelection } from "../core/ports.ts";
import { clip } from "../repo/excerpt.ts";
import { languageOf } from "../repo/syntax.ts";
import { detectFramework } from "../testing/framework.ts";
import type { Job, Runner } from "./job.ts";

const FAILURES_SHOWN = 4;
const CHARACTERS_A_FAILURE = 1500;

/** The runner for a change to these paths, the first of which matters most. Null when none is known. */
export async function runnerFor({ workspace, testCommand }: Job, paths: string[]): Promise<Runner | null> {
  const near = paths.find(languageOf);
  const language = near === undefined ? null : languageOf(near);
  const framework = language && (await detectFramework(workspace.root, workspace.files, language, near));
  return framework || testCommand ? { framework, command: testCommand } : null;
}

export function selectionFor({ framework, command }: Runner, files: string[]): TestSelection {
  return framework && command === undefined ? { framework, files } : { command: command ?? "" };
}

export function failedCases(run: TestRun): TestRun["cases"] {
  return run.cases.filter(({ outcome }) => outcome === "failed" || outcome === "unloadable");
}

export function countPassed(run: TestRun): number {
  return run.cases.filter(({ outcome }) => outcome === "passed").length;
}

/** What went wrong, for the model. Its first line stands alone. */
export function describeFailure(run: TestRun, cases = failedCases(run)): string {
  if (run.ended === "timeout") return "The tests did not finish within the time limit.";
  if (run.ended === "output_limit") return "The tests printed more than the output limit.";
  if (cases.length === 0) return `The test command fails.\n${clip(run.output, FAILURES_SHOWN * CHARACTERS_A_FAILURE)}`;
  return cases
    .slice(0, FAILURES_SHOWN)
    .map(({ id, message }) => `${id} fails: ${clip(message, CHARACTERS_A_FAILURE) || "it no longer runs"}`)
    .join("\n\n");
}

export function firstLine(text: string): string {
  const [first = ""] = text.trim().split("\n", 1);
  // After a colon, the values are on the lines that follow.
  const line = first.endsWith(":") ? text.trim().replace(/\s+/g, " ") : first;
  return line.length > 240 ? `${line.slice(0, 240)}…` : line.replace(/(?<![.…])$/, ".");
}
