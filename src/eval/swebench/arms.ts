import { hasCode, messageOf } from "../../core/errors.ts";
import type { Model } from "../../core/ports.ts";
import { HarnessFailure, RUN_STOPPERS } from "../failures.ts";
import type { Confinement, Score } from "../hidden-tests.ts";
import { goldFiles } from "../locate/instances.ts";
import type { Attempt } from "../runner.ts";
import { SKIP } from "../simulated-user.ts";
import { modelForTry, type Prediction, predict, type Reporter } from "./attempt.ts";
import { environmentOf, type Folders, linkEnvironment, withBaseCommit } from "./checkout.ts";
import type { Instance } from "./files.ts";
import type { Grader } from "./grade.ts";
import { reporterOf, shorten } from "./hiding.ts";
import type { ModelReporter } from "./model-reporter.ts";

export const MODEL_ARMS = ["askfirst", "hidden", "shortened"];
const NOT_TESTED = "Nothing was tested: give --envs or --docker.";

/** `predictions` has a patch from each file that is scored, or null where that file has none. */
export type Case = Instance & { predictions: (string | null)[] };

/** `diffs` has each try's patch, when there are several. */
type Arm = (task: Case, model: Model) => Promise<Attempt & { diffs?: string[] }>;

interface Setting extends Folders {
  /** Null when patches are only written. */
  grader: Grader | null;
  confinement: Confinement;
  k: number;
  seed: number;
  /** The percentage of an issue's details that is hidden. */
  hide: number;
  /** A model that plays the reporter, in place of the rules. */
  answerer: ModelReporter | null;
}

async function withGold({ grader }: Setting, instance: Instance): Promise<Grader> {
  if (!grader) throw new HarnessFailure(NOT_TESTED);
  await grader.requireGold(instance);
  return grader;
}

/** Tests that cannot tell the gold patch from none can judge no other. */
async function soundGrader(setting: Setting, instance: Instance): Promise<Grader> {
  const grader = await withGold(setting, instance);
  await grader.requireFailing(instance);
  return grader;
}

async function gradeEach(
  grader: Grader,
  instance: Instance,
  patches: string[],
): Promise<Score & Pick<Attempt, "samples">> {
  const scores: Score[] = [];
  for (const patch of patches)
    scores.push(patch.trim() === "" ? { passed: false, failure: "No patch." } : await grader.grade(instance, patch));
  return { passed: false, ...scores[0], samples: scores.map(({ passed }) => passed) };
}

/** An error in one try loses only that try. */
function tryOnce(
  setting: Setting,
  instance: Instance,
  told: Parameters<typeof predict>[1],
  model: Model,
): Promise<Prediction> {
  return withBaseCommit(instance, setting, async (scratch) => {
    const environment = environmentOf(instance, setting);
    if (environment) await linkEnvironment(scratch.root, environment);
    const started = performance.now();
    return predict(scratch, told, model, setting.confinement).catch((error: unknown) => {
      if (error instanceof HarnessFailure || hasCode(error, ...RUN_STOPPERS)) throw error;
      return { error: messageOf(error), diff: "", wouldAsk: false, milliseconds: performance.now() - started };
    });
  });
}

async function attempt(
  setting: Setting,
  instance: Instance,
  { issue, newReporter }: { issue: string; newReporter?: () => Reporter },
  model: Model,
): ReturnType<Arm> {
  const grader = setting.grader && (await soundGrader(setting, instance));
  const next = (index: number): Promise<Prediction> =>
    tryOnce(setting, instance, { issue, reporter: newReporter?.() ?? null }, modelForTry(model, index));
  const { wouldAsk, ...first } = await next(0);
  const tries = [first];
  while (tries.length < setting.k) tries.push(await next(tries.length));

  const diffs = tries.map(({ diff }) => diff);
  const touched = goldFiles({ ...instance, patch: first.diff });
  const isRightFile = goldFiles(instance).some((path) => touched.includes(path));
  return {
    ...(grader ? await gradeEach(grader, instance, diffs) : { passed: false, harnessFailure: NOT_TESTED }),
    ...first,
    ...(diffs.length > 1 && { diffs }),
    milliseconds: tries.reduce((sum, { milliseconds }) => sum + milliseconds, 0),
    metrics: { wouldAsk: Number(wouldAsk), patched: Number(first.diff !== ""), rightFile: Number(isRightFile) },
  };
}

function shortenedArm(setting: Setting, mayAsk: boolean): Arm {
  const { answerer, seed, hide } = setting;
  return async (instance, model) => {
    const shortened = shorten(instance.problem_statement, `${seed}:${instance.id}`, hide);
    function newReporter(): Reporter {
      const byRules = reporterOf(shortened);
      return async (question) => (answerer ? answerer(question, instance.problem_statement) : byRules(question));
    }
    const row = await attempt(setting, instance, { issue: shortened.text, ...(mayAsk && { newReporter }) }, model);
    return {
      ...row,
      due: shortened.hidden.length > 0,
      gapTypes: [...new Set(shortened.hidden.map(({ type }) => type))],
      ...(mayAsk && { goodQuestion: (row.questions ?? []).some(({ answer }) => answer !== SKIP) }),
    };
  };
}

export function armsFor(setting: Setting, hasPredictions: boolean): Record<string, Arm> {
  const fixed =
    (patchOf: (instance: Instance) => string): Arm =>
    async (instance) => ({
      ...(await (await withGold(setting, instance)).grade(instance, patchOf(instance))),
      milliseconds: 0,
    });
  const predictions: Arm = async (task) => {
    const patches = task.predictions.map((patch) => patch ?? "");
    return { ...(await gradeEach(await soundGrader(setting, task), task, patches)), diff: patches[0], milliseconds: 0 };
  };
  return {
    gold: fixed(({ patch }) => patch),
    empty: fixed(() => ""),
    askfirst: (instance, model) => attempt(setting, instance, { issue: instance.problem_statement }, model),
    hidden: shortenedArm(setting, true),
    shortened: shortenedArm(setting, false),
    ...(hasPredictions && { predictions }),
  };
}
