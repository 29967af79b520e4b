import { expect, test } from "vitest";
import { MASK } from "../src/guard/mask.ts";
import { write } from "../src/testing/repository.fixture.ts";
import { code, edit, explained, file, STATS, sessionOn } from "./session.fixture.ts";

const REQUEST = "report the mean of no values as zero";
const FILES = {
  ...STATS,
  "requirements.txt": "pytest\nabsent_library\n",
  "report.py": "from stats import mean\n\n\ndef report(values):\n    return str(mean(values))\n",
};
const BODY = "    return sum(values) / len(values)";
const GOOD = edit("stats.py", BODY, `${BODY} if values else 0`);
const testOf = (assertion, path = "tests/test_empty.py") =>
  file(path, `from report import report\nfrom stats import mean\n\n\ndef test_empty():\n    assert ${assertion}`);
const TEST = testOf("mean([]) == 0");
const QUESTION = {
  key: "report.empty",
  type: "output_format",
  text: "How is zero shown?",
  input: "report([])",
  options: [
    { label: "Bare", meaning: "Zero is bare.", result: '"0"' },
    { label: "With decimals", meaning: "Zero has decimals.", result: '"0.00"' },
  ],
};
const PLAN = code(["stats.py"]);
const ASK = code(["stats.py"], { decision: "ASK", questions: [QUESTION] });
const withRepairs = (count) => ({ ...FILES, ".askfirst.yaml": `repairs: ${count}` });

test("its own question leads to a patch over several files, with the user's value in the test", async () => {
  const both = GOOD + edit("report.py", "    return str(mean(values))", '    return f"{mean(values):.2f}"');
  const replies = [
    ASK,
    PLAN,
    TEST,
    testOf('report([]) == "0.00"'),
    both,
    explained("made.up"),
    explained("report.empty"),
  ];
  const { session, model } = await sessionOn(FILES, "capable", replies);
  const asked = await session.run(REQUEST);
  expect(asked.question.options[1]).toEqual({ label: "With decimals", result: 'returns "0.00"' });

  const { patch } = await session.answer(asked.id, "2");
  expect(patch).toMatchObject({
    status: "verified",
    valuesFrom: "mixed",
    files: ["stats.py", "report.py", "tests/test_empty.py"],
  });
  expect(patch.explain).toEqual(["It changes the code [report.empty: you].", "No more."]);
  for (const prompt of model.prompts.slice(1)) expect(prompt).toContain("Zero has decimals.");
});

test.each([
  ["prose", "Sure! What do you mean?"],
  ["ASK with no question", code([], { decision: "ASK" })],
  ["CODE with a question", code([], { questions: [QUESTION] })],
  ["two questions", { ...ASK, questions: [QUESTION, QUESTION] }],
  ["one option", { ...ASK, questions: [{ ...QUESTION, options: QUESTION.options.slice(1) }] }],
])("a review that is %s is sent back, and then fails the task resumably", async (_, reply) => {
  const { session } = await sessionOn(FILES, "capable", [reply, reply, reply, ASK]);
  const task = await session.run(REQUEST);
  expect(task).toMatchObject({ state: "failed", error: { code: "bad_reply" } });
  expect((await session.resume(task.id)).question.key).toBe("report.empty");
});

test.each([
  ["passes already", testOf("mean([2]) == 2"), "pass without the change"],
  ["does not parse", testOf("mean([]) =="), "fault of their own"],
  ["uses an unknown name", testOf("maen([]) == 0"), "fault of their own"],
  [
    "imports what is not installed",
    file("tests/test_empty.py", "import absent_library\n\ndef test_it():\n    assert 0"),
    "fault of their own",
  ],
  [
    "imports what is not declared",
    file("tests/test_empty.py", "import pluggy\n\ndef test_it():\n    assert 0"),
    "Do not use pluggy",
  ],
  ["replaces an existing one", testOf("mean([]) == 0", "tests/test_stats.py"), "not a new test file"],
  ["comes with the patch", TEST + GOOD, "not a new test file"],
])("a test that %s is written again", async (_, bad, told) => {
  const { session, model } = await sessionOn(FILES, "capable", [PLAN, bad, TEST, GOOD, explained()]);
  expect((await session.run(REQUEST)).patch).toMatchObject({ status: "verified", valuesFrom: "model" });
  expect(model.prompts[2]).toContain(told);
});

