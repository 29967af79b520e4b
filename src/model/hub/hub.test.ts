import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cached } from "../cache.ts";
import { defaultFor } from "../default.ts";
import { importSafetensors } from "../import/import.ts";
import { tinyLlama, writeFiles } from "../import/tiny.fixture.ts";
import { describeModel, openModel } from "../open.ts";
import { sendJson, serve, temporaryFolder } from "../server.fixture.ts";

const FALLBACK = "HuggingFaceTB/SmolLM2-1.7B-Instruct";
const FILE = "Tiny-Q4_K_M.gguf";

async function tinyGguf(options) {
  const source = await writeFiles(await temporaryFolder(), tinyLlama(options));
  await importSafetensors({ source, target: join(source, FILE), name: "tiny" });
  return readFile(join(source, FILE));
}

/** Like the hub, it redirects each file to a store. `faults` can be changed between calls. */
async function mockHub(repos, faults = {}) {
  const { url, requests, close } = await serve((request, response) => {
    if (faults.status) return response.writeHead(faults.status).end();
    const listed = !faults.noApi && repos[request.url.replace("/api/models/", "")];
    if (listed) return sendJson(response, 200, { siblings: Object.keys(listed).map((rfilename) => ({ rfilename })) });
    const [, store, repo, file] = /^(\/store)?\/(.+)\/resolve\/main\/(.+)$/.exec(request.url) ?? [];
    const bytes = repos[repo]?.[file];
    if (!bytes) return response.writeHead(repos[repo] ? 404 : 403).end();
    if (!store) {
      const hash = createHash("sha256").update(bytes).digest("hex");
      const facts = { "x-linked-size": faults.size ?? bytes.length, "x-linked-etag": `"${hash}"` };
      return response.writeHead(302, { location: `/store${request.url}`, ...facts }).end();
    }
    const from = faults.noRanges ? 0 : Number(/\d+/.exec(request.headers.range ?? "0"));
    const body = Buffer.from(bytes.subarray(from));
    if (faults.corrupt) body[body.length - 1] ^= 1;
    if (faults.cutAt) return response.writeHead(200).end(body.subarray(0, faults.cutAt));
    response.writeHead(from ? 206 : 200, { "content-length": body.length });
    if (!faults.stallAt) return response.end(body);
    faults.drop = () => response.destroy();
    response.write(body.subarray(0, faults.stallAt));
  });
  const progress = [];
  const cacheDir = await temporaryFolder();
  const settings = { cacheDir, env: { HF_ENDPOINT: `${url}/` }, onProgress: (each) => progress.push(each) };
  const transfers = () => requests.filter((each) => each.url.startsWith("/store/"));
  return { settings, requests, transfers, progress, faults, close };
}

async function ggufHub(faults) {
  const bytes = await tinyGguf();
  const files = { [FILE]: bytes, "Tiny-Q8_0.gguf": bytes, "mmproj-Q8_0.gguf": bytes };
  const hub = await mockHub({ "acme/Tiny-GGUF": files }, faults);
  const folder = join(hub.settings.cacheDir, "models", "acme+tiny-gguf");
  return { ...hub, settings: { ...hub.settings, name: "acme/Tiny-GGUF" }, files, folder };
}

