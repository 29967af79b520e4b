import { readFile } from "node:fs/promises";
import { totalmem } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { hasCode } from "../core/errors.ts";
import { modelsDir, writeJson } from "./cache.ts";
import type { Weights } from "./gguf.ts";
import { hubAddress } from "./hub/address.ts";
import { hubSource, type LocalSource } from "./local.ts";
import type { HubName } from "./name.ts";
import type { ModelSettings } from "./settings.ts";

const ROOMY: HubName = { kind: "hub", repo: "unsloth/Qwen3-4B-Instruct-2507-GGUF", quant: "Q4_K_M" };
const LEAN: HubName = { kind: "hub", repo: "Qwen/Qwen2.5-Coder-1.5B-Instruct-GGUF", quant: "Q4_K_M" };
const FALLBACK: HubName = { kind: "hub", repo: "HuggingFaceTB/SmolLM2-1.7B-Instruct" };
/** A machine sold with 8 GB reports a little less. */
const ROOMY_BYTES = 7.25 * 2 ** 30;

const refusalsSchema = z.array(z.object({ hub: z.string(), model: z.string() }));

export function defaultFor(memoryBytes: number): HubName {
  return memoryBytes >= ROOMY_BYTES ? ROOMY : LEAN;
}

/** The default for this machine, or the fallback where this hub is known to refuse it. */
export async function defaultSource(settings: ModelSettings): Promise<LocalSource> {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const preferred = hubSource(defaultFor(memory), settings);
  if (await preferred.peek()) return preferred;
  const address = hubAddress(settings.env);
  const refused = (await readRefusals(settings)).some(({ hub, model }) => hub === address && model === preferred.name);
  return refused ? hubSource(FALLBACK, settings) : preferred;
}

export async function prepareDefault(settings: ModelSettings): Promise<{ name: string; weights: Weights }> {
  const source = await defaultSource(settings);
  const fallback = hubSource(FALLBACK, settings);
  try {
    return { name: source.name, weights: await source.prepare() };
  } catch (error) {
    if (!hasCode(error, "model_unavailable") || source.name === fallback.name) throw error;
    settings.onProgress?.({ message: `${error.message} Using ${fallback.name} instead, now and from now on.` });
  }
  // Remembered only once the fallback is there: a network that refuses everything says nothing about the default.
  const weights = await fallback.prepare();
  const refusal = { hub: hubAddress(settings.env), model: source.name };
  await writeJson(refusalsPath(settings), [...(await readRefusals(settings)), refusal]);
  return { name: fallback.name, weights };
}

function refusalsPath(settings: ModelSettings): string {
  return join(modelsDir(settings.cacheDir), "refused.json");
}

async function readRefusals(settings: ModelSettings): Promise<z.infer<typeof refusalsSchema>> {
  try {
    return refusalsSchema.parse(JSON.parse(await readFile(refusalsPath(settings), "utf8")));
  } catch {
    return [];
  }
}
