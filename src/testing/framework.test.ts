import { expect, it } from "vitest";
import { detectFramework } from "./framework.ts";
import { folderWith } from "./repository.fixture.ts";

const VENV = { ".venv/pyvenv.cfg": "", ".venv/bin/python": "" };
const UNITTEST = "import unittest\nclass A(unittest.TestCase):\n    def test_a(self): pass\n";
const detect = (files: Record<string, string>, language: "python" | "javascript", near?: string) =>
  detectFramework(folderWith(files), Object.keys(files), language, near);

it.each<[string | null, Record<string, string>]>([
  ["pytest", { "pyproject.toml": "[tool.pytest.ini_options]", "tests/test_a.py": UNITTEST }],
  ["pytest", { ...VENV, "tests/test_a.py": "\uFEFFdef test_a(): pass\r\n" }],
  ["unittest", { "tests/test_a.py": UNITTEST }],
  ["unittest", VENV],
  ["pytest", { ...VENV, ".venv/lib/python3.12/site-packages/_pytest/__init__.py": "" }],
  [null, { "manage.py": "", "app/tests.py": "from django.test import TestCase" }],
])("finds %s for Python (%#)", async (expected, files) => {
  expect(await detect(files, "python")).toBe(expected);
});

it.each<[string | null, Record<string, string>]>([
  ["node:test", {}],
  ["node:test", { "package.json": "{ broken" }],
  ["node:test", { "package.json": '{"scripts": {"test": "node --test"}, "devDependencies": {"jest": "1"}}' }],
  ["vitest", { "package.json": '\uFEFF{"devDependencies": {"vitest": "1"}}' }],
  ["vitest", { "a.test.ts": 'import { it } from "vitest";' }],
  ["jest", { "jest.config.js": "" }],
  [null, { "package.json": '{"scripts": {"test": "nyc mocha"}}' }],
  [null, { "package.json": '{"scripts": {"test": "react-scripts test"}, "jest": {}}' }],
])("finds %s for JavaScript (%#)", async (expected, files) => {
  expect(await detect(files, "javascript")).toBe(expected);
});

it("takes the nearest package's runner in a monorepo", async () => {
  const files = { "vitest.config.ts": "", "a/package.json": '{"scripts": {"test": "jest"}}', "b/package.json": "{}" };
  expect(await detect(files, "javascript", "a/src/x.ts")).toBe("jest");
  expect(await detect(files, "javascript", "b/src/x.ts")).toBe("vitest");
});
