import {
  chmodSync,
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  type Stats,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, posix } from "node:path";
import { AskfirstError } from "../core/errors.ts";
import { removeTree } from "../sandbox/scratch.ts";

/** What a path of the copy should hold. `version` changes whenever the original does. */
export type Entry =
  | { kind: "copy"; from: string; version: string }
  | { kind: "text"; text: string; mode: number }
  | { kind: "link"; to: string; folder: boolean };

/** A folder that is brought to a wanted state by rewriting only what differs. It never writes through a link. */
export class Mirror {
  private readonly root: string;
  private readonly written = new Map<string, { identity: string; stamp: string }>();

  constructor(root: string) {
    this.root = root;
  }

  sync(wanted: Map<string, Entry>): void {
    const folders = new Set<string>();
    for (const path of wanted.keys()) {
      for (let up = posix.dirname(path); up !== "." && !folders.has(up); up = posix.dirname(up)) folders.add(up);
    }
    const intact = new Set<string>();
    this.prune("", wanted, folders, intact);
    for (const folder of [...folders].sort()) if (!intact.has(folder)) this.makeFolder(folder);
    for (const [path, entry] of wanted) if (!intact.has(path)) this.write(path, entry);
  }

  private prune(folder: string, wanted: Map<string, Entry>, folders: Set<string>, intact: Set<string>): void {
    // A test may have taken the folder's permissions away.
    chmodSync(join(this.root, folder), 0o755);
    for (const child of readdirSync(join(this.root, folder), { withFileTypes: true })) {
      const path = folder === "" ? child.name : `${folder}/${child.name}`;
      if (child.isDirectory() && folders.has(path)) {
        intact.add(path);
        this.prune(path, wanted, folders, intact);
      } else if (!folders.has(path) && this.holds(path, wanted.get(path))) intact.add(path);
      else removeTree(join(this.root, path));
    }
  }

  private holds(path: string, entry: Entry | undefined): boolean {
    const last = this.written.get(path);
    return (
      entry !== undefined &&
      last?.identity === identityOf(entry) &&
      last.stamp === stampOf(lstatSync(`${this.root}/${path}`))
    );
  }

  private makeFolder(folder: string): void {
    const stats = lstatSync(join(this.root, folder), { throwIfNoEntry: false });
    if (stats === undefined) mkdirSync(join(this.root, folder));
    // Where letter case is ignored, it can exist under another spelling.
    else if (!stats.isDirectory()) throw blocked(folder);
  }

  private write(path: string, entry: Entry): void {
    const target = join(this.root, path);
    if (lstatSync(target, { throwIfNoEntry: false })) throw blocked(path);
    if (entry.kind === "text") writeFileSync(target, entry.text, { flag: "wx", mode: entry.mode });
    else if (entry.kind === "copy") copyFileSync(entry.from, target, constants.COPYFILE_FICLONE);
    else symlinkSync(entry.to, target, entry.folder ? "junction" : "file");
    this.written.set(path, { identity: identityOf(entry), stamp: stampOf(lstatSync(target)) });
  }
}

/** The change time is in it because, unlike the modification time, no program can set it back. */
export function stampOf({ ino, size, mode, ctimeMs }: Stats): string {
  return `${ino} ${size} ${mode} ${ctimeMs}`;
}

function identityOf(entry: Entry): string {
  if (entry.kind === "copy") return `copy ${entry.version}`;
  return entry.kind === "link" ? `link ${entry.to}` : `text ${entry.mode} ${entry.text}`;
}

function blocked(path: string): AskfirstError {
  return new AskfirstError(
    "invalid_input",
    `The change cannot be tested: ${path} is a link, or both a file and a folder.`,
    "Change the repository's own files, by their real paths.",
  );
}
