import { mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { expect, it, onTestFinished, vi } from "vitest";
import { serve } from "../model/server.fixture.ts";
import { setUp } from "./command.fixture.ts";
import { confinement, fileWith, HALVE_TASK, temporaryFolder } from "./eval.fixture.ts";
import { startResults } from "./results.ts";

const io = { stdout() {}, stderr() {}, env: process.env, signal: confinement.signal };

it("keeps a finished run's files through any number of failed runs", async () => {
  let code = "def halve(n):\n    return 1";
  const { run, out } = await setUp(() => code);
  const args = ["everyday", fileWith(HALVE_TASK), "--arms", "guess", "--no-cache"];
  const texts = (ending) =>
    ["guess.jsonl", "summary.json"].map((name) => readFileSync(join(out, name + ending), "utf8"));
  await run(args);
  await run([...args, "--json"]);
  const finished = texts("");
  code = null;
  await expect(run(args)).rejects.toThrow("API key");
  writeFileSync(join(out, "guess.jsonl"), "half a run\n");
  await expect(run(args)).rejects.toThrow("API key");
  expect(texts(".old")).toEqual(finished);
});

it("keeps a file of the user's that has an arm's name", async () => {
  const out = temporaryFolder();
  writeFileSync(join(out, "issues.jsonl"), "mine");
  await startResults("detect", ["issues"], { out }, io);
  expect(readFileSync(join(out, "issues.jsonl.old"), "utf8")).toBe("mine");
});

it("refuses the folder of a live run, and takes over a killed one's", async () => {
  const [live, killed] = [temporaryFolder(), temporaryFolder()];
  writeFileSync(join(live, "plain.jsonl"), "theirs");
  const release = await lock(live, { lockfilePath: join(live, ".lock"), update: 1000 });
  onTestFinished(() => release());
  await expect(startResults("x", ["plain"], { out: live }, io)).rejects.toMatchObject({ code: "task_busy" });
  expect(readFileSync(join(live, "plain.jsonl"), "utf8")).toBe("theirs");

  const lastRenewed = new Date(Date.now() - 9500);
  mkdirSync(join(killed, ".lock"));
  utimesSync(join(killed, ".lock"), lastRenewed, lastRenewed);
  expect(await startResults("x", ["plain"], { out: killed }, io)).toBe(killed);
});

it.each(["guess", "askfirst"])("stops at a gateway's page, and does not score it against %s", async (arm) => {
  const { run, rows } = await setUp(() => "");
  vi.stubEnv("ASKFIRST_ENDPOINT", (await serve((_request, response) => response.end("<html>Busy</html>"))).url);
  await expect(run(["everyday", fileWith(HALVE_TASK), "--arms", arm])).rejects.toMatchObject({
    message: expect.stringContaining("not a model's reply"),
    remedy: expect.not.stringContaining("resume"),
  });
  expect(rows(arm)).toEqual([]);
});

it("tells an interrupted run to repeat its command", async () => {
  const stopping = new AbortController();
  const { run } = await setUp(() => stopping.abort() ?? "");
  await expect(run(["everyday", fileWith(HALVE_TASK), "--arms", "askfirst"], stopping.signal)).rejects.toMatchObject({
    code: "interrupted",
    remedy: "Run the same command again.",
  });
});
