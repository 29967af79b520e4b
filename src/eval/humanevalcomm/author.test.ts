import { expect, test } from "vitest";
import { restoredBy } from "./author.ts";

const stub = (doc) => `def f(words):\n    """${doc}\n    >>> f([])\n    []\n    """`;
const ORIGINAL = stub("Keep the longest words. Their order stays.");
const SPOILT = stub("Keep the longest or shortest words. Their order stays.");
const asking = (text) => ({ text, options: [] });

test("a question about the changed words gets the original's sentence, and no other", () => {
  expect(restoredBy(asking("Longest or shortest?"), ORIGINAL, SPOILT)).toBe("Keep the longest words.");
});

test("a question about anything else gets nothing", () => {
  expect(restoredBy(asking("Should the order stay?"), ORIGINAL, SPOILT)).toBeNull();
  expect(restoredBy(asking("Longest or shortest?"), ORIGINAL, ORIGINAL)).toBeNull();
});
