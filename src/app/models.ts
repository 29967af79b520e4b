import type { Model } from "../core/ports.ts";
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
