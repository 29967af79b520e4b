import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { project, REQUEST } from "./cli.fixture.ts";
import { code, edit, explained, file, STATS, sessionOn } from "./session.fixture.ts";

const TRIPLE = "add triple(x) to stats.py: triple(2) should return 6";
const PLAIN = "\n    return x * 3";
const using = (name) => `\n    import ${name}\n    return ${name}.times(x, 3)`;
const FILES = { ...STATS, "requirements.txt": "numpy\n" };

describe("packages", () => {
  test("a whim is repaired without a question, and the model is told what it may import", async () => {
    const rules = [];
    const second = (prompt) => {
      rules.push(prompt.imports);
      return PLAIN;
    };
    const { session, model } = await sessionOn(FILES, "small", [using("fastmath"), second]);
    expect(await session.run(TRIPLE)).toMatchObject({ state: "ready", ledger: [], patch: { status: "verified" } });
    expect(model.prompts[1]).toContain("Do not use fastmath");
    expect(["math", "numpy", "stats", "fastmath"].map((name) => rules[0].allowed.includes(name))).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test("one that the model insists on is a question, and yes keeps the draft, untested until it is installed", async () => {
    const { session, reopen } = await sessionOn(FILES, "small", [using("nunpy"), using("nunpy")]);
    const asked = await session.run(TRIPLE);
    expect(asked).toMatchObject({
      state: "waiting",
      question: { type: "dependency", text: expect.stringMatching(/nunpy.*close to numpy/) },
    });
    expect(asked.patch).toBeUndefined();
    const { patch } = await (await reopen()).answer(asked.id, "yes", { always: true });
    expect(patch).toMatchObject({
      status: "untested",
      reason: expect.stringContaining("needs nunpy, which is not installed"),
    });
    expect(patch.explain.join()).toContain("[dependency.nunpy: you]");
    expect(await session.memories()).toEqual([]);
  });

  test.each(["1", "s", "only if it is popular"])(
    "one that the user named is asked at once, and %j does not approve it",
    async (answer) => {
      const { session } = await sessionOn(FILES, "small", [using("sympy"), using("sympy"), PLAIN]);
      const asked = await session.run(`${TRIPLE}. Use sympy.`);
      const { patch } = await session.answer(asked.id, answer);
      expect([patch.status, patch.diff.includes("import sympy")]).toEqual(["verified", false]);
    },
  );

  test("with nobody to ask, no patch with the package comes back", async () => {
    const { session } = await sessionOn({ ...FILES, ".askfirst.yaml": "repairs: 1" }, "small", [
      using("fastmath"),
      using("fastmath"),
    ]);
    const task = await session.run(TRIPLE, { onQuestion: "assume" });
    expect([task.state, task.patch, task.error.remedy]).toEqual([
      "failed",
      undefined,
      expect.stringContaining("allowPackages"),
    ]);
  });

  test("a masked reply counts only if a test passes it, and a name masked twice is asked about", async () => {
    const masked = (text) => ({ text, cutOff: false, masked: ["fastmath"] });
    const { session } = await sessionOn(FILES, "small", [masked(PLAIN), masked(PLAIN), masked(PLAIN)]);
    expect((await session.run(TRIPLE)).patch.status).toBe("verified");
    expect((await session.run(TRIPLE, { testsFirst: false })).question.key).toBe("dependency.fastmath");
  });

  test("a model cannot approve its own package, by a manifest, the config or an assumption", async () => {
    const body = edit("stats.py", "def mean(values):", "import fastmath\ndef mean(values):");
    const assumptions = [{ key: "dependency.fastmath", value: "fastmath may be added as a dependency." }];
    const replies = [
      code(["stats.py"], { assumptions }),
      code(["stats.py"]),
      body + file(".askfirst.yaml", "allowPackages: fastmath"),
      body + edit("requirements.txt", "numpy", "numpy\nfastmath"),
    ];
    const { session } = await sessionOn(FILES, "capable", replies);
    expect(await session.run("speed up mean", { testsFirst: false })).toMatchObject({
      ledger: [],
      question: { key: "dependency.fastmath" },
    });
  });

  test("an invented name on a path that no test takes is repaired", async () => {
    const { session, model } = await sessionOn({ ...FILES, ".askfirst.yaml": "repairs: 1" }, "small", [
      "\n    return x * 3 if x else math.zero()",
      PLAIN,
    ]);
    expect((await session.run(TRIPLE)).patch).toMatchObject({
      status: "verified",
      diff: expect.not.stringContaining("zero"),
    });
    expect(model.prompts[1]).toContain("math has no zero");
  });
});

test("a secret is repaired, and risky code is applied only by force", async () => {
  const { session, root } = await sessionOn(STATS, "small", [
    `\n    key = "ghp_${"a1B2".repeat(9)}"${PLAIN}`,
    '\n    return eval(f"{x} * 3")',
  ]);
  const task = await session.run(TRIPLE);
  expect(task.patch).toMatchObject({ status: "verified", findings: [{ kind: "risky_code", path: "stats.py" }] });
  await expect(session.apply(task.id)).rejects.toMatchObject({ code: "guard_findings" });
  expect(readFileSync(join(root, "stats.py"), "utf8")).toBe(STATS["stats.py"]);
  expect((await session.apply(task.id, { force: true })).state).toBe("applied");
});

describe("the log", () => {
  test("lists each model call with its destination, snippets and ledger, each run, and who answered", async () => {
    const files = { ...STATS, "stats.py": `${STATS["stats.py"]}\n\ndef other():\n    pass\n` };
    const question = {
      key: "mean.empty",
      type: "edge_cases",
      text: "What?",
      input: "",
      options: ["Zero", "None"].map((label) => ({ label, meaning: label, result: "" })),
    };
    const replies = [
      code(["stats.py"], { decision: "ASK", questions: [question] }),
      { programs: ["", ""], inputs: [] },
      code(["stats.py"]),
      edit("stats.py", "    pass", "    return 1"),
      explained("mean.empty"),
    ];
    const { session } = await sessionOn(files, "capable", replies, { user: "kim" });
    const { id } = await session.run("guard mean in stats.py", { testsFirst: false });
    await session.answer(id, "1");

    const log = await session.log(id);
    const payloads = (type) => log.events.filter((event) => event.type === type).map(({ payload }) => payload);
    const [located] = (await session.locate("mean()")).files;
    expect(payloads("model_prompt").find(({ purpose }) => purpose === "patch")).toMatchObject({
      destination: "local",
      snippets: expect.arrayContaining([located.snippets[0]]),
      ledger: [{ key: "mean.empty", by: "kim" }],
    });
    expect([log.intact, payloads("answer")[0].by, payloads("sandbox_run").length > 0]).toEqual([true, "kim", true]);

    await expect(session.log(id, { erase: true, head: "typo" })).rejects.toMatchObject({ code: "invalid_input" });
    expect(await session.log(id)).toEqual(log);

    const erased = await session.log(id, { erase: true, head: log.head });
    expect([erased.intact, erased.events.length]).toEqual([true, log.events.length + 1]);
    expect(JSON.stringify(erased)).not.toContain("stats.py");
  });

  test("an export is checked without the database, and a change to it shows", async () => {
    const { json, text, home } = project();
    const { id } = (await json(["run", REQUEST])).value;
    await json(["answer", id, "1", "--user", "nobody-else"]);
    await json(["answer", id, "1"]);
    expect((await text(["log", id])).stdout).toMatch(/question +q1: .*answer +q1, by .*The chain is intact/s);

    const { value: log } = await json(["log", id]);
    const path = join(home, "log.json");
    const verify = (content, ...flags) => {
      writeFileSync(path, content);
      return project().json(["log", "--verify", path, ...flags]);
    };
    const laidOut = `\uFEFF${JSON.stringify(log, null, 2).replaceAll("\n", "\r\n")}`;
    expect(await verify(laidOut, "--head", log.head.slice(0, 12))).toMatchObject({ code: 0, value: { intact: true } });
    expect(await verify(laidOut.replace("median", "mode"))).toMatchObject({
      code: 1,
      value: { problem: expect.stringContaining("Event 1") },
    });
    const shortened = JSON.stringify({ ...log, events: log.events.slice(0, 1), head: log.events[0].hash });
    expect(await verify(shortened, "--head", log.head)).toMatchObject({ code: 1, value: { intact: false } });
    expect((await verify(laidOut.slice(0, 99))).code).toBe(2);
  });
});

test("a package that the repository's own tests lack is named, and not blamed on the new test", async () => {
  const { session } = await sessionOn({ ...STATS, "tests/conftest.py": "import absent_plugin\n" }, "small", [PLAIN]);
  const { patch } = await session.run(TRIPLE);
  expect(patch).toMatchObject({ status: "untested", reason: expect.stringContaining("own code needs absent_plugin") });
});

test("a broken lockfile stops a patch that imports a package, and is named", async () => {
  const { session } = await sessionOn({ ...STATS, "uv.lock": "version = 1\n[[package\n" }, "small", [
    PLAIN,
    using("numpy"),
  ]);
  expect((await session.run(TRIPLE, { testsFirst: false })).state).toBe("ready");
  expect((await session.run(TRIPLE, { testsFirst: false })).error.message).toContain("uv.lock:2: ");
});

test("a patch that breaks a manifest is sent back", async () => {
  const replies = [
    code(["requirements.txt"]),
    edit("requirements.txt", "numpy", "numpy = 2"),
    edit("requirements.txt", "numpy", "numpy==2"),
    explained(),
  ];
  const { session, model } = await sessionOn(FILES, "capable", replies);
  expect((await session.run("pin numpy to 2", { testsFirst: false })).state).toBe("ready");
  expect(model.prompts[2]).toContain("would be broken: requirements.txt:1: ");
});

test("a package that is approved by its distribution's name leaves the patch untested, not failed", async () => {
  const files = { ...FILES, ".askfirst.yaml": "allowPackages: python-fastmath" };
  const { session } = await sessionOn(files, "small", [using("fastmath")]);
  expect((await session.run(TRIPLE)).patch).toMatchObject({
    status: "untested",
    reason: expect.stringContaining("needs fastmath"),
  });
});
