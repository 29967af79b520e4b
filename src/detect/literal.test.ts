import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readCall, readLiteral, toLiteral } from "./literal.ts";

const values = fc.sample(fc.jsonValue({ maxDepth: 3, stringUnit: "grapheme" }), { seed: 1, numRuns: 300 });
const plain = JSON.parse(JSON.stringify(values));

test("Python reads a printed value as the value", () => {
  const program = "import ast, json, sys; print(json.dumps(ast.literal_eval(sys.stdin.buffer.read().decode())))";
  const printed = execFileSync("python3", ["-c", program], { input: toLiteral(values, "python"), encoding: "utf8" });
  expect(JSON.parse(printed)).toEqual(plain);
});

test("JavaScript reads a printed value as the value", () => {
  expect(new Function(`return ${toLiteral(values, "javascript")}`)()).toEqual(plain);
});

test("a printed value is read back unchanged", () => {
  for (const value of values)
    expect(readLiteral(toLiteral(value, "python"), "python")).toBe(toLiteral(value, "python"));
});

test("any text is refused, or gives source that reads as itself", () => {
  const pieces = fc.constantFrom(..."[](){}'\",:\\ -.1e\n", "None", "true", "x", "f(", "1 + 1");
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 8 }), fc.constantFrom("python", "javascript"), (parts, language) => {
      const source = readLiteral(parts.join(""), language);
      if (source !== null) expect(readLiteral(source, language)).toBe(source);
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test.each([
  ["{'a': (1,), 'b': true}", "python", '{"a": (1,), "b": True}'],
  ["{a: None}", "javascript", '{"a": null}'],
  ["{[1]}", "python", null],
  ["12345678901234567890", "javascript", null],
  ["__import__('os')", "python", null],
  ["1; exit()", "python", null],
  ["[".repeat(100_000), "python", null],
])("literal %#", (text, language, source) => {
  expect(readLiteral(text, language)).toBe(source);
});

test.each([
  ["f('a', n=2)", "python", 'f("a", n=2)'],
  ["f('a', n=2)", "javascript", null],
  ["f(g())", "python", null],
  ["f(1) or exit()", "python", null],
])("the call %s in %s", (text, language, source) => {
  expect(readCall(text, "f", language)).toBe(source);
});
