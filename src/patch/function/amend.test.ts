import { expect, test } from "vitest";
import { amendDoc, amendStub } from "./amend.ts";

const DOC = "Return the sum or product of the digits. Signs are ignored.\n    >>> f(12)\n    3\n    ";

test("a statement takes the place of the sentence that it restates", () => {
  expect(amendDoc(DOC, "Return the sum of the digits.")).toBe(DOC.replace(" or product", ""));
});

test("any other goes after the prose, before the examples", () => {
  expect(amendDoc(DOC, "Zero gives None.")).toBe(DOC.replace("ignored.", "ignored.\n    Zero gives None."));
});

test("an answer cannot close the docstring", () => {
  const opening = 'def f(n):\n    """Count them."""';
  const existing = { stub: true, doc: "Count them.", opening, start: 0, end: opening.length };
  const { text } = amendStub({ text: `${opening}\n`, existing }, 'Use """ and $& \\');
  expect(text).toBe('def f(n):\n    """Count them.\n    Use \\""" and $& \\\\"""\n');
});
