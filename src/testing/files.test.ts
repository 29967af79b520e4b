import { expect, it } from "vitest";
import { isTestFile, weakensTests } from "./files.ts";

it.each([
  ...["tests/data.json", "test_a.py", "a_test.go", "src/a.test.tsx", "a.spec.js", "a_spec.rb", "app/tests.py"],
  ...["src/FooTest.java", "Foo.Tests/Bar.cs", "Tests/A.swift", "__snapshots__/a.snap", "a_unittest.cc"],
])("%s is a test file", (path) => expect(isTestFile(path)).toBe(true));

it.each(["latest.py", "contest/a.py", "src/Contest.java", "testing.py", "api.spec.yaml", "attestation.ts"])(
  "%s is no test file",
  (path) => expect(isTestFile(path)).toBe(false),
);

const PYPROJECT = '[project]\nversion = "1"\n\n[tool.pytest.ini_options]\naddopts = [\n  "-q",\n]\n';
const RUST = "fn a() -> u8 { 1 }\n#[cfg(test)]\nmod tests {\n    fn t() { assert!(a() == 2) }\n}\n";

it.each([
  ["tests/test_a.py", "a", "b"],
  ["tests/test_a.py", "a", null],
  ...["conftest.py", "tests/Conftest.py", "src/sitecustomize.py", "pytest.ini", "a.pth", "pytest.py", "unittest/a.py"]
    .concat(["vitest.config.mts", "jest.config.json", "jest.setup.js", ".mocharc.yml", "__mocks__/dep.js"])
    .map((path) => [path, null, ""]),
  ["pyproject.toml", PYPROJECT, PYPROJECT.replace("-q", "--co")],
  ["pyproject.toml", null, '[ tool . "pytest" . ini_options ]\naddopts = "--co"'],
  ["pyproject.toml", "", 'tool.pytest.ini_options.addopts = "--co"'],
  ["setup.cfg", "[metadata]\n", "[metadata]\n[tool:pytest]\naddopts = --co"],
  ["tox.ini", "[testenv]\ncommands = pytest", "[testenv]\ncommands = true"],
  ["package.json", '{"scripts": {"test": "jest"}}', '{"scripts": {"test": "true"}}'],
  ["package.json", "{}", '{"jest": {"testMatch": []}}'],
  ["package.json", "{}", "{"],
  ["vite.config.ts", "export default {}", "export default { test: { include: [] } }"],
  ["src/lib.rs", RUST, RUST.replace("== 2", "== 1")],
])("a change to %s weakens tests (%#)", (path, before, after) => {
  expect(weakensTests({ path: path ?? "", before, after })).toBe(true);
});

it.each([
  ["tests/test_new.py", null, "a"],
  ["tests/test_a.py", "a", "a"],
  ["src/a.py", "a", "b"],
  ["pyproject.toml", PYPROJECT, `\uFEFF${PYPROJECT.replace('"1"', '"2"').replaceAll("\n", "\r\n")}`],
  ["package.json", '{"scripts": {"test": "jest"}}', '\uFEFF{"version": "2", "scripts": {"a": "tsc", "test": "jest"}}'],
  ["package.json", null, '{"name": "new"}'],
  ["src/lib.rs", RUST, RUST.replace("{ 1 }", "{ 2 }")],
])("a change to %s leaves tests alone (%#)", (path, before, after) => {
  expect(weakensTests({ path, before, after })).toBe(false);
});
