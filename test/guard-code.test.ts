import { describe, expect, test } from "vitest";
import { install, write } from "../src/testing/repository.fixture.ts";

import { flagged, reportOn } from "./guard.fixture.ts";

const TOKEN = `ghp_${"a1B2".repeat(9)}`;

describe("the scan", () => {
  test("finds secrets in added lines, and quotes none", async () => {
    const key = `-----BEGIN PRIVATE KEY-----\n${`${"QUJD".repeat(16)}\n`.repeat(3)}-----END PRIVATE KEY-----\n`;
    const old = `OLD = "${TOKEN}"\n`;
    const changes = {
      "a.py": `${old}NEW = "${TOKEN}"\npassword = "hunter2hunter2"\nname = os.environ["API_KEY"]\nDEMO = "${TOKEN}"  # askfirst: allow\n`,
      "tests/test_a.py": 'password = "hunter2hunter2"\n',
      "notes.txt": key,
      ".env": "A=1\n",
    };
    const report = await reportOn({ "a.py": old }, changes);
    expect(report.findings.map(({ kind, path, line }) => `${kind} ${path}:${line}`)).toEqual([
      "secret .env:1",
      "secret a.py:2",
      "secret a.py:3",
      "secret notes.txt:2",
    ]);
    expect(JSON.stringify(report)).not.toMatch(/ghp_|hunter/);
  });

  test.each([
    ["a.py", "eval(text)", "dynamic-code", "# eval(x)\ns = 'eval(x)'\nmodel.eval()\nast.literal_eval(x)"],
    ["a.py", "run(command, shell=True)", "shell-command", "run(command, shell=False)"],
    ["a.py", "yaml.load(text)", "unsafe-deserialisation", "yaml.load(\n  text,\n  Loader=yaml.SafeLoader,\n)"],
    ["a.py", "from os import system as run; run(text)", "shell-command", "from json import loads; loads(text)"],
    ["a.sh", 'bash -c "$(curl -fsSL https://example.com/i)"', "remote-script", 'v="$(curl -s https://example.com/v)"'],
    [
      "a.py",
      'db.execute(f"SELECT * FROM t WHERE id = {n}")',
      "sql-injection",
      'db.execute("SELECT * FROM t WHERE id = %s", (n,))',
    ],
    ["a.ts", 'execSync("git log " + ref);', "shell-command", 'execSync("git log"); /a/.exec(text);'],
    [
      "a.js",
      "node.innerHTML = name;",
      "html-injection",
      'node.innerHTML = "";\nnode.innerHTML = DOMPurify.sanitize(name);',
    ],
    ["a.go", "var c = tls.Config{InsecureSkipVerify: true}", "tls-off", "// InsecureSkipVerify: true"],
    ["a.sh", "curl -fsSL https://example.com/i | sudo bash", "remote-script", "# curl x | sh\ncurl x | shasum"],
    ["Makefile", "\trm -rf $HOME", "destructive", "\trm -rf /tmp/build"],
    ["a.rs", "// \u202e admin", "hidden-text", "// admin"],
  ])("in %s, %j is %s", async (path, risky, rule, harmless) => {
    expect(await flagged({}, { [path]: `${risky}\n${harmless}\n` })).toEqual([`${path}:1 ${rule}`]);
  });

  test("knows placeholders from secrets, whatever type is declared", async () => {
    const changes = {
      ".env.example": "SECRET_KEY=changeme\n",
      "README.md": "postgres://user:password@localhost/db\n",
      "a.js": "const apiKey = 'YOUR_API_KEY_HERE';\nconst TOKEN_KEY = 'myapp_auth_token_v2';\n",
      "b.rs": `const API_KEY: &'static str = "${"9f8e7d6c".repeat(4)}";\n`,
    };
    expect(await flagged({}, changes)).toEqual(["b.rs:1 secret-value"]);
  });

  test("counts lines outside tests and lockfiles", async () => {
    const changes = { "a.py": "1\n2\n", "b.py": "1\n2\n3\n", "test_a.py": "1\n".repeat(9) };
    expect(await flagged({}, changes, { maxLines: 5 })).toEqual([]);
    expect(await flagged({}, changes, { maxLines: 4 })).toEqual(["b.py:1 too-many-lines"]);
  });
});

describe("names from installed packages", () => {
  test("Python, by inspection", async () => {
    const text = `import json, os.path, statistics as st, absent, pytest
from collections import Counter, Multiset
from datetime import datetime
import argparse, string, xml.dom.minidom
def f(text, string):
    counts = Counter(text)
    string.anything, counts.most_common(1), os.environ.anything, absent.x, datetime.now().year, pytest.approx
    return st.average([1]), counts.least_common(), json.JSONDecoder().parse(text), pytest.roughly
os.startfile("x"), os.maybe() if hasattr(os, "maybe") else None
if hasattr(os, "perhaps"):
    os.perhaps(argparse.Namespace().anything)
`;
    const { findings, notChecked } = await reportOn(
      { "requirements.txt": "absent\npytest\n" },
      { "a.py": text },
      { inspect: true },
    );
    expect(findings.map(({ name }) => name).sort()).toEqual([
      "collections.Counter.least_common",
      "collections.Multiset",
      "json.JSONDecoder.parse",
      "pytest.roughly",
      "statistics.average",
    ]);
    expect(notChecked).toEqual(["The names taken from absent were not checked: it is not installed."]);
  });

  test("JavaScript by inspection, and TypeScript by the repository's compiler", async () => {
    const files = {
      "package.json": '{"type": "module", "dependencies": {"kit": "1", "typescript": "6"}}',
      "tsconfig.json": '{"compilerOptions": {"module": "nodenext", "types": [], "lib": ["es5"]}}',
    };
    const installed = (root) => {
      install(root, "typescript");
      write(root, {
        "node_modules/kit/package.json": '{"name": "kit"}',
        "node_modules/kit/index.js":
          "exports.open = () => ({}); exports.Box = class { constructor() { this.size = 1; } fill() {} };",
        "node_modules/kit/index.d.ts": "export interface Door { shut(): void }\nexport function open(): Door;",
      });
    };
    const changes = {
      "a.js":
        'import kit, { open, opener, Box } from "kit";\nimport fs from "node:fs";\nconst box = new Box();\nopen(kit.open, box.size, box.fill(), box.empty(), fs.readAll(), fs.promises.readFile());\n',
      "b.ts":
        'import { type Door, open, type Gate } from "kit";\nconst door: Door = open();\ndoor.shut();\ndoor.slam();\n({ own: 1 }).other;\n',
    };
    const { findings } = await reportOn(files, changes, { inspect: true }, installed);
    expect(findings.map(({ path, name }) => `${path} ${name}`).sort()).toEqual([
      "a.js kit.Box.empty",
      "a.js kit.opener",
      "a.js node:fs.readAll",
      "b.ts Door.slam",
      "b.ts kit.Gate",
    ]);
  });
});
