import type { FileChange } from "./change.ts";
import type { TaskState } from "./state.ts";
import type { Memory } from "./types.ts";

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

export interface Prompt {
  messages: Message[];
  maxTokens: number;
  /** 0, the default, is greedy. */
  temperature?: number;
  seed?: number;
  /** How the reply begins, and the texts that end it (left out of the reply). A model that cannot be prefilled ignores both. */
  prefill?: { text: string; stop: string[] };
  /** A JSON Schema. A local model is held to it by a grammar; a hosted one is only asked, so callers validate. */
  schema?: Record<string, unknown>;
}

export interface Reply {
  /** The whole reply, starting with the prefill where that was used. */
  text: string;
  cutOff: boolean;
  /** `reused` counts the input tokens that came from a cached prefix. */
  tokens: { input: number; output: number; reused: number };
}

export interface Model {
  readonly name: string;
  /** `local`, or the origin that prompts are sent to. */
  readonly destination: string;
  /** A small model writes one function at a time. A capable one also plans, asks and edits several files. */
  readonly size: "small" | "capable";
  readonly contextTokens: number;
  generate(prompt: Prompt, signal?: AbortSignal): Promise<Reply>;
  close(): Promise<void>;
}

export type Framework = "pytest" | "unittest" | "node:test" | "vitest" | "jest" | "command";

export interface TestCase {
  /** The same in every run. */
  id: string;
  /** Relative to the repository's root, with forward slashes. */
  file: string;
  /** `unloadable` stands for a whole file that could not be imported or collected. */
  outcome: "passed" | "failed" | "skipped" | "unloadable";
  /** The error's type and message first, then its trace. Empty when it passed. */
  message: string;
}

export interface TestRun {
  /** It exited 0 within its limits, and no case failed. */
  ok: boolean;
  ended: "exited" | "timeout" | "output_limit";
  /** Empty for a plain command, where only the exit code speaks. */
  cases: TestCase[];
  /** Capped, and with repository-relative paths in place of the scratch folder's. */
  output: string;
}

export type TestSelection = { framework: Exclude<Framework, "command">; files: string[] } | { command: string };

/** A scratch copy of the repository in which tests run. */
export interface TestBench {
  /** Runs on the working tree plus exactly these changes, whatever earlier runs wrote. */
  run(changes: FileChange[], selection: TestSelection, signal?: AbortSignal): Promise<TestRun>;
  close(): Promise<void>;
}

export interface Scope {
  tenant: string;
  user: string;
  repo: string;
}

export interface NewEvent {
  type: string;
  /** JSON. */
  payload: Record<string, unknown>;
}

export interface LoggedEvent {
  sequence: number;
  /** ISO 8601. */
  at: string;
  type: string;
  /** Null once erased. */
  payload: Record<string, unknown> | null;
}

export interface StoredTask {
  state: TaskState;
  revision: number;
}

export interface Store {
  /** Saves the state and its events together, and returns the new revision. Revision 0 creates; a stale one is a `store_conflict`. */
  saveTask(scope: Scope, state: TaskState, revision: number, events: NewEvent[]): Promise<number>;
  loadTask(scope: Scope, id: string): Promise<StoredTask | null>;
  /** Newest first. */
  listTasks(scope: Scope, limit: number): Promise<TaskState[]>;
  /** Takes or renews the task's lease. False while another holder's has not expired. */
  takeLease(scope: Scope, id: string, holder: string, milliseconds: number): Promise<boolean>;
  releaseLease(scope: Scope, id: string, holder: string): Promise<void>;
  appendEvent(scope: Scope, taskId: string, event: NewEvent): Promise<void>;
  listEvents(scope: Scope, taskId: string): Promise<LoggedEvent[]>;
  erasePayloads(scope: Scope, taskId: string): Promise<void>;
  /** One memory a key: the same value gains evidence, and another value replaces it. */
  remember(scope: Scope, key: string, value: string, taskId: string): Promise<void>;
  listMemories(scope: Scope): Promise<Memory[]>;
  /** False when there is no such memory. */
  forget(scope: Scope, id: string): Promise<boolean>;
  close(): Promise<void>;
}
