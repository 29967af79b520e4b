import fc from "fast-check";
import { expect, test } from "vitest";
import { readCall, toLiteral } from "../../detect/literal.ts";
import { findSignature } from "../../detect/signature.ts";
import { inputsFor, MAX_INPUTS } from "./inputs.ts";

const callsOf = (parameters, known = []) =>
  inputsFor(findSignature(`def f(${parameters}):`), "python", known).map(({ call }) => call);

test("inputs are distinct literal calls, smallest first, and the same for a seed", () => {
  const types = [
    "",
    ": int",
    ": List[str]",
    ": dict[str, set[int]]",
    ": {id: number}[]",
    ": [number, string]",
    ": Own",
  ];
  const names = fc.subarray(["n", "text", "rows", "x", "email", "grid"]);
  const parameters = names.chain((all) =>
    fc.tuple(...all.map((name) => fc.constantFrom(...types.map((t) => name + t)))),
  );
  const examples = fc.array(fc.jsonValue({ maxDepth: 2 }), { maxLength: 3 });
  const languages = fc.constantFrom("python", "javascript");
  const property = fc.property(parameters, examples, languages, fc.nat(), (written, values, language, seed) => {
    const signature = findSignature(`def f(${written.join(", ")}):`);
    const known = values.map((value) => `f(${toLiteral(value, language)})`);
    const inputs = inputsFor(signature, language, known, seed);
    const calls = inputs.map(({ call }) => call);
    expect(new Set(calls).size).toBe(calls.length);
    expect(calls.length).toBeLessThanOrEqual(MAX_INPUTS);
    expect(calls.map((call) => readCall(call, "f", language))).toEqual(calls);
    expect(inputs).toEqual(inputs.toSorted((a, b) => a.size - b.size));
    expect(inputsFor(signature, language, known, seed)).toEqual(inputs);
  });
  fc.assert(property, { seed: 7, numRuns: 100 });
});

test.each([
  ["x: Optional[List[str]]", /^f\(\[(".*")?\]\)$/],
  ["items, size", /^f\(\[.*\], -?\d+\)$/],
  ["text: str, *, strict: bool", /^f\(".*", strict=(True|False)\)$/],
  ["n, limit=3", /^f\(-?\d+(, -?\d+)?\)$/],
  ["*values: int", /^f\([-\d, ]*\)$/],
])("f(%s) gets arguments of its kind", (parameters, pattern) => {
  const calls = callsOf(parameters);
  expect(calls.length).toBeGreaterThan(20);
  expect(calls.filter((call) => !pattern.test(call))).toEqual([]);
});

test("an example is kept and shrunk, and code is not taken for one", () => {
  const calls = callsOf("x", ['f("red green blue")', "f(exit())"]);
  expect(calls).toEqual(expect.arrayContaining(['f("red green blue")', 'f("red")']));
  expect(calls.join()).not.toContain("exit");
});