describe("a download", () => {
  it.each([{}, { noApi: true }])("happens once, from a hub with %j", async (faults) => {
    const { settings, requests, progress, close, files } = await ggufHub(faults);
    expect(await describeModel(settings)).toMatchObject({ ready: false, destination: "local" });
    expect(requests).toEqual([]);
    await openModel({ ...settings, env: { ...settings.env, HF_TOKEN: "made-up" } });
    expect(requests[0].headers.authorization).toBe("Bearer made-up");
    expect(progress.at(-1)).toMatchObject({ done: files[FILE].length, total: files[FILE].length });
    await close();
    expect(await openModel(settings)).toMatchObject({ name: "acme/Tiny-GGUF", size: "small" });
    expect(await describeModel(settings)).toMatchObject({ ready: true });
  });

  it("takes the named quantization, or lists those there are", async () => {
    const { settings, transfers } = await ggufHub();
    await openModel({ ...settings, name: "acme/Tiny-GGUF:q8_0" });
    expect(transfers().map(({ url }) => url)).toEqual([expect.stringContaining("/Tiny-Q8_0.gguf")]);
    await expect(openModel({ ...settings, name: "acme/Tiny-GGUF:Q2_K" })).rejects.toMatchObject({
      remedy: expect.stringContaining(FILE),
    });
  });

  it("takes every part of a split GGUF", async () => {
    const bytes = await tinyGguf();
    const parts = { "big/a-Q4_0-00002-of-00002.gguf": bytes, "big/a-Q4_0-00001-of-00002.gguf": bytes };
    const { settings, transfers } = await mockHub({ "acme/a": parts });
    await openModel({ ...settings, name: "acme/a" });
    expect(transfers()).toHaveLength(2);
    expect((await describeModel({ ...settings, name: "acme/a" })).detail).toMatch(/00001-of-00002.gguf$/);
  });

  it.each([
    ["ends early", { cutAt: 1000 }, "download_failed"],
    ["loses its connection", { stallAt: 1000 }, "download_failed"],
    ["is interrupted", { stallAt: 1000, abort: true }, "interrupted"],
    ["ends early on a server without ranges", { cutAt: 1000, noRanges: true }, "download_failed"],
  ])("that %s resumes next time", async (_, given, code) => {
    const { settings, faults, transfers, files, folder } = await ggufHub({ ...given });
    const abort = new AbortController();
    const onProgress = ({ done }) => done === 1000 && (faults.abort ? abort.abort() : faults.drop?.());
    await expect(openModel({ ...settings, onProgress, signal: abort.signal })).rejects.toMatchObject({
      code,
      remedy: expect.stringContaining("again"),
    });
    expect(await describeModel(settings)).toMatchObject({ ready: false });
    Object.assign(faults, { cutAt: 0, stallAt: 0 });
    await openModel(settings);
    expect(transfers().at(-1).headers.range).toBe("bytes=1000-");
    expect(await readFile(join(folder, FILE))).toEqual(files[FILE]);
  });

  it("starts again when the file has changed on the hub", async () => {
    const { settings, faults, files } = await ggufHub({ cutAt: 1000 });
    await expect(openModel(settings)).rejects.toMatchObject({ message: expect.stringContaining("cut off after 1000") });
    faults.cutAt = 0;
    files[FILE] = await tinyGguf({ config: { max_position_embeddings: 999 } });
    expect((await openModel(settings)).contextTokens).toBe(999);
  });

  it("is discarded when its hash is wrong", async () => {
    const { settings, faults } = await ggufHub({ corrupt: true });
    await expect(openModel(settings)).rejects.toMatchObject({ message: expect.stringContaining("hash") });
    faults.corrupt = false;
    expect((await openModel(settings)).contextTokens).toBe(2048);
  });

  it("is repeated when the cached file was cut short", async () => {
    const { settings, folder, files } = await ggufHub();
    await openModel(settings);
    await writeFile(join(folder, FILE), "GGUF");
    await openModel(settings);
    expect(await readFile(join(folder, FILE))).toEqual(files[FILE]);
  });

  it("is shared by two that want it at once, after a dead holder's lock", async () => {
    const { settings, transfers, progress, folder } = await ggufHub();
    await mkdir(`${folder}.lock`, { recursive: true });
    const both = Promise.all([openModel(settings), openModel(settings)]);
    await expect.poll(() => progress.length, { timeout: 60_000 }).toBe(2);
    expect(progress[0].message).toContain("Waiting");
    expect(transfers()).toEqual([]);
    await utimes(`${folder}.lock`, 1, 1);
    await both;
    expect(transfers()).toHaveLength(1);
  });

  it("names the remedy for a disk that is too small, full or not writable", async () => {
    const { settings, transfers, folder } = await ggufHub({ size: 1e18 });
    const remedy = { code: "download_failed", remedy: expect.stringContaining("ASKFIRST_CACHE") };
    await expect(openModel(settings)).rejects.toMatchObject({ ...remedy, message: expect.stringContaining("needs") });
    expect(transfers()).toEqual([]);
    const full = () => Promise.reject(Object.assign(new Error("no space"), { code: "ENOSPC" }));
    await expect(cached(folder, settings, full)).rejects.toMatchObject({
      ...remedy,
      message: expect.stringContaining("full"),
    });
    await writeFile(join(folder, "file"), "");
    await expect(openModel({ ...settings, cacheDir: join(folder, "file") })).rejects.toMatchObject(remedy);
  });

  it("imports sharded safetensors, and keeps only the GGUF", async () => {
    const { settings } = await mockHub({ "acme/tiny": tinyLlama({ sharded: true }) }, { noApi: true });
    await openModel({ ...settings, name: "acme/tiny" });
    expect(await readdir(join(settings.cacheDir, "models", "acme+tiny"))).toEqual(["model.gguf", "ready.json"]);
  });

  it("refuses another architecture before fetching its weights", async () => {
    const { settings, transfers } = await mockHub({
      "acme/tiny": tinyLlama({ config: { architectures: ["GPT2LMHeadModel"] } }),
    });
    await expect(openModel({ ...settings, name: "acme/tiny" })).rejects.toMatchObject({
      code: "model_unsupported",
      message: expect.stringContaining("GPT2LMHeadModel"),
    });
    expect(transfers()).toHaveLength(1);
  });
});

