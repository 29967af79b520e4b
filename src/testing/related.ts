import { join, posix } from "node:path";
import type { Language } from "../detect/literal.ts";
import { filesMentioning } from "../repo/git.ts";
import { textOf } from "../sandbox/paths.ts";

/** Up to this many test files, running all of them is cheaper than missing one. */
const SMALL_SUITE = 20;
const MAX_TESTS = 40;
const MAX_IMPORT_DEPTH = 4;
const MAX_FILES_READ = 2000;
const SUPPORT_FOLDER = /(^|\/)(node_modules|site-packages|_*fixtures?_*|testdata|__mocks__|__snapshots__)\//;
const IMPORTS = {
  python: /^[ \t]*(?:from[ \t]+\S+[ \t]+import[ \t]*\([^)]*|(?:from|import)[ \t].*)/gm,
  javascript: /\b(?:from|import|require|mock)\s*\(?\s*["'][^"'\n]+["']/g,
};

/** Existing test files that bear on the changed files, in their languages, closest first. */
export async function relatedTests(root: string, files: string[], changedPaths: string[]): Promise<string[]> {
  const languages = new Set(changedPaths.map(languageOf).filter((language) => language !== null));
  const tests = files.filter((path) => {
    const language = runnableLanguage(path);
    return language !== null && (languages.size === 0 || languages.has(language));
  });
  if (tests.length <= SMALL_SUITE) return tests;

  const names = new Set(changedPaths.map(moduleName));
  const reached = new Set([...changedPaths, ...tests.filter((path) => names.has(subjectOf(path)))]);
  const known = new Set(files);
  const isTest = new Set(tests);
  let frontier = changedPaths;
  for (let depth = 0; depth < MAX_IMPORT_DEPTH && frontier.length > 0; depth++) {
    const importers = await importersOf(root, frontier);
    frontier = importers.filter((path) => known.has(path) && !reached.has(path));
    for (const path of frontier) reached.add(path);
    if ([...reached].filter((path) => isTest.has(path)).length >= MAX_TESTS) break;
  }
  // Tests use a conftest.py without importing it.
  for (const conftest of [...reached].filter((path) => posix.basename(path) === "conftest.py")) {
    const folder = conftest.slice(0, -"conftest.py".length);
    for (const path of tests) if (path.startsWith(folder) && path.endsWith(".py")) reached.add(path);
  }
  return [...reached].filter((path) => isTest.has(path)).slice(0, MAX_TESTS);
}

/** The language of a file that a runner would run. Null for the rest, such as helpers and fixtures. */
export function runnableLanguage(path: string): Language | null {
  const language = languageOf(path);
  if (language === null || SUPPORT_FOLDER.test(path)) return null;
  const name = posix.basename(path);
  if (language === "python") return /^(test_.*|.*_test|tests?)\.py$/.test(name) ? language : null;
  if (name.endsWith(".d.ts") || /(^|\/)(e2e|cypress)\//.test(path)) return null;
  if (/[._-]test\.\w+$|\.spec\.\w+$|^test\.\w+$/.test(name)) return language;
  const isHelper = /(^|[/._-])(helpers?|utils?|setup|support|common|config|fixtures?|mocks?)[/.]/i.test(path);
  return !isHelper && (/(^|\/)(test|__tests__)\//.test(path) || name.startsWith("test-")) ? language : null;
}

/** Matches by the module's last name, so it finds too many rather than too few, and needs no resolver's config. */
async function importersOf(root: string, paths: string[]): Promise<string[]> {
  const names = new Set(paths.flatMap((path) => [moduleName(path), ...packageNames(root, path)]));
  const hasData = paths.some((path) => languageOf(path) === null);
  const candidates = (await filesMentioning(root, [...names])).filter((path) => languageOf(path) !== null);
  return candidates.slice(0, MAX_FILES_READ).filter((path) => {
    if (hasData) return true;
    const imports = textOf(join(root, path)).match(IMPORTS[languageOf(path) ?? "python"]) ?? [];
    return imports.some((line) => {
      const words = line.split(/[\s"'(),/]+/);
      return words.some((word) => [word, word.replace(/\.\w+$/, ""), ...word.split(".")].some((w) => names.has(w)));
    });
  });
}

/** An entry point is also imported as `index`, or by its package's name. */
function packageNames(root: string, path: string): string[] {
  if (posix.parse(path).name !== "index") return [];
  const folder = posix.dirname(path).replace(/(^|\/)(src|lib)$/, "");
  const name = /"name"\s*:\s*"(?:@[^/"]+\/)?([^"]+)"/.exec(textOf(join(root, folder, "package.json")))?.[1];
  return name === undefined ? ["index"] : ["index", name];
}

function moduleName(path: string): string {
  const { name, dir } = posix.parse(path);
  return (name === "__init__" || name === "index") && dir !== "" ? posix.basename(dir) : name;
}

function subjectOf(testPath: string): string {
  return posix.parse(testPath).name.replace(/^test[_-]|[._-](test|spec)$/, "");
}

function languageOf(path: string): Language | null {
  if (path.endsWith(".py")) return "python";
  return /\.[cm]?[jt]sx?$/.test(path) ? "javascript" : null;
}
