import { homedir } from "node:os";
import { join, resolve } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { formatHubName, parseModelName } from "./name.ts";

const ENDPOINT = "http://localhost:8080";

it.each([
  [undefined, undefined, { kind: "default" }],
  [" owner/Name-GGUF:q4_k_m ", undefined, { kind: "hub", repo: "owner/Name-GGUF", quant: "Q4_K_M" }],
  ["Anthropic:some-model", undefined, { kind: "hosted", provider: "anthropic", id: "some-model" }],
  ["ollama:coder:7b", undefined, { kind: "hosted", provider: "ollama", id: "coder:7b" }],
  ["owner/name", ENDPOINT, { kind: "hosted", provider: "openai", id: "owner/name" }],
  ["./owner/name", undefined, { kind: "path", path: resolve("owner/name") }],
  ["models/a.GGUF", undefined, { kind: "path", path: resolve("models/a.GGUF") }],
  ["~/models", undefined, { kind: "path", path: join(homedir(), "models") }],
])("reads %j with endpoint %j", (name, endpoint, parsed) => {
  expect(parseModelName(name, endpoint)).toEqual(parsed);
});

it.each([["gpt-4o"], ["openai:"], ["a/b/c"], ["a/b:"], ["a/b?c"], [undefined, ENDPOINT]])(
  "refuses %j",
  (name, endpoint) => {
    expect(() => parseModelName(name, endpoint)).toThrow(expect.objectContaining({ code: "invalid_config" }));
  },
);

it("reads back any hub name that it writes", () => {
  const part = fc.stringMatching(/^[A-Z0-9][\w-]{5,20}$/);
  const quant = fc.option(fc.constantFrom("Q4_0", "UD-Q4_K_XL"), { nil: undefined });
  fc.assert(
    fc.property(part, part, quant, (owner, model, quant) => {
      const name = { kind: "hub", repo: `${owner}/${model}`, quant };
      expect(parseModelName(formatHubName(name), undefined)).toEqual(name);
    }),
    { seed: 1 },
  );
});
