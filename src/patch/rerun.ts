import type { FileChange } from "../core/change.ts";
import type { TestCase, TestRun, TestSelection } from "../core/ports.ts";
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

/** Of cases that failed once, those that fail in every repeat of the same run. Run alone, a broken one may pass. */
export async function failingEveryTime(
  cases: TestCase[],
  run: (repeat: number) => Promise<TestRun>,
): Promise<TestCase[]> {
  let failing = cases;
  for (let repeat = 1; repeat < RUNS && failing.length > 0; repeat++) {
    const again = await run(repeat);
    failing = failing.filter(({ id }) => !again.cases.some((each) => each.id === id && each.outcome === "passed"));
  }
  return failing;
}
