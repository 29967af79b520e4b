import { existsSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { readJson, unreadable } from "./files.ts";
import { halfToFloat } from "./half.ts";

export const SINGLE_SHARD = "model.safetensors";
export const SHARD_INDEX = "model.safetensors.index.json";

export interface StoredTensor {
  name: string;
  path: string;
  dtype: "BF16" | "F16" | "F32";
  /** Outermost first. */
  shape: number[];
  /** From the start of the file. */
  offset: number;
}

const MAX_HEADER_BYTES = 100_000_000;
const VALUE_BYTES = { BF16: 2, F16: 2, F32: 4 };
const indexSchema = z.object({ weight_map: z.record(z.string(), z.string().regex(/^\w[\w.-]*\.safetensors$/)) });
const entrySchema = z.object({
  dtype: z.enum(["BF16", "F16", "F32"]),
  shape: z.array(z.int().positive()).min(1).max(2),
  data_offsets: z.tuple([z.int().min(0), z.int().min(0)]),
});

export async function shardNames(folder: string): Promise<string[]> {
  const index = join(folder, SHARD_INDEX);
  if (!existsSync(index)) return [SINGLE_SHARD];
  return [...new Set(Object.values((await readJson(index, indexSchema)).weight_map))].sort();
}

export async function listTensors(folder: string): Promise<StoredTensor[]> {
  const tensors: StoredTensor[] = [];
  for (const shard of await shardNames(folder)) {
    const path = join(folder, shard);
    let file: FileHandle | undefined;
    try {
      file = await open(path);
      tensors.push(...(await readHeader(file, path)));
    } catch (error) {
      throw unreadable(path, error);
    } finally {
      await file?.close();
    }
  }
  return tensors;
}

async function readHeader(file: FileHandle, path: string): Promise<StoredTensor[]> {
  const { size } = await file.stat();
  const length = Number((await readExactly(file, Buffer.alloc(8), 0)).readBigUInt64LE());
  if (length > Math.min(size, MAX_HEADER_BYTES)) throw new Error("it is not a safetensors file");
  const json: unknown = JSON.parse((await readExactly(file, Buffer.alloc(length), 8)).toString());
  const entries = Object.entries(z.record(z.string(), z.unknown()).parse(json));
  return entries
    .filter(([name]) => name !== "__metadata__")
    .map(([name, entry]) => {
      const { dtype, shape, data_offsets } = entrySchema.parse(entry);
      const [start, end] = data_offsets;
      if (end - start !== valueCount(shape) * VALUE_BYTES[dtype]) throw new Error(`${name} does not match its shape`);
      if (8 + length + end > size) throw new Error("the file is cut off");
      return { name, path, dtype, shape, offset: 8 + length + start };
    });
}

export function valueCount(shape: number[]): number {
  return shape.reduce((product, size) => product * size, 1);
}

async function readExactly<Bytes extends Uint8Array>(file: FileHandle, bytes: Bytes, position: number): Promise<Bytes> {
  for (let done = 0; done < bytes.length; ) {
    const { bytesRead } = await file.read(bytes, done, bytes.length - done, position + done);
    if (bytesRead === 0) throw new Error("the file is cut off");
    done += bytesRead;
  }
  return bytes;
}

/** Yields the tensor as float32, `step` values at a time. Each piece overwrites the one before. */
export async function* readValues(tensor: StoredTensor, step: number): AsyncGenerator<Float32Array> {
  const total = valueCount(tensor.shape);
  const width = VALUE_BYTES[tensor.dtype];
  const values = new Float32Array(Math.min(step, total));
  const halves = new Uint16Array(width === 2 ? values.length : 0);
  const raw = width === 2 ? halves.buffer : values.buffer;
  const file = await open(tensor.path);
  try {
    for (let start = 0; start < total; start += step) {
      const count = Math.min(step, total - start);
      await readExactly(file, new Uint8Array(raw, 0, count * width), tensor.offset + start * width);
      if (tensor.dtype === "BF16") widenBrainFloats(halves, new Uint32Array(values.buffer));
      if (tensor.dtype === "F16") widenHalves(halves, values);
      yield values.subarray(0, count);
    }
  } finally {
    await file.close();
  }
}

function widenBrainFloats(halves: Uint16Array, bits: Uint32Array): void {
  for (let index = 0; index < halves.length; index++) bits[index] = (halves[index] ?? 0) << 16;
}

let halfTable: Float32Array | undefined;

function widenHalves(halves: Uint16Array, values: Float32Array): void {
  halfTable ??= Float32Array.from({ length: 0x10000 }, (_, bits) => halfToFloat(bits));
  for (let index = 0; index < halves.length; index++) values[index] = halfTable[halves[index] ?? 0] ?? 0;
}
