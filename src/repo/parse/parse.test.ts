import fc from "fast-check";
import { expect, test } from "vitest";
import { factsOf } from "../index/entry.ts";
import { passagesOf, toSnippet } from "../search/snippets.ts";
import { readTree } from "./grammar.ts";
import { importsOf } from "./imports.ts";
import { pythonSkeleton } from "./skeleton.ts";
import { symbolsIn } from "./symbols.ts";

const FILES = {
  "a.py": {
    text: `"""import in_docstring"""
import os, a.b as c
from ..pkg import (x,  # import in_comment
    y as z)
LIMIT = 3
text = "import in_string"
class Cart:
    @property
    def total(self):
        import lazy
        return importlib.import_module("dynamic"), __import__(name)
if True:
    def café(): pass
`,
    imports: ["os", "a.b", "..pkg x y", "lazy", "dynamic"],
    symbols: ["LIMIT", "text", "Cart", "Cart.total", "café"],
  },
  "a.tsx": {
    text: `import d, { a as b, type T } from "one"; // import "in-comment"
import "two";
export * from "three";
export { e } from './four';
import five = require("five");
const { f, g: h } = require("six");
const s = \`import "in-template" \${await import("seven")}\`, r = /require("in-regex")/;
export const Page = () => <p>import "in-markup"</p>;
export class Cart { total() { return loader.require("no"); } }
interface Row {}
`,
    imports: ["one a T", "two", "three *", "./four e", "five", "six f g", "seven"],
    symbols: ["s", "r", "Page", "Cart", "Cart.total", "Row"],
  },
  "a.vue": {
    text: `<template>import "no"</template>\n<script setup lang="ts">\nimport x from "one";\nfunction go() {}\n</script>\n`,
    imports: ["one"],
    symbols: ["go"],
  },
  "a.go": {
    text: `package a
// import "in/comment"
import (
\t"fmt"
\tb "example.com/m/b"
)
type Stack[T any] struct{}
func (s *Stack[T]) Push() { _ = \`import "raw"\` }
func New() {}
`,
    imports: ["fmt", "example.com/m/b"],
    symbols: ["Stack", "Stack.Push", "New"],
  },
  "a.rs": {
    text: `// use in_comment;
use std::{io::Read, fmt as f};
use crate::a::*;
extern crate libc;
mod util;
struct Stack<T>(T);
impl<T> Stack<T> { fn push(&self) { let _ = "use in_string;"; } }
`,
    imports: ["std::io::Read Read", "std::fmt fmt", "crate::a *", "libc", "self::util"],
    symbols: ["Stack", "Stack.push"],
  },
  "A.java": {
    text: `package a;
/* import in.comment; */
import java.util.*;
import static com.shop.Money.of;
class Cart { int size = 0; Cart() {} int total() { return 1; } }
`,
    imports: ["java.util *", "com.shop.Money.of"],
    symbols: ["Cart", "Cart.size", "Cart.Cart", "Cart.total"],
  },
};

test.each(Object.entries(FILES))("reads the imports and symbols of %s", async (path, { text, imports, symbols }) => {
  expect((await importsOf(path, text)).map(({ module, names }) => [module, ...names].join(" "))).toEqual(imports);
  const found = await readTree(path, text, symbolsIn);
  expect(found.map(({ owner, name }) => (owner ? `${owner}.${name}` : name))).toEqual(symbols);
});

test.each([
  ["a.py", "    return x)\nimport hidden\n  else:\n"],
  ["a.py", "def f(:\n    from hidden import x\n"],
  ["a.js", "  }\n});\nimport x from 'hidden';\nfunction f( {"],
])("broken code around an import in %s does not hide it", async (path, text) => {
  expect((await importsOf(path, text)).map(({ module }) => module)).toEqual(["hidden"]);
});

test("any mix of lines parses, and every line that holds something is in exactly one snippet", async () => {
  const anyFile = fc
    .constantFrom(...Object.entries(FILES))
    .chain(([path, { text }]) =>
      fc
        .array(fc.oneof(fc.constantFrom(...text.split("\n")), fc.string()), { maxLength: 200 })
        .map((lines) => ({ path, lines })),
    );
  const holds = async ({ path, lines }) => {
    const text = lines.join("\n");
    for (const { line } of await importsOf(path, text)) expect(lines[line - 1]).toBeDefined();
    const passages = passagesOf(path, text, await readTree(path, text, symbolsIn));
    const filled = (list) => list.filter((line) => line.trim() !== "");
    expect(filled(passages.flatMap(({ from, to }) => lines.slice(from - 1, to)))).toEqual(filled(lines));
    expect(new Set(passages.map((each) => toSnippet(each).id)).size).toBe(passages.length);
  };
  await fc.assert(fc.asyncProperty(anyFile, holds), { seed: 1, numRuns: 120 });
});

test("Python's skeleton has the symbols and imports of the whole file", async () => {
  const pieces = [
    'def a(x):\n    """Doc.\ndef not_one():\n"""\n    return \'"""\'',
    "async def b(\n    x=(1, 2),  # )\n) -> int:\n    def inner(): pass\n\n    return 1",
    "def c(): pass",
    "def d():\n    import lazy\n    return 1",
    "class E:\n\t@property\n\tdef f(self):\n\t\treturn 1\n\tLIMIT = 2",
    "def g():\n    return [\n1,\n]",
    'TEXT = """\ndef h():\n    body"""',
    "import os",
  ];
  expect(pythonSkeleton(pieces[0])).toBe("def a(x):\n\n\n\n\tpass");
  const holds = async (parts) => {
    const text = parts.join("\n");
    const whole = { symbols: await readTree("a.py", text, symbolsIn), imports: await importsOf("a.py", text) };
    expect(await factsOf("a.py", text)).toEqual(whole);
  };
  await fc.assert(fc.asyncProperty(fc.array(fc.constantFrom(...pieces)), holds), { seed: 1, numRuns: 100 });
});
