import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { delimiter, isAbsolute, join, relative, sep } from "node:path";

/** True for the folder itself too. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export function realPath(path: string): string | null {
  return orElse(() => realpathSync.native(path), null);
}

export function isFile(path: string): boolean {
  return orElse(() => statSync(path, { throwIfNoEntry: false })?.isFile() === true, false);
}

export function isFolder(path: string): boolean {
  return orElse(() => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true, false);
}

export function namesIn(folder: string): string[] {
  return orElse(() => readdirSync(folder).sort(), []);
}

const MAX_TEXT_BYTES = 1024 * 1024;

/** Empty for what is missing, no plain file, or too large to be source or config. */
export function textOf(path: string): string {
  return orElse(() => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= MAX_TEXT_BYTES ? readFileSync(path, "utf8").replace(/^\uFEFF/, "") : "";
  }, "");
}

/** The user's PATH without relative entries, which would mean the repository's own files. */
export function searchPath(): string[] {
  return (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
}

export function findProgram(name: string, folders: string[] = searchPath()): string | null {
  const names = process.platform === "win32" ? [`${name}.exe`] : [name];
  return folders.flatMap((folder) => names.map((file) => join(folder, file))).find(isFile) ?? null;
}

function orElse<T>(read: () => T, fallback: T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}
