import { posix } from "node:path";
import type { FileChange } from "../core/change.ts";

const TEST_FOLDER = /(^|\/)(tests?|specs?|__tests__|__snapshots__|__mocks__|testdata|e2e|[^/]+\.tests?)\//i;
const TEST_NAMES = [
  /^test_.*\.\w+$|^tests?\.(py|rs|[cm]?[jt]s)$|^conftest\.py$|^test-.*\.([cm]?[jt]s|r|sh)$/i,
  /[._-](tests?|unittest)\.(?!json$|ya?ml$|md$|txt$|toml$)\w+$/i,
  /\.(spec|cy|test-d)\.[cm]?[jt]sx?$|_spec\.(rb|lua|cr|js)$|_SUITE\.erl$|\.(bats|snap|t)$/i,
  /[A-Za-z\d](Tests?|TestCase|Spec|Suite)\.(java|kt|scala|groovy|cs|fs|vb|php|swift|m|hs|cpp)$/,
  /^Test[A-Z]\w*\.(java|kt|cs)$|[a-z]IT\.(java|kt)$/,
];

/** Files that a runner or the interpreter loads unasked, so that even a new one can switch tests off. */
const RUNNER_CONFIG = [
  /^(conftest\.py|\.?pytest\.(ini|toml)|(site|user)customize\.py|.*\.pth|noxfile\.py|\.coveragerc)$/,
  /^(vitest|jest|karma|playwright|cypress|ava)[.-](.*\.)?(config|conf|workspace|projects|setup|preset)\./,
  /^(setuptests\.\w+|\.mocharc(\.\w+)?|\.rspec|phpunit\.xml(\.dist)?|node\.config\.json)$/,
];
/** A new module of such a name would be imported in place of the runner. */
const RUNNER_MODULE = /^(src\/)?(_?pytest|unittest|pluggy|askfirst_\w+)(\.py$|\/)|(^|\/)node_modules\//;
const TEST_SECTION = /pytest|^(tool[.:])?(tox|coverage|nosetests)\b|^testenv|^tool\.hatch\.envs\..*test/;
const TEST_KEYS = ["jest", "vitest", "mocha", "ava", "c8", "nyc"];

/** Tests, and the helpers, fixtures and snapshots that live with them. */
export function isTestFile(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_NAMES.some((pattern) => pattern.test(posix.basename(path)));
}

/** Whether a change could make tests pass without making the code right. */
export function weakensTests({ path, before, after }: FileChange): boolean {
  if (before === after) return false;
  const name = posix.basename(path).toLowerCase();
  if (RUNNER_CONFIG.some((pattern) => pattern.test(name))) return true;
  if (before === null ? RUNNER_MODULE.test(path.toLowerCase()) : isTestFile(path)) return true;
  // Jest uses a mock of a package without being asked to.
  if (path.split("/").includes("__mocks__")) return true;
  return testSettings(name, plain(before)) !== testSettings(name, plain(after));
}

function plain(text: string | null): string {
  return (text ?? "").replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
}

/** The part of a shared file that governs tests. */
function testSettings(name: string, text: string): string {
  if (name === "package.json") return packageSettings(text);
  if (name === "tox.ini") return sections(text, (section) => !/^(flake8|pycodestyle|isort)$/.test(section));
  if (name === "pyproject.toml" || name === "setup.cfg") return sections(text, (section) => TEST_SECTION.test(section));
  // It is a program, so its test block cannot be told from the rest.
  if (name.startsWith("vite.config.")) return /\btest\b|vitest/.test(text) ? text : "";
  // Rust keeps unit tests at the end of the file that they test.
  if (name.endsWith(".rs")) return /^#\[cfg\(test\)\]\s*mod \w+ \{[\s\S]*?^\}/m.exec(text)?.[0] ?? "";
  return "";
}

function sections(text: string, governsTests: (section: string) => boolean): string {
  const kept: string[] = [];
  let section = "";
  let inDottedKey = false;
  for (const line of text.split("\n").map((raw) => raw.trim())) {
    if (line === "" || /^[#;]/.test(line)) continue;
    const header = /^\[\[?([^[\],=]+)\]\]?\s*([#;].*)?$/.exec(line)?.[1];
    if (header !== undefined) {
      section = header.replace(/["'\s]/g, "").toLowerCase();
      inDottedKey = false;
    }
    // TOML can reach the same table by a dotted key or an inline table, which may run over several lines.
    if (["", "tool", "project.entry-points", "options.entry_points"].includes(section) && line.includes("pytest")) {
      inDottedKey = true;
    }
    if (inDottedKey || governsTests(section)) kept.push(line);
  }
  return kept.join("\n");
}

function packageSettings(text: string): string {
  try {
    const manifest: Record<string, unknown> = { ...JSON.parse(text || "{}") };
    const scripts = Object.entries(manifest.scripts ?? {}).filter(([name, script]) =>
      /test|jest|mocha/.test(`${name} ${script}`),
    );
    return JSON.stringify([scripts.sort(), TEST_KEYS.map((key) => manifest[key])]);
  } catch {
    return text;
  }
}
