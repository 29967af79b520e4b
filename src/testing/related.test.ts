import { expect, it } from "vitest";
import { openWorkspace } from "../repo/workspace.ts";
import { relatedTests } from "./related.ts";
import { repositoryWith } from "./repository.fixture.ts";

const related = async (files: Record<string, string>, ...changed: string[]) =>
  relatedTests(await openWorkspace(repositoryWith(files)), changed);
const many = (count: number, pattern: string, text = "") =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [pattern.replace("N", `${n}`), text]));

it("takes all of a small suite in the changed language, without its helpers", async () => {
  const files = { "tests/test_a.py": "", "tests/conftest.py": "", "tests/fixtures/test_b.py": "", "a.test.js": "" };
  expect(await related(files, "b.py")).toEqual(["tests/test_a.py"]);
});

it("follows Python imports, closest first", async () => {
  const files = {
    ...many(30, "tests/test_otherN.py", "# money is only mentioned"),
    "shop/money.py": "",
    "shop/cart.py": "from . import (\n    money,\n)",
    "tests/test_buying.py": "from shop.cart import Cart",
    "tests/test_money.py": "",
    "tests/deep/conftest.py": "import shop.money",
    "tests/deep/test_fixture_user.py": "",
  };
  expect(await related(files, "shop/money.py")).toEqual([
    "tests/test_money.py",
    "tests/test_buying.py",
    "tests/deep/test_fixture_user.py",
  ]);
});

it("follows JavaScript imports through an index and a workspace package", async () => {
  const files = {
    ...many(30, "otherN.test.ts"),
    "lib/package.json": '{"name": "@our/kit"}',
    "lib/src/date.utils.ts": "",
    "lib/src/index.ts": 'export * from "./date.utils.js";',
    "app/page.test.ts": 'import { day } from "@our/kit";',
  };
  expect(await related(files, "lib/src/date.utils.ts")).toEqual(["app/page.test.ts"]);
});

it("is bounded", async () => {
  expect(await related({ ...many(90, "test_N.py", "import core"), "core.py": "" }, "core.py")).toHaveLength(40);
});
