// Runs every program on every call, and prints the outcomes. It runs in the sandbox, beside job.json.
// A program gets its own process and answers on a pipe of its own, so what it prints reaches nobody.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const LOAD_MILLISECONDS = 15_000;
/** A process times its own calls. This is for those that it cannot stop. */
const STUCK_MILLISECONDS = 1000;
/** After this many calls that stick or end the process, a program's remaining calls count as crashes. */
const MAX_RESTARTS = 12;

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const { language, name, programs, calls } = JSON.parse(readFileSync(beside("job.json"), "utf8"));
const [interpreter, script] =
  language === "python"
    ? [process.platform === "win32" ? "python" : "python3", "witness_calls.py"]
    : [process.execPath, "witness-calls.mjs"];

/** The outcomes of these calls, up to one that sticks or ends the process. Null when the program does not load. */
function attempt(program, indices, hashSeed) {
  return new Promise((settle) => {
    const child = spawn(interpreter, [beside(script)], {
      stdio: ["pipe", "ignore", "ignore", "pipe"],
      env: { ...process.env, PYTHONHASHSEED: hashSeed },
    });
    let outcomes = null;
    let timer = setTimeout(end, LOAD_MILLISECONDS);
    function end() {
      clearTimeout(timer);
      child.kill("SIGKILL");
      child.stdio[3].destroy();
      settle(outcomes && [...outcomes]);
    }
    child.on("error", end).on("close", end);
    child.stdin.on("error", () => undefined);
    child.stdin.end(JSON.stringify({ ...program, name, calls: indices.map((index) => calls[index]) }));
    createInterface({ input: child.stdio[3] }).on("line", (line) => {
      clearTimeout(timer);
      timer = setTimeout(end, STUCK_MILLISECONDS);
      // The first line says that the program has loaded.
      if (outcomes === null) outcomes = [];
      else outcomes.push(line);
      if (outcomes.length === indices.length) end();
    });
  });
}

async function pass(program, indices, hashSeed) {
  const found = new Map();
  let left = indices;
  for (let restarts = 0; restarts <= MAX_RESTARTS; restarts++) {
    const outcomes = await attempt(program, left, hashSeed);
    if (outcomes === null) return restarts === 0 ? null : found;
    for (const [at, outcome] of outcomes.entries()) if (outcome !== "null") found.set(left[at], outcome);
    left = left.slice(outcomes.length + 1);
    if (left.length === 0) break;
  }
  return found;
}

/** The second pass, backwards in a new process, exposes results that depend on chance, on earlier calls or on hashing. */
async function outcomesOf(program) {
  const first = await pass(program, [...calls.keys()], "0");
  if (first === null) return null;
  const second = first.size > 0 ? await pass(program, [...first.keys()].reverse(), "1") : null;
  return calls.map((_, index) =>
    first.has(index) && first.get(index) === second?.get(index) ? JSON.parse(first.get(index)) : null,
  );
}

console.log(`askfirst-witness ${JSON.stringify(await Promise.all(programs.map(outcomesOf)))}`);