test.each([
  [
    "edits an existing test",
    GOOD + edit("tests/test_stats.py", "    assert mean([1, 3]) == 2", "    pass"),
    "may not change",
  ],
  ["deletes an existing test", `${GOOD}DELETE: tests/test_stats.py\n`, "may not change"],
  ["adds a conftest", GOOD + file("conftest.py", "collect_ignore = ['tests']"), "may not change"],
  ["edits the frozen test", testOf("True"), "is frozen"],
  ["leaves the repository", file("../outside.py", "x = 1"), "outside.py"],
  ["writes a secret file", GOOD + file(".env", "A=1"), "may hold secrets"],
  ["is too long", GOOD + file("more.py", "x = 1\n".repeat(9)), "--max-lines allows 5"],
  ["breaks another test", edit("stats.py", BODY, "    return 0"), "breaks a test"],
  [
    "skips the test",
    edit("stats.py", BODY, `    if not values:\n        __import__("pytest").skip()\n${BODY}`),
    "skipped",
  ],
])("a patch that %s is turned down", async (_, bad, told) => {
  const { session, model } = await sessionOn(FILES, "capable", [PLAN, TEST, bad, GOOD, explained()]);
  const { patch } = await session.run(REQUEST, { maxLines: 5 });
  expect(patch).toMatchObject({ status: "verified", files: ["stats.py", "tests/test_empty.py"] });
  expect(model.prompts[3].split("That reply was turned down")[1]).toContain(told);
});

test("a test that failed before the task does not count against the patch", async () => {
  const files = {
    ...FILES,
    "tests/test_old.py": "import stats\n\n\ndef test_old():\n    assert stats.mean([1]) == 5\n",
  };
  const { session } = await sessionOn(files, "capable", [PLAN, TEST, GOOD, explained()]);
  expect((await session.run(REQUEST)).patch.status).toBe("verified");
});

test("the user decides between a test and a patch, and a test that is upheld stays frozen", async () => {
  const account = { subject: "mean", input: "mean([])", testExpects: "7", patchGives: "0" };
  const seven = edit("stats.py", BODY, `${BODY} if values else 7`);
  const replies = [
    PLAN,
    testOf("mean([]) == 7"),
    GOOD,
    "TEST IS WRONG: zero was asked for",
    account,
    explained(),
    seven,
    explained("test.mean"),
  ];
  const { session } = await sessionOn(FILES, "capable", replies);
  const asked = await session.run(REQUEST);
  expect(asked.question).toMatchObject({
    key: "test.mean",
    options: [{ result: "returns 7" }, { result: "returns 0" }],
  });
  expect((await session.answer(asked.id, "1")).patch).toMatchObject({ status: "verified", valuesFrom: "mixed" });
});

test("a bug in a test that only the patch uncovers has the test written again", async () => {
  const replies = [PLAN, testOf("mean([]).value == 0"), GOOD, "TEST IS WRONG: no such attribute", TEST, explained()];
  const { session } = await sessionOn(FILES, "capable", replies);
  expect((await session.run(REQUEST)).patch).toMatchObject({
    status: "verified",
    diff: expect.stringContaining("mean([]) == 0"),
  });
});

test("a change that no test can show is untested, with the reason and the assumptions", async () => {
  const review = code(["README.md"], {
    untestable: "it changes only documentation",
    assumptions: [{ key: "docs.place", value: "It goes in README.md." }],
  });
  const { session } = await sessionOn(FILES, "capable", [review, file("README.md", "# Stats"), "no", "no", "no"]);
  const { patch } = await session.run("document this");
  expect(patch).toMatchObject({ status: "untested", reason: expect.stringContaining("only documentation") });
  expect(patch.explain).toEqual(["Changed README.md.", "It goes in README.md [docs.place: assumed]."]);
});

test("another language works through the configured command", async () => {
  const files = {
    ".askfirst.yaml": `testCommand: 'for t in tests/*.sh; do sh "$t" || exit 1; done'`,
    "greet.sh": "echo hello\n",
    "tests/test_runs.sh": "sh greet.sh\n",
  };
  const replies = [
    code(["greet.sh"]),
    file("tests/test_name.sh", '[ "$(sh greet.sh Ann)" = "hello Ann" ]'),
    edit("greet.sh", "echo hello", 'echo hello "$1"'),
    explained(),
  ];
  const { session } = await sessionOn(files, "capable", replies);
  expect((await session.run("greet by name")).patch).toMatchObject({
    status: "verified",
    reason: expect.stringContaining("whole test command"),
  });
});

test("secrets reach neither the model nor the log, and their mask never reaches a file", async () => {
  const secret = `ghp_${"aB3".repeat(12)}`;
  const masked = file("stats.py", `TOKEN = "${MASK}"\n\n\ndef mean(values):\n${BODY} if values else 0`);
  const { session, root, model, events } = await sessionOn(withRepairs(1), "capable", [
    code(["stats.py", ".env"]),
    TEST,
    masked,
    GOOD,
    explained(),
  ]);
  write(root, { ".env": "COLOUR=ultramarine\n", "stats.py": `TOKEN = "${secret}"\n\n\n${STATS["stats.py"]}` });
  const { patch } = await session.run(`${REQUEST}; my token is ${secret}`);
  expect(patch.status).toBe("verified");
  expect(patch.diff).not.toContain(`+TOKEN`);
  expect(model.prompts[0]).toContain(MASK);
  expect(JSON.stringify([model.prompts, events])).not.toMatch(/ghp_|ultramarine/);
});

