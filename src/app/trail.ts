import type { NewEvent } from "../core/store.ts";

/** What every step needs to leave a record and to be stopped. */
export interface Trail {
  log(event: NewEvent): Promise<void>;
  mask(text: string): string;
  signal: AbortSignal | undefined;
}

/** For a command that belongs to no task, and so keeps no log. */
export function unlogged(mask: Trail["mask"], signal: Trail["signal"]): Trail {
  return { log: () => Promise.resolve(), mask, signal };
}
