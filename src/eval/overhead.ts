import { fork } from "node:child_process";
import { AskfirstError } from "../core/errors.ts";
import { packageFile } from "../package-root.ts";
import type { User } from "./conversation.ts";
import { type EverydayTask, readEverydayTasks } from "./everyday-tasks.ts";
import { withModel } from "./open-model.ts";
import type { EvalIo, EvalOptions, Report } from "./options.ts";
import type { ChildMessage, Job, Measured } from "./overhead-child.ts";
import { choose, confinementOf, stopIfInterrupted } from "./runner.ts";
import { withScratchRepo } from "./scratch-repo.ts";
import { simulatedAnswer } from "./simulated-user.ts";
import { sum } from "./statistics.ts";
import { percent, renderTable } from "./table.ts";

interface Overhead {
  id: string;
  status: string;
  modelCalls: number;
  seconds: number;
  modelSeconds: number;
  testSeconds: number;
  ownSeconds: number;
  ownShare: number;
  peakMb: number;
  modelOnlyMb: number;
  extraMb: number;
}

/** `milliseconds` runs from the process's start to its exit, without the waits for the user. */
async function inChild(job: Job, user: User, io: EvalIo): Promise<Measured & { milliseconds: number }> {
  const started = performance.now();
  let userMilliseconds = 0;
  let measured: Measured | undefined;
  let failure: unknown;
  const child = fork(process.argv[1] ?? "", ["eval", "overhead-child"], {
    env: io.env,
    signal: io.signal,
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  const receive = async (message: ChildMessage): Promise<void> => {
    if (message.type === "ready") child.send(job);
    else if (message.type === "done") measured = message.measured;
    else if (message.type === "question") {
      const asked = performance.now();
      const answer = await user(message.question);
      userMilliseconds += performance.now() - asked;
      child.send(answer);
    } else if (typeof message.error === "string") failure = new Error(message.error);
    else failure = new AskfirstError(message.error.code, message.error.message, message.error.remedy);
  };
  const fail = (error: unknown): void => {
    failure ??= error;
    child.kill();
  };
  child.stderr?.setEncoding("utf8").on("data", io.stderr);
  child.on("error", fail).on("message", (message: ChildMessage) => receive(message).catch(fail));
  await new Promise((closed) => child.once("close", closed));
  stopIfInterrupted(io.signal);
  if (measured) return { ...measured, milliseconds: performance.now() - started - userMilliseconds };
  const message = `The measured process ended early (${child.signalCode ?? `exit code ${child.exitCode}`}).`;
  throw failure ?? new AskfirstError("model_unavailable", message, "Check that the model fits in memory.");
}

async function measureTask(task: EverydayTask, options: EvalOptions, io: EvalIo): Promise<Overhead> {
  const user: User = (question) => simulatedAnswer(task, question, confinementOf(options, io));
  const run = await withScratchRepo(task.files, (scratch) =>
    inChild({ options, request: task.request, scratch }, user, io),
  );
  io.stderr(`${task.id}: repeating its ${run.prompts.length} model calls without askfirst.\n`);
  const modelOnly = await inChild({ options, replay: run.prompts }, user, io);
  const own = run.milliseconds - run.modelMilliseconds - run.testMilliseconds;
  return {
    id: task.id,
    status: run.status,
    modelCalls: run.prompts.length,
    seconds: run.milliseconds / 1000,
    modelSeconds: run.modelMilliseconds / 1000,
    testSeconds: run.testMilliseconds / 1000,
    ownSeconds: own / 1000,
    ownShare: own / run.milliseconds,
    peakMb: run.peakBytes / 1e6,
    modelOnlyMb: modelOnly.peakBytes / 1e6,
    extraMb: (run.peakBytes - modelOnly.peakBytes) / 1e6,
  };
}

function render(runs: Overhead[]): string {
  return renderTable([
    ["task", "patch", "calls", "seconds", "model", "tests", "own", "own share", "peak MB", "model only", "extra MB"],
    ...runs.map((run) => [
      run.id,
      run.status,
      String(run.modelCalls),
      ...[run.seconds, run.modelSeconds, run.testSeconds, run.ownSeconds].map((seconds) => seconds.toFixed(2)),
      percent(run.ownShare),
      ...[run.peakMb, run.modelOnlyMb, run.extraMb].map((megabytes) => megabytes.toFixed(0)),
    ]),
  ]);
}

export async function evaluateOverhead(
  file: string | undefined,
  options: EvalOptions & { n: number },
  io: EvalIo,
): Promise<Report> {
  const all = await readEverydayTasks(file ?? packageFile("benchmarks/everyday/dev.yaml"));
  const tasks = options.only ? choose(all, options.only, "--only") : all.slice(0, options.n);
  // Opened here first, so that a download is not taken for part of a run.
  const model = await withModel(options, io, async ({ name }) => name);
  const runs: Overhead[] = [];
  for (const task of tasks) {
    io.stderr(`${task.id}: running askfirst in a new process.\n`);
    runs.push(await measureTask(task, options, io));
  }
  const ownShare = sum(runs.map((run) => run.ownSeconds)) / sum(runs.map((run) => run.seconds));
  const extraMb = Math.max(...runs.map((run) => run.extraMb));
  const totals = `askfirst's own share of the time: ${percent(ownShare)}. Most memory beyond the model's: ${extraMb.toFixed(0)} MB.`;
  return {
    json: { benchmark: "overhead", model, ownShare, extraMb, runs },
    table: `overhead: ${runs.length} tasks on ${model}\n\n${render(runs)}\n\n${totals}`,
  };
}
