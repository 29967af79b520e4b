import { posix } from "node:path";
import type { Example } from "../../core/gap.ts";
import { nearest } from "../../repo/nearest.ts";
import { languageOf } from "../../repo/syntax.ts";
import type { Workspace } from "../../repo/workspace.ts";
import { isTestFile } from "../../testing/files.ts";
import type { Runner } from "../job.ts";
import type { Brief } from "./brief.ts";
import { isExported, type ModuleStyle, pythonModuleOf } from "./modules.ts";

type Framework = NonNullable<Runner["framework"]>;

/** A new test file for the function, in the repository's style. */
export interface TestFile {
  path: string;
  render(examples: Example[]): string;
  /** Tests that fail with each call's result in their message. `readProbe` gets them back. */
  probe(examples: Example[]): string;
}

const FRACTION = /^-?\d+\.\d+(e-?\d+)?$/;
const NUMBERS_WITH_FRACTION = /^\[[-\d, ]*\.[-\d., ]*\]$/;

export function readProbe(output: string, index: number): string | null {
  return new RegExp(`probe-${index}<<(.*?)>>probe`).exec(output)?.[1] ?? null;
}

export function testFileFor(
  workspace: Workspace,
  brief: Brief,
  framework: Framework,
  style: ModuleStyle,
): TestFile | string {
  const { target, name, existing, language, text } = brief;
  if (existing?.owner || /^(export )?async /.test(existing?.opening ?? "")) {
    return `a small model tests only plain functions, and ${target.name} is none. Write a test and pass it with --test.`;
  }
  const path = freePath(workspace, brief);
  if (language === "python") {
    const module = pythonModuleOf(target.path, workspace.files);
    if (module === null) return `Python cannot import ${target.path} by name.`;
    return pythonFile(path, name, `from ${module} import ${name}`, framework);
  }
  if (existing && !isExported(text, name)) return `${target.path} does not export ${name} by name.`;
  const relative = posix.relative(posix.dirname(path), target.path);
  const resolvable = framework === "node:test" ? relative : relative.replace(/\.tsx?$/, "");
  return javascriptFile(path, name, relative.startsWith("../") ? resolvable : `./${resolvable}`, { framework, style });
}

function freePath({ files }: Workspace, { target, name, language }: Brief): string {
  const tests = files.filter(
    (file) => isTestFile(file) && languageOf(file) === language && /(?<!conf)test|spec/i.test(posix.basename(file)),
  );
  const [sibling] = nearest(tests, target.path);
  const besideSource =
    sibling === undefined ? language === "javascript" : !/(^|\/)(tests?|__tests__|spec)\//.test(sibling);
  const folder = besideSource ? posix.dirname(target.path) : posix.dirname(sibling ?? "tests/.");
  const kind = sibling?.includes(".spec.") ? "spec" : "test";
  // Outside packages pytest needs each test file's name to be unique in the whole repository.
  const taken = new Set(files.map((file) => posix.basename(file).toLowerCase()));
  for (let number = 1; ; number++) {
    const stem = number === 1 ? name : `${name}_${number}`;
    const file = language === "python" ? `test_${stem}.py` : `${stem}.${kind}${posix.extname(target.path)}`;
    if (!taken.has(file.toLowerCase())) return posix.join(folder, file);
  }
}

function pythonFile(path: string, name: string, importLine: string, framework: Framework): TestFile {
  const isPytest = framework === "pytest";
  const file = (bodies: string[][]): string => {
    const indent = isPytest ? "" : "    ";
    const tests = bodies.map((lines, index) => {
      const header = `def test_${name}_example_${index + 1}(${isPytest ? "" : "self"}):`;
      return [header, ...lines.map((line) => `    ${line}`)].map((line) => indent + line).join("\n");
    });
    if (!isPytest)
      return `import unittest\n\n${importLine}\n\n\nclass Examples(unittest.TestCase):\n${tests.join("\n\n")}\n`;
    const usesPytest = bodies.flat().some((line) => line.includes("pytest."));
    return `${usesPytest ? "import pytest\n\n" : ""}${importLine}\n\n\n${tests.join("\n\n\n")}\n`;
  };
  const check = isPytest ? pytestCheck : unittestCheck;
  return {
    path,
    render: (examples) => file(examples.map(check)),
    probe: (examples) =>
      file(examples.map(({ call }, index) => [`raise ValueError("probe-%d<<%r>>probe" % (${index}, ${call}))`])),
  };
}

function pytestCheck({ call, expected }: Example): string[] {
  if (expected === null) {
    return [
      "with pytest.raises(Exception) as raised:",
      `    ${call}`,
      "assert raised.type not in (NameError, NotImplementedError)",
    ];
  }
  if (FRACTION.test(expected) || NUMBERS_WITH_FRACTION.test(expected))
    return [`assert ${call} == pytest.approx(${expected})`];
  return [`assert ${call} ${/^(None|True|False)$/.test(expected) ? "is" : "=="} ${expected}`];
}

function unittestCheck({ call, expected }: Example): string[] {
  if (expected === null) {
    return [
      "with self.assertRaises(Exception) as raised:",
      `    ${call}`,
      "self.assertNotIsInstance(raised.exception, (NameError, NotImplementedError))",
    ];
  }
  return [`self.${FRACTION.test(expected) ? "assertAlmostEqual" : "assertEqual"}(${call}, ${expected})`];
}

function javascriptFile(
  path: string,
  name: string,
  source: string,
  kind: { framework: Framework; style: ModuleStyle },
): TestFile {
  const { framework, style } = kind;
  const load = (names: string, from: string, esm = style === "esm" || framework === "vitest"): string =>
    esm ? `import ${names} from ${JSON.stringify(from)};` : `const ${names} = require(${JSON.stringify(from)});`;
  const imports = [
    ...(framework === "node:test" ? [load("assert", "node:assert/strict"), load("{ test }", "node:test")] : []),
    ...(framework === "vitest" ? [load("{ expect, test }", "vitest")] : []),
    load(`{ ${name} }`, source),
  ];
  const file = (bodies: string[]): string => {
    const tests = bodies.map((body, index) => `test("${name}, example ${index + 1}", () => {\n  ${body}\n});`);
    return `${imports.join("\n")}\n\n${tests.join("\n\n")}\n`;
  };
  const check = framework === "node:test" ? assertCheck : expectCheck;
  return {
    path,
    render: (examples) => file(examples.map((example) => check(example, name))),
    probe: (examples) =>
      file(
        examples.map(
          ({ call }, index) => `throw new Error("probe-" + ${index} + "<<" + JSON.stringify(${call}) + ">>probe");`,
        ),
      ),
  };
}

/** Calling a function that does not exist throws too, so an expected error first checks that it does. */
function assertCheck({ call, expected }: Example, name: string): string {
  if (expected === null) return `assert.equal(typeof ${name}, "function");\n  assert.throws(() => ${call});`;
  return FRACTION.test(expected)
    ? `assert.ok(Math.abs(${call} - ${expected}) < 1e-6);`
    : `assert.deepEqual(${call}, ${expected});`;
}

function expectCheck({ call, expected }: Example, name: string): string {
  if (expected === null) return `expect(typeof ${name}).toBe("function");\n  expect(() => ${call}).toThrow();`;
  return FRACTION.test(expected)
    ? `expect(${call}).toBeCloseTo(${expected}, 6);`
    : `expect(${call}).toEqual(${expected});`;
}
