import { expect, test } from "vitest";
import { readAnswer } from "./answer.ts";

const gapAsking = (text, ...labels) => ({
  key: "a.b",
  type: "behavior",
  text,
  score: 1,
  readings: labels.map((label) => ({ label, value: `${label}.` })),
});
const CHOICE = gapAsking("Should ties round up or to even?", "Up", "To even");

test.each([
  "hmm",
  "not sure, sorry",
  "I don't know, ask a colleague",
  "1 or 2",
  "not the first one",
  "not sure",
  "OK, thanks!",
  "yes",
  "it depends",
  "???",
  "what do you mean?",
  "make it work",
  "🤷",
])("%j settles nothing", (typed) => {
  expect(readAnswer(CHOICE, typed)).toBeNull();
});

test.each(["not sure, but probably up", "away from zero", "what about rounding down?"])("%j is an answer", (text) => {
  expect(readAnswer(CHOICE, text)).toEqual({ kind: "text", text });
});

test("yes and no answer a question that can take them", () => {
  const gap = gapAsking("Should the last day count?", "Yes, count it", "No, leave it out");
  expect(readAnswer(gap, "Yes")).toEqual({ kind: "option", reading: gap.readings[0] });
  expect(readAnswer(gap, "nope")).toEqual({ kind: "option", reading: gap.readings[1] });
});

test.each(["option 2", "#2", "The second one", "even"])("%j picks the second option", (typed) => {
  expect(readAnswer(CHOICE, typed)).toEqual({ kind: "option", reading: CHOICE.readings[1] });
});

test("an ordinal that a label uses is not a position", () => {
  const gap = gapAsking("Which is kept?", "Keep the last", "Keep the first");
  expect(readAnswer(gap, "the first one")).toEqual({ kind: "text", text: "the first one" });
});
