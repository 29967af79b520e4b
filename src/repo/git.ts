import { type ChildProcessByStdio, execFile, spawn } from "node:child_process";
import { lstatSync, realpathSync, type Stats, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Readable, Writable } from "node:stream";
import { AskfirstError } from "../core/errors.ts";

/** Absolute, real paths. `commonDir` is shared by all of a repository's worktrees. */
export interface Repository {
  root: string;
  gitDir: string;
  commonDir: string;
}

interface GitResult {
  exitCode: number;
  bytes: Buffer;
  stdout: string;
  stderr: string;
}

const MAX_LISTING_BYTES = 256 * 1024 * 1024;
/** Keeps a command line within the 32,767 characters that Windows allows. */
const WORDS_PER_SEARCH = 100;
/** Git sets these for its hooks. They would make it answer about another repository than the one named. */
const REDIRECTING_VARIABLES = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX"];

export async function findRepository(dir: string): Promise<Repository> {
  const start = resolve(dir);
  if (!isFolder(start)) {
    throw new AskfirstError(
      "not_a_repository",
      `${start} is not a folder.`,
      "Check the path: it must be a repository's folder.",
    );
  }
  const { exitCode, stdout, stderr } = await git(start, [
    "rev-parse",
    "--show-toplevel",
    "--git-dir",
    "--git-common-dir",
  ]);
  const [root, gitDir, commonDir] = stdout.split(/\r?\n/);
  if (exitCode !== 0 || !root || !gitDir || !commonDir) throw refusal(start, stderr);
  // Git's relative answers start from the real folder, not from a link to it.
  const real = (path: string): string => realpathSync.native(resolve(realpathSync.native(start), path));
  return { root: real(root), gitDir: real(gitDir), commonDir: real(commonDir) };
}

/** Tracked files and untracked ones that are not ignored, as they exist now, with those of submodules. Sorted. */
export async function listFiles(root: string): Promise<string[]> {
  return [...(await statFiles(root)).keys()];
}

/** The same, each with its size and times. Links are not followed. */
export async function statFiles(root: string): Promise<Map<string, Stats>> {
  const { files, nested } = await listOwnEntries(root);
  for (const folder of nested) {
    for (const [path, stats] of await statFiles(join(root, folder))) files.push([`${folder}/${path}`, stats]);
  }
  return new Map(files.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Text files that hold any of these fixed, whole words. Sorted. */
export async function filesMentioning(root: string, words: string[]): Promise<string[]> {
  const wanted = [...new Set(words)].filter((word) => word.trim() !== "" && !/[\0\r\n]/.test(word));
  if (wanted.length === 0) return [];
  const found = new Set<string>();
  for (let first = 0; first < wanted.length; first += WORDS_PER_SEARCH) {
    const patterns = wanted.slice(first, first + WORDS_PER_SEARCH).flatMap((word) => ["-e", word]);
    const flags = ["-lzIwF", "--untracked", "--no-color", "--no-recurse-submodules"];
    const { exitCode, stdout, stderr } = await git(root, ["grep", ...flags, ...patterns]);
    if (exitCode > 1) throw refusal(root, stderr);
    for (const path of stdout.split("\0")) if (path !== "") found.add(path);
  }
  // Git cannot search untracked files and submodules in one call.
  const nested = lookUp(join(root, ".gitmodules")) ? (await listOwnEntries(root)).nested : [];
  for (const folder of nested) {
    for (const path of within(folder, await filesMentioning(join(root, folder), wanted))) found.add(path);
  }
  return [...found].sort();
}

async function listOwnEntries(root: string): Promise<{ files: [string, Stats][]; nested: string[] }> {
  const { exitCode, stdout, stderr } = await git(root, [
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  ]);
  if (exitCode !== 0) throw refusal(root, stderr);
  const files: [string, Stats][] = [];
  const nested: string[] = [];
  // A file in a merge conflict is listed once for each side.
  for (const path of new Set(stdout.split("\0"))) {
    const stats = path === "" ? null : lookUp(`${root}/${path}`);
    if (stats?.isFile() || stats?.isSymbolicLink()) files.push([path, stats]);
    else if (stats?.isDirectory() && lookUp(join(root, path, ".git"))) nested.push(path.replace(/\/$/, ""));
  }
  return { files, nested };
}

function within(folder: string, paths: string[]): string[] {
  return paths.map((path) => `${folder}/${path}`);
}

function lookUp(path: string): Stats | null {
  try {
    return lstatSync(path);
  } catch {
    return null;
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function refusal(folder: string, stderr: string): AskfirstError {
  return new AskfirstError(
    "not_a_repository",
    `${folder} is not in a git repository that askfirst can use. Git says: ${stderr.trim() || "nothing"}`,
    "Run askfirst inside a repository's working tree, pass one with --repo, or create one with `git init`.",
  );
}

/** What git prints, or a `not_a_repository` error with git's words. */
export async function gitOutput(root: string, args: string[], extra: NodeJS.ProcessEnv = {}): Promise<Buffer> {
  const { exitCode, bytes, stderr } = await git(root, args, extra);
  if (exitCode !== 0) throw refusal(root, stderr);
  return bytes;
}

function environmentWith(extra: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !REDIRECTING_VARIABLES.includes(name)));
  return { ...env, ...extra };
}

/** A repository's own config can name any program as its file monitor. */
const safeArgs = (cwd: string, args: string[]): string[] => ["-c", "core.fsmonitor=false", "-C", cwd, ...args];

/** For a command that reads its standard input. */
export function startGit(
  cwd: string,
  args: string[],
  extra: NodeJS.ProcessEnv = {},
): ChildProcessByStdio<Writable, Readable, Readable> {
  return spawn("git", safeArgs(cwd, args), { env: environmentWith(extra), windowsHide: true });
}

export function git(cwd: string, args: string[], extra: NodeJS.ProcessEnv = {}): Promise<GitResult> {
  return new Promise((settle, fail) => {
    const options = {
      env: environmentWith(extra),
      maxBuffer: MAX_LISTING_BYTES,
      windowsHide: true,
      encoding: "buffer" as const,
    };
    execFile("git", safeArgs(cwd, args), options, (error, bytes, stderr) => {
      const output = { bytes, stdout: bytes.toString(), stderr: stderr.toString() };
      if (error === null) settle({ exitCode: 0, ...output });
      else if (typeof error.code === "number") settle({ exitCode: error.code, ...output });
      else if (error.code !== "ENOENT") fail(error);
      else fail(new AskfirstError("not_a_repository", "git is not installed.", "Install git and put it on PATH."));
    });
  });
}
