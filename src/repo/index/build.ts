import { once } from "node:events";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setImmediate as letSignalsIn } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { packageFile } from "../../package-root.ts";
import { type IndexEntry, indexFile } from "./entry.ts";

type Wanted = Pick<IndexEntry, "path" | "stamp">;

const BATCH_FILES = 16;
/** A thread takes as long to start as this many files take to parse. */
const FILES_A_THREAD = 150;
/** Each holds a parser of about 100 MB. */
const MAX_THREADS = 3;

/** Indexes these files, in any order, on several threads when there are many. */
export async function indexFiles(root: string, files: Wanted[], signal?: AbortSignal): Promise<IndexEntry[]> {
  const entries: IndexEntry[] = [];
  const left = [...files];

  async function drain(index: (batch: Wanted[]) => Promise<IndexEntry[]>): Promise<void> {
    while (left.length > 0) {
      signal?.throwIfAborted();
      entries.push(...(await index(left.splice(-BATCH_FILES))));
    }
  }
  async function here(batch: Wanted[]): Promise<IndexEntry[]> {
    await letSignalsIn();
    return Promise.all(batch.map((file) => indexFile(root, file)));
  }

  const script = packageFile("dist/index-worker.js");
  const threads = Math.min(MAX_THREADS, availableParallelism(), Math.floor(files.length / FILES_A_THREAD));
  if (threads < 2 || !existsSync(script)) {
    await drain(here);
    return entries;
  }
  const workers = Array.from({ length: threads }, () => new Worker(script, { workerData: root, execArgv: [] }));
  try {
    await Promise.all(workers.map((worker) => drain((batch) => ask(worker, batch))));
    return entries;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

async function ask(worker: Worker, batch: Wanted[]): Promise<IndexEntry[]> {
  worker.postMessage(batch);
  const [entries] = await once(worker, "message");
  return entries as IndexEntry[];
}
