import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { sendJson, serve } from "../src/model/server.fixture.ts";
import { unifiedDiff } from "../src/patch/diff.ts";
import { git, install, write } from "../src/testing/repository.fixture.ts";
import { project } from "./cli.fixture.ts";
import { sessionOn } from "./session.fixture.ts";

const TOKEN = `ghp_${"a1B2".repeat(9)}`;
const diffOf = (files, changes) =>
  unifiedDiff(Object.entries(changes).map(([path, after]) => ({ path, before: files[path] ?? null, after })));

/** The report on a change, which must be the same before the change is applied and after. */
async function reportOn(files, changes, options = {}, prepare = () => {}) {
  const { root, session } = await sessionOn({ ".gitignore": "node_modules\n.venv\n", ...files }, "none", []);
  git(root, "add", ".");
  git(root, "commit", "-qm", "Start");
  prepare(root);
  const guard = () => session.guard({ diff: diffOf(files, changes), inspect: false, ...options });
  const report = await guard();
  write(root, Object.fromEntries(Object.entries(changes).filter(([, after]) => after !== null)));
  if (!options.inspect) expect(await guard()).toEqual(report);
  return report;
}

const flagged = async (...args) =>
  (await reportOn(...args)).findings.map(({ path, line, name, rule }) => `${path}:${line} ${name ?? rule}`);

