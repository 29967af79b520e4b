import { AskfirstError, hasCode, messageOf } from "../core/errors.ts";

/** These say nothing about an arm, so they end the run and are never scored. */
export const RUN_STOPPERS = [
  "interrupted",
  "model_unavailable",
  "model_unsupported",
  "download_failed",
  "rate_limited",
  "endpoint_unreachable",
  "sandbox_unavailable",
  "runner_missing",
  "store_unavailable",
  "invalid_config",
  "not_a_repository",
] as const;

const RESUME = /continue with `askfirst resume \w+`/i;

/** The harness failed on one task, so its row says nothing about the answer. */
export class HarnessFailure extends Error {
  override readonly name = "HarnessFailure";
}

/** For the harness's own part of an attempt: setting up, playing the user, scoring. */
export async function asHarness<Result>(doing: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof HarnessFailure || hasCode(cause, ...RUN_STOPPERS)) throw cause;
    throw new HarnessFailure(`${doing}: ${messageOf(cause)}`, { cause });
  }
}

const stopped = (): AskfirstError =>
  new AskfirstError("interrupted", "The run was stopped.", "Run the same command again.");

export function stopIfInterrupted(signal: AbortSignal): void {
  if (signal.aborted) throw stopped();
}

/** A benchmark's task goes with its temporary home, so `askfirst resume` would not find it. */
export function withoutResume(error: unknown): unknown {
  if (!(error instanceof AskfirstError) || !RESUME.test(error.remedy)) return error;
  if (error.code === "interrupted") return stopped();
  return new AskfirstError(error.code, error.message, error.remedy.replace(RESUME, "run the same command again"));
}
