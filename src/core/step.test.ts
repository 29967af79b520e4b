import fc from "fast-check";
import { expect, test } from "vitest";
import { forbidsQuestions, readAnswer } from "./answer.ts";
import { assembleExplain, explainProblem } from "./explain.ts";
import { record } from "./ledger.ts";
import { newTask, step } from "./step.ts";
import { toTask } from "./view.ts";

const OPTIONS = { budget: 3, onQuestion: "wait", maxLines: 200, testsFirst: true, runWith: {} };
const gap = (key, score = 0.9) => ({
  key,
  type: "behavior",
  text: `Which ${key}?`,
  score,
  readings: ["Usual", "Other"].map((label) => ({ label, value: `${label} ${key}.` })),
});
const start = (options = {}, text = "do it") => newTask("t", { text }, { ...OPTIONS, ...options });
const found = (state, gaps) =>
  step(state, { type: "gapsFound", gaps, settled: [], examples: [], plan: { files: [] }, hasModel: true });
const answer = (state, typed) =>
  step(state, { type: "answered", answer: readAnswer(state.pending.gap, typed), by: "me", example: null });
const sources = ({ ledger }) => ledger.map(({ key, source }) => `${key}:${source}`);

test("gaps are asked one at a time, and those past the budget are assumed", () => {
  const gaps = [gap("a"), gap("b"), gap("c"), gap("cheap", 0.4), gap("faint", 0.1)];
  let state = found(start({ budget: 2 }), gaps);
  expect(toTask(state).question).toMatchObject({ id: "q1", key: "a" });
  state = found(answer(state, "2"), gaps);
  expect(toTask(state).question).toMatchObject({ id: "q2", key: "b" });
  state = found(answer(state, "neither, really"), gaps);
  expect(state).toMatchObject({ status: "running", next: "writeTests" });
  expect(sources(state)).toEqual(["a:answer", "b:answer", "c:assumption", "cheap:assumption"]);
  expect(state.ledger.map(({ value }) => value).slice(0, 3)).toEqual(["Other a.", "neither, really", "Usual c."]);
});

test("a skip is an assumption, and just do it ends all questions", () => {
  const gaps = [gap("a"), gap("b")];
  const asked = found(start(), gaps);
  expect(found(answer(asked, "s"), gaps)).toMatchObject({ status: "waiting", ledger: [{ source: "assumption" }] });
  expect(sources(found(answer(asked, "Just do it!"), gaps))).toEqual(["a:assumption", "b:assumption"]);
  expect(found(start({}, "sort it, just do it"), gaps).pending).toBeNull();
});

test("a task that fails on a question can still be answered", () => {
  const failed = found(start({ onQuestion: "fail" }), [gap("a")]);
  expect(failed).toMatchObject({ status: "failed", error: { code: "needs_answer" } });
  expect(answer(failed, "1")).toMatchObject({ status: "running", error: null });
});

test.each(["", "  ", "0", "3"])("%j is no answer", (typed) => {
  expect(() => readAnswer(gap("a"), typed)).toThrow(expect.objectContaining({ code: "invalid_input" }));
});

test.each(["the form should not ask questions twice", "if there are no questions left, end the quiz"])(
  "%j allows questions",
  (text) => {
    expect(forbidsQuestions(text)).toBe(false);
  },
);

const AUTHORITY = ["request", "answer", "convention", "memory", "assumption"];
const entries = fc.array(
  fc.record({ key: fc.constantFrom(..."abcdefgh"), value: fc.constant("So."), source: fc.constantFrom(...AUTHORITY) }),
);

test("the ledger keeps each key's highest authority, in whatever order the entries come", () => {
  const property = fc.property(entries, (given) => {
    const ledger = record([], given);
    expect(ledger).toHaveLength(new Set(given.map(({ key }) => key)).size);
    for (const { key, source } of ledger) {
      expect(source).toBe(AUTHORITY.find((each) => given.some((entry) => entry.key === key && entry.source === each)));
    }
  });
  fc.assert(property, { seed: 1 });
});

test("an assembled EXPLAIN is valid and cites every key, for any ledger", () => {
  const property = fc.property(entries, (given) => {
    const ledger = record([], given);
    const lines = assembleExplain("Added f.", ledger, "It passes.");
    expect(explainProblem(lines, ledger)).toBeNull();
    expect(lines.flatMap(({ keys }) => keys).sort()).toEqual(ledger.map(({ key }) => key).sort());
  });
  fc.assert(property, { seed: 1 });
});