describe("imports", () => {
  test("Python: declared, renamed, standard and local ones pass", async () => {
    const files = {
      "Requirements.txt": "\uFEFFPyYAML>=6\r\n\r\n-r deps/more.list\r\n",
      "deps/more.list":
        "Pillow\nopencv-python-headless\nscikit_learn\ngoogle-cloud-storage\nodd-name\ntypes-requests\n",
      "src/shop/__init__.py": "",
      "src/shop/redis.py": "",
      "src/shop/api/__init__.py": "",
      "tests/fixtures/data/toml.py": "",
    };
    const good =
      "import os, tomllib, yaml, cv2, sklearn.tree, shop, helper, quirk\nfrom PIL import Image\nfrom google.cloud import storage\nfrom . import x\n";
    const installed = (root) =>
      write(root, {
        ".venv/pyvenv.cfg": "",
        ".venv/bin/python": "",
        ".venv/lib/python3.11/site-packages/odd_name-1.0.dist-info/RECORD": "quirk/__init__.py,,\n",
      });
    const changes = { "src/shop/api/new.py": `${good}import redis\nimport toml, requests\n`, "helper.py": "" };
    expect(await flagged(files, changes, {}, installed)).toEqual([
      "src/shop/api/new.py:5 redis",
      "src/shop/api/new.py:6 toml",
      "src/shop/api/new.py:6 requests",
    ]);
  });

  test("a line added inside a docstring is no import, however far the quotes are", async () => {
    const text = (line) => `"""\n${"words\n".repeat(9)}${line}${"words\n".repeat(9)}"""\n`;
    expect(await flagged({ "a.py": text("") }, { "a.py": text("import made_up\n") })).toEqual([]);
  });

  test("JavaScript: locks, workspaces, aliases and types pass; a sibling's dependency does not", async () => {
    const files = {
      "package.json": '{"devDependencies": {"@types/estree": "1"}}',
      "yarn.lock": 'ms@^2:\n  version "2.1.3"\n',
      "app/package.json": '{"dependencies": {"react": "19"}}',
      "app/tsconfig.json": '{"compilerOptions": {"baseUrl": "src", "paths": {"@ui/*": ["ui/*"]}}}',
      "app/vite.config.js": 'export default { resolve: { alias: { assets: "/src/assets" } } };',
      "app/src/store.ts": "",
      "app/src/ui/button.tsx": "",
      "kit/package.json": '{"name": "@our/kit", "dependencies": {"dayjs": "1"}}',
      "kit/index.js": 'import "dayjs";',
    };
    const good = [
      "fs/promises",
      "node:test",
      "react/jsx-runtime",
      "ms",
      "estree",
      "@our/kit",
      "@ui/button",
      "store",
      "assets/a.png",
      "@/x",
      "./y",
    ];
    const text = [...good, "dayjs", "@our/kid", "stores", "@ui/buton"].map((name) => `import "${name}";\n`).join("");
    expect(await flagged(files, { "app/src/a.ts": text })).toEqual([
      "app/src/a.ts:12 dayjs",
      "app/src/a.ts:13 @our/kid",
      "app/src/a.ts:14 stores",
      "app/src/a.ts:15 @ui/buton",
    ]);
  });

  test("Go and Rust", async () => {
    const files = {
      "go.mod": "module shop\nrequire example.com/a v1.0.0\n",
      "Cargo.toml": '[package]\nname = "my-app"\n[dependencies]\nserde-json = "1"\n',
    };
    const go =
      'package a\nimport (\n"net/http"\n"shop/cart"\n"example.com/a/sub"\n"example.com/ab"\n"example.com/a/v2"\n)\n';
    const rust =
      "use std::fmt;\nuse my_app::x;\nmod util;\nuse util::y;\nfn f() { serde_json::a(); fmt::b(); u8::MAX; z.collect::<T>(); }\nuse rand::Rng;\nfn g() { chrono::now(); }\n";
    expect(await flagged(files, { "a.go": go, "src/a.rs": rust })).toEqual([
      "a.go:6 example.com/ab",
      "a.go:7 example.com/a/v2",
      "src/a.rs:6 rand",
      "src/a.rs:7 chrono",
    ]);
  });

  test("Rust: a glob brings in the crate's own names, and no others", async () => {
    const files = { "src/lib.rs": "use std::io;\nmod a;\n" };
    const changes = { "src/a.rs": "use super::*;\nfn f() { io::stdin(); rayon::join(); }\n" };
    expect(await flagged(files, changes)).toEqual(["src/a.rs:2 rayon"]);
  });

  test("a script's own dependencies are reported where it declares them", async () => {
    const script =
      '# /// script\n# dependencies = [\n#   "PyYAML",\n#   "rich[all]>=1",\n# ]\n# ///\nimport yaml, rich, toml\n';
    expect(await flagged({}, { "a.py": script })).toEqual(["a.py:3 PyYAML", "a.py:4 rich", "a.py:7 toml"]);
  });

  test("committed code vouches for a package, and new files do not vouch for each other", async () => {
    const files = { "old.py": "import numpy\n# import made_up\n" };
    const changes = { "a.py": "import numpy, made_up\n", "b.py": "import made_up\n" };
    expect(await flagged(files, changes, {}, (root) => write(root, { "c.py": "import made_up\n" }))).toEqual([
      "a.py:1 made_up",
      "b.py:1 made_up",
    ]);
  });

  test("a name close to a declared one is said to be, and an approved one passes", async () => {
    const files = {
      "requirements.txt": "requests\nPyYAML\n",
      ".askfirst.yaml": "allowPackages:\n  - rich\n  - acme-*\n",
    };
    const { findings } = await reportOn(
      files,
      { "a.py": "import reqeusts, yamll, numpy, rich, acme_db, toml\n" },
      { allow: ["toml"] },
    );
    expect(findings.map(({ name, message }) => [name, /close to (\w+)/.exec(message)?.[1]])).toEqual([
      ["reqeusts", "requests"],
      ["yamll", "PyYAML"],
      ["numpy", undefined],
    ]);
  });
});

