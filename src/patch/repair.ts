import { renderExplain } from "../core/explain.ts";
import type { Result } from "../core/state.ts";
import { mayAsk, type TaskEvent } from "../core/step.ts";
import type { Patch } from "../core/types.ts";
import { changedFileOf } from "../guard/changed.ts";
import { scanChange } from "../guard/scan.ts";
import { unifiedDiff } from "./diff.ts";
import { type Candidate, findDraft, isAboutValues, type PackageWanted } from "./drafts.ts";
import type { Author, Job } from "./job.ts";
import type { Judgement } from "./judge.ts";
import { firstLine } from "./runner.ts";
import { freezeTests } from "./tests-first.ts";
import type { Contradiction } from "./witness/contradiction.ts";

type Written = Extract<TaskEvent, { type: "patchWritten" }> | PackageWanted | Contradiction;

/** The smallest patch that passes the frozen tests, or else the closest one, with a question if the test may be wrong. */
export async function writePatch(job: Job, authorOf: (job: Job) => Author, mayRewriteTests = true): Promise<Written> {
  const author = authorOf(job);
  const { tests } = job.state;
  const found = await findDraft(job, author);
  if ("type" in found) return found;
  const { changes, judgement, objection } = found;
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
  const whose = tests && judgement.outcome !== "notInstalled" ? { valuesFrom: tests.valuesFrom } : {};
  const findings = job.guard.scan ? await scanChange(all.map(changedFileOf), job.guard.env) : [];
  return {
    changes: all,
    patch: {
      diff: unifiedDiff(all),
      status,
      explain,
      reason,
      ...whose,
      files: all.map(({ path }) => path),
      ...(findings.length > 0 ? { findings } : {}),
    },
  };
}

function statusOf({ state }: Job, judgement: Judgement): Pick<Patch, "status" | "reason"> {
  if (judgement.outcome === "notInstalled") {
    const advice = "askfirst installs nothing: declare and install it yourself, then run the tests.";
    return { status: "untested", reason: `The patch needs ${judgement.name}, which is not installed. ${advice}` };
  }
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
