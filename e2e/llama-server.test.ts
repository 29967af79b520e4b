import { type ChildProcess, execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { cacheDir } from "../src/app/paths.ts";
import type { Model } from "../src/core/ports.ts";
import { ask, modelContract, SMALL_MODEL } from "../src/model/contract.fixture.ts";
import { hubSource } from "../src/model/local.ts";
import { describeModel, openModel } from "../src/model/open.ts";
import { listen } from "../src/model/server.fixture.ts";

const KEY = "made-up-key-for-tests";
const base = { cacheDir: cacheDir(process.env), env: process.env };
const onPath = (program) => spawnSync(program, ["--version"]).status === 0;

async function findOrInstallServer() {
  if (onPath("llama-server")) return "llama-server";
  const prefix = join(base.cacheDir, "tools", "llama.cpp");
  const program = join(prefix, "bin", "llama-server");
  if (!existsSync(program)) {
    await promisify(execFile)("micromamba", [
      "create",
      "-y",
      "-q",
      "-p",
      prefix,
      "-c",
      "conda-forge",
      "llama.cpp=*=cpu*",
    ]);
  }
  return program;
}

describe.runIf(onPath("llama-server") || onPath("micromamba"))("llama-server with an imported model", () => {
  let server: ChildProcess;
  let model: Model;
  const settings = { ...base, name: "smol", apiKey: KEY, endpoint: "" };

  beforeAll(async () => {
    const program = await findOrInstallServer();
    const { path } = await hubSource({ kind: "hub", repo: SMALL_MODEL }, base).prepare();
    const spare = await listen(() => undefined);
    await spare.close();
    settings.endpoint = spare.url;
    const address = ["--host", "127.0.0.1", "--port", new URL(spare.url).port, "--api-key", KEY];
    server = spawn(program, ["--model", path, "--ctx-size", "512", "--parallel", "1", "--threads", "1", ...address], {
      stdio: "ignore",
    });
    await vi.waitFor(async () => expect((await fetch(`${spare.url}/health`)).ok).toBe(true), {
      timeout: 120_000,
      interval: 250,
    });
    model = await openModel(settings);
  });

  afterAll(async () => {
    await model?.close();
    if (server?.kill()) await once(server, "exit");
  });

  modelContract(() => model);

  it("is ready for doctor, and explains a wrong key", async () => {
    expect(await describeModel(settings)).toMatchObject({ ready: true });
    const stranger = await openModel({ ...settings, apiKey: "another-made-up-key" });
    await expect(stranger.generate(ask("Hi"))).rejects.toMatchObject({
      message: expect.stringContaining("refused the API key"),
    });
    await stranger.close();
  });
});
