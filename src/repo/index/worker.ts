import { parentPort, workerData } from "node:worker_threads";
import { type IndexEntry, indexFile } from "./entry.ts";

parentPort?.on("message", async (batch: Pick<IndexEntry, "path" | "stamp">[]) => {
  const entries: IndexEntry[] = [];
  for (const file of batch) entries.push(await indexFile(String(workerData), file));
  parentPort?.postMessage(entries);
});
