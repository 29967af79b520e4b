import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, write } from "../src/testing/repository.fixture.ts";
import { project } from "./cli.fixture.ts";
import { code, edit, explained, sessionOn } from "./session.fixture.ts";

const filler = (name) =>
  Array.from({ length: 60 }, (_, n) => `def ${name}_${n}(value):\n    return value + ${n}\n`).join("\n\n");
const SHOP = {
  "pytest.ini": "[pytest]\npythonpath = .\n",
  "README.md": "# Shop\n\n## Installation\n\nInstall the wheel on a laptop.\n",
  "shop/__init__.py": "from .pricing import gross\n",
  "shop/pricing.py":
    'def gross(net):\n    return net * 1.1\n\n\ndef check(net):\n    raise ValueError(f"a price of {net} is below the floor")\n',
  "shop/invoice.py": "class Invoice:\n    def render(self):\n        return 'customer address'\n",
  "shop/label.py": "class Label:\n    def render(self):\n        return 'customer address'\n",
  "shop/mail.py": "def send(message):\n    return message\n",
  "tests/test_totals.py": "from shop import gross\n\n\ndef test_vat():\n    assert gross(10) == 12\n",
  "native/rounding.c": "static int round_cents(int x)\n{\n  return x;\n}\n",
  "native/main.c": "int main() {\n  round_cents(1);\n  return round_cents(round_cents(2));\n}\n",
};

describe("locate", () => {
  test.each([
    ["gross() adds too little", "shop/pricing.py", "it defines gross"],
    ["Label.render loses the postcode", "shop/label.py", "it defines Label"],
    ["It stops.\nValueError: a price of -3 is below the floor", "shop/pricing.py", "is below the floor"],
    [
      'It stops.\n  File "C:\\env\\Lib\\site-packages\\shop\\mail.py", line 2, in send',
      "shop/mail.py",
      "line 2 in send",
    ],
    ["Broken since yesterday\nSee shop.mail", "shop/mail.py", "module shop.mail"],
    ["FAILED tests/test_totals.py::test_vat", "shop/pricing.py", "the failing test calls gross"],
    ["`round_cents` rounds down", "native/rounding.c", "it defines round_cents"],
    ["fix a typo in readme.md", "README.md", "the text names it"],
    ["mention gross in the README", "README.md", "the text names it"],
    ["explain the installation on a laptop", "README.md", "its words match"],
  ])("%j leads to %s", async (text, path, reason) => {
    const { session } = await sessionOn(SHOP, "none", []);
    const { files, confidence } = await session.locate(text);
    expect([files[0].path, files[0].reasons.join("; ")]).toEqual([path, expect.stringContaining(reason)]);
    expect(confidence).toBe(files[0].score);
  });

  test("a snippet keeps its id when it moves, and loses it when it changes", async () => {
    const { session, root } = await sessionOn(SHOP, "none", []);
    const best = async () => (await session.locate("gross()")).files[0];
    const before = await best();
    expect(before).toMatchObject({ tests: ["tests/test_totals.py"], snippets: [{ symbol: "gross", from: 1, to: 2 }] });
    write(root, { "shop/pricing.py": `RATE = 1\n\n${SHOP["shop/pricing.py"]}`.replaceAll("\n", "\r\n") });
    expect((await best()).snippets[0]).toMatchObject({ id: before.snippets[0].id, from: 3 });
    write(root, { "shop/pricing.py": SHOP["shop/pricing.py"].replace("1.1", "1.2") });
    expect((await best()).snippets[0].id).not.toBe(before.snippets[0].id);
  });

  test("the command takes standard input, and refuses an empty text", async () => {
    const { json, text } = project(SHOP);
    expect(await json(["locate", "-", "--limit", "1"], { input: "gross()" })).toMatchObject({
      code: 0,
      value: { files: [{ path: "shop/pricing.py" }], trace: null },
    });
    expect(await json(["locate", "zzyzx"])).toMatchObject({ code: 0, value: { files: [], confidence: 0 } });
    expect((await text(["locate", "gross()"])).stdout).toMatch(/\d+% {2}shop\/pricing.py\n.*it defines gross/);
    expect((await json(["locate", " "])).code).toBe(2);
  });
});

