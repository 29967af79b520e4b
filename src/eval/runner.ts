import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { AskfirstError } from "../core/errors.ts";
import type { Model } from "../core/ports.ts";
import { armsTaking, attemptAll, type Meter, meterOf, type Outcome } from "./attempts.ts";
import type { Benchmark, Identified, Row, WorkerIo } from "./benchmark.ts";
import type { Confinement } from "./hidden-tests.ts";
import { NO_MODEL, withModel, withOtherModels } from "./open-model.ts";
import type { EvalIo, EvalOptions, Report } from "./options.ts";
import { folderStore, repliesFolder } from "./reply-cache.ts";
import { startResults, writeSummary } from "./results.ts";
import { type RunRecord, recordOfModels, recordOfRun } from "./run-record.ts";

export type { Attempt, Row } from "./benchmark.ts";
export { stopIfInterrupted } from "./failures.ts";

type Options = EvalOptions & { seed?: number };

export function confinementOf({ sandbox }: EvalOptions, { signal }: EvalIo): Confinement {
  return { sandbox: sandbox ?? true, signal };
}

export function choose<Item extends { id: string }>(items: Item[], ids: string[] | undefined, flag: string): Item[] {
  const known = items.map(({ id }) => id);
  const unknown = ids?.find((id) => !known.includes(id));
  if (unknown === undefined) return items.filter(({ id }) => ids?.includes(id) ?? true);
  const message = `${flag} names ${JSON.stringify(unknown)}, which this run does not have.`;
  throw new AskfirstError("invalid_input", message, `Choose from ${known.join(", ")}.`);
}

function describeRow(row: Row): string {
  const { passed, harnessFailure, status, error } = row;
  const scored = passed ? "passed" : "failed";
  const verdict = harnessFailure === undefined ? scored : `harness failure (${harnessFailure})`;
  const outcome = [verdict, status && `patch ${status}`, error && "error"].filter(Boolean).join(", ");
  return `${outcome}; ${row.modelCalls} calls (${row.cachedCalls} cached), ${row.seconds.toFixed(1)} s`;
}

async function* runHere<Case extends Identified>(
  benchmark: Benchmark<Case>,
  tasks: Case[],
  meters: Map<string, Meter>,
  signal: AbortSignal,
): AsyncGenerator<Outcome> {
  await benchmark.prepare?.(tasks);
  for (const task of tasks) yield* attemptAll(benchmark, task, meters, signal);
}

function reportOf<Case>(benchmark: Benchmark<Case>, rows: Map<string, Row[]>, n: number, run: RunRecord): Report {
  const scored = new Map([...rows].map(([id, own]) => [id, own.filter((row) => row.harnessFailure === undefined)]));
  const failures = [...rows].map(([id, own]) => [id, own.length - (scored.get(id)?.length ?? 0)] as const);
  const failed = failures.filter(([, count]) => count > 0).map(([id, count]) => `${count} in ${id}`);
  const apart = failed.length > 0 ? `\n\nHarness failures, left out of the figures: ${failed.join(", ")}.` : "";
  const { json, table } = benchmark.summarise(scored);
  const { name, settings } = benchmark;
  const model = (run.model ?? NO_MODEL).name;
  return {
    json: { benchmark: name, model, ...settings, n, harnessFailures: Object.fromEntries(failures), ...json, run },
    table: `${name}: ${n} tasks on ${model}\n\n${table}${apart}`,
  };
}

interface Plan<Case> {
  arms: string[];
  tasks: Case[];
  model: Model;
  /** By arm. */
  others: Map<string, Model>;
}

async function carryOut<Case extends Identified>(
  benchmark: Benchmark<Case>,
  { arms: chosen, tasks: selected, model, others }: Plan<Case>,
  options: Options,
  io: EvalIo,
): Promise<Report> {
  const store = folderStore(repliesFolder(io.env));
  const common = meterOf(model, store, options.cache ?? true);
  const meters = new Map<string, Meter>();
  for (const arm of chosen) {
    const other = others.get(arm);
    const meter = other ? meterOf(other, store, options.cache ?? true) : common;
    if ((await benchmark.offers?.(arm, meter().model)) ?? true) meters.set(arm, meter);
  }
  const arms = [...meters.keys()];
  const tasks = selected.filter((task) => armsTaking(benchmark, arms, task).length > 0);
  const run = {
    ...(await recordOfRun(model === NO_MODEL ? null : model, options.seed, io)),
    ...(others.size > 0 && { models: await recordOfModels(others) }),
  };

  const rows = new Map<string, Row[]>(arms.map((arm) => [arm, []]));
  const out = await startResults(benchmark.name, arms, options, io);
  io.stderr(`Running ${tasks.length} tasks on ${model.name}. Rows go to ${out}\n`);
  const outcomes = options.workers
    ? (await import("./workers/spread.ts")).spread({ name: benchmark.name, arms, tasks, run, model }, options, io)
    : runHere(benchmark, tasks, meters, io.signal);
  const places = new Map(tasks.map((task, index) => [task.id, { index, labels: benchmark.labels?.(task) }]));
  for await (const { arm, row: bare } of outcomes) {
    const { id, ...rest } = bare;
    const { index = 0, labels } = places.get(id) ?? {};
    const row = { id, ...labels, ...rest };
    rows.get(arm)?.push(row);
    await appendFile(join(out, `${arm}.jsonl`), `${JSON.stringify(row)}\n`);
    io.stderr(`${index + 1}/${tasks.length} ${id} ${arm}: ${describeRow(row)}\n`);
  }
  const report = reportOf(benchmark, rows, tasks.length, run);
  await writeSummary(out, report.json);
  return report;
}

/** Every run starts its rows afresh. Only replies carry over, so a resumed run cannot hold rows of other code. */
export async function runBenchmark<Case extends Identified>(
  benchmark: Benchmark<Case>,
  options: Options,
  io: EvalIo | WorkerIo,
): Promise<Report> {
  // The tasks that a worker hands to these arms are this benchmark's own.
  if ("lend" in io) return io.lend(benchmark as unknown as Benchmark<Identified>);
  if (options.workers && !io.env.DATABASE_URL?.trim()) {
    const remedy = "Set it to the PostgreSQL that `askfirst worker --eval` uses.";
    throw new AskfirstError("invalid_config", "--workers needs DATABASE_URL.", remedy);
  }
  const offered = Object.keys(benchmark.arms).map((id) => ({ id }));
  const arms = choose(offered, options.arms, "--arms").map(({ id }) => id);
  const tasks = choose(await benchmark.tasks(), options.only, "--only");
  const named = Object.entries(benchmark.models ?? {}).filter(([arm]) => arms.includes(arm));
  const start = (model: Model): Promise<Report> =>
    withOtherModels(named, options, io, (others) => carryOut(benchmark, { arms, tasks, model, others }, options, io));
  return arms.every((arm) => benchmark.modelFree?.includes(arm)) ? start(NO_MODEL) : withModel(options, io, start);
}
