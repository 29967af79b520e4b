import type { LanguageModel } from "ai";
import type { Model, Prompt, Reply } from "../../core/ports.ts";
import { createHttpClient, type HttpClient } from "../http.ts";
import { pause, stopIfAborted } from "../interrupt.ts";
import type { ModelSettings } from "../settings.ts";
import type { Endpoint } from "./endpoint.ts";
import { withRoomToReason } from "./unasked-reasoning.ts";

type Client = Extract<LanguageModel, { specificationVersion: "v3" }>;
type Call = Parameters<Client["doGenerate"]>[0];

/** What an endpoint may refuse, and a request can do without. */
type Extra = "schema" | "temperature" | "seed" | "max_tokens" | "thinking_budget" | "reasoning";

const SILENCE_MILLISECONDS = 3_600_000;
const REASONING_TOKENS = 4096;
const RETRIES = 3;
const FIRST_WAIT_MILLISECONDS = 1000;
const LONGEST_WAIT_MILLISECONDS = 60_000;
const DEFAULT_CONTEXT = { official: 128_000, ollama: 4096, other: 16_384 };

export function hostedModel(endpoint: Endpoint, settings: ModelSettings): Model {
  const http = createHttpClient(settings.env, SILENCE_MILLISECONDS);
  const closing = new AbortController();
  let refused = new Set<Extra>();

  async function generate(prompt: Prompt, given?: AbortSignal): Promise<Reply> {
    const signal = given ? AbortSignal.any([given, closing.signal]) : closing.signal;
    const without = new Set(refused);
    for (let retries = 0; ; ) {
      stopIfAborted(signal);
      const client = await connect(endpoint, http, without);
      try {
        const result = await client.doGenerate({
          ...callFor(prompt, without),
          ...reasoningFor(prompt, endpoint, without),
          abortSignal: signal,
        });
        refused = without;
        return replyFrom(result);
      } catch (cause) {
        stopIfAborted(signal);
        const { explainFailure } = await import("./failure.ts");
        const { error, retry, rejection } = explainFailure(cause, endpoint);
        const extra = rejection === undefined ? undefined : blame(rejection, prompt, without, !retry || retries > 0);
        if (extra) {
          without.add(extra);
          continue;
        }
        const wait = retry?.after ?? FIRST_WAIT_MILLISECONDS * 2 ** retries;
        if (!retry || ++retries > RETRIES || wait > LONGEST_WAIT_MILLISECONDS) throw error;
        settings.onProgress?.({ message: `${endpoint.origin} is busy; trying again in ${Math.ceil(wait / 1000)} s` });
        await pause(wait, signal);
      }
    }
  }

  const kind = endpoint.official ? "official" : endpoint.provider === "ollama" ? "ollama" : "other";
  return {
    name: endpoint.name,
    destination: endpoint.origin,
    size: settings.size ?? "capable",
    contextTokens: settings.contextTokens ?? DEFAULT_CONTEXT[kind],
    generate: withRoomToReason(generate, REASONING_TOKENS),
    close: async () => {
      closing.abort();
      await http.close();
    },
  };
}

/** The part of the request that a refusal names. Servers word a refused schema in every way, so it is the last suspect. */
function blame(rejection: string, prompt: Prompt, without: Set<Extra>, guess: boolean): Extra | undefined {
  const suspects: [Extra, boolean][] = [
    ["max_tokens", rejection.includes("max_completion_tokens")],
    ["temperature", /\btemperature\b/i.test(rejection)],
    ["seed", prompt.seed !== undefined && /\bseed\b/i.test(rejection)],
    ["thinking_budget", prompt.reasoning === true && /adaptive/i.test(rejection)],
    ["reasoning", prompt.reasoning !== undefined && /reasoning|think|chat_template/i.test(rejection)],
    ["schema", prompt.schema !== undefined && (guess || /schema|format|grammar/i.test(rejection))],
  ];
  return suspects.find(([extra, named]) => named && !without.has(extra))?.[0];
}

/** The address and the key are always given, so that the SDK reads neither from the process's environment. */
async function connect(endpoint: Endpoint, http: HttpClient, without: Set<Extra>): Promise<Client> {
  // Following a redirect would send the prompt, and perhaps the key, somewhere that the user did not name.
  const fetch: HttpClient["fetch"] = (url, init) => http.fetch(url, { ...init, redirect: "manual" });
  const shared = { baseURL: endpoint.baseUrl, apiKey: endpoint.key ?? "", fetch };
  if (endpoint.provider === "anthropic") {
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    return createAnthropic(shared)(endpoint.id);
  }
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({
    ...shared,
    name: "endpoint",
    queryParams: Object.keys(endpoint.query).length > 0 ? endpoint.query : undefined,
    supportsStructuredOutputs: true,
    transformRequestBody: ({ max_tokens, ...body }) => ({
      ...body,
      [without.has("max_tokens") ? "max_completion_tokens" : "max_tokens"]: max_tokens,
    }),
  })(endpoint.id);
}

function callFor({ messages, schema, ...prompt }: Prompt, without: Set<Extra>): Call {
  const system = messages.filter(({ role }) => role === "system").map(({ content }) => content);
  if (schema && without.has("schema"))
    system.push(`Reply with JSON alone, matching this schema: ${JSON.stringify(schema)}`);
  const turns: Call["prompt"] = messages.flatMap(({ role, content }) =>
    role === "system" ? [] : [{ role, content: [{ type: "text" as const, text: content }] }],
  );
  return {
    prompt: system.length > 0 ? [{ role: "system", content: system.join("\n\n") }, ...turns] : turns,
    maxOutputTokens: prompt.maxTokens,
    temperature: without.has("temperature") ? undefined : (prompt.temperature ?? 0),
    seed: without.has("seed") ? undefined : prompt.seed,
    responseFormat: schema && !without.has("schema") ? { type: "json", schema } : undefined,
  };
}

function reasoningFor(
  { reasoning, maxTokens }: Prompt,
  { provider, official }: Endpoint,
  without: Set<Extra>,
): Partial<Call> {
  if (reasoning === undefined || without.has("reasoning")) return {};
  const room = reasoning ? { maxOutputTokens: maxTokens + REASONING_TOKENS } : {};
  if (provider !== "anthropic") {
    // llama-server and vLLM hand this to the chat template.
    const template = official ? {} : { chat_template_kwargs: { enable_thinking: reasoning } };
    return { ...room, providerOptions: { endpoint: { reasoningEffort: reasoning ? "medium" : "none", ...template } } };
  }
  if (!reasoning) return { providerOptions: { anthropic: { thinking: { type: "disabled" } } } };
  if (without.has("thinking_budget"))
    return { ...room, providerOptions: { anthropic: { thinking: { type: "adaptive" } } } };
  // The SDK adds the budget to the limit.
  return { providerOptions: { anthropic: { thinking: { type: "enabled", budgetTokens: REASONING_TOKENS } } } };
}

function replyFrom({ content, finishReason, usage }: Awaited<ReturnType<Client["doGenerate"]>>): Reply {
  const reasoned = Boolean(usage.outputTokens.reasoning) || content.some(({ type }) => type === "reasoning");
  return {
    ...(reasoned && { reasoned }),
    text: content.map((part) => (part.type === "text" ? part.text : "")).join(""),
    cutOff: finishReason.unified === "length",
    tokens: {
      input: usage.inputTokens.total ?? 0,
      output: usage.outputTokens.total ?? 0,
      reused: usage.inputTokens.cacheRead ?? 0,
    },
  };
}
