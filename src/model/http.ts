import { Agent, type Dispatcher, EnvHttpProxyAgent, fetch as undiciFetch } from "undici";
import { messageOf } from "../core/errors.ts";

export interface HttpClient {
  fetch: typeof fetch;
  close(): Promise<void>;
}

/** Node's own fetch gives up after 300 s without headers, which a slow model needs, and ignores proxies. */
export function createHttpClient(env: NodeJS.ProcessEnv, silenceMilliseconds: number): HttpClient {
  const timeouts = { headersTimeout: silenceMilliseconds, bodyTimeout: silenceMilliseconds };
  const httpProxy = env.http_proxy || env.HTTP_PROXY;
  const httpsProxy = env.https_proxy || env.HTTPS_PROXY;
  const bypassed = env.no_proxy || env.NO_PROXY || "";
  const dispatcher: Dispatcher =
    (httpProxy || httpsProxy) && bypassed !== "*"
      ? new EnvHttpProxyAgent({ ...timeouts, httpProxy, httpsProxy, noProxy: `localhost,127.0.0.1,[::1],${bypassed}` })
      : new Agent(timeouts);
  const send = (...[url, init]: Parameters<typeof undiciFetch>): Promise<unknown> =>
    undiciFetch(url, { ...init, dispatcher });
  // undici's types and Node's describe the same interface twice.
  return { fetch: send as typeof fetch, close: () => dispatcher.destroy() };
}

/** fetch says only "fetch failed"; the reason is at the end of the chain of causes. */
export function networkReason(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return networkReason(error.errors[0]);
  return error instanceof Error && error.cause ? networkReason(error.cause) : messageOf(error);
}
