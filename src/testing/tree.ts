import { accessSync, constants, lstatSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import type { FileChange } from "../core/change.ts";
import { AskfirstError } from "../core/errors.ts";
import { isSecretFile } from "../guard/secret-files.ts";
import { isFolder, isInside, namesIn, realPath } from "../sandbox/paths.ts";
import { type Entry, stampOf } from "./mirror.ts";

/** Git ignores these, but a Python package that was built in place cannot be imported without them. */
const BUILT_IN_PLACE = /^_version\.py$|\.(so|pyd)$/;

export interface Places {
  root: string;
  copy: string;
}

/** The scratch copy's contents: the working tree, links to installed packages, and the changes on top. */
export function planTree(
  places: Places,
  files: string[],
  installed: Map<string, Entry>,
  changes: FileChange[],
): Map<string, Entry> {
  const wanted = new Map(installed);
  const isPlain = plainFolders(places.root, installed);
  for (const path of [...files, ...builtFiles(places.root, files)]) {
    if (installed.has(path) || !isPlain(posix.dirname(path)) || isSecretFile(path)) continue;
    const entry = entryFor(places, path);
    if (entry !== null) wanted.set(path, entry);
  }
  for (const { path, after } of changes) {
    checkPath(path);
    const old = wanted.get(path);
    const mode = old?.kind === "copy" ? lstatSync(old.from).mode & 0o777 : 0o644;
    if (after === null) wanted.delete(path);
    else wanted.set(path, { kind: "text", text: after, mode });
  }
  return wanted;
}

export function checkPath(path: string): void {
  const parts = path.split(process.platform === "win32" ? /[\\/:]/ : "/");
  if (!path.includes("\0") && parts.every((part) => !["", ".", "..", ".git"].includes(part.toLowerCase()))) return;
  throw new AskfirstError(
    "invalid_input",
    `${JSON.stringify(path)} is not a path inside the repository.`,
    "Give paths relative to the repository's root, with forward slashes.",
  );
}

/** Nearest first, ending with the root, ".". */
export function foldersAbove(path: string): string[] {
  const parent = posix.dirname(path);
  return parent === "." || parent === path ? ["."] : [parent, ...foldersAbove(parent)];
}

function repositoryPath(root: string, absolute: string): string {
  return relative(root, absolute).split(sep).join("/");
}

function entryFor({ root, copy }: Places, path: string): Entry | null {
  const from = join(root, path);
  try {
    const stats = lstatSync(from);
    if (stats.isFile()) {
      if ((stats.mode & 0o444) !== 0o444) accessSync(from, constants.R_OK);
      return { kind: "copy", from, version: stampOf(stats) };
    }
  } catch {
    // Unreadable, or deleted since it was listed: the user's own tests could not read it either.
    return null;
  }
  const target = realPath(from);
  if (target === null || target === from || !isInside(root, target)) return null;
  if (isSecretFile(repositoryPath(root, target))) return null;
  return { kind: "link", to: join(copy, relative(root, target)), folder: isFolder(target) };
}

/** Not installed packages, and not links: git still lists the tracked files of one that became a link. */
function plainFolders(root: string, installed: Map<string, Entry>): (folder: string) => boolean {
  const known = new Map([[".", true]]);
  const isPlain = (folder: string): boolean => {
    const plain =
      known.get(folder) ??
      (!installed.has(folder) &&
        isPlain(posix.dirname(folder)) &&
        lstatSync(join(root, folder), { throwIfNoEntry: false })?.isDirectory() === true);
    known.set(folder, plain);
    return plain;
  };
  return isPlain;
}

function builtFiles(root: string, files: string[]): string[] {
  return files
    .filter((path) => path.endsWith("/__init__.py"))
    .map((path) => posix.dirname(path))
    .flatMap((folder) =>
      namesIn(join(root, folder))
        .filter((name) => BUILT_IN_PLACE.test(name))
        .map((name) => `${folder}/${name}`),
    );
}
