import { inspect } from "node:util";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import type { Model } from "../../core/ports.ts";
import { ask, modelContract } from "../contract.fixture.ts";
import { describeModel, openModel } from "../open.ts";
import { listen, sendJson, serve } from "../server.fixture.ts";
import { APIS } from "./apis.fixture.ts";

const KEY = "made-up-key-for-tests";
const SCHEMA = { type: "object", properties: { city: { type: "string" } } };
const base = { cacheDir: "unused", env: {} };

describe.each(Object.entries(APIS))("%s", (provider, api) => {
  const settings = { ...base, name: `${provider}:m1`, apiKey: KEY };

  async function against(handle, more = {}) {
    const server = await serve(handle);
    const model = await openModel({ ...settings, endpoint: server.url, ...more });
    onTestFinished(() => model.close());
    return { ...server, model };
  }

  describe("the Model contract", () => {
    let server: Awaited<ReturnType<typeof listen>>;
    let model: Model;
    let previous = "";
    beforeAll(async () => {
      server = await listen((request, response) => {
        const conversation = JSON.stringify([request.body.system, request.body.messages]);
        const input = conversation.length >> 2;
        if (request.url !== api.path) return api.refuse(response, 404, "Not found");
        if (input > 512) return api.refuse(response, 400, api.overflow);
        const city = conversation.includes("Italy") ? "Rome" : "Paris";
        const words = api.schemaOf(request.body) ? [JSON.stringify({ city })] : ["It", "is", city];
        const kept = words.slice(0, request.body.max_tokens);
        const reused = conversation === previous ? input - 1 : 0;
        previous = conversation;
        api.reply(
          response,
          { text: kept.join(" "), cutOff: kept.length < words.length, input, output: kept.length, reused },
          request,
        );
      });
      model = await openModel({ ...settings, endpoint: server.url });
    });
    afterAll(async () => {
      await model.close();
      await server.close();
    });
    modelContract(() => model);
  });

  it("sends the name, key and settings, and ignores a prefill", async () => {
    const { model, requests, url } = await against((_, response) => api.reply(response, { text: "a b" }));
    expect(model).toMatchObject({ name: `${provider}:m1`, destination: url, size: "capable" });
    expect((await model.generate(ask("Hi", { prefill: { text: "PREFILL", stop: [" "] } }))).text).toBe("a b");
    expect(requests[0].body).toMatchObject({ model: "m1", max_tokens: 24, temperature: 0 });
    expect(JSON.stringify(requests[0].body)).not.toContain("PREFILL");
    expect(api.keyOf(requests[0].headers)).toBe(KEY);
  });

  it("keeps a provider's key from any other server", async () => {
    const env = { OPENAI_API_KEY: KEY, ANTHROPIC_API_KEY: KEY };
    const { model, requests } = await against((_, response) => api.reply(response, { text: "ok" }), {
      env,
      apiKey: undefined,
    });
    await model.generate(ask("Hi"));
    expect(JSON.stringify(requests)).not.toContain(KEY);
  });

  it("waits as Retry-After asks, then succeeds", async () => {
    const progress = [];
    const { model, requests } = await against(
      (_, response) =>
        requests.length === 1
          ? api.refuse(response, 429, "Slow down", { "retry-after": "0" })
          : api.reply(response, { text: "ok" }),
      { onProgress: ({ message }) => progress.push(message) },
    );
    expect((await model.generate(ask("Hi"))).text).toBe("ok");
    expect(progress).toEqual([expect.stringContaining("again in 0 s")]);
  });

  it("can be interrupted while it waits", async () => {
    const abort = new AbortController();
    const limit = (_, response) => api.refuse(response, 429, "Slow down", { "retry-after": "50" });
    const { model } = await against(limit, { onProgress: () => abort.abort() });
    await expect(model.generate(ask("Hi"), abort.signal)).rejects.toMatchObject({ code: "interrupted" });
  });

  it.each([
    [429, "Slow down", "0", "rate_limited", /Wait/, 4],
    [429, "Slow down", "7200", "rate_limited", /7200 s/, 1],
    [429, "Slow down", "Fri, 01 Jan 2100 00:00:00 GMT", "rate_limited", /\d{6} s/, 1],
    [429, "insufficient_quota", "0", "model_unavailable", /credit/, 1],
    [503, "Loading", "0", "endpoint_unreachable", /log/, 4],
    [401, "Incorrect key", "0", "model_unavailable", /ASKFIRST_API_KEY/, 1],
    [404, "No such model", "0", "model_unavailable", /model's name/, 1],
    [400, api.overflow, "0", "context_too_small", /ASKFIRST_CONTEXT_TOKENS/, 1],
    [400, "Odd \u001b[31m", "0", "model_unavailable", /chat model/, 1],
  ])("explains HTTP %i %j (Retry-After %s), without the key", async (status, words, wait, code, remedy, calls) => {
    const { model, requests } = await against((_, response) =>
      api.refuse(response, status, `${words} ${KEY}`, { "retry-after": wait }),
    );
    const error = await model.generate(ask("Hi")).catch((thrown) => thrown);
    expect(error).toMatchObject({ code, remedy: expect.stringMatching(remedy) });
    expect(inspect(error, { depth: 9 })).not.toContain(KEY);
    expect(error.message).not.toContain("\u001b");
    expect(requests).toHaveLength(calls);
  });

  it("explains a dead endpoint", async () => {
    const { model, close } = await against(() => undefined);
    await close();
    await expect(model.generate(ask("Hi"))).rejects.toMatchObject({
      code: "endpoint_unreachable",
      message: expect.stringContaining("ECONNREFUSED"),
      remedy: expect.stringContaining("Start the server"),
    });
  });

  it.each([
    [
      "a connection that breaks",
      "endpoint_unreachable",
      (response) => response.writeHead(200).write("{", () => response.destroy()),
    ],
    ["a web page", "bad_reply", (response) => response.end("<html>")],
    ["JSON of another shape", "bad_reply", (response) => sendJson(response, 200, { choices: [] })],
    ["a redirect", "bad_reply", (response) => response.writeHead(307, { location: "/elsewhere" }).end()],
  ])("explains %s", async (_, code, answer) => {
    const { model, requests } = await against((_, response) => answer(response));
    await expect(model.generate(ask("Hi"))).rejects.toMatchObject({ code });
    expect(requests).toHaveLength(1);
  });

  it("puts a rejected schema into the prompt, and does not offer it again", async () => {
    const { model, requests } = await against(({ body }, response) =>
      api.schemaOf(body) ? api.refuse(response, 400, "Unsupported field") : api.reply(response, { text: "{}" }),
    );
    expect((await model.generate(ask("Hi", { schema: SCHEMA }))).text).toBe("{}");
    await model.generate(ask("Hi", { schema: SCHEMA }));
    expect(requests.map(({ body }) => Boolean(api.schemaOf(body)))).toEqual([true, false, false]);
    expect(JSON.stringify(requests[2].body)).toContain("city");
  });

  it("needs a key for the provider's own service, which doctor does not call", async () => {
    const variable = `${provider.toUpperCase()}_API_KEY`;
    const official = { ...base, name: `${provider}:m1` };
    await expect(openModel(official)).rejects.toMatchObject({ remedy: expect.stringContaining(variable) });
    expect(await describeModel(official)).toMatchObject({ ready: false, destination: `https://api.${provider}.com` });
    expect(await describeModel({ ...official, env: { [variable]: KEY } })).toMatchObject({ ready: true });
  });
});

it("drops the parameters that a reasoning model refuses", async () => {
  const { refuse, reply } = APIS.openai;
  const { url, requests } = await serve(({ body }, response) => {
    if ("max_tokens" in body) return refuse(response, 400, "Use 'max_completion_tokens' instead.");
    if ("temperature" in body) return refuse(response, 400, "'temperature' does not support 0 with this model.");
    reply(response, { text: "ok" });
  });
  const model = await openModel({
    ...base,
    name: "m1",
    endpoint: `${url}/api/chat/completions?version=2`,
    size: "small",
  });
  expect((await model.generate(ask("Hi", { seed: 7 }))).text).toBe("ok");
  expect(requests[2]).toMatchObject({
    url: "/api/chat/completions?version=2",
    body: { max_completion_tokens: 24, seed: 7 },
  });
  expect(model.size).toBe("small");
  await model.close();
});

describe("a model that reasons unasked", () => {
  /** It thinks for 300 tokens, and its server refuses a limit above `most`. */
  async function thinker(most = 100_000) {
    const { url, requests } = await serve(({ body }, response) => {
      if (body.max_tokens > most) return APIS.openai.refuse(response, 400, APIS.openai.overflow);
      const fits = body.max_tokens > 300;
      const message = { role: "assistant", content: fits ? "ok" : "", reasoning_content: "Hmm." };
      sendJson(response, 200, {
        choices: [{ index: 0, message, finish_reason: fits ? "stop" : "length" }],
        usage: { prompt_tokens: 10, completion_tokens: Math.min(body.max_tokens, 301) },
      });
    });
    const model = await openModel({ ...base, name: "m1", endpoint: url });
    onTestFinished(() => model.close());
    return { model, limits: () => requests.map(({ body }) => body.max_tokens) };
  }

  it("gets room for that, after one reply was cut off", async () => {
    const { model, limits } = await thinker();
    expect(await model.generate(ask("Hi"))).toMatchObject({ text: "ok", tokens: { input: 20, output: 325 } });
    expect(await model.generate(ask("Again"))).toMatchObject({ text: "ok", cutOff: false, tokens: { output: 301 } });
    expect(limits()).toEqual([24, 4120, 4120]);
  });

  it("keeps the plain limit where the server has no more room", async () => {
    const { model, limits } = await thinker(5000);
    await model.generate(ask("Hi"));
    expect((await model.generate(ask("Long", { maxTokens: 2000 }))).text).toBe("ok");
    expect(limits().slice(2)).toEqual([6096, 2000]);
    expect(await (await thinker(100)).model.generate(ask("Hi"))).toMatchObject({ text: "", cutOff: true });
  });
});

it("tells doctor whether a server is up and Ollama has the model", async () => {
  const { url, requests, close } = await serve((_, response) =>
    sendJson(response, 200, { data: [{ id: "coder:latest" }] }),
  );
  const check = (name) => describeModel({ ...base, name, endpoint: url });
  expect(await check("ollama:coder")).toMatchObject({ ready: true, destination: url });
  expect(await check("ollama:other")).toMatchObject({
    ready: false,
    detail: expect.stringContaining("ollama pull other"),
  });
  expect(requests.map(({ method, url }) => `${method} ${url}`)).toEqual(["GET /v1/models", "GET /v1/models"]);
  await close();
  expect(await check("coder")).toMatchObject({ ready: false, detail: expect.stringContaining("Start the server") });
});
