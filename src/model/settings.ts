import type { Progress } from "../core/types.ts";

export interface ModelSettings {
  /** A hub name, a path, `anthropic:NAME`, `openai:NAME` or `ollama:NAME`. Default: a local model that fits the memory. */
  name?: string;
  endpoint?: string;
  apiKey?: string;
  size?: "small" | "capable";
  contextTokens?: number;
  cacheDir: string;
  env: NodeJS.ProcessEnv;
  onProgress?: (progress: Progress) => void;
  /** Stops a download or an import. */
  signal?: AbortSignal;
}
