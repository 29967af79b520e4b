import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { AskfirstError } from "../core/errors.ts";
import type { TestRun } from "../core/ports.ts";

export interface Launch {
  program: string;
  args: string[];
  /** The arguments are already quoted for cmd.exe. */
  verbatim?: boolean;
}

export interface ProcessOptions {
  cwd: string;
  env: Record<string, string>;
  timeoutSeconds: number;
  signal?: AbortSignal | undefined;
}

export interface Finished {
  ended: TestRun["ended"];
  /** Null when a signal ended it. */
  exitCode: number | null;
  output: string;
  milliseconds: number;
}

const MAX_OUTPUT_BYTES = 8 * 1024 * 1024;
const KEPT_HEAD = 16_000;
const KEPT_TAIL = 48_000;
/** How long to wait for pipes that a process outside the group still holds. */
const DRAIN_MILLISECONDS = 1000;
const MAX_TIMER_MILLISECONDS = 2 ** 31 - 1;

/** Runs a process within its time and output limits, and ends whatever it started. */
export function runProcess(launch: Launch, options: ProcessOptions): Promise<Finished> {
  const { cwd, env, timeoutSeconds, signal } = options;
  if (signal?.aborted) return Promise.reject(interrupted());
  return new Promise((settle, fail) => {
    const started = performance.now();
    const child = spawn(launch.program, launch.args, {
      cwd,
      env,
      stdio: ["ignore", "pipe", "pipe"],
      detached: process.platform !== "win32",
      windowsHide: true,
      windowsVerbatimArguments: launch.verbatim === true,
    });
    const output = new CappedText();
    let ended: Finished["ended"] = "exited";
    const kill = (): void => killTree(child);
    const stop = (reason: Finished["ended"]): void => {
      if (ended !== "exited") return;
      ended = reason;
      kill();
    };
    let timer = setTimeout(() => stop("timeout"), Math.min(timeoutSeconds * 1000, MAX_TIMER_MILLISECONDS));
    const release = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", kill);
      process.off("exit", kill);
    };
    signal?.addEventListener("abort", kill);
    process.on("exit", kill);
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        output.add(text);
        if (output.bytes > MAX_OUTPUT_BYTES) stop("output_limit");
      });
    }
    child.on("error", (cause) => {
      release();
      const message = `${launch.program} could not be started: ${cause.message}`;
      fail(new AskfirstError("sandbox_unavailable", message, "Check that it is installed and can be run.", { cause }));
    });
    child.on("exit", () => {
      kill();
      clearTimeout(timer);
      timer = setTimeout(() => {
        child.stdout.destroy();
        child.stderr.destroy();
      }, DRAIN_MILLISECONDS);
    });
    child.on("close", (exitCode) => {
      release();
      if (signal?.aborted) fail(interrupted());
      else settle({ ended, exitCode, output: output.text(), milliseconds: performance.now() - started });
    });
  });
}

/** Keeps the start and the end, where runners print what matters. */
export class CappedText {
  bytes = 0;
  private head = "";
  private tail = "";
  private dropped = 0;

  add(text: string): void {
    this.bytes += Buffer.byteLength(text);
    const room = KEPT_HEAD - this.head.length;
    this.head += text.slice(0, room);
    const rest = this.tail + text.slice(room);
    this.tail = rest.slice(-KEPT_TAIL);
    this.dropped += rest.length - this.tail.length;
  }

  text(): string {
    return this.head + (this.dropped > 0 ? `\n[${this.dropped} characters left out]\n` : "") + this.tail;
  }
}

function killTree(child: ChildProcess): void {
  if (child.pid === undefined) return;
  if (process.platform === "win32") {
    // Windows reuses the id of a process that has ended.
    if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"], { windowsHide: true });
    return;
  }
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // The group is already empty.
  }
}

function interrupted(): AskfirstError {
  return new AskfirstError("interrupted", "The test run was interrupted.", "Run the command again to continue.");
}
