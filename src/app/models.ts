import { AskfirstError } from "../core/errors.ts";
import type { Encoder, Model } from "../core/ports.ts";
import { parseModelName } from "../model/name.ts";
import type { ModelSettings } from "../model/settings.ts";
import type { SessionOptions } from "./api.ts";
import { type Config, loadConfig } from "./config.ts";
import { cacheDir, homeDir } from "./paths.ts";

export function flagsOf({ model, endpoint, sandbox }: SessionOptions): Partial<Config> {
  return { model, endpoint, sandbox };
}

export function isNoModel(config: Config): boolean {
  return config.model?.toLowerCase() === "none";
}

export function isLocal(config: Config): boolean {
  return !isNoModel(config) && parseModelName(config.model, config.endpoint).kind !== "hosted";
}

export function modelSettingsOf(config: Config, env: NodeJS.ProcessEnv): ModelSettings {
  const { model: name, endpoint, apiKey, modelSize: size, contextTokens } = config;
  return { name, endpoint, apiKey, size, contextTokens, cacheDir: cacheDir(env), env };
}

/** Null for `none`. A local model is downloaded here, and loaded on first use. */
export async function openModelOf(config: Config, { onProgress, signal }: SessionOptions): Promise<Model | null> {
  if (isNoModel(config)) return null;
  const { openModel } = await import("../model/open.ts");
  return openModel({ ...modelSettingsOf(config, process.env), onProgress, signal });
}

/** The model that the options, the environment or the user's config name. */
export async function openConfiguredModel(options: SessionOptions): Promise<Model | null> {
  const { env } = process;
  return openModelOf(await loadConfig({ flags: flagsOf(options), env, repoRoot: null, home: homeDir(env) }), options);
}

export async function openNamedEncoder(name: string, { onProgress, signal }: SessionOptions): Promise<Encoder> {
  const { openEncoder } = await import("../model/encoder.ts");
  return openEncoder({ name, cacheDir: cacheDir(process.env), env: process.env, onProgress, signal });
}

export async function tryEncoder(name: string, options: SessionOptions): Promise<Encoder | null> {
  try {
    return await openNamedEncoder(name, options);
  } catch (error) {
    if (!(error instanceof AskfirstError) || error.code === "interrupted") throw error;
    options.onProgress?.({
      message: `${error.message} Going on without the encoder; ASKFIRST_ENCODER=false skips it.`,
    });
    return null;
  }
}
