import { AskfirstError } from "../../core/errors.ts";
import type { HostedName } from "../name.ts";
import type { ModelSettings } from "../settings.ts";

export interface Endpoint {
  /** As the user would write it, with its provider. */
  name: string;
  provider: HostedName["provider"];
  id: string;
  /** Without a query or a final slash. */
  baseUrl: string;
  query: Record<string, string>;
  origin: string;
  key: string | undefined;
  /** The variables that may hold the key, for remedies. */
  keyVariables: string;
  /** The provider's own service, which always needs a key. */
  official: boolean;
}

const PROVIDERS = {
  anthropic: { url: "https://api.anthropic.com/v1", keyVariable: "ANTHROPIC_API_KEY" },
  openai: { url: "https://api.openai.com/v1", keyVariable: "OPENAI_API_KEY" },
  ollama: { url: "http://127.0.0.1:11434/v1", keyVariable: undefined },
};

export function resolveEndpoint({ provider, id }: HostedName, settings: ModelSettings): Endpoint {
  const { url: usual, keyVariable } = PROVIDERS[provider];
  const url = parseUrl(settings.endpoint || usual);
  // A provider's key goes to that provider alone, never to another server that speaks its protocol.
  const ownVariable = url.origin === new URL(usual).origin ? keyVariable : undefined;
  const key = (settings.apiKey || (ownVariable && settings.env[ownVariable]))?.trim() || undefined;
  const keyVariables = ownVariable ? `${ownVariable} or ASKFIRST_API_KEY` : "ASKFIRST_API_KEY";
  if (key && /[^\x20-\x7e]/.test(key)) {
    throw new AskfirstError(
      "invalid_config",
      "The API key holds a line break or a character outside ASCII.",
      `Copy it again into ${keyVariables}.`,
    );
  }
  const path = url.pathname.replace(/\/+$/, "").replace(/\/(chat\/completions|messages)$/, "") || "/v1";
  return {
    name: `${provider}:${id}`,
    provider,
    id,
    baseUrl: url.origin + path,
    query: Object.fromEntries(url.searchParams),
    origin: url.origin,
    key,
    keyVariables,
    official: ownVariable !== undefined,
  };
}

export function requireKey({ name, official, key, keyVariables }: Endpoint): void {
  if (official && !key)
    throw new AskfirstError("model_unavailable", `${name} needs an API key.`, `Set ${keyVariables}.`);
}

function parseUrl(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : null;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new AskfirstError(
    "invalid_config",
    "The endpoint is not an http or https URL without a user or password.",
    "Give an address such as http://localhost:8080/v1, and put any key in ASKFIRST_API_KEY.",
  );
}
