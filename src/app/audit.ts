import { z } from "zod";
import { AskfirstError } from "../core/errors.ts";
import type { LogEntry, TaskLog } from "../core/types.ts";
import { parseJson } from "../project/formats.ts";
import { chainProblem } from "../store/chain.ts";
import { loadTask, type Storage } from "./task-log.ts";

const exported = z.object({
  task: z.string(),
  head: z.string(),
  events: z.array(
    z.object({
      at: z.string(),
      type: z.string(),
      payload: z.record(z.string(), z.unknown()).nullable(),
      salt: z.string().nullable(),
      digest: z.string(),
      hash: z.string(),
    }),
  ),
});

/** `kept` is a head that the user noted earlier. The log may have grown since, but must still hold it. */
function judged(task: string, events: LogEntry[], head: string, kept: string | undefined): TaskLog {
  const start = kept?.trim().toLowerCase();
  if (start !== undefined && !/^[\da-f]{12,64}$/.test(start))
    throw new AskfirstError(
      "invalid_input",
      "The head is not a hash.",
      "Give it whole, or its first 12 characters or more.",
    );
  const holdsKept = start === undefined || events.some(({ hash }) => hash.startsWith(start));
  const problem = chainProblem(task, events, head) ?? (holdsKept ? null : "No event has the hash that you gave.");
  return { task, events, head, intact: problem === null, ...(problem === null ? {} : { problem }) };
}

export async function readLog(storage: Storage, typedId: string, kept?: string): Promise<TaskLog> {
  const { id } = (await loadTask(storage, typedId)).state;
  const { events, head } = await storage.store.readLog(storage.scope, id);
  return judged(id, events, head, kept);
}

/** Checks what `log --json` printed. It needs no database. */
export function verifyExport(path: string, text: string, kept?: string): TaskLog {
  const remedy = "Give a file that `askfirst log TASK --json` wrote.";
  let json: unknown;
  try {
    json = parseJson({ path, text });
  } catch (error) {
    throw error instanceof AskfirstError ? new AskfirstError("invalid_input", error.message, remedy) : error;
  }
  const { data, error } = exported.safeParse(json);
  if (data) return judged(data.task, data.events, data.head, kept);
  const [issue] = error.issues;
  throw new AskfirstError(
    "invalid_input",
    `${path} is not a task's log (${issue?.path.join(".")}: ${issue?.message}).`,
    remedy,
  );
}