describe("with no model named", () => {
  it("chooses by memory", () => {
    expect([4, 7.6, 64].map((gigabytes) => /1\.5B|4B/.exec(defaultFor(gigabytes * 2 ** 30).repo)[0])).toEqual([
      "1.5B",
      "4B",
      "4B",
    ]);
  });

  it("takes the default, whatever keys are set", async () => {
    const bytes = await tinyGguf();
    const repos = {
      "unsloth/Qwen3-4B-Instruct-2507-GGUF": { "Qwen3-4B-Instruct-2507-Q4_K_M.gguf": bytes },
      "Qwen/Qwen2.5-Coder-1.5B-Instruct-GGUF": { "qwen2.5-coder-1.5b-instruct-q4_k_m.gguf": bytes },
    };
    const { settings } = await mockHub(repos, { noApi: true });
    const env = { ...settings.env, OPENAI_API_KEY: "made-up", ANTHROPIC_API_KEY: "made-up" };
    expect(await openModel({ ...settings, env })).toMatchObject({
      name: expect.stringContaining("Qwen"),
      destination: "local",
    });
  });

  it("says that the hub refuses the default, takes the fallback, and remembers it for that hub", async () => {
    const { settings, requests, progress } = await mockHub({ [FALLBACK]: tinyLlama() });
    expect((await openModel(settings)).name).toBe(FALLBACK);
    expect(progress[0].message).toMatch(/does not serve .*Qwen.* Using HuggingFaceTB/);
    requests.length = 0;
    expect((await openModel(settings)).name).toBe(FALLBACK);
    expect(await describeModel(settings)).toMatchObject({ name: FALLBACK, ready: true });
    expect(requests).toEqual([]);
    expect((await describeModel({ ...settings, env: (await mockHub({})).settings.env })).name).toContain("Qwen");
  });

  it.each([
    [503, "download_failed"],
    [403, "model_unavailable"],
  ])("remembers nothing when all is HTTP %i", async (status, code) => {
    const { settings } = await mockHub({ [FALLBACK]: tinyLlama() }, { status });
    await expect(openModel(settings)).rejects.toMatchObject({ code });
    expect((await describeModel(settings)).name).toContain("Qwen");
  });

  it("explains a hub that is down", async () => {
    const { settings, close } = await mockHub({});
    await close();
    await expect(openModel(settings)).rejects.toMatchObject({
      code: "download_failed",
      remedy: expect.stringContaining("HF_ENDPOINT"),
    });
  });
});

it("never replaces a model that was named", async () => {
  const { settings } = await mockHub({ [FALLBACK]: tinyLlama() });
  await expect(openModel({ ...settings, name: defaultFor(2 ** 40).repo })).rejects.toMatchObject({
    code: "model_unavailable",
  });
});
