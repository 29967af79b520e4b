import { expect, test } from "vitest";
import { sentenceOf } from "./ledger.ts";

test.each([
  ["Round down", "Round down."],
  ["Round down!", "Round down!"],
  ["Use `floor`", "Use `floor`."],
  ["This:\n```\nf(1)\n```", "This:\n```\nf(1)\n```"],
])("%j reads as the sentence %j", (value, sentence) => {
  expect(sentenceOf({ value })).toBe(sentence);
});
