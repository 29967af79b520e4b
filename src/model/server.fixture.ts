import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export async function listen(handle) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const seen = { method: request.method, url: request.url, headers: request.headers, body: body && JSON.parse(body) };
    requests.push(seen);
    handle(seen, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

/** A loopback server that lasts for one test. */
export async function serve(handle) {
  const server = await listen(handle);
  onTestFinished(server.close);
  return server;
}

export function sendJson(response, status, body, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

export async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), "askfirst modèle "));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}
