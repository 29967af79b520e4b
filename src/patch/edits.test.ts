import fc from "fast-check";
import { expect, test } from "vitest";
import { changesFromReply } from "./edits.ts";
import { anyPath, scratchFolder } from "./files.fixture.ts";
import { prompt } from "./prompting.ts";
import { readText } from "./text-file.ts";

const F = "```";
const SOURCE = "def f(x):\n    if x:\n        return 1\n    return 2\n";
const block = (search, replace) => `<<<<<<< SEARCH\n${search}\n=======\n${replace}\n>>>>>>> REPLACE\n`;
const EDIT = block("    return 2", "    return 3");

async function outcome(reply, files = { "a.py": SOURCE }) {
  const result = await changesFromReply(reply, async (path) => files[path] ?? null);
  return result.problem ?? Object.fromEntries(result.changes.map(({ path, after }) => [path, after]));
}

test.each([
  `FILE: a.py\n${EDIT}`,
  `Sure!\n\n### **FILE: \`a.py\`**\n${F}python\n${EDIT}${F}\nRun:\n${F}sh\npytest\n${F}`,
  `**FILE:** ./a.py (modified)\n\n${EDIT}`.replaceAll("\n", "\r\n"),
  `${F}\nFILE: a.py\n${EDIT}${F}`,
  `1. File: \`a.py\`\n${`${F}\n${EDIT}${F}`.replace(/^/gm, "   ")}`,
  `FILE: a.py\n${block("    return 2  ", "    return 3")}`,
  `FILE: a.py\n${block("return 2", "return 3")}`,
  `FILE: a.py\n${block("\n        return 2\n", "\n        return 3\n")}`,
  `FILE: a.py\n${block("\tif x:\n\t\treturn 1\n\treturn 2", "\tif x:\n\t\treturn 1\n\treturn 3")}`,
  `FILE: a.py\n${F}\n${block("    return 2", "    return 9")}${F}\n${F}\n${block("    return 9", "    return 3")}${F}`,
  `FILE: a.py\n${F}py\n${SOURCE.replace("2", "3").replaceAll("    ", "  ")}${F}\nThen:\n${F}\npytest\n${F}\n`,
])("reads %j", async (reply) => {
  expect(await outcome(reply)).toEqual({ "a.py": SOURCE.replace("2", "3") });
});

test("creates, edits and deletes in one reply", async () => {
  const reply = `FILE: p/__init__.py\n${F}\n${F}\nFILE: n.py\n${block("", "x = 1")}DELETE: old.py\nFILE: a.py\n${EDIT}`;
  expect(await outcome(reply, { "a.py": SOURCE, "old.py": "" })).toEqual({
    "p/__init__.py": "",
    "n.py": "x = 1\n",
    "old.py": null,
    "a.py": SOURCE.replace("2", "3"),
  });
});

test.each([
  ["r.md", F, `# T\n${F}sh\nmake\n${F}\ntext\n${F}\nplain\n${F}\nend\n`],
  ["r.md", "````", `${F}\nFILE: a.py\nDELETE: a.py\n${F}\n`],
  ["d.py", F, `"""Use:\n${F}\nf()\n${F}\n"""\n`],
  ["d.py", F, `def f():\n    """\n    ${F}\n    f()\n    ${F}\n    """\n`],
])("keeps fences nested in %s", async (path, fence, text) => {
  expect(await outcome(`FILE: ${path}\n${fence}\n${text}${fence}\nFILE: b\n${F}\nb\n${F}`)).toEqual({
    [path]: text,
    b: "b\n",
  });
});

test("tells a heading's underline from the divider", async () => {
  const reply = `FILE: r.rst\n${block("Install\n=======\nold", "Install\n=======\nnew")}`;
  expect(await outcome(reply, { "r.rst": "Install\n=======\nold\n" })).toEqual({ "r.rst": "Install\n=======\nnew\n" });
});

test("keeps the trailing spaces of lines that only give context, and indents new code like the file", async () => {
  const reply = `FILE: a.py\n${block("x = 1", "x = 1\ndef g():\n    pass")}`;
  expect(await outcome(reply, { "a.py": "def f():\n\tpass\nx = 1  \n" })).toEqual({
    "a.py": "def f():\n\tpass\nx = 1  \ndef g():\n\tpass\n",
  });
});

test("prefers the exact place to one that differs in indentation", async () => {
  const reply = `FILE: a.py\n${block("x()", "y()")}`;
  expect(await outcome(reply, { "a.py": "if a:\n  x()\nx()\n" })).toEqual({ "a.py": "if a:\n  x()\ny()\n" });
});

