import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { AskfirstError } from "../src/core/errors.ts";
import { write } from "../src/testing/repository.fixture.ts";
import { MEDIAN, STATS, sessionOn } from "./session.fixture.ts";

const RIGHT = "\n    return statistics.median(values)";

test("with no model it asks, records, and ends ready with no patch", async () => {
  const { session, reopen } = await sessionOn(STATS, "none", []);
  const { id, question } = await session.run(MEDIAN);
  const task = await (await reopen()).answer(id, "1");
  expect(task).toMatchObject({ state: "ready", question: null, ledger: [{ key: question.key, source: "answer" }] });
  expect(task.patch).toBeUndefined();
  await expect(session.apply(id)).rejects.toMatchObject({ code: "wrong_state" });
});

test("repeating an answer by its question's id changes nothing", async () => {
  const { session } = await sessionOn(STATS, "none", []);
  const { id } = await session.run(MEDIAN);
  const first = await session.answer(id, "1", { question: "q1" });
  expect(await session.answer(id, "2", { question: "q1" })).toEqual(first);
  await expect(session.answer(id, "2", { question: "q7" })).rejects.toMatchObject({ code: "invalid_input" });
});

test("an answer given for always is this user's alone, until it is forgotten", async () => {
  const { session, reopen } = await sessionOn(STATS, "none", []);
  const answered = await session.answer((await session.run(MEDIAN)).id, "2", { always: true });
  const again = await session.run(MEDIAN);
  expect(again).toMatchObject({ state: "ready", ledger: [{ source: "memory", value: answered.ledger[0].value }] });
  expect((await session.check(MEDIAN)).decision).toBe("act");

  const other = await reopen({ user: "someone else" });
  expect((await other.check(MEDIAN)).decision).toBe("ask");
  await expect(other.show(again.id)).rejects.toMatchObject({ code: "unknown_task" });

  await session.forget((await session.memories())[0].id);
  expect((await session.check(MEDIAN)).decision).toBe("ask");
});

test("an interruption after an answer loses nothing", async () => {
  const stop = new AbortController();
  const interrupt = () => {
    stop.abort();
    throw stop.signal.reason;
  };
  const { session, reopen } = await sessionOn(STATS, "small", [interrupt, RIGHT], { signal: stop.signal });
  const { id } = await session.run(MEDIAN);
  await expect(session.answer(id, "1")).rejects.toMatchObject({
    code: "interrupted",
    remedy: expect.stringContaining(`resume ${id}`),
  });
  expect(await (await reopen()).resume(id)).toMatchObject({
    ledger: [{ source: "answer" }],
    patch: { status: "verified" },
  });
});

test("a model's error fails the task with its remedy, and the task resumes", async () => {
  const limited = () => Promise.reject(new AskfirstError("rate_limited", "Too many requests.", "Wait a minute."));
  const { session } = await sessionOn(STATS, "small", [limited, RIGHT]);
  const task = await session.answer((await session.run(MEDIAN)).id, "1");
  expect(task).toMatchObject({
    state: "failed",
    error: { code: "rate_limited", remedy: expect.stringMatching(/^Wait a minute.*resume/) },
  });
  expect((await session.resume(task.id)).patch.status).toBe("verified");
});

test("a task that one session is working on is refused to another", async () => {
  let refusal: unknown;
  const meddle = async () => {
    refusal = await (await reopen()).cancel(id).catch((error) => error);
    return RIGHT;
  };
  const { session, reopen } = await sessionOn(STATS, "small", [meddle]);
  const { id } = await session.run(MEDIAN);
  expect((await session.answer(id, "1")).state).toBe("ready");
  expect(refusal).toMatchObject({ code: "task_busy" });
});

test("a file that changed after the patch is left alone, and resume writes the patch on top of it", async () => {
  const { session, root } = await sessionOn(STATS, "small", [RIGHT, RIGHT]);
  const { id } = await session.answer((await session.run(MEDIAN)).id, "1");
  const edited = `${STATS["stats.py"]}\n\nUNCOMMITTED = 1\n`;
  write(root, { "stats.py": edited });
  await expect(session.apply(id)).rejects.toMatchObject({ code: "file_changed" });
  expect(readFileSync(join(root, "stats.py"), "utf8")).toBe(edited);
  expect(readdirSync(join(root, "tests"))).toEqual(["test_stats.py"]);

  await session.resume(id);
  await session.apply(id);
  expect(readFileSync(join(root, "stats.py"), "utf8")).toMatch(/UNCOMMITTED = 1\n\n\ndef median/);
});

test.each([
  [" \n", {}, "invalid_input"],
  ["x".repeat(100_001), {}, "too_large"],
  [MEDIAN, { file: "absent.py:1-2" }, "invalid_input"],
  [MEDIAN, { file: "stats.py:9-12" }, "invalid_input"],
  [MEDIAN, { file: "stats.py:2-1" }, "invalid_input"],
  [MEDIAN, { file: "../stats.py" }, "invalid_input"],
  [MEDIAN, { budget: -1 }, "invalid_config"],
  [MEDIAN, { onQuestion: "later" }, "invalid_input"],
  ["", { test: "true" }, "invalid_input"],
  ["", { test: "no-such-runner" }, "invalid_input"],
  ["", { test: "python3 -m pytest tests/absent.py" }, "invalid_input"],
])("bad input %# stores nothing", async (text, options, code) => {
  const { session, home } = await sessionOn(STATS, "small", []);
  await expect(session.run(text, options)).rejects.toMatchObject({ code });
  expect(readdirSync(home)).toEqual([]);
});

test.each([
  ["1", "stats.py"],
  ["2", "stast.py"],
])("a file name that looks misspelt is asked about: option %s", async (option, path) => {
  const { session } = await sessionOn(STATS, "small", ["\n    return 3 * x"]);
  const asked = await session.run("add triple(x) to stast.py: triple(2) == 6");
  expect(asked.question.options).toEqual([{ label: "stats.py" }, { label: "stast.py" }]);
  expect((await session.answer(asked.id, option)).patch.files[0]).toBe(path);
});

test("an applied patch is written again where it has been undone", async () => {
  const { session, root } = await sessionOn(STATS, "small", ["\n    return 3 * x"]);
  const { id } = await session.run("add triple(x) to stats.py", { testsFirst: false });
  await session.apply(id);
  write(root, { "stats.py": STATS["stats.py"] });
  await session.apply(id);
  expect(readFileSync(join(root, "stats.py"), "utf8")).toContain("def triple");
});

test.each([
  ["1", "", "answer"],
  [null, ". Just do it", "assumption"],
])("the ledger holds both decisions after the answer %j", async (answer, ending, source) => {
  const { session } = await sessionOn(STATS, "none", []);
  let task = await session.run(`add merge_contacts(rows) to contacts.py: drop duplicates, sort by name${ending}`);
  if (answer) task = await session.answer(task.id, answer);
  expect(task.ledger).toMatchObject([
    { key: "duplicate.identity", source },
    { key: "sort.case", source: "assumption" },
  ]);
});