describe("manifests and commands", () => {
  test("an addition is reported once, where it is declared; a new version or a move is none", async () => {
    const files = {
      "requirements.txt": "flask==1\n-r more.txt\n",
      "more.txt": "six\n",
      "requirements-dev.txt": "pytest\n",
    };
    const changes = {
      "requirements.txt": "Flask==2\npytest\n-r more.txt\n",
      "more.txt": "six\nfastjson\n",
      "requirements-dev.txt": null,
      "a.py": "import fastjson\n",
    };
    expect(await flagged(files, changes)).toEqual(["more.txt:2 fastjson"]);
  });

  test("another source for a known name, and an import that only a changed lockfile lists, are reported", async () => {
    const manifest = (range) => `{\n  "dependencies": {\n    "ms": "${range}"\n  }\n}\n`;
    const files = { "package.json": manifest("2"), "yarn.lock": "" };
    const changes = {
      "package.json": manifest("npm:other@1"),
      "yarn.lock": 'sly@1:\n  version "1"\n',
      "a.js": 'require("sly");\n',
    };
    expect(await flagged(files, changes)).toEqual(["a.js:1 sly", "package.json:3 ms"]);
  });

  test("a new registry is reported, and a manifest that is not read is said not to be", async () => {
    const report = await reportOn(
      {},
      { ".npmrc": "fund=false\n@a:registry=https://example.com/\n", Gemfile: 'gem "x"\n' },
    );
    expect(report).toMatchObject({
      findings: [{ line: 2, name: "https://example.com/" }],
      notChecked: [expect.stringContaining("Gemfile")],
    });
  });

  test("install commands", async () => {
    const files = {
      "requirements.txt": "Flask\n",
      "package.json": '{"name": "own", "devDependencies": {"typescript": "5"}}',
      "ci.sh": "pip install tox\n",
    };
    expect(
      await flagged(files, {
        Dockerfile: "RUN pip install flask tox fastjson\nRUN npx tsc && npm i -g own && npx sly\n",
      }),
    ).toEqual(["Dockerfile:1 fastjson", "Dockerfile:2 sly"]);
  });

  test("a broken lockfile is an error even for a change that imports nothing, unless the change mends it", async () => {
    const files = { "package-lock.json": '{\n"packages": {\n', "tests/fixtures/package.json": "{" };
    await expect(reportOn(files, { "notes.md": "x\n" })).rejects.toThrow("package-lock.json:2: ");
    expect(await flagged(files, { "package-lock.json": '{"packages": {}}\n', "tests/fixtures/a.js": "1;\n" })).toEqual(
      [],
    );
    await expect(reportOn({ "requirements.txt": "six\n-r gone.txt\n" }, { "a.py": "1\n" })).rejects.toThrow(
      "requirements.txt:2: ",
    );
  });
});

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

describe("the registry", () => {
  const yesterday = new Date(Date.now() - 25 * 3600 * 1000).toISOString();
  const PAGES = {
    "/npm/@s%2Fold": {
      name: "@s/old",
      time: { created: "2015-03-01T00:00:00Z" },
      "dist-tags": { latest: "1.0.0" },
      versions: { "1.0.0": { dist: { integrity: "sha512-x", signatures: [{}] } } },
    },
    "/npm/garbled": { hello: "world" },
    "/simple/pyyaml/": { files: [{ hashes: { sha256: "x" }, "upload-time": yesterday }] },
    "/go/example.com/!kim/kit/@latest": { Version: "v1.0.0" },
    "/crates/se/rd/serde-kit": { vers: "1.0.0", cksum: "x" },
  };
  const CHANGES = {
    "a.js": 'import "@s/old";\nimport "gone";\nimport "garbled";\nimport "locked";\n',
    "b.py": "import yaml\n",
    "c.go": 'package c\nimport "example.com/Kim/kit/sub"\n',
    "d.rs": "use serde_kit::x;\n",
  };

  async function withRegistry(isOn) {
    const server = await serve(({ url }, response) =>
      sendJson(response, url in PAGES ? 200 : url.endsWith("locked") ? 401 : 404, PAGES[url] ?? {}),
    );
    const settings = {
      REGISTRY_CHECK: String(isOn),
      NPM_REGISTRY: `${server.url}/npm`,
      PYTHON_INDEX: `${server.url}/simple/`,
      GO_PROXY: `${server.url}/go`,
      CARGO_INDEX: `${server.url}/crates`,
    };
    const env = Object.fromEntries(Object.entries(settings).map(([name, value]) => [`ASKFIRST_${name}`, value]));
    return {
      server,
      run: async (more = {}) =>
        (await project().json(["guard"], { input: diffOf({}, CHANGES), env: { ...env, ...more } })).value,
    };
  }

  test("is asked nothing unless the user turns it on", async () => {
    const { server, run } = await withRegistry(false);
    expect((await run()).findings).toHaveLength(7);
    expect(server.requests).toEqual([]);
  });

  test("gives existence, age and proofs, and says when it cannot answer", async () => {
    const { server, run } = await withRegistry(true);
    const { findings, notChecked } = await run();
    expect(
      findings.map(({ message }) => message.replace(/.*declares it\. /, "").replace(/127[\d.:]+\d/, "HOST")),
    ).toEqual([
      "The registry has it: first published 2015-03-01; with hashes and signatures.",
      "The registry has no such package.",
      "Registry: not checked (HOST: its reply is not a package's description).",
      "Registry: not checked (HOST answered 401).",
      "The registry has it: only 1 day old; with hashes; no signatures listed.",
      "The registry has it: age not checked; no hashes or signatures listed.",
      "The registry has it: age not checked; with hashes; no signatures listed.",
    ]);
    expect(notChecked).toHaveLength(2);
    expect(server.requests.every(({ method }) => method === "GET")).toBe(true);

    await server.close();
    const unanswered = await run({ ASKFIRST_CARGO_INDEX: "" });
    expect(unanswered.notChecked).toHaveLength(7);
    expect(unanswered.findings.at(-1).message).toContain("not checked (cargoIndex names no registry)");
  });

  test.each(["registryCheck: true", "npmRegistry: http://127.0.0.1:1", "scan: false"])(
    "a repository cannot set %s",
    async (line) => {
      const { code, value } = await project({ ".askfirst.yaml": line }).json(["guard"], { input: "" });
      expect([code, value.error.code]).toEqual([2, "invalid_config"]);
    },
  );
});

