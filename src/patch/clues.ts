import { cannotRunTests } from "../core/errors.ts";
import { clip } from "../repo/excerpt.ts";
import type { Search } from "../repo/search/search.ts";
import type { Job } from "./job.ts";

const FAILURE_CHARACTERS = 8000;

/** A job that may have no model. */
export type SurveyJob = Omit<Job, "model"> & { model: Job["model"] | null };

/** What the user's failing command prints. Empty when there is none, or nothing runs. */
export async function failingOutput({ state, runTests, model }: SurveyJob): Promise<string> {
  const command = state.request.failingCommand;
  try {
    return command === undefined || !model ? "" : clip((await runTests([], { command })).output, FAILURE_CHARACTERS);
  } catch (error) {
    if (cannotRunTests(error)) return "";
    throw error;
  }
}

/** The repository, searched for all that the task has said so far. */
export async function searchFor(job: SurveyJob): Promise<Search> {
  const { request, ledger } = job.state;
  const said = [`${request.selection?.path ?? ""} ${request.text}`, ...ledger.map(({ value }) => value)];
  return job.workspace.search([...said, request.failingCommand, await failingOutput(job)].join("\n"));
}
