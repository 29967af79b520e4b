import { AskfirstError } from "../core/errors.ts";
import type { Findings } from "../core/gap.ts";
import type { TaskEvent } from "../core/step.ts";
import type { Memory } from "../core/types.ts";
import { recall } from "../memory/recall.ts";
import { filesAuthor } from "../patch/files/author.ts";
import { functionAuthor } from "../patch/function/author.ts";
import type { Author, Job } from "../patch/job.ts";
import { writePatch } from "../patch/repair.ts";
import { type DetectingJob, survey } from "../patch/survey.ts";
import { freezeTests } from "../patch/tests-first.ts";

function authorOf(job: Job): Author {
  const target = job.state.plan?.target;
  return job.model.size === "small" && target ? functionAuthor(job, target) : filesAuthor(job);
}

/** Does what a running task's state calls for, and returns what came of it. */
export async function perform(job: DetectingJob, memories: Memory[]): Promise<TaskEvent> {
  const { state, model } = job;
  if (state.next === "findGaps")
    return { type: "gapsFound", hasModel: model !== null, ...(await surveyWith(job, memories)) };
  if (!model) {
    const remedy = `Name one: \`askfirst resume ${state.id} --model NAME\`.`;
    throw new AskfirstError("model_unavailable", "The next step of this task needs a model.", remedy);
  }
  const withModel = { ...job, model };
  if (state.next === "writeTests")
    return { type: "testsWritten", ...(await freezeTests(withModel, authorOf(withModel))) };
  return writePatch(withModel, authorOf);
}

/** Memory settles what it can. What it settles can change what else is open, so the request is then read again. */
export async function surveyWith(job: DetectingJob, memories: Memory[]): ReturnType<typeof survey> {
  const found = await survey(
    job,
    memories.map(({ key }) => key),
  );
  const recalled = recall(found, memories);
  if (recalled.settled.length === 0) return found;
  const ledger = [...job.state.ledger, ...recalled.settled];
  const rest = memories.filter(({ key }) => !ledger.some((entry) => entry.key === key));
  const again = await surveyWith({ ...job, state: { ...job.state, ledger, plan: found.plan } }, rest);
  const settled: Findings["settled"] = [...again.settled, ...recalled.settled];
  return { ...again, settled, examples: [...again.examples, ...recalled.examples] };
}
