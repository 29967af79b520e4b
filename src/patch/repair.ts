import type { FileChange } from "../core/change.ts";
import { AskfirstError } from "../core/errors.ts";
import { renderExplain } from "../core/explain.ts";
import type { FrozenTests, Result } from "../core/state.ts";
import { mayAsk, type TaskEvent } from "../core/step.ts";
import type { Patch } from "../core/types.ts";
import { isStale } from "../repo/workspace.ts";
import { unifiedDiff } from "./diff.ts";
import type { Author, Job, Rejection } from "./job.ts";
import { type Judgement, judge, ruleBroken } from "./judge.ts";
import { firstLine } from "./runner.ts";
import { freezeTests } from "./tests-first.ts";

type Failure = Exclude<Judgement, { outcome: "passes" }>;
type Written = Extract<TaskEvent, { type: "patchWritten" }>;

interface Candidate<Kind extends Judgement = Judgement> {
  changes: FileChange[];
  judgement: Kind;
}

/** The smallest patch that passes the frozen tests, or else the closest one, with a question if the test may be wrong. */
export async function writePatch(job: Job, authorOf: (job: Job) => Author, mayRewriteTests = true): Promise<Written> {
  const author = authorOf(job);
  const { tests } = job.state;
  const { changes, judgement, objection } = await search(job, author);
  const contested = judgement.outcome === "failsFrozen" && tests && ["model", "mixed"].includes(tests.valuesFrom);

  // A missing function hides a test's own bugs until the patch exists. Wrong values are for the user to judge instead.
  if (contested && mayRewriteTests && objection && !isAboutValues(judgement.problem)) {
    const reply = tests.changes.map(({ path, after }) => `FILE: ${path}\n${after}`).join("\n");
    const thawed = { ...job, state: { ...job.state, tests: null } };
    const fresh = await freezeTests(thawed, authorOf(thawed), [
      { reply, problem: `${objection}\n${judgement.problem}` },
    ]);
    if (fresh.tests) return writePatch({ ...job, state: { ...job.state, ...fresh, draft: changes } }, authorOf, false);
  }

  const gap = contested && mayAsk(job.state) ? await author.dispute(changes, judgement.problem) : null;
  const result = await resultOf(job, author, { changes, judgement }, objection);
  return { type: "patchWritten", result, tests, ...(gap ? { dispute: { gap, draft: changes } } : {}) };
}

async function search(job: Job, author: Author): Promise<Candidate & { objection?: string }> {
  const { draft: kept } = job.state;
  if (kept && !(await isStale(job.workspace, kept))) {
    const judgement = await judge(job, kept);
    if (judgement.outcome === "passes") return { changes: kept, judgement };
  }

  const rejected: Rejection[] = [];
  let closest: Candidate<Failure> | undefined;
  for (let attempt = 0; attempt <= job.repairs; attempt++) {
    job.report(attempt === 0 ? "Writing the patch" : `Repairing the patch (${attempt} of ${job.repairs})`);
    const draft = await author.writePatch(rejected);
    const reject = (problem: string): number => rejected.push({ reply: draft.reply, problem });
    if ("objection" in draft) {
      if (closest) return { ...closest, objection: draft.objection };
      reject("Write the patch that the request calls for. A test can be contested once a patch has failed it.");
      continue;
    }
    const problem = "problem" in draft ? draft.problem : await ruleBroken(job, draft.changes);
    if (problem !== null || "problem" in draft) {
      reject(problem ?? "");
      continue;
    }
    const changes = draft.changes.filter(({ before, after }) => before !== after);
    const judgement = await judge(job, changes);
    if (judgement.outcome === "passes") return { changes, judgement };
    if (!closest || isCloser(judgement, closest.judgement, job.state.tests)) closest = { changes, judgement };
    reject(judgement.problem);
    if (attempt > 0 && isLikelyTheTest(job, closest.judgement)) break;
  }
  if (closest) return closest;
  throw new AskfirstError(
    "no_patch",
    `The model wrote no usable patch in ${rejected.length} ${rejected.length === 1 ? "try" : "tries"}. ${firstLine(rejected.at(-1)?.problem ?? "")}`,
    `Try again with \`askfirst resume ${job.state.id}\`, or start over with a narrower request, a higher --max-lines or a stronger model.`,
  );
}

/** A small model's own expected values are wrong more often than right, so they are not worth many repairs. */
function isLikelyTheTest({ model, state }: Job, { outcome, problem }: Failure): boolean {
  return (
    model.size === "small" && state.tests?.valuesFrom === "model" && outcome === "failsFrozen" && isAboutValues(problem)
  );
}

function isAboutValues(problem: string): boolean {
  return /assert|\bexpect|DID NOT RAISE/i.test(firstLine(problem));
}

/** Passing more of a model's own tests says little, so there the first draft stands. */
function isCloser(next: Failure, held: Failure, tests: FrozenTests | null): boolean {
  if (next.outcome !== held.outcome) return next.outcome === "breaksOthers";
  return tests?.valuesFrom !== "model" && next.rank > held.rank;
}

async function resultOf(
  job: Job,
  author: Author,
  { changes, judgement }: Candidate,
  objection?: string,
): Promise<Result> {
  const { tests, ledger } = job.state;
  const all = [...changes, ...(tests?.changes ?? [])];
  const { status, reason: shown } = statusOf(job, judgement);
  const reason = objection
    ? `${shown} The model holds that the test is wrong: ${firstLine(objection)} If you agree, apply with --force and update that test yourself.`
    : shown;
  job.report("Explaining the change");
  const explain = renderExplain(await author.explain(changes, reason), ledger);
  const whose = tests ? { valuesFrom: tests.valuesFrom } : {};
  return {
    changes: all,
    patch: { diff: unifiedDiff(all), status, explain, reason, ...whose, files: all.map(({ path }) => path) },
  };
}

function statusOf({ state }: Job, judgement: Judgement): Pick<Patch, "status" | "reason"> {
  if (judgement.outcome !== "passes") return { status: "failed", reason: firstLine(judgement.problem) };
  const { tests, untested } = state;
  if (!tests)
    return {
      status: "untested",
      reason: judgement.unchecked ? `${untested}` : `${untested} With the patch, ${judgement.others}.`,
    };
  const names = tests.changes.map(({ path }) => path).join(", ") || "The test command";
  return {
    status: judgement.unchecked ? "untested" : "verified",
    reason: `${names} failed before the patch and ${tests.changes.length > 1 ? "pass" : "passes"} now; ${judgement.others}.`,
  };
}
