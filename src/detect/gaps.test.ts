import { expect, test } from "vitest";
import { ASK_THRESHOLD } from "../core/gap.ts";
import { findGaps } from "./gaps.ts";

const find = (text, ledger = []) => findGaps({ text, kind: "prompt", ledger });
const asked = (text, ledger?) => find(text, ledger).gaps.filter(({ score }) => score >= ASK_THRESHOLD);

test("duplicates are asked about in the request's own words", () => {
  const [gap] = asked("add merge_contacts(rows) to contacts.py: drop duplicates, sort by name");
  expect(gap).toMatchObject({ key: "duplicate.identity", text: "When are two contacts duplicates?" });
});

test.each([
  "why does median(values) crash?",
  "rename median to middle",
  "add median(values), just do it",
  "add median(values): median([1, 2]) returns 1",
  "add median(values); take the lower middle value",
])("%j gets no question", (text) => {
  expect(asked(text)).toEqual([]);
});

test("what the request states enters the ledger, unless it is negated", () => {
  expect(find("add median(values); take the lower middle value").settled).toMatchObject([
    { key: "median.even", value: expect.stringContaining("lower"), source: "request" },
  ]);
  expect(find("add median(values); never take the lower middle value").settled).toEqual([]);
});

test("an answer does not promote a lesser gap to a question", () => {
  expect(asked("add median(values)", [{ key: "median.even", value: "Lower.", source: "answer" }])).toEqual([]);
});

test("an example is withheld where further words could change its result", () => {
  const example = (text) => find(text).gaps.find(({ key }) => key === "median.even").readings[0].example;
  expect(example("add median(values)")).toEqual({ call: "median([4, 1, 3, 2])", expected: "2.5" });
  expect(example("add median(values) of the squares")).toBeUndefined();
});

test("two results for one call are a contradiction", () => {
  const [gap] = asked("add f(x): f(1) returns 2. f(1) returns 3.");
  expect(gap.type).toBe("contradiction");
  expect(gap.readings.map(({ example }) => example.expected)).toEqual(["2", "3"]);
});
