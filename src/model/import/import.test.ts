import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gguf } from "@huggingface/gguf";
import fc from "fast-check";
import { expect, it } from "vitest";
import { ask } from "../contract.fixture.ts";
import { describeModel, openModel } from "../open.ts";
import { temporaryFolder } from "../server.fixture.ts";
import { halfToFloat } from "./half.ts";
import { importSafetensors } from "./import.ts";
import { tinyLlama, writeFiles } from "./tiny.fixture.ts";

async function prepare(files) {
  const folder = await temporaryFolder();
  const source = await writeFiles(join(folder, "source"), files);
  return { folder, source, target: join(folder, "model.gguf"), name: "tiny" };
}

async function imported(files, more = {}) {
  const job = await prepare(files);
  await importSafetensors({ ...job, ...more });
  const header = await gguf(job.target, { allowLocalFile: true });
  const bytes = await readFile(job.target);
  const info = (name) => header.tensorInfos.find((tensor) => tensor.name === `${name}.weight`);
  const data = (name) => bytes.subarray(Number(header.tensorDataOffset + info(name).offset));
  return { ...job, ...header, bytes, info, data };
}

it("writes the tokenizer and shapes, and interleaves each head of Q and K", async () => {
  const { metadata, info, data } = await imported(tinyLlama());
  expect(metadata).toMatchObject({
    "llama.attention.head_count_kv": 1,
    "tokenizer.ggml.merges": ["a b"],
    "tokenizer.ggml.token_type": [1, 1, 1, 3, 5, 5, 5, 5],
    "tokenizer.ggml.eos_token_id": 3,
  });
  expect(info("blk.0.ffn_down")).toMatchObject({ shape: [5n, 32n], dtype: 0 });
  const rows = (name, length) =>
    Array.from({ length }, (_, row) =>
      Math.round(halfToFloat(data(name).readUInt16LE(row * 34)) * data(name).readInt8(row * 34 + 2)),
    );
  expect(rows("blk.0.attn_q", 12)).toEqual([1, 5, 2, 6, 3, 7, 4, 8, 9, 13, 10, 14]);
  expect(rows("blk.0.attn_k", 8)).toEqual([1, 5, 2, 6, 3, 7, 4, 8]);
  expect(rows("blk.0.attn_v", 8)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(data("output_norm").readFloatLE(31 * 4)).toBe(32);
});

it.each([{ dtype: "F16" }, { dtype: "F32" }, { sharded: true }])("writes the same file from %j", async (options) => {
  expect((await imported(tinyLlama(options))).bytes).toEqual((await imported(tinyLlama())).bytes);
});

it("keeps embeddings at eight bits in a four-bit model", async () => {
  const { info } = await imported(tinyLlama(), { quant: "Q4_0" });
  expect(["token_embd", "blk.0.attn_q", "output_norm"].map((name) => info(name).dtype)).toEqual([8, 2, 0]);
});

it("slows only the long wavelengths of Llama 3", async () => {
  const config = { rope_theta: 500_000, rope_scaling: { rope_type: "llama3", factor: 32 } };
  const divisors = (await imported(tinyLlama({ config }))).data("rope_freqs");
  expect([0, 1, 2, 3].map((index) => divisors.readFloatLE(4 * index))).toEqual([1, 1, expect.closeTo(3.29, 1), 32]);
});

const whole = tinyLlama();
it.each([
  ["Qwen2ForCausalLM", tinyLlama({ config: { architectures: ["Qwen2ForCausalLM"] } })],
  ["yarn", tinyLlama({ config: { rope_scaling: { type: "yarn" } } })],
  ["q_proj.bias", tinyLlama({ shapes: { "model.layers.0.self_attn.q_proj.bias": [32] } })],
  ["tokenizer is not", { ...whole, "tokenizer.json": '{"model": {"vocab": {}}}' }],
  ["no chat template", { ...whole, "tokenizer_config.json": "{}" }],
  ["config.json is missing or damaged", { ...whole, "config.json": "{" }],
  ["not a safetensors file", { ...whole, "model.safetensors": "version https://git-lfs.github.com/spec/v1" }],
])("refuses with %j, and writes nothing", async (words, files) => {
  const job = await prepare(files);
  await expect(importSafetensors(job)).rejects.toMatchObject({
    code: "model_unsupported",
    message: expect.stringContaining(words),
  });
  expect(await readdir(job.folder)).toEqual(["source"]);
});

it("refuses safetensors or a GGUF that is cut off", async () => {
  const job = await imported(whole);
  const cut = (bytes, share) => bytes.subarray(0, Math.floor((bytes.length * share) / 100));
  await fc.assert(
    fc.asyncProperty(fc.nat(95), async (share) => {
      await writeFile(join(job.source, "model.safetensors"), cut(whole["model.safetensors"], share));
      await expect(importSafetensors(job)).rejects.toMatchObject({ code: "model_unsupported" });
      await writeFile(job.target, cut(job.bytes, share));
      await expect(openModel({ name: job.target, cacheDir: job.folder, env: {} })).rejects.toMatchObject({
        code: "model_unsupported",
      });
    }),
    { seed: 1, numRuns: 25 },
  );
});

it("leaves nothing behind when interrupted", async () => {
  const job = await prepare(whole);
  const abort = new AbortController();
  await expect(
    importSafetensors({ ...job, signal: abort.signal, onProgress: () => abort.abort() }),
  ).rejects.toMatchObject({ code: "interrupted" });
  expect(await readdir(job.folder)).toEqual(["source"]);
});

it("imports a folder once, and again when it changes", async () => {
  const { folder, source } = await prepare(whole);
  const settings = { name: source, cacheDir: folder, env: {} };
  expect(await describeModel(settings)).toMatchObject({ ready: false, detail: expect.stringContaining("imported") });
  expect(await openModel(settings)).toMatchObject({ size: "small", contextTokens: 2048 });
  expect(await describeModel(settings)).toMatchObject({ ready: true, destination: "local" });
  const longer = tinyLlama({ config: { max_position_embeddings: 3000 } })["config.json"];
  await writeFile(join(source, "config.json"), `\uFEFF${longer}\r\n`);
  expect(await openModel({ ...settings, size: "capable" })).toMatchObject({ size: "capable", contextTokens: 3000 });
});

it("explains a path without a model, and weights that do not load", async () => {
  const { folder, target } = await imported(whole);
  const open = (name) => openModel({ name, cacheDir: folder, env: {} });
  await expect(open(join(folder, "absent.gguf"))).rejects.toMatchObject({ code: "model_unavailable" });
  await expect(open(await temporaryFolder())).rejects.toMatchObject({ message: expect.stringContaining("holds no") });
  const model = await open(folder);
  expect(model.name).toBe(target);
  await expect(model.generate(ask("ab"))).rejects.toMatchObject({ code: "model_unavailable" });
});
