import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { install } from "../src/testing/repository.fixture.ts";
import { MEDIAN, STATS, sessionOn } from "./session.fixture.ts";

const MEAN_OF_MIDDLE = "\n    return statistics.median(values)";
const LOWER = "\n    return statistics.median_low(values)";
const WRONG = "\n    return 0";
const TRIPLE = "add triple(x) to stats.py";

describe("in Python", () => {
  test("the chosen option becomes the test, and the files change only on apply", async () => {
    const { session, root, model, events } = await sessionOn(STATS, "small", [MEAN_OF_MIDDLE, LOWER]);
    const asked = await session.run(MEDIAN);
    expect(asked).toMatchObject({
      state: "waiting",
      question: { id: "q1", witness: { input: expect.stringContaining("median(") } },
    });
    expect(model.prompts).toEqual([]);

    const task = await session.answer(asked.id, "2");
    expect(task).toMatchObject({ state: "ready", patch: { status: "verified", valuesFrom: "user" } });
    expect(task.patch.reason).toBe("tests/test_median.py failed before the patch and passes now; 1 other test passes.");
    expect(task.patch.explain[1]).toContain(`[${asked.question.key}: you]`);
    expect(readFileSync(join(root, "stats.py"), "utf8")).toBe(STATS["stats.py"]);
    expect(existsSync(join(root, "tests/test_median.py"))).toBe(false);

    await session.apply(task.id);
    expect(readFileSync(join(root, "stats.py"), "utf8")).toMatch(
      /^import statistics\n\n\ndef mean.*median_low\(values\)\n$/s,
    );
    const types = new Set(events.map(({ type }) => type));
    for (const type of ["question", "answer", "model_call", "sandbox_run", "apply"]) expect(types).toContain(type);
  });

  test("a result in free text becomes the test", async () => {
    const { session } = await sessionOn(STATS, "small", ["\n    return 99"]);
    const task = await session.answer((await session.run(MEDIAN)).id, "returns 99");
    expect(task.patch).toMatchObject({
      status: "verified",
      valuesFrom: "user",
      diff: expect.stringContaining("== 99"),
    });
  });

  test("repairs are bounded, and a failed patch needs force", async () => {
    const { session, model } = await sessionOn({ ...STATS, ".askfirst.yaml": "repairs: 2" }, "small", [
      WRONG,
      WRONG,
      WRONG,
    ]);
    const task = await session.run(`${TRIPLE}. triple(2) == 6`);
    expect(task).toMatchObject({ state: "failed", question: null, patch: { status: "failed", valuesFrom: "user" } });
    expect(model.left).toEqual([]);
    await expect(session.apply(task.id)).rejects.toMatchObject({ code: "wrong_state" });
    expect((await session.apply(task.id, { force: true })).state).toBe("applied");
  });

  test("a model's test that keeps failing becomes a question, and the user's value replaces it", async () => {
    const right = "\n    return 3 * x";
    const { session, model } = await sessionOn({ ...STATS, ".askfirst.yaml": "repairs: 1" }, "small", [
      "2) == 5",
      right,
      right,
    ]);
    const asked = await session.run(TRIPLE);
    expect(asked.patch).toBeUndefined();
    expect(asked.question).toMatchObject({
      witness: { input: "triple(2)" },
      options: [{ result: "returns 5" }, { result: "returns 6" }],
    });
    const task = await session.answer(asked.id, "2");
    expect(task.patch).toMatchObject({
      status: "verified",
      valuesFrom: "user",
      diff: expect.stringContaining("triple(2) == 6"),
    });
    expect(model.prompts).toHaveLength(3);
  });

  test("a selection rewrites its function, in the file's own style, and may not break another test", async () => {
    const source = "\uFEFFdef mean(values):\r\n\treturn sum(values) / len(values)\r\n";
    const replies = [WRONG, "\n    if not values:\n        return 0\n    return sum(values) / len(values)"];
    const { session, root } = await sessionOn({ ...STATS, "stats.py": source }, "small", replies);
    const task = await session.run("an empty list must not crash: mean([]) == 0", {
      file: "stats.py:1-2",
      onQuestion: "assume",
    });
    expect(task.patch.status).toBe("verified");
    await session.apply(task.id);
    expect(readFileSync(join(root, "stats.py"), "utf8")).toBe(
      source.replace("\treturn", "\tif not values:\r\n\t\treturn 0\r\n\treturn"),
    );
  });

  test("failing tests are the request", async () => {
    const files = { ...STATS, "stats.py": "def mean(values):\n    return sum(values)\n" };
    const { session } = await sessionOn(files, "small", ["\n    return sum(values) / len(values)"]);
    const task = await session.run("", { test: "python -m pytest -q" });
    expect(task.patch).toMatchObject({ status: "verified", valuesFrom: "repository", files: ["stats.py"] });
  });

  test("unittest is detected, and a new file is made", async () => {
    const existing =
      "import unittest\n\n\nclass T(unittest.TestCase):\n    def test_it(self):\n        self.assertTrue(1)\n";
    const { session } = await sessionOn({ "tests/test_it.py": existing }, "small", ["\n    return 3 * x"]);
    const task = await session.run("add triple(x) to maths.py. triple(2) == 6");
    expect(task.patch).toMatchObject({ status: "verified", files: ["maths.py", "tests/test_triple.py"] });
    expect(task.patch.diff).toContain("self.assertEqual(triple(2), 6)");
  });

  test("a cut-off function is never offered", async () => {
    const cut = { text: "\n    if x:\n        return 3 * x", cutOff: true };
    const { session } = await sessionOn({ ...STATS, ".askfirst.yaml": "repairs: 0" }, "small", [cut]);
    const task = await session.run(TRIPLE, { testsFirst: false });
    expect(task).toMatchObject({
      state: "failed",
      error: { code: "no_patch", message: expect.stringContaining("cut off") },
    });
  });

  test("a name that two files define is asked about", async () => {
    const files = { "a/util.py": "def twice(x):\n    return x\n", "b/util.py": "def twice(x):\n    return x\n" };
    const { session } = await sessionOn(files, "small", ["\n    return 2 * x"]);
    const asked = await session.run("fix twice(x), so that twice(2) == 4");
    expect(asked.question).toMatchObject({ type: "target", options: [{ label: "a/util.py" }, { label: "b/util.py" }] });
    const { patch } = await session.answer(asked.id, "2");
    expect(patch).toMatchObject({ status: "verified", files: ["b/util.py", "tests/test_twice.py"] });
  });

  test("the model names the function when the request does not", async () => {
    const { session } = await sessionOn(STATS, "small", [
      { name: "no good", parameters: [] },
      { name: "triple", parameters: ["x"] },
      "\n    return 3 * x",
    ]);
    const task = await session.run("I want to get three times a number", { testsFirst: false, onQuestion: "assume" });
    expect(task.patch).toMatchObject({ status: "untested", diff: expect.stringContaining("+def triple(x):") });
    expect(task.ledger).toContainEqual(expect.objectContaining({ key: "target.file", source: "assumption" }));
  });
});

