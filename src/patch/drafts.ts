import type { FileChange } from "../core/change.ts";
import { AskfirstError } from "../core/errors.ts";
import type { FrozenTests } from "../core/state.ts";
import { mayAsk, type TaskEvent } from "../core/step.ts";
import type { NewPackage } from "../guard/packages/new-packages.ts";
import { isStale } from "../repo/workspace.ts";
import type { Author, Draft, Job, Rejection } from "./job.ts";
import { type Judgement, judge } from "./judge.ts";
import { isMentioned, isRefused, maskedPackages, packageProblem, packagesIn, questionAbout } from "./packages.ts";
import { ruleBroken } from "./rules.ts";
import { firstLine } from "./runner.ts";
import { type Contradiction, findContradiction } from "./witness/contradiction.ts";

type Failure = Extract<Judgement, { problem: string }>;
export type PackageWanted = Extract<TaskEvent, { type: "packageWanted" }>;

export interface Candidate<Kind extends Judgement = Judgement> {
  changes: FileChange[];
  judgement: Kind;
}

/** A draft is judged only when it brings in no package without the user's word. */
interface Trial {
  judgement: Judgement | null;
  wanted: NewPackage[];
  /** The change, if it would work once those are approved. */
  draft: FileChange[] | null;
}

/** Drafts until one passes, something needs the user's word, or the repairs run out. Then the closest one stands. */
export async function findDraft(
  job: Job,
  author: Pick<Author, "writePatch">,
): Promise<(Candidate & { objection?: string }) | PackageWanted | Contradiction> {
  const { draft: kept } = job.state;
  const rejected: Rejection[] = [];
  if (kept && !(await isStale(job.workspace, kept))) {
    const trial = await tryOut(job, { reply: "", changes: kept });
    if (trial.judgement && !("problem" in trial.judgement)) return { changes: kept, judgement: trial.judgement };
    // The user has approved one of its packages, and it needs another.
    const question = trial.wanted.some((each) => isRefused(job, each))
      ? null
      : await packageQuestion(job, trial, () => true);
    if (question) return question;
  }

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
    const trial = await tryOut(job, { ...draft, changes });
    const { judgement, wanted } = trial;
    if (judgement === null) {
      // A passing whim is sent back. What the user named, or the model means or insists on, is worth a question.
      const isMeant = (each: NewPackage): boolean =>
        isMentioned(job, each) ||
        wanted.some(({ rule }) => rule === "new-dependency") ||
        attempt === job.repairs ||
        rejected.some(({ packages }) => packages?.includes(each.name));
      const question = await packageQuestion(job, trial, isMeant);
      if (question) return question;
      rejected.push({ reply: draft.reply, problem: packageProblem(wanted), packages: wanted.map(({ name }) => name) });
      continue;
    }
    if (!("problem" in judgement)) return { changes, judgement };
    // Only a failure prompts the look, so a clear request whose patch passes pays nothing for it.
    const contradiction = !closest && judgement.outcome === "failsFrozen" && (await findContradiction(job, changes));
    if (contradiction) return contradiction;
    if (!closest || isCloser(judgement, closest.judgement, job.state.tests)) closest = { changes, judgement };
    reject(judgement.problem);
    if (attempt > 0 && isLikelyTheTest(job, closest.judgement)) break;
  }
  if (closest) return closest;
  const lacksPackage = rejected.at(-1)?.packages
    ? " To approve a package, list it under allowPackages in .askfirst.yaml."
    : "";
  throw new AskfirstError(
    "no_patch",
    `The model wrote no usable patch in ${rejected.length} ${rejected.length === 1 ? "try" : "tries"}. ${firstLine(rejected.at(-1)?.problem ?? "")}`,
    `Try again with \`askfirst resume ${job.state.id}\`, or start over with a narrower request, a higher --max-lines or a stronger model.${lacksPackage}`,
  );
}

async function tryOut(job: Job, { changes, masked = [] }: Draft): Promise<Trial> {
  const wanted = await packagesIn(job, changes);
  if (wanted.length > 0) return { judgement: null, wanted, draft: masked.length > 0 ? null : changes };
  const withheld = await maskedPackages(job, masked);
  if (withheld.length === 0) return { judgement: await judge(job, changes), wanted: [], draft: changes };
  // The model wrote for a package that it did not get, so only a test can show that the code does without it.
  const judgement = job.state.tests ? await judge(job, changes) : null;
  return { judgement: judgement?.outcome === "passes" ? judgement : null, wanted: withheld, draft: null };
}

async function packageQuestion(
  job: Job,
  { wanted, draft }: Trial,
  isMeant: (each: NewPackage) => boolean,
): Promise<PackageWanted | null> {
  const open = wanted.find((each) => !isRefused(job, each) && isMeant(each));
  return open && mayAsk(job.state) ? { type: "packageWanted", gap: await questionAbout(job, open), draft } : null;
}

/** A small model's own expected values are wrong more often than right, so they are not worth many repairs. */
function isLikelyTheTest({ model, state }: Job, { outcome, problem }: Failure): boolean {
  return (
    model.size === "small" && state.tests?.valuesFrom === "model" && outcome === "failsFrozen" && isAboutValues(problem)
  );
}

export function isAboutValues(problem: string): boolean {
  return /assert|\bexpect|DID NOT RAISE/i.test(firstLine(problem));
}

/** Passing more of a model's own tests says little, so there the first draft stands. */
function isCloser(next: Failure, held: Failure, tests: FrozenTests | null): boolean {
  if (next.outcome !== held.outcome) return next.outcome === "breaksOthers";
  return tests?.valuesFrom !== "model" && next.rank > held.rank;
}