test.each([
  ["I would change f.", /no edit/],
  [EDIT, /FILE: path/],
  [`FILE: a.py\n${block("    return 22", "")}`, /`return 22` is not in a.py; the nearest is `return 2`/],
  [`FILE: a.py\n${block("def f(x):\n    return 2", "")}`, /leaving none out/],
  [
    `FILE: a.py\n${block("    return 2", "        return 1")}${block("return 1", "")}`,
    /2 places in a.py \(lines 3, 4\)/,
  ],
  [`FILE: a.py\n${block("", "x")}`, /is empty/],
  [`FILE: b.py\n${EDIT}`, /b.py does not exist/],
  [`FILE: a.py\n${EDIT.replace(">>>>>>> REPLACE", "")}`, /does not end/],
  [`FILE: a.py\n${F}\n${EDIT.replace("<<<<<<< SEARCH", "")}${F}`, /does not start/],
  [`FILE: a.py\n${EDIT.replace("=======", "")}`, /no line `=======`/],
  [`FILE: a.py\n${F}\ndef f(x):`, /never closed/],
  [`FILE: a.py\n${F}py\nimport os\n${F}\nand\n${F}py\nx = 1\n${F}`, /several fenced/],
  [`FILE: a.py\n${F}\nimport os\n# ... rest of the file unchanged\n${F}`, /leaves code out/],
  [`FILE: a.py\n${EDIT}FILE: b.py\nx = 1`, /neither/],
  [`FILE: a.py\n${F}\n${SOURCE}${F}`, /as it is/],
  ["DELETE: b.py", /not there/],
])("explains what is wrong with %j", async (reply, problem) => {
  expect(await outcome(reply)).toMatch(problem);
});

test("a refused path is a problem, and any other failure is thrown", async () => {
  const root = scratchFolder();
  const refused = await changesFromReply(`FILE: ../a.py\n${EDIT}`, (path) => readText(root, path));
  expect(refused.problem).toMatch(/has `..` in it/);
  await expect(changesFromReply("DELETE: a", () => Promise.reject(new Error("bug")))).rejects.toThrow("bug");
});

test("an edit changes its own line and no other byte, in any style", () => {
  const styles = fc.record({
    path: anyPath,
    bom: fc.constantFrom("", "\uFEFF"),
    unit: fc.constantFrom("\t", "  ", "    "),
    ends: fc.array(fc.constantFrom("\n", "\r\n"), { minLength: 9, maxLength: 9 }),
    finalNewline: fc.boolean(),
    at: fc.nat(8),
    whole: fc.boolean(),
  });
  const property = fc.asyncProperty(styles, async ({ path, bom, unit, ends, finalNewline, at, whole }) => {
    const lines = (indent, changed) =>
      ends.map(
        (_, line) => `${indent.repeat(line % 3)}${line === changed ? "new" : "é"}${line}${line % 3 < 2 ? ":" : ""}`,
      );
    const file = (changed, changedEnd) =>
      lines(unit, changed).reduce((text, line, index) => {
        const end = index === changed ? changedEnd : ends[index];
        return text + line + (index === 8 && !finalNewline ? "" : end);
      }, bom);
    const [old, fresh] = [lines("    ", -1), lines("    ", at)];
    const near = (all) => all.slice(Math.max(0, at - 1), at + 2).join("\n");
    const body = whole ? `${F}\n${fresh.join("\n")}\n${F}` : block(near(old), near(fresh));
    const result = await outcome(`FILE: ${path}\n${body}`, { [path]: file(-1) });
    expect([file(at, "\n"), file(at, "\r\n")]).toContain(result[path] ?? result);
  });
  return fc.assert(property, { seed: 3, numRuns: 400 });
});

test("any jumble of markers gives changes or a problem", () => {
  const pieces = fc.constantFrom("FILE: a.py", "DELETE: a.py", F, `${F}py`, "", "x", ...EDIT.split("\n"));
  const property = fc.asyncProperty(fc.array(pieces, { maxLength: 14 }), async (lines) => {
    const result = await outcome(lines.join("\n"));
    if (typeof result === "string") expect(result).toMatch(/\.$/);
    else expect(result["a.py"] ?? "").not.toMatch(/<<<<<<<|>>>>>>>/);
  });
  return fc.assert(property, { seed: 4, numRuns: 1000 });
});

test("the edits that the prompt teaches are the ones that are read", async () => {
  const files = { "path/to/file": "old lines\n" };
  const [edit, create] = prompt("files-system").split(/^To (?:create|remove).*$/m);
  const { changes } = await changesFromReply(`${edit}\n${create}`, async (path) => files[path] ?? null);
  expect(changes.map(({ after }) => after)).toEqual(["new lines\n", "contents\n"]);
});
