import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { floatToHalf } from "./half.ts";

const SHAPES = {
  "model.embed_tokens.weight": [8, 32],
  "model.layers.0.input_layernorm.weight": [32],
  "model.layers.0.self_attn.q_proj.weight": [32, 32],
  "model.layers.0.self_attn.k_proj.weight": [8, 32],
  "model.layers.0.self_attn.v_proj.weight": [8, 32],
  "model.layers.0.mlp.down_proj.weight": [32, 5],
  "model.norm.weight": [32],
};
const ENCODE = {
  F32: (values) => Float32Array.from(values),
  F16: (values) => Uint16Array.from(values, floatToHalf),
  BF16: (values) => Uint16Array.from(new Uint32Array(Float32Array.from(values).buffer), (bits) => bits >>> 16),
};

/** Every value in row r is r + 1. */
function safetensors(shapes, dtype) {
  const header = { __metadata__: { format: "pt" } };
  let offset = 0;
  const data = shapes.map(([name, shape]) => {
    const [rows, columns = 1] = shape;
    const values = Array.from({ length: rows * columns }, (_, index) => Math.floor(index / columns) + 1);
    const bytes = Buffer.from(ENCODE[dtype](values).buffer);
    header[name] = { dtype, shape, data_offsets: [offset, offset + bytes.length] };
    offset += bytes.length;
    return bytes;
  });
  const json = Buffer.from(JSON.stringify(header));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, ...data]);
}

/** The files of a Llama that is far too small to run. */
export function tinyLlama({ dtype = "BF16", sharded = false, config = {}, shapes = {} } = {}) {
  const json = (value) => Buffer.from(JSON.stringify(value));
  const tensors = Object.entries({ ...SHAPES, ...shapes });
  const shards = sharded
    ? { "model-00001-of-00002.safetensors": tensors.slice(0, 3), "model-00002-of-00002.safetensors": tensors.slice(3) }
    : { "model.safetensors": tensors };
  const places = Object.entries(shards).flatMap(([file, held]) => held.map(([name]) => [name, file]));
  return {
    "config.json": json({
      architectures: ["LlamaForCausalLM"],
      hidden_size: 32,
      intermediate_size: 5,
      num_hidden_layers: 1,
      num_attention_heads: 4,
      num_key_value_heads: 1,
      max_position_embeddings: 2048,
      vocab_size: 8,
      rms_norm_eps: 1e-5,
      ...config,
    }),
    "tokenizer.json": json({
      pre_tokenizer: { type: "ByteLevel" },
      added_tokens: [{ id: 3, content: "<end>", special: true }],
      model: { vocab: { a: 0, b: 1, ab: 2 }, merges: [["a", "b"]] },
    }),
    "tokenizer_config.json": json({ eos_token: { content: "<end>" }, chat_template: "{{ messages[0].content }}" }),
    ...Object.fromEntries(Object.entries(shards).map(([file, held]) => [file, safetensors(held, dtype)])),
    ...(sharded && { "model.safetensors.index.json": json({ weight_map: Object.fromEntries(places) }) }),
  };
}

export async function writeFiles(folder, files) {
  await mkdir(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) await writeFile(join(folder, name), bytes);
  return folder;
}
