import { expect, it } from "vitest";
import { continuation } from "./prefill.ts";

it.each([
  ["def f():", ["\n\n"], "\n  pass\n\nf()", "def f():\n  pass", true],
  ["def f():\n", [], "\n  pass", "def f():\n  pass", false],
  ["def f():\n", [], "  pass", "def f():\n  pass", false],
  ["```\n", ["\ndef "], "\ndef f():", "```\ndef f():", false],
  ["a", ["z", "c", ""], "bcz", "ab", true],
])("after %j with stops %j, %j reads as %j", (text, stop, written, whole, stopped) => {
  const reply = continuation({ text, stop });
  expect(reply.start).toBe(text.trimEnd());
  expect(reply.read(written)).toEqual({ text: whole, stopped });
});
