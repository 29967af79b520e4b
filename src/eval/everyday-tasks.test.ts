import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { packageFile } from "../package-root.ts";
import { confinement, fileWith, HALVE_TASK } from "./eval.fixture.ts";
import { moduleOf, readEverydayTasks, solvedFiles } from "./everyday-tasks.ts";
import { pythonModule, runModule, scoreFiles } from "./hidden-tests.ts";
import { withScratchRepo } from "./scratch-repo.ts";
import { mentions } from "./simulated-user.ts";

const read = (text) => readEverydayTasks(fileWith(text, "tasks.yaml"));
const dev = await readEverydayTasks(packageFile("benchmarks/everyday/dev.yaml"));
const heldOut = await readEverydayTasks(packageFile("benchmarks/everyday/held-out.yaml"));

/** Every reading in one process, which is much quicker than a sandbox for each. */
const ALL_TRIALS = `
import sys, types

class Trials(unittest.TestCase):
    def attempt(self, trial):
        sys.modules[trial["module"]] = types.ModuleType(trial["module"])
        exec(trial["source"], vars(sys.modules[trial["module"]]))
        names = {}
        exec(trial["tests"], names)
        names["HiddenTest"]().test_calls()

for trial in DATA:
    setattr(Trials, "test_" + trial["id"], lambda self, trial=trial: self.attempt(trial))
`;

// Failures name only ids, so that a test run does not show held-out tasks to someone who tunes.
describe("the tasks in the package", () => {
  it("share no function between tuning and measuring", () => {
    expect([dev.length, heldOut.length]).toEqual([12, 36]);
    expect(new Set([...dev, ...heldOut].map(({ name }) => name)).size).toBe(48);
  });

  it("have no topic word that a question could pick up by repeating the request", () => {
    expect([...dev, ...heldOut].filter((task) => mentions(task.request, task.topics)).map(({ id }) => id)).toEqual([]);
  });

  it("pass their hidden tests by the intended reading, and fail them by each rival", async () => {
    const trials = [...dev, ...heldOut].flatMap((task) =>
      [task.intended, ...task.rivals].map((reading, index) => ({
        id: `${task.id}_${index}`,
        module: moduleOf(task.file),
        source: solvedFiles(task, reading)[task.file],
        tests: task.hiddenTests,
      })),
    );
    const module = pythonModule(trials, ALL_TRIALS);
    const { cases } = await withScratchRepo({ "empty.py": "" }, ({ root }) => runModule(root, module, confinement));
    // A rival must fail by what it does, not because it cannot be run.
    const outcomeOf = (id) => {
      const { outcome, message } = cases.find((each) => each.id.endsWith(id));
      return outcome === "failed" && !/^(AssertionError|ValueError)/.test(message) ? "broken" : outcome;
    };
    const unexpected = trials.filter(({ id }) => outcomeOf(id) !== (id.endsWith("_0") ? "passed" : "failed"));
    expect(unexpected.map(({ id }) => id)).toEqual([]);
  });
});

describe("a task file", () => {
  it("reads alike with a BOM and CRLF", async () => {
    expect(await read(`\uFEFF\r\n${HALVE_TASK.replaceAll("\n", "\r\n")}`)).toEqual(await read(HALVE_TASK));
  });

  it.each([
    [HALVE_TASK.replace("numerical_precision", "maths"), /:2: 0.type/],
    [HALVE_TASK.replace("file: sums.py", "file: other.py"), /:4: other.py is not among/],
    [HALVE_TASK.replace("    sums.py:", "    ../sums.py:"), /files/],
    [HALVE_TASK.replace("intended: true", "intended: false"), /:13: exactly one reading/],
    [HALVE_TASK.replace("      returns: 3\n", ""), /:29: .*either returns or raises/],
    [HALVE_TASK + HALVE_TASK, /:33: the id halve is used twice/],
    ["- [", /tasks.yaml:1: /],
    ["", /:1: expected a list of tasks/],
  ])("is refused with its line (%#)", async (text, message) => {
    await expect(read(text)).rejects.toMatchObject({ code: "invalid_input", message: expect.stringMatching(message) });
  });

  it("is read or refused clearly, wherever it is damaged", async () => {
    const damage = fc.constantFrom("", ":", "*x ", "- ", "\t", '"', "\n");
    const property = fc.asyncProperty(fc.nat(HALVE_TASK.length), fc.nat(30), damage, async (at, length, insert) => {
      const result = await read(HALVE_TASK.slice(0, at) + insert + HALVE_TASK.slice(at + length)).catch((e) => e);
      expect(Array.isArray(result) || result.code === "invalid_input").toBe(true);
    });
    await fc.assert(property, { seed: 1 });
  });
});

it.each([
  ["exits while it is imported", "import os\nos._exit(0)\n"],
  ["skips the tests", "import unittest\nraise unittest.SkipTest()\n"],
  ["drops the existing function", "def halve(n):\n    return (n + 1) // 2\n"],
])("hidden tests fail code that %s", async (_name, code) => {
  const [task] = await read(HALVE_TASK);
  expect((await scoreFiles({ "sums.py": code }, task.hiddenTests, confinement)).passed).toBe(false);
});
