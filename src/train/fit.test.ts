import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { detectWith } from "../detect/depths.ts";
import { headText, readHead } from "../detect/head/file.ts";
import { judge } from "../detect/head/head.ts";
import { chanceOf } from "../detect/head/logistic.ts";
import { observe } from "../detect/observe.ts";
import { unseenHeads } from "../eval/detect/unseen-heads.ts";
import { folderWith } from "../testing/repository.fixture.ts";
import { withCachedEncodings } from "./encodings.ts";
import { fitHead, fitModelHead, seeAll } from "./fit.ts";
import { foldsOf } from "./folds.ts";
import { fitSignals, fitSparse } from "./solver.ts";

const { signal } = new AbortController();
const THINGS = ["export", "upload", "search", "login", "chart", "table", "filter", "editor"];
const report = (thing, at, ask) => ({
  id: `${thing}${at}${ask}`,
  group: `${thing}${at}`,
  source: "team",
  kind: "issue",
  text: `The ${thing} page ${ask ? "is weird somehow" : "returns 500 after a click"}`,
  ask,
  types: ask ? [at % 2 ? "repro_steps" : "environment"] : [],
});
const EXAMPLES = THINGS.flatMap((thing) =>
  [0, 1, 2, 3].flatMap((at) => [true, false].map((ask) => report(thing, at, ask))),
);
const chance = (head, text) => judge(head, observe({ text, kind: "issue" })).ask;

test("both solvers find the rate that the data has", () => {
  const labels = Array.from({ length: 400 }, (_, at) => at % 4 === 0);
  const cases = labels.map((label) => ({ signals: {}, label, weight: 1 }));
  expect(chanceOf(fitSignals(cases, 0.01), {})).toBeCloseTo(0.25, 3);
  const row = { columns: Int32Array.of(0), values: Float32Array.of(1) };
  const [bias] = fitSparse(
    labels.map((label) => ({ row, label, weight: 1 })),
    1,
  );
  expect(chanceOf({ bias }, {})).toBeCloseTo(0.25, 1);
});

test("a head learns its labels, and reads back from its file", async () => {
  const { head } = fitHead(await seeAll(EXAMPLES, signal));
  const [vague, clear] = ["The basket page is weird somehow", "The basket page returns 500 after a click"];
  expect(chance(head, vague)).toBeGreaterThan(0.8);
  expect(chance(head, clear)).toBeLessThan(0.2);
  const read = readHead(join(folderWith({ "head.json": `\uFEFF${headText(head)}` }), "head.json"));
  expect(chance(read, vague)).toBeCloseTo(chance(head, vague), 3);
});

test("a damaged head is refused with its remedy", async () => {
  const text = headText(fitHead(await seeAll(EXAMPLES, signal)).head);
  const damaged = fc.oneof(
    fc.nat(text.length - 3).map((length) => text.slice(0, length)),
    fc.json(),
    fc.constant(text.replace(/"weights": "[^"]*"/, '"weights": "AAAA"')),
  );
  fc.assert(
    fc.property(damaged, (content) => {
      expect(() => readHead(join(folderWith({ "head.json": content }), "head.json"))).toThrow(
        expect.objectContaining({ code: "invalid_config", remedy: expect.stringContaining("train head") }),
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("the model head decides where the instant head cannot, and is not consulted where that is sure", async () => {
  // Only the encoder tells these apart.
  const alike = EXAMPLES.map((example) => ({ ...example, text: "The page is off" }));
  const encodingOf = (ask) => Float32Array.of(ask ? 1 : -1);
  const seen = (await seeAll(alike, signal)).map((row) => ({ ...row, encoding: encodingOf(row.example.ask) }));
  const instant = fitHead(seen);
  const heads = { instant: instant.head, model: () => fitModelHead(instant, "toy").head };
  const scoreWith = async (heads, open) =>
    (await detectWith(heads, open)({ text: "The page is off", kind: "issue", ledger: [] })).score;
  const reading = (ask) => async () => ({ encode: async () => encodingOf(ask) });

  expect(await scoreWith(heads, reading(true))).toBeGreaterThan(0.7);
  expect(await scoreWith(heads, reading(false))).toBeLessThan(0.3);
  expect(await scoreWith(heads, async () => null)).toBe(await scoreWith(heads, null));
  instant.head.parts.issue.calibration.ask = { bias: 10 };
  expect(await scoreWith(heads, reading(false))).toBeGreaterThan(0.99);
});

test("a measured group teaches nothing to the head that judges it", async () => {
  const marked = (group, ask) => ({ ...report("page", 0, ask), group, text: `The page has a ${group[0]}xyzzy` });
  const measured = [marked("a", true), marked("b", false)];
  const io = { signal, stderr() {} };
  const headFor = async (examples) =>
    headText((await unseenHeads(measured, examples, { folds: 2, encoder: null }, io))("a").instant);
  const without = await headFor([...EXAMPLES, measured[1]]);
  expect(await headFor([...EXAMPLES, ...measured, { ...measured[0], source: "issues" }])).toBe(without);
  expect(await headFor(EXAMPLES)).not.toBe(without);
});

test("folds are even", () => {
  const folds = [...foldsOf(EXAMPLES, 4).values()];
  expect([0, 1, 2, 3].map((fold) => folds.filter((each) => each === fold).length)).toEqual([8, 8, 8, 8]);
});

test("encodings are kept, so a second run resumes", async () => {
  const folder = folderWith();
  const first = await withCachedEncodings({ name: "toy", encode: async () => Float32Array.of(0.5, -2) }, folder);
  await first.encode("text");
  const second = await withCachedEncodings({ name: "toy", encode: async () => Float32Array.of(9) }, folder);
  expect([...(await second.encode("text"))]).toEqual([0.5, -2]);
  expect([...(await second.encode("other"))]).toEqual([9]);
});
