import { execFile } from "node:child_process";
import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { AskfirstError, messageOf } from "../core/errors.ts";
import { withoutResume } from "./failures.ts";

/** A temporary git repository, and a home of its own, so that no task remembers another's answers. */
export interface Scratch {
  root: string;
  home: string;
}

/** The user's hooks, signing and ignore rules must not reach a benchmark. */
export async function plainGit({ root, home }: Scratch, ...args: string[]): Promise<void> {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_"));
  const env = { ...Object.fromEntries(inherited), GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_GLOBAL: join(home, "none") };
  await promisify(execFile)("git", args, { cwd: root, env, windowsHide: true });
}

async function commitAll(scratch: Scratch): Promise<void> {
  const identity = ["-c", "user.name=askfirst", "-c", "user.email=eval@askfirst.invalid"];
  try {
    await plainGit(scratch, "init", "--quiet");
    await plainGit(scratch, "add", "--force", ".");
    await plainGit(scratch, ...identity, "commit", "--allow-empty", "-qm", "Start");
  } catch (error) {
    const message = `Cannot create a temporary repository: ${messageOf(error)}`;
    throw new AskfirstError("not_a_repository", message, "Install git and put it on PATH.");
  }
}

export async function withScratchRepo<Result>(
  files: Record<string, string>,
  use: (scratch: Scratch) => Promise<Result>,
): Promise<Result> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "askfirst-eval-")));
  const scratch = { root: join(folder, "project"), home: join(folder, "home") };
  try {
    await Promise.all([mkdir(scratch.home), mkdir(scratch.root)]);
    for (const [path, text] of Object.entries(files)) {
      await mkdir(dirname(join(scratch.root, path)), { recursive: true });
      await writeFile(join(scratch.root, path), text);
    }
    await commitAll(scratch);
    return await use(scratch);
  } catch (error) {
    throw withoutResume(error);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
