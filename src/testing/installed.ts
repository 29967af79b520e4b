import { lstatSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { isFile, isFolder, isInside, namesIn, realPath } from "../sandbox/paths.ts";
import { type Entry, stampOf } from "./mirror.ts";
import { virtualEnvironmentsIn } from "./python.ts";
import type { Places } from "./tree.ts";

/** Installed packages are linked into the scratch copy, not copied. */
export interface Installed {
  links: Map<string, Entry>;
  /** The folders that the links lead to. */
  readable: string[];
}

/** Runners write to these, so each run starts its own. */
const CACHES = new Set([".cache", ".vite", ".vite-temp", ".vitest", ".tmp"]);
const PROJECT_FILE = /(^|\/)(package\.json|pyproject\.toml|setup\.py|setup\.cfg|requirements\.txt)$/;

export function findInstalled(places: Places, files: string[]): Installed {
  const links = new Map<string, Entry>();
  const readable = new Set<string>();
  const projects = files.filter(
    (path) => PROJECT_FILE.test(path) && !/(^|\/)(node_modules|site-packages)\//.test(path),
  );
  for (const project of new Set([".", ...projects.map((path) => posix.dirname(path))])) {
    for (const name of virtualEnvironmentsIn(join(places.root, project))) {
      const to = join(places.root, project, name);
      links.set(posix.join(project, name), { kind: "link", to: realPath(to) ?? to, folder: true });
      readable.add(to);
    }
    linkModules(places, posix.join(project, "node_modules"), links, readable);
  }
  return { links, readable: [...readable] };
}

/** One link a package, so that a workspace's link can lead to the scratch copy instead of the original. */
function linkModules(places: Places, folder: string, links: Map<string, Entry>, readable: Set<string>): void {
  const { root, copy } = places;
  const real = realPath(join(root, folder));
  if (real === null || storeOf(real) === null) return;
  for (const name of namesIn(real)) {
    const path = `${folder}/${name}`;
    if (CACHES.has(name)) continue;
    const stats = lstatSync(join(real, name), { throwIfNoEntry: false });
    if (folder.endsWith("node_modules") && (name === ".bin" || name.startsWith("@"))) {
      linkModules(places, path, links, readable);
      continue;
    }
    const target = stats?.isSymbolicLink() ? realPath(join(real, name)) : join(real, name);
    if (target === null || stats === undefined) continue;
    const own = isInside(root, target) && storeOf(relative(root, target)) === null;
    const store = isInside(root, target) ? join(root, storeOf(relative(root, target)) ?? "") : storeOf(target);
    if (store === null) continue;
    if (!own) readable.add(store);
    // Linking a file takes a privilege on Windows.
    if (process.platform === "win32" && isFile(target)) {
      links.set(path, { kind: "copy", from: target, version: stampOf(lstatSync(target)) });
    } else {
      links.set(path, {
        kind: "link",
        to: own ? join(copy, relative(root, target)) : target,
        folder: isFolder(target),
      });
    }
  }
}

/** The outermost node_modules folder on a path, which holds a package's dependencies too. */
function storeOf(path: string): string | null {
  const parts = path.split(sep);
  const at = parts.indexOf("node_modules");
  return at < 0 ? null : parts.slice(0, at + 1).join(sep);
}
