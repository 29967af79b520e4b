import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { folderWith, git, link, repositoryWith, write } from "../../testing/repository.fixture.ts";
import { INDEX_FILE } from "../index/file-index.ts";
import { openWorkspace } from "../workspace.ts";

const graphAt = async (root) => (await openWorkspace(root)).graph();
const pathsOf = ({ index }) => index.files.map(({ path }) => path);

test.each([
  [
    "Python",
    {
      "tests/test_use.py": "import json\nfrom shop import Cart, tax\nfrom .helpers import x",
      "tests/helpers.py": "",
      "src/shop/__init__.py": "from .cart import Cart\nfrom .other import Other",
      "src/shop/cart.py": "class Cart: pass",
      "src/shop/other.py": "class Other: pass",
      "src/shop/tax.py": "",
      "src/shop/json.py": "",
    },
    ["src/shop/__init__.py", "src/shop/cart.py", "src/shop/tax.py", "tests/helpers.py"],
  ],
  [
    "TypeScript",
    {
      "app/src/page.ts":
        'import "./a.js"; import "@lib/b"; import { day } from "@our/kit"; import "#c"; import "react";',
      "app/tsconfig.json": '{ "extends": "../base", }',
      "base.json": '{ // paths\n "compilerOptions": { "paths": { "@lib/*": ["./shared/*"] } } }',
      "app/package.json": '{ "imports": { "#c": "./src/c.js" } }',
      "app/src/a.ts": "",
      "app/src/c.ts": "",
      "shared/b/index.ts": "",
      "kit/package.json": '{ "name": "@our/kit", "main": "dist/index.js" }',
      "kit/src/index.ts": 'export * from "./date";\nexport * from "./money";',
      "kit/src/date.ts": "export function day() {}",
      "kit/src/money.ts": "export function cent() {}",
    },
    ["app/src/a.ts", "app/src/c.ts", "kit/src/date.ts", "kit/src/index.ts", "shared/b/index.ts"],
  ],
  [
    "Go",
    {
      "cmd/main.go": 'package main\nimport ("fmt"; "example.com/shop"; "example.com/shop/cart")',
      "go.mod": "module example.com/shop\n",
      "shop.go": "package shop",
      "cart/cart.go": "package cart",
      "cart/cart_test.go": "package cart",
    },
    ["cart/cart.go", "shop.go"],
  ],
  [
    "Rust",
    {
      "app/src/cart/line.rs":
        "use crate::tax::Rate;\nuse super::total;\nuse shop_core::money::Cent;\nmod note;\nuse std::io;",
      "app/src/cart/mod.rs": "",
      "app/src/cart/line/note.rs": "",
      "app/src/tax.rs": "",
      "core/Cargo.toml": '[package]\nname = "shop-core"',
      "core/src/money.rs": "",
    },
    ["app/src/cart/line/note.rs", "app/src/cart/mod.rs", "app/src/tax.rs", "core/src/money.rs"],
  ],
  [
    "Java",
    {
      "src/com/shop/Main.java": "import static com.shop.money.Cent.of;\nimport com.shop.tax.*;\nimport java.util.List;",
      "src/com/shop/money/Cent.java": "",
      "src/com/shop/tax/Rate.java": "",
      "src/com/shop/List.java": "",
    },
    ["src/com/shop/money/Cent.java", "src/com/shop/tax/Rate.java"],
  ],
])("follows the imports of %s", async (_language, files, expected) => {
  const graph = await graphAt(repositoryWith(files));
  const [importer] = Object.keys(files);
  expect(graph.importsOf(importer).sort()).toEqual(expected);
  expect(graph.importersOf(expected[0])).toContain(importer);
});

test("knows which tests cover a file: by name, by import, and in Go by package", async () => {
  const files = [
    "a/cart.py",
    "b/cart.py",
    "tests/b/test_cart.py",
    "go/tax.go",
    "go/all_test.go",
    "main/Tax.java",
    "test/TaxTest.java",
  ];
  const graph = await graphAt(
    repositoryWith({ ...Object.fromEntries(files.map((path) => [path, ""])), "tests/a_test.py": "import b.cart" }),
  );
  expect(["a/cart.py", "b/cart.py", "go/tax.go", "main/Tax.java"].map((path) => graph.testsOf(path))).toEqual([
    [],
    ["tests/b/test_cart.py", "tests/a_test.py"],
    ["go/all_test.go"],
    ["test/TaxTest.java"],
  ]);
});

test("skips what is ignored, binary, vendored, minified, secret or outside", async () => {
  const outside = folderWith({ "private.py": "x = 1" });
  const root = repositoryWith({
    ".gitignore": "ignored.py",
    "kept é.py": "\uFEFFdef kept():\r\n    pass\r\n",
    "ignored.py": "",
    "blob.py": "a\0b",
    "vendor/lib.go": "",
    "web/node_modules/x/index.js": "",
    "bundle.js": "a=1;".repeat(5000),
    ".env": "A=1",
    "moved/private.py": "",
  });
  git(root, "add", "moved");
  rmSync(join(root, "moved"), { recursive: true });
  link(root, "moved", outside);
  link(root, "link.py", join(outside, "private.py"));
  expect(pathsOf(await graphAt(root))).toEqual([".gitignore", "kept é.py"]);
});

test("reads only what changed, and starts afresh when its cache is damaged", async () => {
  const root = repositoryWith({ "a.py": "import b", "b.py": "", "c.py": "" });
  const settled = () => sleep(50).then(() => graphAt(root));
  expect((await settled()).index.refreshed).toBe(3);
  expect((await settled()).index.refreshed).toBe(0);

  write(root, { "a.py": "import c" });
  rmSync(join(root, "b.py"));
  const graph = await settled();
  expect([graph.index.refreshed, pathsOf(graph), graph.importsOf("a.py")]).toEqual([1, ["a.py", "c.py"], ["c.py"]]);

  const cache = join(root, ".git", INDEX_FILE);
  writeFileSync(cache, readFileSync(cache, "latin1").replace('"c"', '"x"'), "latin1");
  expect((await settled()).importsOf("a.py")).toEqual(["c.py"]);
});

test("threads index many files as one would", async () => {
  const files = Object.fromEntries(Array.from({ length: 320 }, (_, n) => [`m${n}.py`, `import m${(n + 1) % 320}`]));
  const graph = await graphAt(repositoryWith(files));
  expect(Object.keys(files).map((path) => graph.importsOf(path))).toEqual(
    Object.values(files).map((text) => [`${text.slice(7)}.py`]),
  );
});
