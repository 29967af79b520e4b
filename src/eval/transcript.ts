import { AsyncLocalStorage } from "node:async_hooks";
import type { TestRun } from "../core/ports.ts";
import { clip } from "../repo/excerpt.ts";

const MAX_CHARACTERS = 2000;
const MAX_LINES = 60;

export interface Line {
  role: "request" | "prompt" | "reply" | "question" | "answer" | "tests";
  text: string;
}

const current = new AsyncLocalStorage<Line[]>();

/** Adds to the transcript of the attempt in hand. Outside one it does nothing. */
export function note(role: Line["role"], text: string): void {
  const lines = current.getStore();
  // The last line is the latest, so that a long attempt still shows how it ended.
  if (text.trim() !== "") lines?.splice(MAX_LINES - 1, 1, { role, text: clip(text, MAX_CHARACTERS) });
}

const noted = new WeakSet<TestRun>();

/** A task that needs a result again is handed the same run, which would read as a new one. */
export function noteTestRun(run: TestRun): void {
  if (!noted.has(run)) note("tests", run.output);
  noted.add(run);
}

export function transcribe<Result>(lines: Line[], work: () => Promise<Result>): Promise<Result> {
  return current.run(lines, work);
}

/** For the simulated user's own work, which the arm never sees. */
export function offTheRecord<Result>(work: () => Promise<Result>): Promise<Result> {
  return current.run([], work);
}
