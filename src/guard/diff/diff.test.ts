import fc from "fast-check";
import { expect, test } from "vitest";
import { unifiedDiff } from "../../patch/diff.ts";
import { addedLines } from "../changed.ts";
import { parseDiff } from "./parse.ts";
import { placeDiff } from "./place.ts";

const sourceOf = (files) => ({ files: Object.keys(files), text: async (path) => files[path] ?? null });
const added = async (diff, files = {}) =>
  (await placeDiff(parseDiff(diff), sourceOf(files))).flatMap((file) =>
    addedLines(file).map(({ line, text }) => `${file.path}:${line}:${text}`),
  );

const HUNK = "@@ -3,2 +3,3 @@ def f():\n a\n+new\n b\n";
const PLAIN = `diff --git a/x.py b/x.py\nindex 1..2 100644\n--- a/x.py\n+++ b/x.py\n${HUNK}`;

test.each([
  ["git's", PLAIN],
  ["one with a BOM and CRLF", `\uFEFF${PLAIN.replaceAll("\n", "\r\n")}`],
  ["a coloured one", PLAIN.replace(/^.+/gm, "\u001b[1m$&\u001b[m")],
  ["one without prefixes", PLAIN.replace(/ [ab]\//g, " ")],
  ["one with mnemonic prefixes", PLAIN.replaceAll("a/x", "i/x").replaceAll("b/x", "w/x")],
  [
    "diff -u's",
    `diff -ru old/x.py new/x.py\n--- old/x.py\t2026-01-01 10:00\n+++ new/x.py\t2026-01-02 10:00\n${HUNK}Only in new: y\n`,
  ],
  ["a mail", `From ${"a".repeat(40)} Mon Sep 17\nSubject: x\n\n- a list\n---\n x.py | 1 +\n\n${PLAIN}-- \n2.43.0\n\n`],
  [
    "a rename",
    `diff --git a/w.py b/x.py\nsimilarity index 90%\nrename from w.py\nrename to x.py\n--- a/w.py\n+++ b/x.py\n${HUNK}`,
  ],
  [
    "one after files without hunks",
    `diff --git a/i.png b/i.png\nindex 1..2\nBinary files a/i.png and b/i.png differ\ndiff --git a/s b/s\nold mode 100644\nnew mode 100755\n${PLAIN}`,
  ],
])("reads %s", async (_name, diff) => {
  expect(await added(diff)).toEqual(["x.py:4:new"]);
});

test("reads quoted paths, and lines that look like headers", async () => {
  const diff =
    '--- "a/caf\\303\\251 \\"x\\".sql"\n+++ "b/caf\\303\\251 \\"x\\".sql"\n@@ -1 +1 @@\n--- old\n+++ new\n\\ No newline at end of file\n';
  expect(await added(diff)).toEqual(['café "x".sql:1:++ new']);
});

test.each([
  ["some words\n", 1],
  ["+import x\n", 1],
  [HUNK, 1],
  [PLAIN.replace("@@ -3,2", "@@ -x,2"), 5],
  [PLAIN.replace(" b\n", ""), 5],
  [`${PLAIN}+import x\n`, 9],
  [PLAIN.replace("+new", "new"), 7],
  [PLAIN.replace("+3,3", "+3,9") + PLAIN, 9],
  [PLAIN.replace(HUNK, ""), 4],
  ["diff --git a/x.py b/x.py\nindex 1..2\n", 1],
  ["diff --git a/x.py b/x.py\nnew file mode 100644\n+import x\n", 3],
  ["diff --git a/x.py b/x.py\nnew file mode 100644\n--- /dev/null\n", 3],
  ["diff --cc x.py\n", 1],
])("refuses %j at line %i", (diff, line) => {
  expect(() => parseDiff(diff)).toThrow(`The diff, line ${line}: `);
});

test("a manifest's change that does not fit is refused, not passed", async () => {
  await expect(added(PLAIN.replaceAll("x.py", "package.json"), { "package.json": "{}" })).rejects.toThrow(
    /line 5: .* package.json/,
  );
});

const anyChange = fc
  .array(
    fc.tuple(
      fc.constantFrom("both", "both", "both", "before", "after"),
      fc.constantFrom("", "-- a", "++ b", "@@ c", "é"),
    ),
    { minLength: 1, maxLength: 40 },
  )
  .map((rows) => {
    const side = (name) =>
      rows
        .flatMap(([where, text], index) => (where === name || where === "both" ? [`${text}${index}\n`] : []))
        .join("");
    return { path: "a b.txt", before: side("before"), after: side("after") };
  })
  .filter(({ before, after }) => before !== after && before !== "" && after !== "");

test("both versions come back from either, and the added lines from neither", async () => {
  const holds = async (change) => {
    const diff = unifiedDiff([change]);
    const fresh = change.after
      .split("\n")
      .flatMap((text, index) => (change.before.split("\n").includes(text) ? [] : [`a b.txt:${index + 1}:${text}`]));
    for (const here of [change.before, change.after]) {
      expect((await placeDiff(parseDiff(diff), sourceOf({ [change.path]: here })))[0]).toMatchObject(change);
      expect(await added(diff, { [change.path]: here })).toEqual(fresh);
    }
    expect(await added(diff)).toEqual(fresh);
  };
  await fc.assert(fc.asyncProperty(anyChange, holds), { seed: 1, numRuns: 300 });
});

test("a diff that loses or gains a line inside a hunk is refused", () => {
  const holds = (change, at, gains) => {
    const lines = unifiedDiff([change]).trimEnd().split("\n");
    const rows = lines.flatMap((line, row) => (row > 3 && !line.startsWith("@@") ? [row] : []));
    const row = rows[at % rows.length];
    expect(() =>
      parseDiff(`${(gains ? lines.toSpliced(row, 0, "+import x") : lines.toSpliced(row, 1)).join("\n")}\n`),
    ).toThrow(/line \d+/);
  };
  fc.assert(fc.property(anyChange, fc.nat(), fc.boolean(), holds), { seed: 1, numRuns: 300 });
});
