import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { AskfirstError } from "../../core/errors.ts";
import { isFolder, namesIn } from "../../sandbox/paths.ts";
import { withCachedModels } from "../cached-models.ts";
import { sampleOf } from "../locate/instances.ts";
import type { EvalIo, EvalOptions, Report } from "../options.ts";
import { resultsFolder } from "../results.ts";
import { confinementOf, runBenchmark } from "../runner.ts";
import { seededOrder } from "../seeded.ts";
import { armsFor, type Case, MODEL_ARMS } from "./arms.ts";
import type { Folders } from "./checkout.ts";
import { dockerEngine, type Engine, sandboxEngine } from "./engines.ts";
import { predictionLine, readInstances, readPredictions } from "./files.ts";
import { graderOn } from "./grade.ts";
import { modelReporter } from "./model-reporter.ts";
import { summariseSwebench } from "./summary.ts";

const NAME = "swebench";
const DEFAULT_SAMPLE = 30;
const MAX_TRIES = 100;
const writtenSchema = z.object({ id: z.string(), diff: z.string().optional(), diffs: z.array(z.string()).optional() });

interface Options extends EvalOptions, Folders {
  repos?: string[];
  n?: number;
  seed: number;
  k: number;
  hide: number;
  timeout: number;
  docker?: boolean;
  namespace: string;
  predictions?: string[];
  answerer?: string;
}

function refusal(message: string, remedy: string): AskfirstError {
  return new AskfirstError("invalid_input", message, remedy);
}

function checkOptions({ clones, envs, docker, k, hide }: Options, writesPatches: boolean): void {
  for (const folder of [clones, envs])
    if (folder !== undefined && !isFolder(folder)) throw refusal(`${folder} is not a folder.`, "Check its path.");
  if (k > MAX_TRIES) throw refusal(`--k cannot be ${k}.`, `Give at most ${MAX_TRIES}.`);
  if (hide > 100) throw refusal(`--hide cannot be ${hide}.`, "Give a percentage from 1 to 100.");
  if (clones === undefined && (writesPatches || !docker))
    throw refusal("This run needs the repositories.", "Give --clones, a folder with a clone of each as OWNER__NAME.");
  if (!writesPatches && !docker && envs === undefined)
    throw refusal("This run has nowhere to run tests.", "Give --envs or --docker.");
  if (process.platform === "win32") throw refusal("SWE-bench's tests need bash.", "Run this in WSL 2.");
}

function engineOf(options: Options, io: EvalIo): Engine | null {
  const limits = { ...confinementOf(options, io), timeoutSeconds: options.timeout };
  if (options.docker) return dockerEngine(options.namespace, io.env, limits);
  return options.envs === undefined ? null : sandboxEngine(options, limits);
}

/** Instances that are named, by --only or by a prediction, are all taken. Otherwise a sample is. */
async function casesOf(path: string, options: Options): Promise<Case[]> {
  const { clones, repos, only, seed, n } = options;
  const instances = await readInstances(path);
  const files = await Promise.all((options.predictions ?? []).map((file) => readPredictions(file, instances)));
  const unknown = only?.find((id) => !instances.has(id));
  if (unknown !== undefined) throw refusal(`${path} has no ${JSON.stringify(unknown)}.`, "Give --only an instance_id.");
  const all = [...instances.values()].map((each) => ({
    ...each,
    predictions: files.map((file) => file.get(each.id) ?? null),
  }));
  if (only) return all.filter(({ id }) => only.includes(id));
  if (files.length === 0 && clones !== undefined)
    return sampleOf(path, all, { clones, repos, seed, n: n ?? DEFAULT_SAMPLE });

  const wanted = all.filter(
    ({ repo, predictions }) =>
      (repos?.includes(repo) ?? true) && (files.length === 0 || predictions.some((patch) => patch !== null)),
  );
  if (wanted.length === 0) throw refusal(`No instance in ${path} is left to run.`, "Check --repos.");
  return seededOrder(wanted, seed, ({ id }) => id).slice(0, n ?? (files.length > 0 ? undefined : DEFAULT_SAMPLE));
}

/** The official format has one patch an instance, so each try gets a file. They are made from the rows on disk. */
async function writePredictions(out: string, arm: string, model: string, tries: number): Promise<void> {
  const folder = join(out, "predictions");
  const lines = (await readFile(join(out, `${arm}.jsonl`), "utf8")).split("\n").filter(Boolean);
  const rows = lines.map((line) => writtenSchema.parse(JSON.parse(line))).filter(({ diff }) => diff !== undefined);
  await mkdir(folder, { recursive: true });
  for (const name of namesIn(folder))
    if (new RegExp(`^${arm}(-\\d+)?\\.jsonl$`).test(name)) await rm(join(folder, name));
  for (let index = 0; index < tries; index++) {
    const text = rows.map(({ id, diff = "", diffs }) => predictionLine(id, `${arm}:${model}`, diffs?.[index] ?? diff));
    await writeFile(join(folder, `${arm}${index === 0 ? "" : `-${index + 1}`}.jsonl`), text.join(""));
  }
}

export async function evaluateSwebench(path: string, given: Options, io: EvalIo): Promise<Report> {
  const options = { ...given, arms: given.arms ?? (given.predictions && ["predictions"]) };
  const writing = MODEL_ARMS.filter((arm) => options.arms?.includes(arm) ?? true);
  checkOptions(options, writing.length > 0);
  const { clones, envs, k, seed, hide, timeout, docker, predictions } = options;
  const engine = engineOf(options, io);
  if (!engine) io.stderr("Without --envs or --docker, patches are written but not tested.\n");

  const report = await withCachedModels(options, io, async (open) => {
    const player = writing.includes("hidden") ? await open(options.answerer) : null;
    const answerer = player && modelReporter(player, io.signal);
    const setting = { clones, envs, k, seed, hide, answerer, confinement: confinementOf(options, io) };
    const tests = docker ? "docker" : engine && (setting.confinement.sandbox ? "sandbox" : "unconfined");
    const benchmark = {
      name: NAME,
      settings: { file: path, seed, k, hide, tests, timeout, reporter: player?.name ?? "rules", predictions },
      arms: armsFor({ ...setting, grader: engine && graderOn(engine) }, predictions !== undefined),
      modelFree: ["gold", "empty", "predictions"],
      tasks: () => casesOf(path, options),
      labels: ({ repo }: Case) => ({ cluster: repo }),
      summarise: summariseSwebench,
    };
    return runBenchmark(benchmark, options, io);
  });
  const out = resultsFolder(NAME, options, io);
  const { model } = z.object({ model: z.string() }).parse(report.json);
  for (const arm of writing) await writePredictions(out, arm, model, k);
  if (writing.length > 0) io.stderr(`Predictions are in ${join(out, "predictions")}\n`);
  return report;
}
