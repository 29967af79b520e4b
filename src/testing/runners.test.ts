import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import type { TestRun } from "../core/ports.ts";
import { benchFor, change, install, link, repositoryWith, write } from "./repository.fixture.ts";

const outcomes = (run: TestRun) => Object.fromEntries(run.cases.map(({ id, outcome }) => [id, outcome]));
const messageOf = (run: TestRun, id: string) => run.cases.find((found) => found.id === id)?.message;

const PYTHON = {
  "src/calc.py": "def add(a, b):\n    return a - b\n",
  "top.py": "ONE = 1\n",
  "tests/test_broken.py": "from calc import nothing\n",
  "tests/é x/test_calc.py": `import unittest
from calc import add
from top import ONE
class Calc(unittest.TestCase):
    def test_adds(self):
        self.assertEqual(add(ONE, 2), 3)
    def test_zero(self):
        self.assertEqual(add(ONE, 0), 1)
    def test_each(self):
        for n in (1, 0):
            with self.subTest(n):
                self.assertEqual(add(0, n), n)
    @unittest.skip("later")
    def test_later(self):
        pass
`,
};

describe.each(["pytest", "unittest"] as const)("%s", (framework) => {
  it("reports each case, before and after a change of the same size", async () => {
    const bench = await benchFor(repositoryWith(PYTHON));
    const file = "tests/é x/test_calc.py";
    const before = await bench.run([], { framework, files: ["tests/test_broken.py", file, "tests/test_gone.py"] });
    expect(outcomes(before), before.output).toEqual({
      "tests/test_broken.py": "unloadable",
      "tests/test_gone.py": "unloadable",
      [`${file}::Calc::test_adds`]: "failed",
      [`${file}::Calc::test_each`]: "failed",
      [`${file}::Calc::test_zero`]: "passed",
      [`${file}::Calc::test_later`]: "skipped",
    });
    expect(messageOf(before, "tests/test_broken.py")).toMatch(/^ImportError: cannot import name 'nothing'/);
    expect(messageOf(before, `${file}::Calc::test_adds`)).toMatch(/^AssertionError: -1 != 3/);
    expect(JSON.stringify(before)).not.toContain("askfirst-scratch");
    const after = await bench.run([change("src/calc.py", "def add(a, b):\n    return a + b\n")], {
      framework,
      files: [file],
    });
    expect(after.ok, after.output).toBe(true);
  });

  it("does not pass a test that ends the process with code 0", async () => {
    const test = "import os, unittest\nclass A(unittest.TestCase):\n    def test_a(self):\n        os._exit(0)\n";
    const bench = await benchFor(repositoryWith({ "test_a.py": test }));
    const run = await bench.run([], { framework, files: ["test_a.py"] });
    expect(run).toMatchObject({ ok: false, cases: [{ id: "test_a.py::A::test_a", outcome: "failed" }] });
  });

  it("names a syntax error", async () => {
    const bench = await benchFor(repositoryWith({ "test_a.py": "import a\n", "a.py": "def f(:\n" }));
    const run = await bench.run([], { framework, files: ["test_a.py"] });
    expect(run.cases).toMatchObject([{ outcome: "unloadable", message: expect.stringMatching(/^SyntaxError: /) }]);
  });
});

describe("pytest", () => {
  it("goes on past the repository's -x, and reports parameters and fixtures", async () => {
    const root = repositoryWith({
      "pytest.ini": "[pytest]\naddopts = -x\n",
      "test_a.py": `import pytest
@pytest.fixture
def leaky():
    yield
    raise KeyError("late")
@pytest.mark.parametrize("n", [1, 2])
def test_n(n):
    assert n == 2
def test_leak(leaky, capsys):
    print("hi")
    assert capsys.readouterr().out == "hi\\n"
`,
    });
    const run = await (await benchFor(root)).run([], { framework: "pytest", files: ["test_a.py"] });
    expect(run.cases.map(({ id, message }) => [id, message.split("\n")[0]])).toEqual([
      ["test_a.py::test_n[1]", "AssertionError: assert 1 == 2"],
      ["test_a.py::test_n[2]", ""],
      ["test_a.py::test_leak", "KeyError: 'late'"],
    ]);
  });

  it("calls the files unloadable when conftest.py is", async () => {
    const root = repositoryWith({ "conftest.py": "import absent\n", "test_a.py": "def test_a(): pass\n" });
    const run = await (await benchFor(root)).run([], { framework: "pytest", files: ["test_a.py"] });
    expect(outcomes(run)).toEqual({ "test_a.py": "unloadable" });
    expect(run.cases[0]?.message).toMatch(/^ModuleNotFoundError: No module named 'absent'/);
  });
});

