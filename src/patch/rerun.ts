import type { FileChange } from "../core/change.ts";
import type { TestRun, TestSelection } from "../core/ports.ts";
import type { TraceSummary } from "../core/types.ts";
import type { RunTests } from "./job.ts";

const RUNS = 3;

export interface Reruns {
  verdict: NonNullable<TraceSummary["rerun"]>;
  /** The first run that failed. */
  failure: TestRun | undefined;
}

/** Runs the same tests on the same files until two runs disagree, three times at most. */
export async function rerun(runTests: RunTests, changes: FileChange[], selection: TestSelection): Promise<Reruns> {
  const first = await runTests(changes, selection);
  // A run that hit a limit would only cost as much again.
  for (let repeat = 1; repeat < RUNS && first.ended === "exited"; repeat++) {
    const next = await runTests(changes, selection, repeat);
    if (next.ok !== first.ok) return { verdict: "flaky", failure: first.ok ? next : first };
  }
  return first.ok ? { verdict: "passing", failure: undefined } : { verdict: "broken", failure: first };
}
