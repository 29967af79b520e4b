import { hasCode, messageOf } from "../core/errors.ts";
import type { Model } from "../core/ports.ts";
import type { Arm, Attempt, Benchmark, Identified, Row } from "./benchmark.ts";
import { HarnessFailure, RUN_STOPPERS, stopIfInterrupted, withoutResume } from "./failures.ts";
import { meteredModel, type ReplyStore, warmUpOnce } from "./reply-cache.ts";
import { type Line, transcribe } from "./transcript.ts";

export interface Outcome {
  arm: string;
  row: Row;
}

/** Gives one attempt its model. */
export type Meter = () => ReturnType<typeof meteredModel>;

export function meterOf(model: Model, store: ReplyStore, read: boolean): Meter {
  const cache = { store, read, warmUp: warmUpOnce(model) };
  return () => meteredModel(model, cache);
}

async function measure<Case extends Identified>(
  arm: Arm<Case>,
  task: Case,
  { model, usage }: ReturnType<Meter>,
): Promise<Row> {
  const started = performance.now();
  const transcript: Line[] = [];
  const { milliseconds, passed, ...details } = await transcribe(transcript, () => arm(task, model)).catch(
    (error: unknown): Attempt => {
      if (hasCode(error, ...RUN_STOPPERS)) throw withoutResume(error);
      // A full disk, or any other refusal by the system, is no fault of the answer.
      const isSystems = error instanceof Error && "syscall" in error;
      const blame = error instanceof HarnessFailure || isSystems ? "harnessFailure" : "error";
      return { passed: false, [blame]: messageOf(error), milliseconds: performance.now() - started };
    },
  );
  const seconds = Math.round(milliseconds - usage.waitedMilliseconds + usage.replyMilliseconds) / 1000;
  return {
    id: task.id,
    passed,
    modelCalls: usage.calls,
    cachedCalls: usage.cachedCalls,
    seconds,
    transcript,
    ...details,
  };
}

export function armsTaking<Case>({ takes }: Benchmark<Case>, arms: string[], task: Case): string[] {
  return arms.filter((arm) => takes?.(arm, task) ?? true);
}

/** One task's arms run in turn and in one process, so that they share replies and the model's cached prefix. */
export async function* attemptAll<Case extends Identified>(
  benchmark: Benchmark<Case>,
  task: Case,
  meters: Map<string, Meter>,
  signal: AbortSignal,
): AsyncGenerator<Outcome> {
  for (const name of armsTaking(benchmark, [...meters.keys()], task)) {
    const [arm, meter] = [benchmark.arms[name], meters.get(name)];
    if (!arm || !meter) continue;
    const row = await measure(arm, task, meter());
    stopIfInterrupted(signal);
    yield { arm: name, row };
  }
}
