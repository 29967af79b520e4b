import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import type { LlamaConfig } from "./config.ts";
import { readJson, unsupported } from "./files.ts";

export interface Tokenizer {
  /** llama.cpp's name for the way text is split before merging. */
  splitter: string;
  tokens: string[];
  types: number[];
  merges: string[];
  bos: number | undefined;
  eos: number;
  chatTemplate: string;
}

const TOKEN_TYPE = { normal: 1, control: 3, userDefined: 4, unused: 5 };
const LLAMA3_PATTERN = String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`;
const SPLITTERS = new Map([
  ["Digits + ByteLevel", "smollm"],
  ["ByteLevel", "gpt-2"],
  [`${LLAMA3_PATTERN} + ByteLevel`, "llama-bpe"],
]);

const stepSchema = z.object({ type: z.string(), pattern: z.object({ Regex: z.string().optional() }).optional() });
const tokenizerSchema = z.object({
  pre_tokenizer: stepSchema.extend({ pretokenizers: z.array(stepSchema).optional() }).nullish(),
  added_tokens: z.array(z.object({ id: z.int().min(0), content: z.string(), special: z.boolean() })).default([]),
  model: z.object({
    vocab: z.custom<Record<string, number>>((value) => typeof value === "object" && value !== null),
    merges: z.array(z.union([z.string(), z.array(z.string()).transform((pair) => pair.join(" "))])).default([]),
  }),
});
const tokenText = z
  .union([z.string(), z.object({ content: z.string() }).transform((token) => token.content)])
  .nullish();
const namedTemplates = z
  .array(z.object({ name: z.string(), template: z.string() }))
  .transform((all) => all.find((each) => each.name === "default")?.template);
const settingsSchema = z.object({
  bos_token: tokenText,
  eos_token: tokenText,
  chat_template: z.union([z.string(), namedTemplates]).nullish(),
});

export async function readTokenizer(folder: string, config: LlamaConfig, name: string): Promise<Tokenizer> {
  const { pre_tokenizer, added_tokens, model } = await readJson(join(folder, "tokenizer.json"), tokenizerSchema);
  const steps = pre_tokenizer?.pretokenizers ?? (pre_tokenizer ? [pre_tokenizer] : []);
  const splitter = SPLITTERS.get(steps.map((step) => step.pattern?.Regex ?? step.type).join(" + "));
  if (!splitter) throw unsupported(name, "its tokenizer is not the byte-level BPE of SmolLM, Llama 3 or GPT-2");

  const tokens = Array.from({ length: config.vocab_size }, (_, id) => `[PAD${id}]`);
  const types = tokens.map(() => TOKEN_TYPE.unused);
  const define = (id: number, text: string, type: number): void => {
    if (tokens[id] === undefined) throw unsupported(name, `its token ${id} lies outside its vocabulary`);
    tokens[id] = text;
    types[id] = type;
  };
  for (const [text, id] of Object.entries(model.vocab)) define(id, text, TOKEN_TYPE.normal);
  for (const { id, content, special } of added_tokens) {
    define(id, content, special ? TOKEN_TYPE.control : TOKEN_TYPE.userDefined);
  }

  const settings = await readJson(join(folder, "tokenizer_config.json"), settingsSchema);
  const chatTemplate = await readFile(join(folder, "chat_template.jinja"), "utf8").catch(() => settings.chat_template);
  if (!chatTemplate) throw unsupported(name, "it has no chat template, so it is not an instruction-tuned model");
  const idOf = (text: string | null | undefined): number | undefined =>
    text && tokens.includes(text) ? tokens.indexOf(text) : undefined;
  const eos = idOf(settings.eos_token);
  if (eos === undefined) throw unsupported(name, "it names no token that ends a reply");
  return { splitter, tokens, types, merges: model.merges, bos: idOf(settings.bos_token), eos, chatTemplate };
}
