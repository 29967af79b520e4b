import { describe, expect, test } from "vitest";
import { write } from "../src/testing/repository.fixture.ts";

import { flagged, reportOn } from "./guard.fixture.ts";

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
