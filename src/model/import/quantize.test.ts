import fc from "fast-check";
import { expect, it } from "vitest";
import { floatToHalf, halfToFloat } from "./half.ts";
import { ENCODINGS } from "./quantize.ts";

it("reads known halves, and writes every finite one back", () => {
  expect([0x3c00, 0xc000, 0x7bff, 0x0001].map(halfToFloat)).toEqual([1, -2, 65504, 2 ** -24]);
  const finite = Array.from({ length: 0x10000 }, (_, bits) => bits).filter((bits) => (bits & 0x7c00) !== 0x7c00);
  expect(finite.filter((bits) => floatToHalf(halfToFloat(bits)) !== bits)).toEqual([]);
  expect([1 + 2 ** -11, 1 + 3 * 2 ** -11, 1e9].map(floatToHalf)).toEqual([0x3c00, 0x3c02, 0x7c00]);
});

it.each([
  ["Q8_0", 1 / 200, (block, index) => block.readInt8(2 + index)],
  ["Q4_0", 1 / 7.9, (block, index) => ((block[2 + (index % 16)] >> (index < 16 ? 0 : 4)) & 15) - 8],
])("%s keeps each value within a step", (name, tolerance, level) => {
  const weight = fc.integer({ min: -4000, max: 4000 }).map((value) => value / 100);
  fc.assert(
    fc.property(fc.array(weight, { minLength: 32, maxLength: 32 }), (values) => {
      const block = Buffer.alloc(ENCODINGS[name].blockBytes);
      ENCODINGS[name].encode(Float32Array.from(values), block);
      const errors = values.map((value, index) =>
        Math.abs(value - level(block, index) * halfToFloat(block.readUInt16LE())),
      );
      expect(Math.max(...errors)).toBeLessThanOrEqual(tolerance * Math.max(...values.map(Math.abs)));
    }),
    { seed: 1, examples: [[Array(32).fill(0)]] },
  );
});
