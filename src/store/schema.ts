import type { Generated } from "kysely";
import type { Scope } from "../core/store.ts";

/** Times are ISO 8601. `state`, `payload`, `value` and `evidence` are JSON. */
export interface Tables {
  tasks: Scope & {
    sequence: Generated<number>;
    id: string;
    revision: number;
    status: string;
    state: string;
    created_at: string;
    updated_at: string;
  };
  leases: Scope & { task_id: string; holder: string; expires_at: string };
  events: Scope & { sequence: Generated<number>; task_id: string; at: string; type: string; payload: string | null };
  memories: Scope & { id: string; key: string; value: string; evidence: string; updated_at: string };
}

/** Entry N takes the schema from version N to N + 1. A released entry never changes: add another. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE tasks (
  sequence INTEGER PRIMARY KEY AUTOINCREMENT,
  tenant TEXT NOT NULL, user TEXT NOT NULL, repo TEXT NOT NULL, id TEXT NOT NULL,
  revision INTEGER NOT NULL, status TEXT NOT NULL, state TEXT NOT NULL,
  created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
  UNIQUE (tenant, user, repo, id)
) STRICT;
CREATE INDEX tasks_by_age ON tasks (tenant, user, repo, sequence);
CREATE TABLE leases (
  tenant TEXT NOT NULL, user TEXT NOT NULL, repo TEXT NOT NULL, task_id TEXT NOT NULL,
  holder TEXT NOT NULL, expires_at TEXT NOT NULL,
  PRIMARY KEY (tenant, user, repo, task_id)
) STRICT;
CREATE TABLE events (
  sequence INTEGER PRIMARY KEY AUTOINCREMENT,
  tenant TEXT NOT NULL, user TEXT NOT NULL, repo TEXT NOT NULL, task_id TEXT NOT NULL,
  at TEXT NOT NULL, type TEXT NOT NULL, payload TEXT
) STRICT;
CREATE INDEX events_by_task ON events (tenant, user, repo, task_id, sequence);
CREATE TABLE memories (
  tenant TEXT NOT NULL, user TEXT NOT NULL, repo TEXT NOT NULL, id TEXT NOT NULL,
  key TEXT NOT NULL, value TEXT NOT NULL, evidence TEXT NOT NULL, updated_at TEXT NOT NULL,
  PRIMARY KEY (tenant, user, repo, id),
  UNIQUE (tenant, user, repo, key)
) STRICT;`,
];