describe("the command", () => {
  test("checks what is staged, not the working tree, and prints SARIF", async () => {
    const { root, json, text } = project({ "my app/a.py": "import made_up\n" });
    git(root, "add", ".");
    write(root, { "my app/a.py": "", "requirements.txt": "made_up\n" });
    expect(await json(["guard", "--staged"])).toMatchObject({
      code: 1,
      value: { findings: [{ kind: "dependency", name: "made_up", path: "my app/a.py", line: 1 }] },
    });
    const { code, stdout } = await text(["guard", "--staged", "--sarif"]);
    const [{ results, tool }] = JSON.parse(stdout).runs;
    expect([code, tool.driver.rules[results[0].ruleIndex].id]).toEqual([1, results[0].ruleId]);
    expect(results[0].locations[0].physicalLocation).toMatchObject({
      artifactLocation: { uri: "my%20app/a.py" },
      region: { startLine: 1 },
    });
    expect(await json(["guard", "--staged", "--allow", "made_up"])).toEqual({
      code: 0,
      value: { findings: [], notChecked: [] },
    });
  });

  test("as a pre-commit hook, it sees what `git commit -a` stages", async () => {
    const { root, home } = project();
    git(root, "add", ".");
    git(root, "commit", "-qm", "Start");
    const command = JSON.parse(readFileSync("package.json", "utf8")).bin.askfirst;
    write(root, {
      "hooks/pre-commit": `#!/bin/sh\nexec "${process.execPath}" "${join(process.cwd(), command)}" guard --staged\n`,
      "stats.py": "import made_up\n",
    });
    git(root, "add", "--chmod=+x", "hooks");
    git(root, "checkout", "hooks");
    vi.stubEnv("ASKFIRST_HOME", home);
    expect(() => git(root, "-c", "core.hooksPath=hooks", "commit", "-am", "Change")).toThrow(
      /stats.py:1: dependency: made_up/,
    );
    vi.unstubAllEnvs();
  });

  test("a broken diff exits 2 with its line", async () => {
    const { code, value } = await project().json(["guard"], { input: "--- a/x\n+++ b/x\n@@ -1 +1,2 @@\n a\n" });
    expect([code, value.error.message]).toEqual([2, "The diff, line 3: the diff ends before this hunk does."]);
  });
});
