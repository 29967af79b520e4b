import type { TaskState } from "./state.ts";
import type { LogEntry, Memory } from "./types.ts";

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
  /** The task's events in order, and the hash that the last of them should have. */
  readLog(scope: Scope, taskId: string): Promise<{ events: LogEntry[]; head: string }>;
  /** Keeps the events and their chain, and adds one that says so. */
  erasePayloads(scope: Scope, taskId: string): Promise<void>;
  /** One memory a key: the same value gains evidence, and another value replaces it. */
  remember(scope: Scope, key: string, value: string, taskId: string): Promise<void>;
  listMemories(scope: Scope): Promise<Memory[]>;
  /** False when there is no such memory. */
  forget(scope: Scope, id: string): Promise<boolean>;
  close(): Promise<void>;
}
