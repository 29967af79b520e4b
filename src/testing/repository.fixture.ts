import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { packageFile } from "../package-root.ts";
import { openBench } from "./bench.ts";

export function folderWith(files: Record<string, string> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "askfirst tést '")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  write(folder, files);
  return folder;
}

export function write(root: string, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

export function git(root: string, ...args: string[]) {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  return execFileSync("git", [...identity, ...args], { cwd: root, encoding: "utf8", stdio: "pipe" });
}

export function repositoryWith(files: Record<string, string> = {}) {
  const root = folderWith(files);
  git(root, "init", "-q");
  return root;
}

export function link(root: string, path: string, target: string) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  symlinkSync(target, join(root, path));
}

/** Installs one of this project's own development packages. */
export function install(root: string, name: string) {
  link(root, `node_modules/${name}`, packageFile(`node_modules/${name}`));
}

export async function benchFor(root: string, options: Partial<Parameters<typeof openBench>[0]> = {}) {
  const bench = await openBench({ root, sandbox: true, timeoutSeconds: 90, memoryMb: 2048, ...options });
  onTestFinished(() => bench.close());
  return bench;
}

export function change(path: string, after: string | null) {
  return { path, before: null, after };
}
