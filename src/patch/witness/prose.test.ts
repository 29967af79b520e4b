import { expect, test } from "vitest";
import { withoutExamples } from "./prose.ts";

test.each([
  ["add f(x): doubles x, so f(2) == 6. Keep it short.", "add f(x): doubles x Keep it short."],
  ["Doubles x.\n>>> f(2)\n6\nNever negative.", "Doubles x.\nNever negative."],
  ["Doubles x.\nFor example:\n  f(2) => 6\n  f(3) => 9", "Doubles x."],
  ["Doubles x.\nExample 1:\n  Input: x = 2\n  Output: 6", "Doubles x."],
])("%j loses its examples", (text, prose) => {
  expect(withoutExamples(text, "f")).toBe(prose);
});
