import { AskfirstError, hasCode } from "../../core/errors.ts";
import { mayAsk } from "../../core/step.ts";
import { languageOf } from "../../repo/syntax.ts";
import { type Brief, briefOf } from "../function/brief.ts";
import type { Job } from "../job.ts";

/** The function that programs can be written for: a plain one, in a task that may still ask about it. */
export async function subjectOf(job: Job): Promise<Brief | null> {
  const { target, files = [] } = job.state.plan ?? {};
  if (!target || !mayAsk(job.state) || languageOf(target.path) === null || !files.includes(target.path)) return null;
  const brief = await briefOf(job, target);
  const { existing } = brief;
  return existing?.owner || /^(export )?(default )?async /.test(existing?.opening ?? "") ? null : brief;
}

/** Evidence is optional, so a model or a sandbox that fails to give it fails no task. */
export async function unlessItFails<Value>(attempt: Promise<Value>): Promise<Value | null> {
  try {
    return await attempt;
  } catch (error) {
    if (!(error instanceof AskfirstError) || error.code.startsWith("store_") || hasCode(error, "interrupted"))
      throw error;
    return null;
  }
}
