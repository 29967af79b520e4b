import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { AskfirstError, messageOf } from "../core/errors.ts";
import type { Model, Prompt } from "../core/ports.ts";
import type { NewEvent } from "../core/store.ts";
import type { Question } from "../core/types.ts";
import { converse } from "./conversation.ts";
import { withModel } from "./open-model.ts";
import type { EvalIo, ModelOptions } from "./options.ts";
import { withGenerate } from "./reply-cache.ts";
import type { Scratch } from "./scratch-repo.ts";

/** A whole run of askfirst, or only the model calls that such a run made. */
export type Job = { options: ModelOptions } & ({ request: string; scratch: Scratch } | { replay: Prompt[] });

export interface Measured {
  prompts: Prompt[];
  /** Opening, loading, calling and closing the model. */
  modelMilliseconds: number;
  testMilliseconds: number;
  peakBytes: number;
  status: string;
}

export type ChildMessage =
  | { type: "ready" }
  | { type: "question"; question: Question }
  | { type: "done"; measured: Measured }
  | { type: "failed"; error: Pick<AskfirstError, "code" | "message" | "remedy"> | string };

async function exchange<Answer>(message: ChildMessage, signal: AbortSignal): Promise<Answer> {
  process.send?.(message);
  const [answer] = await once(process, "message", { signal });
  return answer;
}

async function peakBytes(): Promise<number> {
  // On Linux a child's maxRSS starts at its parent's size; VmHWM is its own.
  const status = await readFile("/proc/self/status", "utf8").catch(() => "");
  return Number(/^VmHWM:\s*(\d+) kB/m.exec(status)?.[1] ?? process.resourceUsage().maxRSS) * 1024;
}

async function work(job: Job, model: Model, measured: Measured, signal: AbortSignal): Promise<void> {
  if ("replay" in job) {
    // A call that failed in the run fails here too, after taking the same memory.
    for (const prompt of job.replay) await model.generate(prompt, signal).catch(() => signal.throwIfAborted());
    return;
  }
  const { createSession } = await import("../app/session.ts");
  const onEvent = ({ type, payload }: NewEvent): void => {
    if (type === "sandbox_run") measured.testMilliseconds += Number(payload.testMilliseconds);
  };
  const { root, home } = job.scratch;
  const options = { repo: root, user: "eval", sandbox: job.options.sandbox, signal };
  const session = await createSession(options, { model, home, onEvent });
  try {
    const { task } = await converse(session, job.request, (question) =>
      exchange({ type: "question", question }, signal),
    );
    measured.status = task.patch?.status ?? "none";
  } finally {
    await session.close();
  }
}

async function measure(job: Job, io: EvalIo): Promise<Measured> {
  const measured: Measured = { prompts: [], modelMilliseconds: 0, testMilliseconds: 0, peakBytes: 0, status: "none" };
  const opened = performance.now();
  const workMilliseconds = await withModel(job.options, io, async (model) => {
    const started = performance.now();
    const timed = withGenerate(model, (prompt, signal) => {
      const called = performance.now();
      measured.prompts.push(prompt);
      return model.generate(prompt, signal).finally(() => {
        measured.modelMilliseconds += performance.now() - called;
      });
    });
    await work(job, timed, measured, io.signal);
    return performance.now() - started;
  });
  measured.modelMilliseconds += performance.now() - opened - workMilliseconds;
  return { ...measured, peakBytes: await peakBytes() };
}

/** The simulated user stays in the parent, so that its time and memory are not counted. */
export async function serveOverheadJob(io: EvalIo): Promise<void> {
  if (!process.send) {
    throw new AskfirstError("invalid_input", "This command is internal.", "Run `askfirst eval overhead`.");
  }
  const orphaned = new AbortController();
  process.once("disconnect", () => orphaned.abort());
  const signal = AbortSignal.any([io.signal, orphaned.signal]);
  const last = await measure(await exchange<Job>({ type: "ready" }, signal), { ...io, signal }).then(
    (measured): ChildMessage => ({ type: "done", measured }),
    (error: unknown): ChildMessage => ({
      type: "failed",
      error:
        error instanceof AskfirstError
          ? { code: error.code, message: error.message, remedy: error.remedy }
          : messageOf(error),
    }),
  );
  process.send(last, () => process.connected && process.disconnect());
}
