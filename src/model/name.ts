import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { AskfirstError } from "../core/errors.ts";

export interface HubName {
  kind: "hub";
  repo: string;
  /** In upper case. */
  quant?: string;
  /** Only its representation of a text is wanted, so an import may leave out its upper layers. */
  asEncoder?: boolean;
}

export interface HostedName {
  kind: "hosted";
  provider: "anthropic" | "openai" | "ollama";
  id: string;
}

type ModelName = HubName | HostedName | { kind: "path"; path: string } | { kind: "default" };

const PROVIDERS = ["anthropic", "openai", "ollama"] as const;
const HUB_NAME = /^(\w[\w.-]{0,95}\/\w[\w.-]{0,95})(?::(\w[\w-]{0,31}))?$/;
const FORMS =
  "Give a hub name (OWNER/NAME or OWNER/NAME:QUANT), a path to a GGUF file or a safetensors folder, " +
  "anthropic:NAME, openai:NAME, ollama:NAME, or none.";

export function parseModelName(given: string | undefined, endpoint: string | undefined): ModelName {
  const name = given?.trim();
  if (!name) {
    if (!endpoint) return { kind: "default" };
    throw new AskfirstError(
      "invalid_config",
      "An endpoint is set, but no model is named.",
      "Name the endpoint's model with --model or ASKFIRST_MODEL, or remove the endpoint.",
    );
  }
  const provider = PROVIDERS.find((each) => name.toLowerCase().startsWith(`${each}:`));
  if (provider) {
    const id = name.slice(provider.length + 1).trim();
    if (!id) throw new AskfirstError("invalid_config", `No model's name follows "${provider}:".`, FORMS);
    return { kind: "hosted", provider, id };
  }
  if (endpoint) return { kind: "hosted", provider: "openai", id: name };
  if (/^~[\\/]/.test(name)) return { kind: "path", path: join(homedir(), name.slice(2)) };
  if (isAbsolute(name) || /^\.\.?[\\/]|\.gguf$/i.test(name) || existsSync(name)) {
    return { kind: "path", path: resolve(name) };
  }
  const [, repo, quant] = HUB_NAME.exec(name) ?? [];
  if (repo) return { kind: "hub", repo, quant: quant?.toUpperCase() };
  throw new AskfirstError("invalid_config", `${JSON.stringify(name.slice(0, 200))} does not name a model.`, FORMS);
}

export function formatHubName({ repo, quant }: HubName): string {
  return quant ? `${repo}:${quant}` : repo;
}
