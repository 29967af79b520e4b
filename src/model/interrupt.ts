import { setTimeout } from "node:timers/promises";
import { AskfirstError } from "../core/errors.ts";

export function stopIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) {
    throw new AskfirstError("interrupted", "Interrupted.", "Run the command again to continue.");
  }
}

/** Waits, or throws `interrupted` as soon as the signal fires. */
export async function pause(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  await setTimeout(milliseconds, undefined, { signal }).catch(() => stopIfAborted(signal));
}
