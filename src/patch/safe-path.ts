import { lstat, realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { AskfirstError, errnoOf, messageOf } from "../core/errors.ts";

/** With the spellings that Windows and macOS take for `.git`. */
const GIT_FOLDER = /^(?:\.git|git~1)[. ]*(?::.*)?$/i;
const IGNORED_BY_MACOS = /\p{Cf}/gu;

/** The path from the root, with forward slashes. Links are followed, so it names the file that would really change. */
export async function safePath(root: string, path: string): Promise<string> {
  if (path.trim() === "" || /\p{Cc}/u.test(path)) throw refusal(path, "is empty or has a control character");
  const slashed = path.replaceAll("\\", "/");
  if (slashed.split("/").includes("..")) throw refusal(path, "has `..` in it");
  if (/^[A-Za-z]:/.test(slashed) && !isAbsolute(slashed)) throw refusal(path, "is outside the repository");

  const realRoot = await realpath(root);
  const inside = relative(realRoot, await follow(resolve(realRoot, slashed), path));
  const parts = inside.split(sep);
  if (parts[0] === ".." || isAbsolute(inside)) throw refusal(path, "leads outside the repository");
  if (inside === "") throw refusal(path, "is the repository itself");
  if (parts.some((part) => GIT_FOLDER.test(part.replace(IGNORED_BY_MACOS, "")))) throw refusal(path, "is in .git");
  return parts.join("/");
}

/** Like `realpath`, for a path whose last parts may not exist yet. */
async function follow(absolute: string, path: string): Promise<string> {
  try {
    return await realpath(absolute);
  } catch (error) {
    if (errnoOf(error) === "ENOTDIR") throw refusal(path, "treats a file as a folder");
    if (errnoOf(error) !== "ENOENT" || dirname(absolute) === absolute) {
      throw refusal(path, `cannot be followed (${errnoOf(error) ?? messageOf(error)})`);
    }
    if (await lstat(absolute).catch(() => null)) throw refusal(path, "goes through a broken link");
    return join(await follow(dirname(absolute), path), basename(absolute));
  }
}

function refusal(path: string, reason: string): AskfirstError {
  return new AskfirstError(
    "invalid_input",
    `The path ${JSON.stringify(path.slice(0, 300))} ${reason}.`,
    "Name a file in the repository's working tree by its path from the root.",
  );
}
