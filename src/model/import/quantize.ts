import { floatToHalf } from "./half.ts";

export interface Encoding {
  /** ggml's number for the tensor type. */
  type: number;
  blockValues: number;
  blockBytes: number;
  encode(values: Float32Array, out: Uint8Array): void;
}

const BLOCK = 32;

export const ENCODINGS = {
  F32: { type: 0, blockValues: 1, blockBytes: 4, encode: copyFloats },
  Q4_0: { type: 2, blockValues: BLOCK, blockBytes: 18, encode: encodeFourBits },
  Q8_0: { type: 8, blockValues: BLOCK, blockBytes: 34, encode: encodeEightBits },
} satisfies Record<string, Encoding>;

export function encodedBytes(encoding: Encoding, values: number): number {
  return (values / encoding.blockValues) * encoding.blockBytes;
}

function copyFloats(values: Float32Array, out: Uint8Array): void {
  out.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
}

/** The block's value of largest magnitude, with its sign. */
function extreme(values: Float32Array, start: number): number {
  let found = 0;
  let magnitude = 0;
  for (let index = start; index < start + BLOCK; index++) {
    const value = values[index] ?? 0;
    if (Math.abs(value) > magnitude) {
      magnitude = Math.abs(value);
      found = value;
    }
  }
  return found;
}

function writeScale(out: Uint8Array, at: number, scale: number): void {
  const half = floatToHalf(scale);
  out[at] = half & 0xff;
  out[at + 1] = half >> 8;
}

/** A block is its scale, then 16 bytes: value i in the low bits of byte i, and value i + 16 in the high bits. */
function encodeFourBits(values: Float32Array, out: Uint8Array): void {
  for (let start = 0, at = 0; start < values.length; start += BLOCK, at += 18) {
    const scale = extreme(values, start) / -8;
    const inverse = scale === 0 ? 0 : 1 / scale;
    writeScale(out, at, scale);
    for (let index = 0; index < 16; index++) {
      const low = Math.min(15, ((values[start + index] ?? 0) * inverse + 8.5) | 0);
      const high = Math.min(15, ((values[start + index + 16] ?? 0) * inverse + 8.5) | 0);
      out[at + 2 + index] = low | (high << 4);
    }
  }
}

/** A block is its scale, then 32 signed bytes. */
function encodeEightBits(values: Float32Array, out: Uint8Array): void {
  for (let start = 0, at = 0; start < values.length; start += BLOCK, at += 34) {
    const scale = Math.abs(extreme(values, start)) / 127;
    const inverse = scale === 0 ? 0 : 1 / scale;
    writeScale(out, at, scale);
    for (let index = 0; index < BLOCK; index++) {
      out[at + 2 + index] = (((values[start + index] ?? 0) * inverse + 128.5) | 0) - 128;
    }
  }
}