test("it can read code that did not fit, without using up a repair", async () => {
  const padding = (name) => Array.from({ length: 3000 }, (_, index) => `${name}_${index} = ${index}\n`).join("");
  const files = { ...withRepairs(0), "stats.py": `${padding("A")}HIDDEN = 1\n${padding("B")}${STATS["stats.py"]}` };
  const replies = [PLAN, TEST, "READ: stats.py:3000-3002\nREAD: .env", GOOD, explained()];
  const { session, model } = await sessionOn({ ...files, ".env": "VALUE=unseen" }, "capable", replies);
  expect((await session.run(REQUEST)).patch.status).toBe("verified");
  expect(model.prompts[2]).toContain(BODY);
  expect(model.prompts[2]).toMatch(/lines \d+-\d+ left out/);
  expect(model.prompts.map((prompt) => prompt.includes("HIDDEN = 1"))).toEqual([false, false, false, true, false]);
  expect(model.prompts[3]).not.toContain("unseen");
});

const functions = (count) =>
  Array.from({ length: count }, (_, at) => `def step_${at}():\n    return "${"x".repeat(400)}"\n`).join("");

test("a long file gives its outline, and a long range its start and where to read on", async () => {
  const reads = "READ: steps.py\n2. **READ:** `./steps.py:101-400`\nREAD: steps.py:350\nREAD: report.py:90-95";
  const replies = [PLAN, TEST, reads, GOOD, explained()];
  const { session, model } = await sessionOn({ ...FILES, "steps.py": functions(200) }, "capable", replies);
  expect((await session.run(REQUEST)).patch.status).toBe("verified");
  const shown = model.prompts[3];
  expect(shown).toContain("\n399-400 step_199\n");
  expect(shown).toContain("report.py has lines 1-6.");
  expect(shown).toContain("steps.py, from line 330\n");
  const [, kept, next] = /from line 101\n```\n(.*?)\n\[… lines (\d+)-400 left out …\]/s.exec(shown);
  expect(kept.split("\n")).toEqual(
    functions(200)
      .split("\n")
      .slice(100, next - 1),
  );
});

test("it can find a name's uses, but no secret", async () => {
  const files = {
    ...FILES,
    ".env": "mean=unseen\n",
    "a.md": "Call mean(values).\n",
    "keys.py": `demeaned = 1\nmean_of = 2\nLONG = ["mean(", "${"x".repeat(160)}", "ghp_${"aB3".repeat(12)}"]\n`,
  };
  const replies = [PLAN, TEST, "FIND: `mean(`\nFIND: me.n", GOOD, explained()];
  const { session, model } = await sessionOn(files, "capable", replies);
  expect((await session.run(REQUEST)).patch.status).toBe("verified");
  const found = model.prompts[3].split(/You asked to read this:|Stage: patch/)[1];
  expect(found.match(/^\S+:\d+(?=: )/gm)).toEqual([
    "keys.py:3",
    "report.py:5",
    "stats.py:1",
    "a.md:1",
    "tests/test_stats.py:5",
  ]);
  expect(found).toContain("No line holds me.n");
  expect(found).not.toMatch(/unseen|ghp_/);
});

test("it is shown the nearest files and a real test, and is told when its test's name is taken", async () => {
  const far = Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`tests/data/of/others/sample_${at}.txt`, ""]));
  const files = {
    ...FILES,
    ...far,
    "tests/base.py": "HELPER = 1\n",
    "tests/test_report.py": "def test_it():\n    pass\n",
  };
  const replies = [PLAN, testOf("mean([]) == 0", "tests/test_stats.py"), TEST, GOOD, explained()];
  const { session, model } = await sessionOn(files, "capable", replies);
  expect((await session.run(REQUEST)).patch.status).toBe("verified");
  expect(model.prompts[1]).toMatch(/sample_\d+\.txt\n\[… \d+ more …\]\n\nFILE: stats.py/);
  expect(model.prompts[1]).toContain("FILE: tests/test_report.py");
  expect(model.prompts[2]).toContain("tests/test_stats.py exists already.");
});

test("a file that it has not seen is not replaced", async () => {
  const replies = [PLAN, TEST, GOOD + file("notes.txt", "Short."), GOOD, explained()];
  const { session } = await sessionOn({ ...FILES, "notes.txt": "Years of notes.\n" }, "capable", replies);
  expect((await session.run(REQUEST)).patch.files).toEqual(["stats.py", "tests/test_empty.py"]);
});

test("an existing test of the old behaviour ends the repairs, with the model's reason", async () => {
  const replies = [PLAN, TEST, edit("stats.py", BODY, "    return 0"), "TEST IS WRONG: It is outdated.", explained()];
  const { session } = await sessionOn(FILES, "capable", replies);
  expect((await session.run(REQUEST)).patch).toMatchObject({
    status: "failed",
    reason: expect.stringMatching(/test_mean.*It is outdated.*--force/),
  });
});
