import { createHash, randomBytes } from "node:crypto";
import type { LogEntry } from "../core/types.ts";

/** The event that erasing leaves behind. A payload that is gone without one after it was taken out by hand. */
export const ERASED = "erase";

export type Seal = Pick<LogEntry, "salt" | "digest" | "hash">;
type Content = Pick<LogEntry, "at" | "type" | "payload">;

/** With sorted keys, so that a tool which lays an export out anew changes no hash. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    typeof inner === "object" && inner !== null && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
}

function hashOf(...parts: unknown[]): string {
  return createHash("sha256").update(canonicalJson(parts)).digest("hex");
}

/** `previous` is empty for a task's first event. So is the digest of a payload that was erased before it was sealed. */
export function seal(task: string, previous: string, { at, type, payload }: Content): Seal {
  const salt = payload === null ? null : randomBytes(16).toString("hex");
  const digest = payload === null ? "" : hashOf(salt, payload);
  return { salt, digest, hash: hashOf(previous, task, at, type, digest) };
}

/** The first thing in a log that does not hold, or null. */
export function chainProblem(task: string, events: LogEntry[], head: string): string | null {
  const lastErased = events.findLastIndex(({ type }) => type === ERASED);
  let previous = "";
  for (const [index, { at, type, payload, salt, digest, hash }] of events.entries()) {
    const which = `Event ${index + 1}`;
    if (hash !== hashOf(previous, task, at, type, digest))
      return `${which} was changed, moved, or follows one that was removed.`;
    if (payload !== null && digest !== hashOf(salt, payload)) return `${which} has another payload than was recorded.`;
    if (payload === null && digest !== "" && index >= lastErased)
      return `${which} has lost its payload, and no erasure is recorded.`;
    previous = hash;
  }
  if (events.length === 0) return "The log has no events.";
  return previous === head ? null : `The log does not end where it should, after event ${events.length}.`;
}
