// The linear layer of a head. Its objective is the logistic loss summed over the labels, which bounds the Hamming loss.
import { GAP_TYPES } from "../core/types.ts";
import { MEASURE } from "../detect/head/features.ts";
import type { Input, Linear } from "../detect/head/linear.ts";
import type { Signals } from "../detect/head/logistic.ts";
import { type Example, groupBy, SOURCES } from "./example.ts";
import { foldsOf } from "./folds.ts";
import { fitSparse, marginOf, type SparseRow, type Target } from "./solver.ts";

/** How freely each kind of input may be fitted: the spread of its weights before any data. */
export interface Freedom {
  words: number;
  measures: number;
  vector: number;
}

export interface Lesson {
  example: Example;
  input: Input;
}

const FOLDS = 4;
const LEAST_GROUPS_OF_A_WORD = 3;
const LEAST_ROWS_OF_A_TYPE = 5;
/** A source that counts little for `ask` may be the only one whose types are known. */
const LEAST_TYPE_WEIGHT = 0.2;
const BIAS_FREEDOM = 1;
const SOURCE_NAMES = Object.keys(SOURCES);

/** Maps inputs to the solver's columns: features, dimensions, the bias, and last a bias for each source. */
class Columns {
  readonly rows: Map<string, number>;
  readonly bias: number;
  readonly width: number;
  readonly #scales: Float32Array;
  readonly #centre: Float32Array;

  constructor(lessons: Lesson[], freedom: Freedom) {
    const groupsOf = new Map<string, number>();
    for (const group of groupBy(lessons, ({ example }) => example.group).values()) {
      for (const name of new Set(group.flatMap(({ input }) => [...input.features.keys()])))
        groupsOf.set(name, (groupsOf.get(name) ?? 0) + 1);
    }
    const names = [...groupsOf]
      .filter(([name, count]) => name.startsWith(MEASURE) || (freedom.words > 0 && count >= LEAST_GROUPS_OF_A_WORD))
      .map(([name]) => name)
      .sort();
    this.rows = new Map(names.map((name, row) => [name, row]));
    const meanOf = (value: (vector: Float32Array) => number): number =>
      lessons.reduce((sum, { input }) => sum + value(input.vector), 0) / lessons.length;
    this.#centre = (lessons[0]?.input.vector ?? new Float32Array()).map((_, at) => meanOf((vector) => vector[at] ?? 0));
    const spreads = this.#centre.map((mean, at) => Math.sqrt(meanOf((vector) => ((vector[at] ?? 0) - mean) ** 2)));
    this.bias = names.length + spreads.length;
    this.width = this.bias + 1 + SOURCE_NAMES.length;
    this.#scales = Float32Array.from([
      ...names.map((name) => (name.startsWith(MEASURE) ? freedom.measures : freedom.words)),
      ...spreads.map((spread) => freedom.vector / Math.sqrt(spreads.length) / (spread || 1)),
      ...[0, ...SOURCE_NAMES].map(() => BIAS_FREEDOM),
    ]);
  }

  /** The last cell is the source's bias. */
  rowOf({ example, input }: Lesson): SparseRow {
    const known = [...input.features].filter(([name]) => this.rows.has(name));
    const dimensions = [...input.vector.keys()].map((at) => this.rows.size + at);
    const source = this.bias + 1 + SOURCE_NAMES.indexOf(example.source);
    const columns = Int32Array.from([
      ...known.map(([name]) => this.rows.get(name) ?? 0),
      ...dimensions,
      this.bias,
      source,
    ]);
    const centred = input.vector.map((value, at) => value - (this.#centre[at] ?? 0));
    const values = [...known.map(([, value]) => value), ...centred, 1, 1];
    return { columns, values: Float32Array.from(values, (value, at) => value * (this.#scales[columns[at] ?? 0] ?? 0)) };
  }

  /** The solver's weights, as they apply to a plain input. */
  unscaled(solved: Float32Array): Float32Array {
    const weights = solved.slice(0, this.bias + 1).map((weight, column) => weight * (this.#scales[column] ?? 0));
    const shift = this.#centre.reduce((sum, mean, at) => sum + mean * (weights[this.rows.size + at] ?? 0), 0);
    weights[this.bias] = (weights[this.bias] ?? 0) - shift;
    return weights;
  }
}

const withoutSource = ({ columns, values }: SparseRow): SparseRow => ({
  columns: columns.subarray(0, -1),
  values: values.subarray(0, -1),
});

const isRoutine = ({ source, ask }: Example): boolean => !ask && (source === "conversations" || source === "team");

function targetOf(label: string, example: Example, row: SparseRow): Target[] {
  const { weight } = SOURCES[example.source];
  if (label === "ask") return [{ row: withoutSource(row), label: example.ask, weight }];
  if (label === "open") return [{ row, label: example.ask, weight }];
  if (label === "rules") return [{ row: withoutSource(row), label: !isRoutine(example), weight }];
  const types: string[] | undefined = example.ask ? example.types : undefined;
  return types
    ? [{ row: withoutSource(row), label: types.includes(label), weight: Math.max(weight, LEAST_TYPE_WEIGHT) }]
    : [];
}

/** The layer, and each lesson's outputs from a layer that never saw its group. */
export function fitLayer(lessons: Lesson[], freedom: Freedom): { linear: Linear; unseen: Signals[] } {
  const columns = new Columns(lessons, freedom);
  const folds = foldsOf(
    lessons.map(({ example }) => example),
    FOLDS,
  );
  const rows = lessons.map((lesson) => {
    const unseen: Signals = {};
    return { example: lesson.example, row: columns.rowOf(lesson), fold: folds.get(lesson.example.group), unseen };
  });
  const types = GAP_TYPES.filter(
    (type) => rows.filter(({ example }) => example.ask && example.types?.includes(type)).length >= LEAST_ROWS_OF_A_TYPE,
  );
  const labels = [
    "ask",
    "open",
    ...(rows.some(({ example }) => example.source === "conversations") ? ["rules"] : []),
    ...types,
  ];
  const weights = new Float32Array((columns.bias + 1) * labels.length);
  for (const [at, label] of labels.entries()) {
    const fit = (without: number | null): Float32Array =>
      fitSparse(
        rows.flatMap(({ example, row, fold }) => (fold === without ? [] : targetOf(label, example, row))),
        columns.width,
      );
    for (const [column, weight] of columns.unscaled(fit(null)).entries()) weights[column * labels.length + at] = weight;
    for (let fold = 0; fold < FOLDS; fold++) {
      const solved = fit(fold);
      for (const each of rows) if (each.fold === fold) each.unseen[label] = marginOf(solved, withoutSource(each.row));
    }
  }
  return { linear: { labels, rows: columns.rows, weights }, unseen: rows.map(({ unseen }) => unseen) };
}
