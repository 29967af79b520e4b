import { type FileHandle, open, rename, rm } from "node:fs/promises";
import type { Progress } from "../../core/types.ts";
import { stopIfAborted } from "../interrupt.ts";
import { byteReporter } from "../progress.ts";
import { readLlamaConfig, ropeDivisors } from "./config.ts";
import { unsupported } from "./files.ts";
import { ggufHeader, padding, type Quant, type TensorLayout, tensorBytes } from "./header.ts";
import { ENCODINGS, encodedBytes } from "./quantize.ts";
import { listTensors, readValues, type StoredTensor, valueCount } from "./safetensors.ts";
import { readTokenizer } from "./tokenizer.ts";

interface Import {
  /** The safetensors folder. */
  source: string;
  /** The GGUF to write. It appears whole or not at all. */
  target: string;
  name: string;
  quant?: Quant;
  asEncoder?: boolean;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

interface PlannedTensor extends TensorLayout {
  /** Yields the values in pieces of `step`. */
  read(step: number): AsyncIterable<Float32Array> | Iterable<Float32Array>;
}

/** Below this, four bits cost a model too much of what it knows. */
const FOUR_BIT_PARAMETERS = 1e9;
/** An encoder keeps this share of the layers. Those above it turn from the text's meaning to its next token. */
const ENCODER_DEPTH = 5 / 8;
const PIECE_VALUES = 1 << 19;
const GGUF_NAMES = new Map([
  ["model.embed_tokens", "token_embd"],
  ["model.norm", "output_norm"],
  ["lm_head", "output"],
  ["input_layernorm", "attn_norm"],
  ["self_attn.q_proj", "attn_q"],
  ["self_attn.k_proj", "attn_k"],
  ["self_attn.v_proj", "attn_v"],
  ["self_attn.o_proj", "attn_output"],
  ["post_attention_layernorm", "ffn_norm"],
  ["mlp.gate_proj", "ffn_gate"],
  ["mlp.up_proj", "ffn_up"],
  ["mlp.down_proj", "ffn_down"],
]);

export function parseQuant(quant: string | undefined): Quant | undefined {
  if (quant === undefined || quant === "Q4_0" || quant === "Q8_0") return quant;
  throw unsupported(`A safetensors model as ${quant}`, "the import writes only Q4_0 and Q8_0");
}

/** Converts a piece at a time, so memory does not grow with the model. */
export async function importSafetensors(job: Import): Promise<void> {
  const whole = await readLlamaConfig(job.source, job.name);
  const layers = Math.ceil(whole.num_hidden_layers * (job.asEncoder ? ENCODER_DEPTH : 1));
  const config = { ...whole, num_hidden_layers: layers };
  const tokenizer = await readTokenizer(job.source, config, job.name);
  const stored = (await listTensors(job.source)).filter(({ name }) => !name.endsWith(".rotary_emb.inv_freq"));
  const parameters = stored.reduce((sum, { shape }) => sum + valueCount(shape), 0);
  const quant = job.quant ?? (parameters >= FOUR_BIT_PARAMETERS ? "Q4_0" : "Q8_0");
  const tensors = stored
    .filter(({ name }) => !job.asEncoder || Number(/^model\.layers\.(\d+)/.exec(name)?.[1] ?? 0) < layers)
    .map((tensor) => plan(tensor, quant, job.name));
  const divisors = ropeDivisors(config);
  if (divisors) {
    tensors.push({
      name: "rope_freqs.weight",
      shape: [divisors.length],
      encoding: ENCODINGS.F32,
      read: () => [divisors],
    });
  }

  const total = tensors.reduce((sum, tensor) => sum + tensorBytes(tensor), 0);
  const report = byteReporter(`Importing ${job.name}`, total, job.onProgress);
  let done = 0;
  await writeWhole(job.target, async (output) => {
    await output.appendFile(ggufHeader(config, tokenizer, quant, tensors));
    for (const tensor of tensors) {
      for await (const bytes of encode(tensor, config.head_dim)) {
        stopIfAborted(job.signal);
        await output.appendFile(bytes);
        done += bytes.length;
        report(done);
      }
      await output.appendFile(padding(tensorBytes(tensor)));
    }
  });
}

function plan(tensor: StoredTensor, quant: Quant, model: string): PlannedTensor {
  const [, layer, part = ""] = /^(?:model\.layers\.(\d+)\.)?(.+)\.weight$/.exec(tensor.name) ?? [];
  const known = GGUF_NAMES.get(part);
  if (!known) throw unsupported(model, `its tensor ${tensor.name} is not part of a plain Llama`);
  const [, columns] = tensor.shape;
  const quantizable = columns !== undefined && columns % ENCODINGS[quant].blockValues === 0;
  // The embeddings and the output layer, which belong to no block, suffer most from four bits.
  const encoding = quantizable ? ENCODINGS[layer ? quant : "Q8_0"] : ENCODINGS.F32;
  const name = `${layer ? `blk.${layer}.` : ""}${known}.weight`;
  return { name, shape: tensor.shape, encoding, read: (step) => readValues(tensor, step) };
}

async function* encode(tensor: PlannedTensor, headRows: number): AsyncGenerator<Uint8Array> {
  const columns = tensor.shape.at(-1) ?? 1;
  const step = Math.ceil(PIECE_VALUES / (headRows * columns)) * headRows * columns;
  const buffer = new Uint8Array(encodedBytes(tensor.encoding, Math.min(step, valueCount(tensor.shape))));
  const rotary = /\.attn_[qk]\./.test(tensor.name);
  for await (const values of tensor.read(step)) {
    const bytes = buffer.subarray(0, encodedBytes(tensor.encoding, values.length));
    tensor.encoding.encode(values, bytes);
    yield rotary ? interleaveHalves(bytes, encodedBytes(tensor.encoding, columns), headRows) : bytes;
  }
}

/** transformers rotates row i of a head with row i + half, and llama.cpp rotates neighbours. */
function interleaveHalves(rows: Uint8Array, rowBytes: number, headRows: number): Uint8Array {
  const reordered = new Uint8Array(rows.length);
  for (let row = 0; row < rows.length / rowBytes; row++) {
    const inHead = row % headRows;
    const from = row - inHead + (inHead >> 1) + (inHead % 2) * (headRows / 2);
    reordered.set(rows.subarray(from * rowBytes, (from + 1) * rowBytes), row * rowBytes);
  }
  return reordered;
}

async function writeWhole(path: string, write: (output: FileHandle) => Promise<void>): Promise<void> {
  const draft = `${path}.part`;
  const output = await open(draft, "w");
  try {
    try {
      await write(output);
      await output.sync();
    } finally {
      await output.close();
    }
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
