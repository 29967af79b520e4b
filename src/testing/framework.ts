import { join, posix } from "node:path";
import { textOf } from "../sandbox/paths.ts";
import { findPython, hasPackage } from "./python.ts";
import { runnableLanguage } from "./related.ts";
import type { Runner } from "./runners.ts";
import { foldersAbove } from "./tree.ts";

const SAMPLED_TESTS = 20;
const PYTHON_PROJECT_FILE = /^(pyproject\.toml|setup\.(cfg|py)|tox\.ini|Pipfile|.*requirements.*\.(txt|in))$/;

/** In order of preference. Null stands for a runner whose results askfirst cannot read. */
const JAVASCRIPT_SIGNS: { runner: Runner | null; script: RegExp; config?: RegExp; module: RegExp }[] = [
  { runner: "vitest", script: /\bvitest\b/, config: /^vitest\.(config|workspace)\./, module: /^vitest$/ },
  { runner: null, script: /\b(react-scripts|craco|ng|bun|deno|vue-cli-service) test\b/, module: /^bun:test$/ },
  { runner: "jest", script: /\bjest\b/, config: /^jest\.config\./, module: /^(jest|@jest\/globals)$/ },
  { runner: "node:test", script: /\b(node|tsx)\b[^&|;]* --test\b/, module: /^node:test$/ },
  {
    runner: null,
    script: /\b(mocha|ava|jasmine|karma|tap|tape|uvu|qunit)\b/,
    config: /^(\.mocharc|karma\.conf\.|ava\.config\.)/,
    module: /^(mocha|ava|jasmine|karma|tap|tape|uvu|qunit)$/,
  },
];

/** The runner that governs `near`, a source path. Null when the repository uses one that is not supported. */
export async function detectFramework(
  root: string,
  files: string[],
  language: "python" | "javascript",
  near = ".",
): Promise<Runner | null> {
  const folders = foldersAbove(near);
  const tests = files.filter((path) => runnableLanguage(path) === language);
  const namesAt = (folder: string): string[] =>
    files.filter((path) => posix.dirname(path) === folder).map((path) => posix.basename(path));
  const sampleUnder = (folder: string): string[] =>
    tests
      .filter((path) => folder === "." || path.startsWith(`${folder}/`))
      .slice(0, SAMPLED_TESTS)
      .map((path) => textOf(join(root, path)));

  if (language === "javascript") {
    for (const folder of folders) {
      const names = namesAt(folder);
      if (folder !== "." && !names.includes("package.json")) continue;
      const sign = javascriptSign(textOf(join(root, folder, "package.json")), names, sampleUnder(folder));
      if (sign !== undefined) return sign.runner;
    }
    return "node:test";
  }

  for (const folder of folders) {
    const names = namesAt(folder);
    const projectFiles = names.filter((name) => PYTHON_PROJECT_FILE.test(name));
    if (names.some((name) => /^(conftest\.py|\.?pytest\.(ini|toml))$/.test(name))) return "pytest";
    if (projectFiles.some((name) => /\bpytest\b/.test(textOf(join(root, folder, name))))) return "pytest";
    if (folder !== "." && projectFiles.length === 0) continue;
    const sample = sampleUnder(folder);
    if (sample.some((text) => /^(import pytest|from pytest\b|(async )?def test)/m.test(text))) return "pytest";
    // Django's tests need its own runner to set up settings and a database.
    if (names.includes("manage.py") && sample.some((text) => text.includes("django.test"))) return null;
    if (sample.some((text) => /^class \w+\(.*TestCase\)/m.test(text))) return "unittest";
  }
  const python = await findPython(root, near);
  return python !== null && hasPackage(python, "_pytest") ? "pytest" : "unittest";
}

/** The test script says most, then config files, then what the tests import, then what is installed. */
function javascriptSign(manifestText: string, names: string[], tests: string[]): { runner: Runner | null } | undefined {
  const manifest = parseManifest(manifestText);
  const scripts = Object.entries(manifest.scripts ?? {});
  const imported = tests.flatMap((text) =>
    [...text.matchAll(/(?:from\s*|require\()["']([^"'\n]+)["']/g)].map((match) => match[1] ?? ""),
  );
  const packages = [manifest, manifest.devDependencies, manifest.dependencies].flatMap((map) => Object.keys(map ?? {}));
  const byScript = (name: RegExp): (typeof JAVASCRIPT_SIGNS)[number] | undefined =>
    JAVASCRIPT_SIGNS.find(({ script }) => scripts.some(([key, line]) => name.test(key) && script.test(String(line))));
  return (
    byScript(/^test$/) ??
    byScript(/^test:unit$/) ??
    JAVASCRIPT_SIGNS.find(({ config }) => names.some((name) => config?.test(name))) ??
    JAVASCRIPT_SIGNS.find(({ module }) => imported.some((name) => module.test(name))) ??
    JAVASCRIPT_SIGNS.find(({ module }) => packages.some((name) => module.test(name))) ??
    byScript(/test/)
  );
}

function parseManifest(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}
