import fc from "fast-check";
import { expect, test } from "vitest";
import { askF1, ora, tkqr } from "./questions/metrics.ts";
import { aucPr, auroc, brier, calibrationError, estimate } from "./scores.ts";

const rowsOf = (pairs) => pairs.map(([score, label], at) => ({ group: String(at), score, label }));
const ROWS = rowsOf([
  [0.1, false],
  [0.4, false],
  [0.35, true],
  [0.8, true],
]);

test("the figures of a worked example", () => {
  expect(auroc(ROWS)).toBe(0.75);
  expect(aucPr(ROWS)).toBeCloseTo(5 / 6);
  expect(brier(ROWS)).toBeCloseTo((0.01 + 0.16 + 0.4225 + 0.04) / 4);
  expect(calibrationError(ROWS)).toBeCloseTo((0.1 + 0.4 + 0.65 + 0.2) / 4);
});

test("AUROC is the share of pairs in the right order", () => {
  const scored = fc.array(fc.tuple(fc.integer({ min: 0, max: 5 }), fc.boolean()));
  fc.assert(
    fc.property(scored, (pairs) => {
      const rows = [...ROWS, ...rowsOf(pairs)];
      const wins = rows
        .filter(({ label }) => label)
        .flatMap((a) => rows.filter(({ label }) => !label).map((b) => (Math.sign(a.score - b.score) + 1) / 2));
      expect(auroc(rows)).toBeCloseTo(wins.reduce((sum, win) => sum + win) / wins.length);
    }),
    { seed: 1 },
  );
});

test("an interval resamples groups, so copies of a row do not narrow it", () => {
  const rows = rowsOf(Array.from({ length: 30 }, (_, at) => [at / 30, at % 3 === 0]));
  const { value, interval } = estimate(rows, auroc);
  expect(interval[0]).toBeLessThan(value);
  expect(interval[1]).toBeGreaterThan(value);
  expect(estimate([...rows, ...rows], auroc).interval).toEqual(interval);
});

test.each([
  [[true], 1, 1],
  [[], 2, 0],
  [[false, true], 1, 1 / Math.log2(3)],
  [[true], 3, 1 / (1 + 1 / Math.log2(3))],
])("TKQR of %j with %i key questions", (hits, keys, expected) => {
  expect(tkqr({ hits, keys })).toBeCloseTo(expected);
});

test("ORA and Ask-F1", () => {
  expect(ora({ hits: [false], keys: 1 })).toBe(1);
  expect(ora({ hits: [false], keys: 2 })).toBeCloseTo(0.5, 2);
  expect(ora({ hits: [false], keys: 0 })).toBeCloseTo(0.004, 3);
  expect(askF1([{ hits: [true, false], keys: 1 }])).toBeCloseTo(2 / 3);
  expect(askF1([{ hits: [], keys: 0 }])).toBe(0);
});