test.each([
  ["node:test", "maths.js", { type: "module" }, "export const one = 1;\n"],
  ["node:test", "maths.js", {}, "const one = 1;\n\nmodule.exports = { one };\n"],
  ["vitest", "maths.ts", { type: "module", devDependencies: { vitest: "*" } }, "export const one: number = 1;\n"],
  ["jest", "maths.js", { devDependencies: { jest: "*" } }, "exports.one = 1;\n"],
])("with %s on %s and %j", async (runner, path, manifest, source) => {
  const files = { ".gitignore": "node_modules", "package.json": JSON.stringify(manifest), [path]: source };
  const { session, root } = await sessionOn(files, "small", ["\n  return x;\n}", "\n  return 3 * x;\n}"]);
  if (runner !== "node:test") install(root, runner);
  const { patch } = await session.run(`add triple(x) to ${path}. triple(2) == 6`);
  expect(patch).toMatchObject({ status: "verified", diff: expect.stringContaining("return 3 * x;") });
});

test("a stub is completed from the file as it stands, and tested by its own examples", async () => {
  const stub = 'from math import floor\n\n\ndef half(n):\n    """Half of n.\n    >>> half(5)\n    2\n    """';
  const { session, model, root } = await sessionOn({ "maths.py": `${stub}\n` }, "small", ["\n    return floor(n / 2)"]);
  const task = await session.run("Implement half in maths.py");
  expect(task.patch).toMatchObject({ status: "verified", valuesFrom: "user" });
  expect(model.prompts[0].split(stub)).toHaveLength(3);
  await session.apply(task.id);
  expect(readFileSync(join(root, "maths.py"), "utf8")).toBe(`${stub}\n    return floor(n / 2)\n`);
});
