import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyText, scratchFolder, scratchRepository, writeFiles } from "./files.fixture.ts";
import { restyle } from "./restyle.ts";
import { plainText, readText, reindent, safePath } from "./text-file.ts";

describe("safePath", () => {
  test("normalises", async () => {
    const { root } = scratchRepository({ "src/a.py": "" });
    for (const path of ["./src//a.py", "src\\a.py", join(root, "src/a.py")]) {
      expect(await safePath(root, path)).toBe("src/a.py");
    }
    for (const path of ["new/dossier é/b.py", ".github/ci.yml", "..notes"])
      expect(await safePath(root, path)).toBe(path);
  });

  test.each(["", ".", "../x", "a/../b", "..\\x", ".git/config", "sub/.GIT/x", ".git./x", "GIT~1/x", "a\0", "f/x"])(
    "refuses %j",
    async (path) => {
      await expect(safePath(scratchRepository({ f: "" }).root, path)).rejects.toMatchObject({ code: "invalid_input" });
    },
  );

  test("follows links that stay inside, and refuses the rest", async () => {
    const { root } = scratchRepository({ "src/a.py": "" });
    const outside = scratchFolder();
    const links = { inner: "src", out: outside, broken: join(outside, "none"), meta: ".git", loop: "loop" };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
    expect(await safePath(root, "inner/new.py")).toBe("src/new.py");
    for (const path of [join(outside, "x"), "out/new/x", "broken", "broken/x", "meta/config", "loop"]) {
      await expect(safePath(root, path)).rejects.toMatchObject({ code: "invalid_input" });
    }
  });
});

test("readText gives the whole file, or says why not", async () => {
  const root = scratchFolder();
  writeFiles(root, {
    "ok é": "\uFEFFa\r\n",
    binary: Buffer.from([1, 0, 2]),
    latin: Buffer.from("é", "latin1"),
    "folder/big": "",
  });
  truncateSync(join(root, "folder/big"), 9 * 1024 * 1024);
  expect(await readText(root, "ok é")).toBe("\uFEFFa\r\n");
  expect(await readText(root, "no/such")).toBeNull();
  await expect(readText(root, "binary")).rejects.toThrow(/binary is binary/);
  await expect(readText(root, "latin")).rejects.toThrow(/not UTF-8/);
  await expect(readText(root, "folder")).rejects.toThrow(/is a folder/);
  await expect(readText(root, "folder/big")).rejects.toMatchObject({ code: "too_large" });
});

describe("restyle", () => {
  test("undoes plainText", () => {
    const property = fc.property(anyText, (text) => {
      expect(plainText(text)).not.toMatch(/\uFEFF|\r\n/);
      expect(restyle(text, plainText(text))).toBe(text);
    });
    fc.assert(property, { seed: 2, numRuns: 500 });
  });

  test.each([
    ["\uFEFFa\r\nb\nc\r\n", "a\nnew\nb\nc", "\uFEFFa\r\nnew\r\nb\nc\r\n"],
    ["a\r\nb", "a\nb\nc\n\n", "a\r\nb\r\nc"],
    ["a\r\nb", "a\n", "a"],
    ["a\rb\r", "a\nc\n", "a\rc\r"],
    ["a\n", "", ""],
    [null, "a", "a\n"],
    [null, "", ""],
  ])("%j with %j", (before, after, expected) => {
    expect(restyle(before, after)).toBe(expected);
  });

  test("keeps line ends in a rewrite past the diff's limit", () => {
    const added = Array.from({ length: 2500 }, (_, index) => `${index}\n`).join("");
    expect(restyle("a\r\nb\nc\n", `${added}a\nb\n`)).toBe(`${added}a\r\nb\n`);
  });
});

describe("reindent", () => {
  const python = (unit) => `def f(x):\n${unit}if x:  # it's odd\n${unit}${unit}return "'''"\n\n${unit}return 2\n`;
  const units = ["\t", "  ", "   ", "    "];

  test("converts between any two styles", () => {
    for (const from of units) for (const to of units) expect(reindent(python(from), python(to))).toBe(python(to));
  });

  test.each([
    [
      'def f():\n    s = """\n    a\n        b\n    """\n    g()',
      'def f():\n\ts = """\n    a\n        b\n    """\n\tg()',
    ],
    ["f(() => {\n  g(/`/, `\n  a`);\n  h();\n});", "f(() => {\n\tg(/`/, `\n  a`);\n\th();\n});"],
    ["{\n  /**\n   * Don't `\n   */\n  g(`x`);\n}", "{\n\t/**\n\t * Don't `\n\t */\n\tg(`x`);\n}"],
    ["    def m(self):\n        pass", "\tdef m(self):\n\t\tpass"],
  ])("leaves strings and alignment: %j", (code, expected) => {
    expect(reindent(code, python("\t"))).toBe(expected);
  });

  test("leaves code alone when the file shows no style", () => {
    expect(reindent(python("  "), "/**\n * A header.\n */\nx = 1\n")).toBe(python("  "));
  });
});
