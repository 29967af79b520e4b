import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openWorkspace } from "../../repo/workspace.ts";
import { folderWith, repositoryWith } from "../../testing/repository.fixture.ts";
import { briefOf, describe } from "./brief.ts";
import { openingOf } from "./opening.ts";
import { splice } from "./splice.ts";

async function briefOn(path, text, name = "f") {
  const workspace = await openWorkspace(repositoryWith({ [path]: text }));
  return briefOf(
    { workspace, state: { request: { text: "" }, ledger: [], examples: [] } },
    { path, name, signature: "f(x)" },
  );
}

test.each([
  [
    "usage and unused imports are dropped",
    "A = 1\n",
    "Here:\n```python\nimport os\nimport re\n\ndef f(x):\n    return re.escape(x)\n\nx = 'a'\nprint(f(x))\n```\nDone.",
    "import re\n\n\nA = 1\n\n\ndef f(x):\n    return re.escape(x)\n",
  ],
  [
    "a missing import goes below the docstring, and the function above the main guard",
    '"""Doc."""\n\nif __name__ == "__main__":\n    f(1)\n',
    "def f(x):\n    string = Counter(x)\n    return string",
    '"""Doc."""\n\nfrom collections import Counter\n\n\ndef f(x):\n    string = Counter(x)\n    return string\n\n\nif __name__ == "__main__":\n    f(1)\n',
  ],
  [
    "a helper comes along, and the file's own is never replaced",
    "import os\n\n\ndef g():\n    return 1\n\n\n@cache\ndef f(x):\n    pass\n",
    "def f(x):\n    return g() + h() + math.pi\ndef g():\n    return 2\ndef h():\n    return 3\n",
    "import os\nimport math\n\n\ndef g():\n    return 1\n\n\n@cache\ndef f(x):\n    return g() + h() + math.pi\n\n\ndef h():\n    return 3\n",
  ],
])("%s", async (_, text, reply, after) => {
  expect(await splice(await briefOn("m.py", text), reply, "esm")).toBe(after);
});

test.each([
  [
    "m.py",
    "class C:\n    def f(x):\n        return 1\n",
    "\n    if x:\n        return 2",
    "class C:\n    def f(x):\n        if x:\n            return 2\n",
  ],
  [
    "m.js",
    "class C {\n  f(x) {\n    return 1;\n  }\n}\n",
    "\n  return 2;\n}",
    "class C {\n  f(x) {\n    return 2;\n  }\n}\n",
  ],
])("a method in %s stays in its class", async (path, text, rest, after) => {
  const brief = await briefOn(path, text, "C.f");
  expect(await splice(brief, `\`\`\`\n${openingOf(brief)}${rest}`, "esm")).toBe(after);
});

test.each([
  ["add f(x) to m.py", ""],
  ["Please add a function `f(x)` in `m.py` that halves x", "Halves x."],
  ["add f(x, pad=(1, 2)) to m.py: drop duplicates, sort by name", "Drop duplicates, sort by name."],
])("%j describes itself as %j", (request, description) => {
  expect(describe(request, "f", "m.py")).toBe(description);
});

test("whatever the user wrote stays inside the docstring", async () => {
  const brief = await briefOn("m.py", "");
  const texts = fc.array(fc.constantFrom('"', '"""', "\\", "\n", "'", "raise SystemExit(1)", " ", "é"), {
    minLength: 1,
  });
  const openings = fc
    .sample(texts, { seed: 1, numRuns: 200 })
    .map((parts) => openingOf({ ...brief, notes: [parts.join("")] }));
  const count = "import ast, sys; print({len(f.body) for f in ast.parse(sys.stdin.read()).body})";
  expect(
    execFileSync("python3", ["-c", count], { input: openings.join("\n"), cwd: folderWith(), encoding: "utf8" }).trim(),
  ).toBe("{1}");
});
