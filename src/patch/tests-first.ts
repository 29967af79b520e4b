import { AskfirstError, cannotRunTests } from "../core/errors.ts";
import type { FrozenTests } from "../core/state.ts";
import { changedFileOf } from "../guard/changed.ts";
import { secretsIn } from "../guard/scan.ts";
import { isSource } from "../repo/kinds.ts";
import { isStale } from "../repo/workspace.ts";
import { isTestFile, weakensTests } from "../testing/files.ts";
import type { Author, Job, Rejection, Runner, TestDraft } from "./job.ts";
import { packageProblem, packagesIn } from "./packages.ts";
import { rerun } from "./rerun.ts";
import { missingModule, wrongReason } from "./right-reason.ts";
import { describeFailure, failedCases, firstLine, runnerFor, selectionFor } from "./runner.ts";

const ATTEMPTS = 3;

type Outcome = { tests: FrozenTests; untested: null } | { tests: null; untested: string };

function untested(reason: string): Outcome {
  return { tests: null, untested: reason };
}

/** Tests that were seen to fail for the right reason, or why there are none. */
export async function freezeTests(job: Job, author: Author, rejected: Rejection[] = []): Promise<Outcome> {
  const { request, options, plan, tests } = job.state;
  try {
    if (request.failingCommand !== undefined) return await adoptCommand(job, request.failingCommand);
    if (tests && (await stillUpheld(job, tests))) return { tests: { ...tests, valuesFrom: "mixed" }, untested: null };
    if (!options.testsFirst) return untested("No test was written, because tests first is off.");
    if (plan?.untestable) return untested(`No test was written: ${firstLine(plan.untestable)}`);
    const runner = await runnerFor(job, plan?.files ?? []);
    if (!runner) return untested("No test runner is known for these files. Set testCommand in .askfirst.yaml.");
    if (runner.command !== undefined && !(await job.runTests([], { command: runner.command })).ok) {
      return untested(
        "The test command fails without any change, so it can show nothing. To fix that, pass it with --test.",
      );
    }
    return await writeUntilFailing(job, author, runner, rejected);
  } catch (error) {
    if (cannotRunTests(error)) return untested(`Nothing was run. ${error.message} ${error.remedy}`);
    throw error;
  }
}

async function adoptCommand(job: Job, command: string): Promise<Outcome> {
  job.report("Running the failing tests again, to tell flaky from broken");
  const { verdict } = await rerun(job.runTests, [], { command });
  if (verdict === "passing") return untested("The test command passes without the change.");
  if (verdict === "flaky") return untested("The test command is flaky: it both failed and passed without the change.");
  return { tests: { changes: [], selection: { command }, valuesFrom: "repository", examples: [] }, untested: null };
}

/** The user sided with these tests. Those that askfirst wrote out itself are written again, from the user's values alone. */
async function stillUpheld(job: Job, tests: FrozenTests): Promise<boolean> {
  if (tests.examples.length > 0 || (await isStale(job.workspace, tests.changes))) return false;
  return !(await job.runTests(tests.changes, tests.selection)).ok;
}

async function writeUntilFailing(job: Job, author: Author, runner: Runner, earlier: Rejection[]): Promise<Outcome> {
  const rejected = [...earlier];
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    job.report(attempt === 0 ? "Writing the test" : `Writing the test again (try ${attempt + 1} of ${ATTEMPTS})`);
    const draft = await author.writeTests(runner, rejected);
    if ("untestable" in draft) return untested(`No test was written: ${draft.untestable}`);
    const judged = "problem" in draft ? draft.problem : await seeFail(job, runner, draft);
    if (typeof judged !== "string") return { tests: judged, untested: null };
    rejected.push({ reply: draft.reply, problem: judged });
  }
  return untested(
    `No test failed for the right reason in ${ATTEMPTS} tries. ${firstLine(rejected.at(-1)?.problem ?? "")}`,
  );
}

async function seeFail(
  job: Job,
  runner: Runner,
  { changes, valuesFrom, examples }: TestDraft,
): Promise<FrozenTests | string> {
  const barred = changes.find((change) => change.before !== null || !isTestFile(change.path) || weakensTests(change));
  if (barred) return `${barred.path} is not a new test file. Put the tests in a new file, and change nothing else yet.`;
  const files = changes.map(({ path }) => path).filter((path) => /\.(py|[cm]?[jt]sx?)$/i.test(path));
  if (files.length === 0 && runner.command === undefined) return `No file here is one that ${runner.framework} runs.`;
  const wanted = await packagesIn(job, changes, runnerPackages(runner));
  if (wanted.length > 0) return packageProblem(wanted);
  const [secret] = job.guard.scan ? changes.flatMap((change) => secretsIn(changedFileOf(change), job.guard.env)) : [];
  if (secret) return `${secret.path}:${secret.line} holds what looks like a real secret. Use a plain made-up value.`;

  job.report("Checking that the test fails first");
  const selection = selectionFor(runner, files);
  const run = await job.runTests(changes, selection);
  if ("files" in selection && run.ended === "exited" && !run.ok && failedCases(run).length === 0) {
    return `The runner found no test.\n${run.output}`;
  }
  const tests = changes.map(({ after }) => after).join("\n");
  const absent = missingModule(describeFailure(run));
  if (absent !== undefined && !tests.includes(absent.replace(/\..*/, "")) && !isPlanned(job, absent)) {
    throw new AskfirstError(
      "runner_missing",
      `The repository's own code needs ${absent}, which is not installed.`,
      "Install it, and run the request again.",
    );
  }
  return (
    wrongReason(run, { tests, isPlanned: (module) => isPlanned(job, module) }) ?? {
      changes,
      selection,
      valuesFrom,
      examples,
    }
  );
}

/** A runner that was detected is there, whether or not a manifest says so. */
function runnerPackages({ framework, command = "" }: Runner): string[] {
  return ["pytest", "vitest", "jest"].filter((name) => name === framework || command.includes(name));
}

function isPlanned({ state, workspace }: Job, module: string): boolean {
  const name = module
    .replace(/\.[cm]?[jt]sx?$/, "")
    .split(/[./\\]/)
    .at(-1);
  const planned = (state.plan?.files ?? []).filter((path) => isSource(path) && !workspace.files.includes(path));
  return planned.some((path) =>
    path
      .replace(/\.\w+$/, "")
      .split("/")
      .includes(name ?? ""),
  );
}
