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

test.each(["hmm", "not sure", "OK, thanks!", "yes", "it depends", "???", "what do you mean?", "make it work", "🤷"])(
  "%j settles nothing",
  (typed) => {
    expect(readAnswer(CHOICE, typed)).toBeNull();
  },
);

test.each(["not sure, but probably up", "away from zero", "what about rounding down?"])("%j is an answer", (text) => {
  expect(readAnswer(CHOICE, text)).toEqual({ kind: "text", text });
});

test("yes and no answer a question that can take them", () => {
  const gap = gapAsking("Should the last day count?", "Yes, count it", "No, leave it out");
  expect(readAnswer(gap, "Yes")).toEqual({ kind: "option", reading: gap.readings[0] });
  expect(readAnswer(gap, "nope")).toEqual({ kind: "option", reading: gap.readings[1] });
});
