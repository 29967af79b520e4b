import { readFileSync } from "node:fs";

const NEWLINE = 10;
const LARGEST = 127;

/** Named vectors of one byte a dimension. On disk: the names on one line, between spaces, and then the bytes. */
export interface Table {
  rows: Map<string, number>;
  dimensions: number;
  values: Int8Array;
}

export function readTable(path: string): Table {
  const bytes = readFileSync(path);
  const end = bytes.indexOf(NEWLINE);
  const names = bytes.toString("utf8", 0, end).split(" ");
  const values = new Int8Array(bytes.buffer, bytes.byteOffset + end + 1, bytes.length - end - 1);
  return { rows: new Map(names.map((name, row) => [name, row])), dimensions: values.length / names.length, values };
}

/** Only each vector's direction is kept. */
export function tableBytes(vectors: Map<string, Float32Array>): Buffer {
  const rows = [...vectors.values()].map((vector) => {
    const scale = LARGEST / (Math.max(...vector.map(Math.abs)) || 1);
    return Buffer.from(Int8Array.from(vector, (value) => Math.round(value * scale)).buffer);
  });
  return Buffer.concat([Buffer.from(`${[...vectors.keys()].join(" ")}\n`), ...rows]);
}

export function rowOf({ rows, dimensions, values }: Table, name: string): Int8Array | undefined {
  const row = rows.get(name);
  return row === undefined ? undefined : values.subarray(row * dimensions, (row + 1) * dimensions);
}
