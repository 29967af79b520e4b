import fc from "fast-check";
import { expect, test } from "vitest";
import { parseBatch } from "./batch.ts";

test("blank lines, extra fields and another letter case read like a clean file", () => {
  const text = '\n{"id": 1, "text": "a", "kind": "Issue", "label": 0}\n \n\ufeff{"id": "b", "text": "b", "kind": null}';
  expect(parseBatch(text, "rows")).toEqual([
    { id: 1, text: "a", kind: "issue" },
    { id: "b", text: "b" },
  ]);
});

test.each([
  ['{"id": 1, "text": "a"}\n\n{"id": 2', "rows:3: this is not valid JSON"],
  ['{"text": "a"}', 'rows:1: "id" must be'],
  ['{"id": 12345678901234567890, "text": "a"}', 'rows:1: "id" must be'],
  ['{"id": 1, "text": 2}', 'rows:1: "text" must be'],
  ['{"id": 1, "text": "a", "kind": "poem"}', 'rows:1: "kind" must be'],
  ["[]", "rows:1: this is not a JSON object"],
  ["\n", "no rows"],
])("%j is refused", (text, message) => {
  expect(() => parseBatch(text, "rows")).toThrow(message);
});

test("any rows survive being written and read", () => {
  const row = fc.record({ id: fc.oneof(fc.string(), fc.integer()), text: fc.string({ unit: "binary" }) });
  const property = fc.property(fc.array(row, { minLength: 1 }), (rows) => {
    expect(parseBatch(rows.map((each) => JSON.stringify(each)).join("\n"), "rows")).toEqual(rows);
  });
  fc.assert(property, { seed: 1 });
});
