import { join } from "node:path";
import { z } from "zod";
import { readJson, unsupported } from "./files.ts";

const count = z.int().positive();
const kindSchema = z.object({ architectures: z.array(z.string()).nullish(), model_type: z.string().optional() });
const ropeSchema = z.object({
  rope_type: z.string().optional(),
  type: z.string().optional(),
  rope_theta: z.number().positive().optional(),
  factor: z.number().positive().default(8),
  low_freq_factor: z.number().positive().default(1),
  high_freq_factor: z.number().positive().default(4),
  original_max_position_embeddings: count.default(8192),
});
const configSchema = z
  .object({
    hidden_size: count,
    intermediate_size: count,
    num_hidden_layers: count,
    num_attention_heads: count,
    num_key_value_heads: count.nullish(),
    head_dim: count.nullish(),
    max_position_embeddings: count,
    vocab_size: count.max(2_000_000),
    rms_norm_eps: z.number().positive(),
    rope_theta: z.number().positive().default(10_000),
    rope_scaling: ropeSchema.nullish(),
    rope_parameters: ropeSchema.nullish(),
    hidden_act: z.string().default("silu"),
    quantization_config: z.unknown().optional(),
  })
  .transform((config) => {
    const rope = config.rope_parameters ?? config.rope_scaling ?? ropeSchema.parse({});
    return {
      ...config,
      num_key_value_heads: config.num_key_value_heads ?? config.num_attention_heads,
      head_dim: config.head_dim ?? config.hidden_size / config.num_attention_heads,
      rope_theta: rope.rope_theta ?? config.rope_theta,
      rope: { ...rope, type: rope.rope_type ?? rope.type ?? "default" },
    };
  });

export type LlamaConfig = z.infer<typeof configSchema>;

export async function readLlamaConfig(folder: string, name: string): Promise<LlamaConfig> {
  const path = join(folder, "config.json");
  const kind = await readJson(path, kindSchema);
  const architecture = kind.architectures?.[0] ?? kind.model_type ?? "not stated";
  if (architecture !== "LlamaForCausalLM" && architecture !== "llama") {
    throw unsupported(name, `its architecture is ${architecture}, and only LlamaForCausalLM is imported`);
  }
  const config = await readJson(path, configSchema);
  if (config.quantization_config) throw unsupported(name, "its weights are already quantized");
  if (config.hidden_act !== "silu") throw unsupported(name, `its activation is ${config.hidden_act}`);
  if (!["default", "llama3"].includes(config.rope.type)) {
    throw unsupported(name, `its RoPE scaling is ${config.rope.type}`);
  }
  return config;
}

/** Llama 3 slows its long RoPE wavelengths. llama.cpp takes that as a divisor for each frequency. */
export function ropeDivisors({ rope, rope_theta, head_dim }: LlamaConfig): Float32Array | null {
  if (rope.type !== "llama3") return null;
  return Float32Array.from({ length: head_dim / 2 }, (_, index) => {
    const wavelength = 2 * Math.PI * rope_theta ** ((2 * index) / head_dim);
    const turns = rope.original_max_position_embeddings / wavelength;
    const kept = Math.min(
      1,
      Math.max(0, (turns - rope.low_freq_factor) / (rope.high_freq_factor - rope.low_freq_factor)),
    );
    return 1 / ((1 - kept) / rope.factor + kept);
  });
}
