import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { AskfirstError } from "../core/errors.ts";
import type { Framework } from "../core/ports.ts";
import { packageFile } from "../package-root.ts";
import type { Command } from "../sandbox/launch.ts";
import { isFile, namesIn, textOf } from "../sandbox/paths.ts";
import { hasPackage, type Python } from "./python.ts";
import { foldersAbove } from "./tree.ts";

export type Runner = Exclude<Framework, "command">;

/** One process, started in `folder` of the scratch copy. */
export interface Invocation {
  command: Command;
  folder: string;
  files: string[];
}

interface Setting {
  copy: string;
  temporary: string;
  report: string;
  python: Python | null;
}

const ENTRY_POINTS = { vitest: "vitest/vitest.mjs", jest: "jest/bin/jest.js" };
const CONFIG_FILES = { vitest: /^vite(st)?\.(config|workspace)\./, jest: /^jest\.config\./ };

/** Every runner is told to go on after a failure, so that each case gets a result. */
export function planInvocations(runner: Runner, files: string[], setting: Setting): Invocation[] {
  if (runner === "pytest" || runner === "unittest") {
    return [{ command: pythonCommand(runner, files, setting), folder: ".", files }];
  }
  const groups = new Map<string, string[]>();
  for (const file of files) {
    const folder = projectFolder(runner, file, setting.copy);
    groups.set(folder, [...(groups.get(folder) ?? []), file]);
  }
  return [...groups].map(([folder, group]) => ({
    command: runner === "node:test" ? nodeCommand(folder, group, setting) : packageCommand(runner, group, setting),
    folder,
    files: group,
  }));
}

function pythonCommand(runner: "pytest" | "unittest", files: string[], { python, temporary }: Setting): Command {
  if (python === null)
    throw missing("Python 3 was not found.", "Install it, or create a virtual environment in .venv.");
  const paths = files.map((file) => `./${file}`);
  if (runner === "unittest") return [python.executable, "-m", "askfirst_unittest", ...paths];
  if (!hasPackage(python, "_pytest")) {
    throw missing(
      `pytest is not installed for ${python.executable}.`,
      "Install it there with `python -m pip install pytest`, or activate the project's virtual environment.",
    );
  }
  // Without -s, a flood of output would fill pytest's capture file unseen.
  const flags = ["-q", "-s", "--tb=short", "--color=no", "--maxfail=0", "--continue-on-collection-errors"];
  // A coverage threshold fails any part of a suite.
  if (hasPackage(python, "pytest_cov")) flags.push("--no-cov");
  const cache = ["-o", `cache_dir=${join(temporary, "pytest-cache")}`];
  return [python.executable, "-m", "pytest", "-p", "askfirst_pytest", ...flags, ...cache, ...paths];
}

function nodeCommand(folder: string, files: string[], { copy, report }: Setting): Command {
  const reporters = [
    ...["--test-reporter=spec", "--test-reporter-destination=stdout"],
    `--test-reporter=${pathToFileURL(packageFile("runners/node-reporter.mjs")).href}`,
    `--test-reporter-destination=${report}`,
  ];
  // From Node 21 on, the arguments are globs.
  const globs = Number.parseInt(process.versions.node, 10) >= 21;
  const paths = files
    .map((file) => `./${posix.relative(folder, file)}`)
    .map((path) => (globs ? path.replace(/[[*?(]/g, "[$&]") : path));
  return [process.execPath, ...typeScriptFlags(files, copy), "--test", ...reporters, ...paths];
}

function typeScriptFlags(files: string[], copy: string): string[] {
  const typed = files.find((file) => /\.([cm]?ts|[jt]sx)$/.test(file));
  if (typed === undefined) return [];
  if (installedFile("tsx/package.json", typed, copy) !== null) return ["--import", "tsx"];
  const flag = ["--experimental-transform-types", "--experimental-strip-types"].find((name) =>
    process.allowedNodeEnvironmentFlags.has(name),
  );
  if (flag !== undefined) return [flag];
  throw missing(
    `Node ${process.versions.node} cannot run ${typed} by itself.`,
    "Add tsx with `npm install --save-dev tsx`, or use Node 22.7 or later.",
  );
}

function packageCommand(runner: "vitest" | "jest", files: string[], { copy, report }: Setting): Command {
  const entry = installedFile(ENTRY_POINTS[runner], files[0] ?? ".", copy);
  if (entry === null) {
    throw missing(
      `${runner} is not in node_modules.`,
      "Install the repository's packages, such as with `npm install`.",
    );
  }
  const paths = files.map((file) => join(copy, file));
  if (runner === "vitest") {
    const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${report}`];
    const flags = ["--no-file-parallelism", "--coverage.enabled=false", "--bail=0"];
    return [process.execPath, entry, "run", ...reporters, ...flags, ...paths];
  }
  const flags = ["--ci", "--runInBand", "--no-watchman", "--coverage=false", "--bail=0", "--forceExit"];
  const manifests = foldersAbove(files[0] ?? ".").map((folder) => textOf(join(copy, folder, "package.json")));
  const modules = manifests.some((text) => text.includes("--experimental-vm-modules"));
  const node = modules ? ["--experimental-vm-modules"] : [];
  return [process.execPath, ...node, entry, ...flags, "--json", `--outputFile=${report}`, "--runTestsByPath", ...paths];
}

/** Where a developer would start the runner: beside its nearest config, or else in the nearest package. */
function projectFolder(runner: "node:test" | "vitest" | "jest", file: string, copy: string): string {
  const folders = foldersAbove(file);
  const configures = (folder: string): boolean =>
    runner !== "node:test" &&
    (namesIn(join(copy, folder)).some((name) => CONFIG_FILES[runner].test(name)) ||
      (runner === "jest" && /"jest"\s*:\s*\{/.test(textOf(join(copy, folder, "package.json")))));
  const isPackage = (folder: string): boolean => /"(name|scripts)"/.test(textOf(join(copy, folder, "package.json")));
  return folders.find(configures) ?? folders.find(isPackage) ?? ".";
}

function installedFile(path: string, near: string, copy: string): string | null {
  const candidates = foldersAbove(near).map((folder) => join(copy, folder, "node_modules", path));
  return candidates.find(isFile) ?? null;
}

export function missing(message: string, remedy: string): AskfirstError {
  return new AskfirstError("runner_missing", message, remedy);
}
