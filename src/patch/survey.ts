import { cannotRunTests } from "../core/errors.ts";
import type { Example, Findings, Gap } from "../core/gap.ts";
import type { Plan } from "../core/state.ts";
import { findExamples } from "../detect/examples.ts";
import { findGaps } from "../detect/gaps.ts";
import { findSignature } from "../detect/signature.ts";
import { isSource, relevantFiles } from "../repo/context.ts";
import { clip } from "../repo/excerpt.ts";
import { languageOf } from "../repo/syntax.ts";
import { definitionOf, locate, TARGET_KEY, type Target } from "../repo/target.ts";
import { review } from "./files/review.ts";
import { chooseFunction } from "./function/choose.ts";
import type { Gateway, Job } from "./job.ts";

const FAILURE_CHARACTERS = 8000;

/** A job that may have no model. */
export type SurveyJob = Omit<Job, "model"> & { model: Gateway | null };

export interface Survey extends Findings {
  examples: Example[];
  plan: Plan;
}

/** Where the change goes, what the request leaves open, and the examples that it gives. */
export async function survey(job: SurveyJob): Promise<Survey> {
  const { state, workspace, model } = job;
  const { request, ledger } = state;
  const failure = model ? await failingOutput(job) : "";
  const clues = [
    request.selection?.path,
    request.text,
    ...ledger.map(({ value }) => value),
    request.failingCommand,
    failure,
  ];
  const relevant = await relevantFiles(workspace, [...clues, await namedTests(job, failure)].join("\n"));
  const location = await locate(workspace, { request, ledger, relevant, failure });
  const named = location.path === null ? [] : [location.path];

  let { target } = location;
  const assumed: Findings["settled"] = [];
  if (!target && model?.size === "small") {
    job.report("Finding the function to write");
    target =
      state.plan?.target ??
      (await placeFunction({ ...job, model }, named.length > 0 ? named : relevant.filter(isSource)));
    if (target && named.length === 0)
      assumed.push({ key: TARGET_KEY, value: `The change goes in ${target.path}.`, source: "assumption" });
  }
  const files = [...new Set([...(target ? [target.path] : named), ...(state.plan?.files ?? []), ...relevant])];
  const plan: Plan = { files, ...(target ? { target } : {}) };

  const { gaps, settled, examples } = await readRequest(job, target);
  const found = { gaps: [...(location.gap ? [location.gap] : []), ...gaps], settled: [...settled, ...assumed] };
  if (model?.size !== "capable") return { ...found, examples, plan };
  job.report("Reading the request and the code");
  return { ...(await review({ ...job, model }, found, plan, failure)), examples };
}

async function failingOutput({ state, runTests }: SurveyJob): Promise<string> {
  const command = state.request.failingCommand;
  try {
    return command === undefined ? "" : clip((await runTests([], { command })).output, FAILURE_CHARACTERS);
  } catch (error) {
    if (cannotRunTests(error)) return "";
    throw error;
  }
}

/** A failing assertion's trace names the test, and only the test names the code that it calls. */
async function namedTests({ workspace, state }: SurveyJob, failure: string): Promise<string> {
  if (state.request.failingCommand === undefined) return "";
  const [first] = await relevantFiles(workspace, `${state.request.failingCommand}\n${failure}`);
  return first === undefined || isSource(first) ? "" : clip((await workspace.plain(first)) ?? "", FAILURE_CHARACTERS);
}

async function placeFunction(job: Job, paths: string[]): Promise<Target | null> {
  const signature = findSignature(job.state.request.text);
  const [path = job.workspace.files.find(isSource)] = paths;
  if (path !== undefined && languageOf(path) === null) return null;
  if (!signature) return chooseFunction(job, paths);
  const extension = path?.replace(/^.*\./, "") ?? "py";
  return { path: paths[0] ?? `${signature.name}.${extension}`, name: signature.name, signature: signature.text };
}

async function readRequest(
  { state, workspace }: SurveyJob,
  target: Target | null,
): Promise<Findings & { examples: Example[] }> {
  const { request, ledger } = state;
  const existing = target ? await definitionOf(workspace, target) : undefined;
  const signature = findSignature(target ? `def ${target.signature}:` : request.text);
  const language = target && languageOf(target.path);
  // A stub's documentation is part of the request. A finished function's may be what is to change.
  const text = existing?.stub ? `${request.text}\n${existing.doc}` : request.text;
  const about = {
    kind: "prompt" as const,
    ledger,
    ...(signature ? { signature } : {}),
    ...(language ? { language } : {}),
  };
  const { gaps, settled } = findGaps({ text, ...about });
  const examples = signature && language ? findExamples(text, signature.name, language) : [];

  // Failing tests say what is wanted, and a finished function has already decided what its name leaves open.
  if (request.failingCommand !== undefined) return { gaps: [], settled: [], examples };
  if (!existing || existing.stub) return { gaps, settled, examples };
  const decided = findGaps({ text: `add ${target?.signature}`, ...about }).gaps;
  const isOpen = (gap: Gap): boolean => !decided.some(({ key }) => key === gap.key);
  return { gaps: gaps.filter(isOpen), settled, examples };
}