describe.each([true, false])("a virtual environment (sandbox: %s)", (sandbox) => {
  it("is used, with its editable installs turned to the scratch copy", async () => {
    const root = repositoryWith({
      "libs/a/by_path.py": "VALUE = 'old'\n",
      "libs/b/hooked.py": "VALUE = 'old'\n",
      "pkg/__init__.py": "from ._version import VERSION\n",
      "pkg/_version.py": "VERSION = 7\n",
      ".gitignore": "_version.py\n",
      "check.py":
        "import by_path, by_hook, installed, pkg\nprint(by_path.VALUE, by_hook.VALUE, installed.VALUE, pkg.VERSION)\n",
    });
    execFileSync("python3", ["-m", "venv", "--without-pip", join(root, ".venv")]);
    write(join(root, ".venv/lib", readdirSync(join(root, ".venv/lib"))[0] ?? "", "site-packages"), {
      "installed.py": "VALUE = 'installed'\n",
      "a.pth": `${root}/libs/a\n`,
      "b.pth": "import b_finder\n",
      "b_finder.py": `import sys, importlib.util
MAPPING = {"by_hook": ${JSON.stringify(`${root}/libs/b/hooked.py`)}}
class Finder:
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        return importlib.util.spec_from_file_location(name, MAPPING[name]) if name in MAPPING else None
sys.meta_path.append(Finder)
`,
    });
    const bench = await benchFor(root, { sandbox });
    const changes = ["libs/a/by_path.py", "libs/b/hooked.py"].map((path) => change(path, "VALUE = 'new'\n"));
    const run = await bench.run(changes, { command: "python check.py && .venv/bin/python check.py" });
    expect(run.output).toBe("new new installed 7\n".repeat(2));
    await expect(bench.run([], { framework: "pytest", files: ["check.py"] })).rejects.toMatchObject({
      code: "runner_missing",
      remedy: expect.stringContaining("pip install pytest"),
    });
  });
});

const CASES = `
describe("calc", () => {
  it("adds", () => { same(add(1, 2), 3); });
  it("twice", () => { same(add(1, 0), 1); });
  it("twice", () => { null.x; });
  it.skip("later", () => {});
});`;
const HEADERS = {
  "node:test": `const { describe, it } = require("node:test"); const same = require("node:assert").strictEqual;
const { add } = require("@our/calc");`,
  jest: `const same = (a, b) => expect(a).toBe(b); const { add } = require("@our/calc");`,
  vitest: `import { describe, it, expect } from "vitest"; import { add } from "@our/calc";
const same = (a, b) => expect(a).toBe(b);`,
};

describe.each(["node:test", "jest", "vitest"] as const)("%s", (framework) => {
  it("reports each case, and imports a workspace package from the scratch copy", async () => {
    const file = "apps/web/é [x]/calc.test.js";
    const root = repositoryWith({
      ".gitignore": "node_modules\n",
      "package.json": '{"name": "root"}',
      "packages/calc/package.json": '{"name": "@our/calc"}',
      "packages/calc/index.js": "exports.add = (a, b) => a - b;",
      "apps/web/package.json": '{"name": "web"}',
      "apps/web/broken.test.js": "nothing();",
      [file]: HEADERS[framework] + CASES,
    });
    link(root, "node_modules/@our/calc", "../../packages/calc");
    if (framework !== "node:test") install(root, framework);
    const bench = await benchFor(root);
    const before = await bench.run([], { framework, files: [file, "apps/web/broken.test.js"] });
    expect(outcomes(before), before.output).toEqual({
      "apps/web/broken.test.js": "unloadable",
      [`${file}::calc > adds`]: "failed",
      [`${file}::calc > twice`]: "passed",
      [`${file}::calc > twice #2`]: "failed",
      [`${file}::calc > later`]: "skipped",
    });
    expect(messageOf(before, "apps/web/broken.test.js")).toMatch(/^ReferenceError: nothing is not defined/);
    expect(messageOf(before, `${file}::calc > adds`)).toMatch(/^AssertionError: /);
    expect(messageOf(before, `${file}::calc > twice #2`)).toMatch(/^TypeError: /);
    expect(JSON.stringify(before)).not.toContain("askfirst-scratch");
    const fix = change("packages/calc/index.js", "exports.add = (a, b) => a + b;");
    const after = await bench.run([fix], { framework, files: [file] });
    expect(outcomes(after)[`${file}::calc > adds`]).toBe("passed");
  });
});

it("runs TypeScript under node:test through tsx", async () => {
  const root = repositoryWith({
    "package.json": '{"type": "module"}',
    "a.ts": "export const one: number = 1;",
    "a.test.ts": 'import test from "node:test"; import { one } from "./a.ts"; test(`is ` + one, () => {});',
    "b.test.ts": 'import { two } from "./a.ts"; two();',
  });
  install(root, "tsx");
  const run = await (await benchFor(root)).run([], { framework: "node:test", files: ["a.test.ts", "b.test.ts"] });
  expect(outcomes(run), run.output).toEqual({ "a.test.ts::is 1": "passed", "b.test.ts": "unloadable" });
  expect(messageOf(run, "b.test.ts")).toMatch(/^SyntaxError: .* does not provide an export named 'two'/);
});

it("says which runner is missing", async () => {
  const bench = await benchFor(repositoryWith({ "a.test.js": "", "run.sh": "not_written_yet" }));
  for (const selection of [{ framework: "vitest" as const, files: ["a.test.js"] }, { command: "absent-runner -v" }]) {
    await expect(bench.run([], selection)).rejects.toMatchObject({ code: "runner_missing" });
  }
  expect(await bench.run([], { command: "sh run.sh" })).toMatchObject({ ok: false, ended: "exited", cases: [] });
});
