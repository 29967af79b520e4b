import type { Linear } from "../detect/head/linear.ts";
import { tokenInputs, tokensOf } from "../detect/head/pointer.ts";
import { type Example, groupBy } from "./example.ts";
import { fitSparse, type SparseRow } from "./solver.ts";

const LEAST_USES = 3;
/** The spread of the weights before any data. */
const FREEDOM = { feature: 0.5, vector: 1.5, bias: 2 };

/** Learns which words raise a gap, from the examples that name theirs. */
export function fitPointer(examples: Example[]): Linear | undefined {
  const lessons = examples.flatMap(({ text, words }) => {
    const from = words ? text.indexOf(words) : -1;
    if (!words || from < 0) return [];
    const tokens = tokensOf(text);
    const inside = tokens.map(({ index, text }) => index < from + words.length && index + text.length > from);
    return tokenInputs(tokens).map((input, at) => ({ input, label: inside[at] ?? false }));
  });
  const dimensions = lessons[0]?.input.vector.length;
  if (dimensions === undefined) return undefined;
  const uses = groupBy(
    lessons.flatMap(({ input }) => [...input.features.keys()]),
    (name) => name,
  );
  const names = [...uses].flatMap(([name, { length }]) => (length >= LEAST_USES ? name : [])).sort();
  const rows = new Map(names.map((name, row) => [name, row]));
  const dense = Array.from({ length: dimensions + 1 }, (_, at) => rows.size + at);
  const scaleOf = (column: number): number =>
    column < rows.size ? FREEDOM.feature : column === dense.at(-1) ? FREEDOM.bias : FREEDOM.vector;
  const sparse = lessons.map(({ input: { features, vector } }): SparseRow => {
    const known = [...features.keys()].flatMap((name) => rows.get(name) ?? []);
    const columns = Int32Array.from([...known, ...dense]);
    const values = [...known.map(() => 1), ...vector, 1];
    return { columns, values: Float32Array.from(values, (value, at) => value * scaleOf(columns[at] ?? 0)) };
  });
  const targets = sparse.map((row, at) => ({ row, label: lessons[at]?.label ?? false, weight: 1 }));
  const weights = fitSparse(targets, rows.size + dense.length).map((weight, column) => weight * scaleOf(column));
  return { labels: ["inside"], rows, weights };
}
