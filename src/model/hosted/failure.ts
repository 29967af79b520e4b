import { APICallError } from "ai";
import { AskfirstError, messageOf } from "../../core/errors.ts";
import { networkReason } from "../http.ts";
import type { Endpoint } from "./endpoint.ts";

export interface Failure {
  error: AskfirstError;
  /** Worth sending again, after this many milliseconds if the server said so. */
  retry?: { after: number | undefined };
  /** The server's words, when it refused something in the request itself. */
  rejection?: string;
}

// These APIs share no error codes, so the server's words are all that tells its refusals apart.
const CONTEXT_FULL = /context[ _-]?(length|window|size|limit)|(prompt|input) is too long|too many (input )?tokens/i;
const NO_CREDIT = /insufficient_quota|credit balance/i;
const UNKNOWN_MODEL = /model_not_found|(invalid|unknown) model|model\b.{0,120}\b(not found|does not exist)/i;

/** No error keeps its cause: that holds the request and the server's raw words, which may repeat the key. */
export function explainFailure(cause: unknown, endpoint: Endpoint): Failure {
  const { origin, id, keyVariables } = endpoint;
  const call = APICallError.isInstance(cause) ? cause : undefined;
  const status = call?.statusCode;
  const body = call?.responseBody ?? "";
  const fail = (
    code: AskfirstError["code"],
    problem: string,
    remedy: string,
    detail = messageOf(cause) || body,
  ): Failure => ({
    error: new AskfirstError(code, `${origin} ${problem}: ${printable(detail, endpoint)}`, remedy),
  });
  const retry = { after: retryAfter(call?.responseHeaders ?? {}) };

  if (brokeOff(cause)) {
    const start = endpoint.provider === "ollama" ? "Start Ollama (ollama serve)" : "Start the server";
    const remedy = `${endpoint.official ? "Check the connection and HTTPS_PROXY" : `${start}, or correct --endpoint or ASKFIRST_ENDPOINT`}.`;
    return fail("endpoint_unreachable", "did not answer", remedy, networkReason(cause));
  }
  if (status === undefined || status < 400) {
    return fail(
      "bad_reply",
      "sent something that is not a model's reply",
      "Check that ASKFIRST_ENDPOINT is the API's address, which usually ends in /v1.",
    );
  }
  if (status === 401 || status === 403) {
    return fail(
      "model_unavailable",
      endpoint.key ? "refused the API key" : "needs an API key",
      `Put a key that may use ${id} in ${keyVariables}.`,
    );
  }
  if (status === 402 || NO_CREDIT.test(body)) {
    return fail(
      "model_unavailable",
      "says that the account has no credit",
      "Add credit to the account, or name another model.",
    );
  }
  if (status === 429 || status === 529) {
    const wait = retry.after ? `${Math.ceil(retry.after / 1000)} s` : "a minute";
    return {
      ...fail("rate_limited", "is limiting requests", `Wait ${wait}, or name another model.`),
      retry,
    };
  }
  if (status === 413 || CONTEXT_FULL.test(body)) {
    return fail(
      "context_too_small",
      `cannot fit the prompt into the context of ${id}`,
      "Set ASKFIRST_CONTEXT_TOKENS to the model's real context, give the server a larger one, or shorten the request.",
    );
  }
  if (status === 404 || UNKNOWN_MODEL.test(body)) {
    const remedy =
      endpoint.provider === "ollama"
        ? `Fetch it with: ollama pull ${id}`
        : "Check the model's name, and that the endpoint is the API's address, which usually ends in /v1.";
    return fail("model_unavailable", `does not serve the model ${id}`, remedy);
  }
  const rejection = body || messageOf(cause);
  if (status >= 500 || status === 408) {
    return {
      ...fail("endpoint_unreachable", `failed with HTTP ${status}`, "Look at the server's log or status page."),
      retry,
      rejection: status === 500 || status === 501 ? rejection : undefined,
    };
  }
  return {
    ...fail(
      "model_unavailable",
      `refused the request with HTTP ${status}`,
      `Check that ${id} is a chat model, or name another model.`,
    ),
    rejection,
  };
}

/** A system or socket error lies somewhere in the chain of causes. */
function brokeOff(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const unanswered = APICallError.isInstance(error) && error.statusCode === undefined;
  return unanswered || ("code" in error && typeof error.code === "string") || brokeOff(error.cause);
}

function retryAfter(headers: Record<string, string>): number | undefined {
  const given = headers["retry-after"] ?? "";
  const readings = [
    Number.parseFloat(headers["retry-after-ms"] ?? ""),
    given ? Number(given) * 1000 : Number.NaN,
    Date.parse(given) - Date.now(),
  ];
  const milliseconds = readings.find(Number.isFinite);
  return milliseconds === undefined ? undefined : Math.max(0, milliseconds);
}

function printable(text: string, { key, query }: Endpoint): string {
  const secrets = [key ?? "", ...Object.values(query).filter((value) => value.length >= 16)].filter(Boolean);
  const masked = secrets.reduce((rest, secret) => rest.replaceAll(secret, "[key]"), text);
  // Some servers echo a wrong key with only its middle starred.
  return masked
    .slice(0, 2000)
    .replace(/[\w-]+\*{3,}[\w-]*/g, "[key]")
    .replace(/[\p{C}\s]+/gu, " ")
    .trim()
    .slice(0, 300);
}
