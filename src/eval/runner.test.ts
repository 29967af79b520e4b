import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { setUp } from "./command.fixture.ts";
import { confinement, fileWith, HALVE_TASK, scriptedModel, temporaryFolder } from "./eval.fixture.ts";
import { asHarness } from "./failures.ts";
import { hashFolder, recordOfModel, recordOfRun } from "./run-record.ts";
import { runBenchmark } from "./runner.ts";
import { summarise } from "./summary.ts";

const io = { stdout() {}, stderr() {}, env: process.env, signal: confinement.signal };
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

it("counts a harness failure apart from a wrong answer, and pairs the rest by id", async () => {
  const { out, rows } = await setUp(() => "");
  const broken = () => Promise.reject(new Error("no disk"));
  const arms = {
    plain: async ({ id }) => ({ passed: id === "a", milliseconds: 1 }),
    askfirst: ({ id }) =>
      ({ a: () => asHarness("Scoring", broken), b: broken, c: async () => ({ passed: true, milliseconds: 1 }) })[id](),
  };
  const tasks = async () => [{ id: "a" }, { id: "b" }, { id: "c" }];
  const labels = ({ id }) => ({ cluster: `family ${id}` });
  const { json, table } = await runBenchmark({ name: "x", settings: {}, arms, tasks, labels, summarise }, { out }, io);
  expect(json).toMatchObject({
    harnessFailures: { plain: 0, askfirst: 1 },
    arms: { plain: { n: 3, passed: 1 }, askfirst: { n: 2, passed: 1, errors: 1 } },
    mcnemar: { plain: { onlyA: 1, onlyB: 0 } },
  });
  expect(table).toContain("Harness failures, left out of the figures: 1 in askfirst.");
  expect(rows("askfirst")).toMatchObject([
    { harnessFailure: "Scoring: no disk", cluster: "family a" },
    { error: "no disk" },
    { passed: true },
  ]);
});

it("never scores the machine's faults as wrong answers", async () => {
  const { run, rows, out } = await setUp(() => "");
  const arms = { plain: () => mkdir(join(fileWith(""), "inner")) };
  await runBenchmark({ name: "x", settings: {}, arms, tasks: async () => [{ id: "a" }], summarise }, { out }, io);
  expect(rows("plain")).toMatchObject([{ harnessFailure: expect.stringContaining("mkdir") }]);

  vi.stubEnv("ASKFIRST_CACHE", fileWith(""));
  for (const arm of ["guess", "askfirst"]) {
    await expect(run(["everyday", fileWith(HALVE_TASK), "--arms", arm])).rejects.toThrow(/Cannot keep a reply/);
    expect(rows(arm)).toEqual([]);
  }
});

it("records the run, and each row's labels, score and transcript", async () => {
  const { run, rows } = await setUp(() => "def halve(n):\n    return (n + 1) // 2");
  vi.stubEnv("ASKFIRST_PROFILE", "careful");
  vi.stubEnv("ASKFIRST_REPAIRS", "1");
  const summary = await run(["everyday", fileWith(HALVE_TASK), "--arms", "askfirst", "--json"]);
  expect(summary.run).toMatchObject({
    command: expect.stringMatching(/^askfirst eval everyday \S+ --arms askfirst --json/),
    model: { name: "openai:scripted", sha256: sha256("openai:scripted"), hashOf: "name" },
    prompts: expect.stringMatching(/^[0-9a-f]{64}$/),
    settings: { budget: 5, repairs: 1 },
    retrieval: { weights: { named: expect.any(Number) }, limits: { files: 8 } },
  });
  const [row] = rows("askfirst");
  expect(row).toMatchObject({ gapTypes: ["numerical_precision"], due: true });
  expect(row.score).toBeGreaterThan(0.3);
  const roles = row.transcript.map(({ role }) => role);
  expect([roles[0], roles.at(-1)]).toEqual(["request", "tests"]);
  expect(new Set(roles)).toEqual(new Set(["request", "question", "answer", "prompt", "reply", "tests"]));
});

it("hashes a model's file, and a folder's names and contents", async () => {
  const model = { ...scriptedModel(() => ""), files: [fileWith("weights")] };
  expect(await recordOfModel(model)).toMatchObject({ sha256: sha256("weights"), hashOf: "file" });
  const hashOf = (name, text) => {
    const folder = temporaryFolder();
    mkdirSync(join(folder, "inner"));
    writeFileSync(join(folder, "inner", name), text);
    return hashFolder(folder);
  };
  const hashes = await Promise.all([hashOf("a", "1"), hashOf("a", "1"), hashOf("b", "1"), hashOf("a", "2")]);
  expect(hashes.map((hash) => hashes.indexOf(hash))).toEqual([0, 0, 2, 3]);
});

it("keeps an endpoint's key out of the recorded command", async () => {
  const args = ["eval", "my file", "--endpoint=https://me:secret@models.test/v1?key=secret"];
  const { command } = await recordOfRun(null, 0, { ...io, args });
  expect(command).toBe("askfirst eval 'my file' --endpoint=https://models.test/v1");
});
