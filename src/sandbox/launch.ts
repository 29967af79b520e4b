import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Launch } from "./process.ts";

/** A program with its arguments, or a line for the system's shell. */
export type Command = [string, ...string[]] | string;

/** Real paths. Whatever is not hidden can be read, and only `writable` can be changed. */
export interface Access {
  hidden: string[];
  /** Exceptions inside hidden folders. */
  readable: string[];
  writable: string[];
}

const SHELL = "/bin/sh";
/** 1 GiB, in the 512-byte blocks of `ulimit -f`. */
const MAX_FILE_BLOCKS = 2 * 1024 * 1024;

/** How to start a command with capped memory: in the sandbox, or without one when `access` is null. */
export async function prepareLaunch(command: Command, memoryMb: number, access: Access | null): Promise<Launch> {
  if (process.platform === "win32" && access === null) return onWindows(command);
  // The data limit, because Node and Go reserve far more address space than they use.
  // Setting a limit fails only where it is already lower, or (memory on macOS) does not exist.
  const limits = `{ ulimit -d ${Math.ceil(memoryMb * 1024)}; ulimit -f ${MAX_FILE_BLOCKS}; ulimit -c 0; } 2>/dev/null`;
  const argv = typeof command === "string" ? [SHELL, "-c", command] : command;
  const script = `${limits}; exec ${argv.map(quote).join(" ")}`;
  // `exec` makes the sandbox our own child, so that it dies with us.
  return { program: SHELL, args: ["-c", access === null ? script : `exec ${await confine(script, access)}`] };
}

/**
 * Uses the runtime's per-system wrappers. Its SandboxManager is one global that starts proxies, opens shared
 * folders for writing and takes five times as long to import.
 */
async function confine(command: string, access: Access): Promise<string> {
  const rules = {
    command,
    binShell: SHELL,
    needsNetworkRestriction: true,
    readConfig: { denyOnly: access.hidden, allowWithinDeny: [...access.readable, ...access.writable, helperFolder()] },
    writeConfig: { allowOnly: access.writable, denyWithinAllow: [] },
  };
  if (process.platform === "darwin") {
    const macos = await import("@anthropic-ai/sandbox-runtime/dist/sandbox/macos-sandbox-utils.js");
    const allowOnly = [...access.writable, "/dev/null", "/dev/stdout", "/dev/stderr"];
    return macos.wrapCommandWithSandboxMacOS({ ...rules, writeConfig: { allowOnly, denyWithinAllow: [] } });
  }
  if (process.platform !== "linux") throw new Error(`There is no sandbox for ${process.platform}.`);
  const linux = await import("@anthropic-ai/sandbox-runtime/dist/sandbox/linux-sandbox-utils.js");
  // The runtime searches the current folder for files to keep read-only. All of it is read-only here.
  return linux.wrapCommandWithSandboxLinux({ ...rules, ripgrepConfig: { command: "true" } });
}

/** The program that blocks Unix sockets starts inside the sandbox, and is often installed under the home folder. */
function helperFolder(): string {
  const manifest = createRequire(import.meta.url).resolve("@anthropic-ai/sandbox-runtime/package.json");
  return join(dirname(manifest), "vendor", "seccomp");
}

function onWindows(command: Command): Launch {
  if (typeof command !== "string") return { program: command[0], args: command.slice(1) };
  return { program: process.env.ComSpec ?? "cmd.exe", args: ["/d", "/s", "/c", `"${command}"`], verbatim: true };
}

export function quote(word: string): string {
  return /^[\w./:@%+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