/** Fails in every other run. It counts in a folder outside the scratch copy, so it needs the sandbox off. */
function everyOtherRun() {
  const counter = JSON.stringify(join(folderWith(), "runs"));
  return `def test_coin():\n    with open(${counter}, "a") as runs:\n        runs.write("x")\n        assert runs.tell() % 2 == 0\n`;
}

describe("flaky or broken", () => {
  test("a rerun tells them apart", async () => {
    const { session } = await sessionOn({ ...SHOP, "tests/test_coin.py": everyOtherRun() }, "none", [], {
      sandbox: false,
    });
    const { trace, files } = await session.locate("", { test: "pytest tests/test_totals.py" });
    expect(trace).toMatchObject({
      rerun: "broken",
      test: "tests/test_totals.py::test_vat",
      assertion: "assert 11.0 == 12",
      frames: [{ path: "tests/test_totals.py", line: 5 }],
    });
    expect(files[0].path).toBe("shop/pricing.py");
    expect((await session.locate("", { test: "pytest tests/test_coin.py" })).trace.rerun).toBe("flaky");
    await expect(session.locate("", { test: "pytest tests/nope.py" })).rejects.toThrow("finds no tests");
  });

  test("a flaky command verifies no patch", async () => {
    const replies = [code(["shop/mail.py"]), edit("shop/mail.py", "    return message", "    return 1"), explained()];
    const { session } = await sessionOn({ ...SHOP, "tests/test_coin.py": everyOtherRun() }, "capable", replies, {
      sandbox: false,
    });
    const { patch } = await session.run("", { test: "pytest tests/test_coin.py" });
    expect(patch).toMatchObject({ status: "untested", reason: expect.stringContaining("flaky") });
  });

  test("a test that the patch breaks only after another has run is not called flaky", async () => {
    const files = {
      ...SHOP,
      ".askfirst.yaml": "repairs: 0",
      "tests/test_z.py":
        'from shop import pricing\n\n\ndef test_clean():\n    assert not hasattr(pricing.gross, "used")\n',
    };
    const { session } = await sessionOn(files, "small", ["\n    gross.used = True\n    return net * 1.2"]);
    const { patch } = await session.run("", { test: "pytest tests/test_totals.py" });
    expect(patch).toMatchObject({ status: "failed", reason: expect.stringContaining("test_clean") });
  });

  test("a flaky bystander does not fail a good patch", async () => {
    const coin = everyOtherRun().replace("% 2 == 0", "> 1");
    const { session } = await sessionOn({ ...SHOP, "tests/test_coin.py": coin }, "small", ["\n    return net * 1.2"], {
      sandbox: false,
    });
    const { patch } = await session.run("", { test: "pytest tests/test_totals.py" });
    expect(patch).toMatchObject({
      status: "verified",
      reason: expect.stringMatching(/flaky, and left out: .*test_coin/),
    });
  });
});

describe("a task's place", () => {
  test("is asked when the search cannot tell, and the answer decides", async () => {
    const { session } = await sessionOn(SHOP, "none", []);
    const asked = await session.run("put the postcode after the customer address");
    expect(asked.question).toMatchObject({
      type: "target",
      options: [{ label: "shop/invoice.py" }, { label: "shop/label.py" }],
    });
    expect(await session.answer(asked.id, "2")).toMatchObject({
      question: null,
      ledger: [{ value: "The change goes in shop/label.py." }],
    });
  });

  test.each([
    "put the postcode after the customer address on the label",
    'render() should add the postcode\n  File "/srv/shop/label.py", line 3, in render',
    "make Invoice.render add the postcode",
    "add shout(text)",
  ])("is not asked for %j", async (request) => {
    const { session } = await sessionOn(SHOP, "none", []);
    expect((await session.run(request)).question?.type).not.toBe("target");
  });

  test("a large file is cut to the model's budget around what the request is about", async () => {
    const files = {
      ...SHOP,
      "shop/big.py": `${filler("alpha")}\n\n\ndef refund(order):\n    return order.coupon\n\n\n${filler("omega")}`,
    };
    const { session, model } = await sessionOn(files, "capable", [
      code(["shop/big.py"]),
      edit("shop/big.py", "    return order.coupon", "    return 0"),
      explained(),
    ]);
    model.contextTokens = 2000;
    await session.run("a refund should ignore the coupon", { testsFirst: false });
    expect(model.prompts[0]).toMatch(/left out …\]\n[^[]*def refund\(order\)/);
    expect(model.prompts[0].length).toBeLessThan(2000 * 3);
  });
});
