import fc from "fast-check";
import { expect, test } from "vitest";
import { exampleFromAnswer, findExamples } from "./examples.ts";
import { readCall } from "./literal.ts";
import { findSignature } from "./signature.ts";

test.each([
  [">>> f([1, 2])\n    3\n", "3"],
  ["`f([1, 2])` should return 'a'.", '"a"'],
  ["f([1,2]) -> [2, 1]", "[2, 1]"],
  ["assert not f([1, 2])", "False"],
  ["expect(f([1, 2])).toEqual(null)", "None"],
  ["f([1, 2]) must raise", null],
  ["f([1, 2]) returns 1 but should return 2", "2"],
  ["def f(xs):\r\n  Input: [1, 2]\r\n  Output: 4\r\n", "4"],
])("%j is an example", (text, expected) => {
  expect(findExamples(text, "f", "python")).toEqual([{ call: "f([1, 2])", expected }]);
});

test.each([
  "currently f(1) returns 2",
  "len(f(1)) == 2",
  "f(1) returns 2 or 3",
  "f(1) == 2 * 3",
  "f(x) returns 2",
  "f(1) == 2\nf(1) == 3",
])("%j is none", (text) => {
  expect(findExamples(text, "f", "python")).toEqual([]);
});

test.each([
  ["it should return an empty list", { call: "f(1)", expected: "[]" }],
  ["Raise a ValueError.", { call: "f(1)", expected: null }],
  ["returns 2 unless it is negative", null],
])("the answer %j", (answer, example) => {
  expect(exampleFromAnswer(answer, "f(1)", "python")).toEqual(example);
});

test.each([
  ["add chunk(items, size=2) to lists.py, like split(text)", "chunk(items, size=2)"],
  ["using load(path), write total(rows: Row[])", "total(rows: Row[])"],
  ["def g(a):\n    return a\n\ndef f(b):\n    pass\n", "f(b)"],
  ["delete the old file(s)", undefined],
])("the function in %j", (text, signature) => {
  expect(findSignature(text)?.text).toBe(signature);
});

test("whatever the text, an example is a call on literals and a signature starts with its name", () => {
  const words = ["f(", "f(1)", ")", "[", "]", "'", "1", "x", ",", " == ", " returns ", ">>> ", "\n", "def ", "Input: "];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 20 }), (parts) => {
      const text = parts.join("");
      for (const { call } of findExamples(text, "f", "python")) expect(readCall(call, "f", "python")).toBe(call);
      const signature = findSignature(text);
      if (signature) expect(signature.text.startsWith(`${signature.name}(`)).toBe(true);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
