import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDiff } from "../guard/diff/parse.ts";
import { placeDiff } from "../guard/diff/place.ts";
import { unifiedDiff } from "./diff.ts";
import { anyChanges, filesIn, gitIn, scratchRepository, side } from "./files.fixture.ts";

async function expectGitAgrees(changes) {
  const { root } = scratchRepository(side(changes, "before"));
  const counts = gitIn(root, ["apply", "--numstat", "--apply"], unifiedDiff(changes));
  expect(filesIn(root)).toEqual(side(changes, "after"));
  const counted = [...counts.matchAll(/^(\d+)\t(\d+)/gm)].reduce((sum, [, plus, minus]) => sum + +plus + +minus, 0);
  const changed = await placeDiff(parseDiff(unifiedDiff(changes)), { files: [], text: async () => null });
  expect(changed.reduce((sum, { size }) => sum + size, 0)).toBe(counted);
}

test("git applies any diff, and the guard counts the same lines", async () => {
  await fc.assert(fc.asyncProperty(anyChanges, expectGitAgrees), { seed: 1, numRuns: 80 });
});

test("empty files are created and deleted", async () => {
  await expectGitAgrees([
    { path: "pkg é/__init__.py", before: null, after: "" },
    { path: "gone.py", before: "", after: null },
    { path: "emptied.py", before: "a\n", after: "" },
  ]);
});

test.skipIf(process.platform === "win32")("names with quotes and tabs are quoted", async () => {
  await expectGitAgrees([{ path: 'say "é"\t.txt', before: "a\n", after: "b\n" }]);
});

test("a rewrite past the search's limit is still a valid diff", async () => {
  const lines = (word) => Array.from({ length: 1500 }, (_, index) => word + index).join("\n");
  await expectGitAgrees([{ path: "big.txt", before: lines("old"), after: `${lines("new")}\n` }]);
});

test("shows only what changed", () => {
  const same = { path: "same.py", before: "x\n", after: "x\n" };
  expect(unifiedDiff([same, { path: "é.py", before: "a\nb\n", after: "a\nc\n" }])).toBe(
    "diff --git a/é.py b/é.py\n--- a/é.py\n+++ b/é.py\n@@ -1,2 +1,2 @@\n a\n-b\n+c\n",
  );
});
