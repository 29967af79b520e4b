import fc from "fast-check";
import { expect, test } from "vitest";
import { excerptOf, fenced } from "./excerpt.ts";
import { fileMentions } from "./mentions.ts";

const FILES = ["src/app/Stats.py", "a/util.py", "b/util.py", "mes données/é t é.py", "Makefile"];

test.each([
  ["add it to stats.py.", ["src/app/Stats.py"]],
  ["in `src\\app\\Stats.py`", ["src/app/Stats.py"]],
  ["+++ b/src/app/Stats.py", ["src/app/Stats.py"]],
  ['File "/work/src/app/Stats.py", line 3', ["src/app/Stats.py"]],
  ["see b/util.py:12", ["b/util.py"]],
  ["see util.py", ["a/util.py", "b/util.py"]],
  ["fix mes données/é t é.py", ["mes données/é t é.py"]],
  ["the Makefile", ["Makefile"]],
  ["make c/util.py", []],
])("%j names %j", (text, files) => {
  expect(fileMentions(text, FILES).flatMap(({ matches }) => matches)).toEqual(files);
});

test("an excerpt keeps the head and each focus, within its room", () => {
  const text = Array.from({ length: 3000 }, (_, index) => `line ${index + 1}${index === 2500 ? " needle" : ""};`).join(
    "\n",
  );
  const { text: excerpt, shown } = excerptOf(
    text,
    [
      { from: 1200, to: 1202 },
      { from: 2501, to: 2501 },
    ],
    2000,
  );
  expect(shown.slice(1)).toEqual([
    { from: 1190, to: 1212 },
    { from: 2491, to: 2511 },
  ]);
  for (const kept of ["line 1;", "line 1200;", "line 1202;", "needle"]) expect(excerpt).toContain(kept);
  expect(excerpt.length).toBeLessThan(2200);
});

test("no text closes its own fence", () => {
  const texts = fc.array(fc.constantFrom("`", "```", "\n", "x")).map((parts) => parts.join(""));
  const property = fc.property(texts, (text) => {
    expect(text).not.toContain(fenced(text).split("\n")[0]);
  });
  fc.assert(property, { seed: 1 });
});
