import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { AskfirstError, messageOf } from "../core/errors.ts";
import { decodeText } from "../decode.ts";
import type { FileSource } from "../project/manifest.ts";
import { isInside, realPath } from "../sandbox/paths.ts";
import { filesMentioning, git, gitOutput, type Repository } from "./git.ts";

export interface SearchableSource extends Pick<FileSource, "text"> {
  /** The text files that hold this whole word. */
  mentioning(word: string): Promise<string[]>;
}

/** Above the largest lockfiles. */
const MAX_MEGABYTES = 64;

/** The working tree in any text encoding. A link that leads out of the repository reads as no file. */
export function workingTree(root: string, files: string[]): FileSource & SearchableSource {
  const realRoot = realPath(root) ?? root;
  return {
    files,
    mentioning: (word) => filesMentioning(root, [word]),
    async text(path) {
      const real = realPath(join(root, path));
      const stats = real !== null && isInside(realRoot, real) ? statSync(real) : null;
      if (real === null || !stats?.isFile()) return null;
      if (stats.size > MAX_MEGABYTES * 2 ** 20)
        throw new AskfirstError("too_large", `${path} is larger than ${MAX_MEGABYTES} MB.`, "Check it by hand.");
      try {
        return decodeText(readFileSync(real));
      } catch (error) {
        throw new AskfirstError(
          "invalid_input",
          `${path} cannot be read: ${messageOf(error)}`,
          "Check its permissions.",
        );
      }
    },
  };
}

/** The source with these files' texts in place of its own. Null removes a file. */
export function overlay(source: FileSource, texts: Map<string, string | null>): FileSource {
  const present = [...texts].flatMap(([path, text]) => (text === null ? [] : [path]));
  return {
    files: [...source.files.filter((path) => !texts.has(path)), ...present].sort(),
    text: async (path) => (texts.has(path) ? (texts.get(path) ?? null) : source.text(path)),
  };
}

async function blobAt(root: string, name: string, env?: NodeJS.ProcessEnv): Promise<string | null> {
  const { exitCode, bytes } = await git(root, ["cat-file", "blob", name], env);
  return exitCode === 0 ? decodeText(bytes) : null;
}

/** The last commit. It is empty in a repository that has none. */
export function lastCommit(root: string): SearchableSource {
  return {
    text: (path) => blobAt(root, `HEAD:${path}`),
    async mentioning(word) {
      const { stdout } = await git(root, [
        "grep",
        "-lzIwF",
        "--no-color",
        "--no-recurse-submodules",
        "-e",
        word,
        "HEAD",
        "--",
      ]);
      return stdout.split("\0").flatMap((name) => (name === "" ? [] : [name.slice("HEAD:".length)]));
    },
  };
}

/** What the next commit would hold, and its diff. */
export async function stagedChange({ root, gitDir }: Repository): Promise<{ source: FileSource; diff: string }> {
  // For `git commit -a` and `git commit PATH`, a hook's files are staged in an index of their own.
  const named = process.env.GIT_INDEX_FILE && realPath(resolve(process.env.GIT_INDEX_FILE));
  const env = named && isInside(gitDir, named) ? { GIT_INDEX_FILE: named } : {};
  const plain = ["--no-color", "--no-ext-diff", "--no-textconv", "--no-relative", "--src-prefix=a/", "--dst-prefix=b/"];
  const diff = await gitOutput(root, ["diff", "--cached", "--find-renames", "--submodule=short", ...plain], env);
  const listing = await gitOutput(root, ["ls-files", "-z", "--cached"], env);
  const files = [...new Set(listing.toString().split("\0"))].filter((path) => path !== "");
  return { source: { files, text: (path) => blobAt(root, `:0:${path}`, env) }, diff: diff.toString() };
}
