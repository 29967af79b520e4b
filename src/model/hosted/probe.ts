import { z } from "zod";
import { createHttpClient, networkReason } from "../http.ts";
import type { Endpoint } from "./endpoint.ts";

const PATIENCE_MILLISECONDS = 5000;
const modelsSchema = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });

/** Asks the user's own server for its list of models, which costs nothing. A provider's service is not called at all. */
export async function probe(endpoint: Endpoint, env: NodeJS.ProcessEnv): Promise<{ ready: boolean; detail: string }> {
  const { origin, key, id, provider } = endpoint;
  if (endpoint.official) return { ready: true, detail: "A key is set; it was not tried." };
  const http = createHttpClient(env, PATIENCE_MILLISECONDS);
  try {
    const url = new URL(`${endpoint.baseUrl}/models`);
    url.search = new URLSearchParams(endpoint.query).toString();
    const credential: Record<string, string> =
      provider === "anthropic"
        ? { "x-api-key": key ?? "", "anthropic-version": "2023-06-01" }
        : { authorization: `Bearer ${key}` };
    const response = await http.fetch(url, {
      headers: key ? credential : {},
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
    });
    if (response.status === 401 || response.status === 403) {
      return { ready: false, detail: `${origin} wants a valid API key. Set ${endpoint.keyVariables}.` };
    }
    if (response.status >= 500) {
      return { ready: false, detail: `${origin} answers HTTP ${response.status}. Look at the server's log.` };
    }
    const listed = modelsSchema.safeParse(await response.json().catch(() => null));
    // Other servers may answer to any name, whatever they list.
    if (
      provider === "ollama" &&
      listed.success &&
      !listed.data.data?.some((model) => [id, `${id}:latest`].includes(model.id))
    ) {
      return { ready: false, detail: `Ollama lacks ${id}. Fetch it with: ollama pull ${id}` };
    }
    return { ready: true, detail: `${origin} answers; no prompt was sent.` };
  } catch (error) {
    return {
      ready: false,
      detail: `${origin} did not answer (${networkReason(error)}). Start the server, or correct ASKFIRST_ENDPOINT.`,
    };
  } finally {
    await http.close();
  }
}
