// A node:test reporter that writes one JSON line for each case.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const MAX_STDERR_LENGTH = 20_000;

export default async function* report(events) {
  const stderr = new Map();
  const counts = new Map();
  const titles = [];
  for await (const { type, data } of events) {
    if (!data?.file) continue;
    const file = data.file.startsWith("file:") ? fileURLToPath(data.file) : resolve(data.file);
    if (type === "test:stderr") stderr.set(file, ((stderr.get(file) ?? "") + data.message).slice(-MAX_STDERR_LENGTH));
    if (type === "test:start") titles.splice(data.nesting, titles.length, data.name);
    if (type !== "test:pass" && type !== "test:fail") continue;
    const error = data.details?.error;
    // Node reports a file as a test when it has no tests, or when its process fails.
    if (data.nesting === 0 && resolve(data.name) === file) {
      const outcome = counts.has(file) ? "failed" : "unloadable";
      const message = stderr.get(file) ?? `Error: the process ended with ${error?.signal ?? error?.exitCode}`;
      if (type === "test:fail") yield line({ file, name: "", outcome, message });
      continue;
    }
    if (data.details?.type === "suite" && (!error || error.failureType === "subtestsFailed")) continue;
    const title = [...titles.slice(0, data.nesting), data.name].join(" > ");
    const seen = counts.get(file) ?? new Map();
    const count = (seen.get(title) ?? 0) + 1;
    counts.set(file, seen.set(title, count));
    const outcome = data.skip || data.todo ? "skipped" : type === "test:pass" ? "passed" : "failed";
    const message = outcome === "failed" ? describe(error?.cause instanceof Object ? error.cause : error) : "";
    yield line({ file, name: count > 1 ? `${title} #${count}` : title, outcome, message });
  }
}

function describe(error) {
  const frames = String(error?.stack ?? "")
    .split("\n")
    .filter((frame) => /^\s+at /.test(frame) && !frame.includes("node:"));
  return [`${error?.name ?? "Error"}: ${error?.message ?? "the test failed"}`, ...frames].join("\n");
}

function line(result) {
  return `${JSON.stringify(result)}\n`;
}
