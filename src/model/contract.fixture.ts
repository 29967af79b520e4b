import { expect, it } from "vitest";

export const SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";
export const ask = (content, more = {}) => ({ messages: [{ role: "user", content }], maxTokens: 24, ...more });

const CAPITAL = "What is the capital of France?";

/** What every adapter of the Model port does. `model` returns an open one with a context of a few hundred tokens. */
export function modelContract(model) {
  it("replies, and counts the tokens", async () => {
    const reply = await model().generate(ask(CAPITAL));
    // Whether a real model stops after the name depends on the processor's rounding.
    expect(reply.text).toContain("Paris");
    expect(reply.tokens.output).toBeGreaterThan(0);
    expect(reply.tokens.input).toBeGreaterThan(reply.tokens.reused);
  });

  it("reads the system message and earlier turns", async () => {
    const messages = [
      { role: "system", content: "Answer in one sentence." },
      { role: "user", content: CAPITAL },
      { role: "assistant", content: "The capital of France is Paris." },
      { role: "user", content: "What is the capital of Italy?" },
    ];
    const alone = await model().generate(ask("", { messages: messages.slice(0, 2), maxTokens: 1 }));
    const reply = await model().generate(ask("", { messages, maxTokens: 12 }));
    expect(reply.text).toContain("Rome");
    expect(reply.tokens.input).toBeGreaterThan(alone.tokens.input);
  });

  it("reports the prefix that it reused", async () => {
    await model().generate(ask(CAPITAL, { maxTokens: 1 }));
    const { tokens } = await model().generate(ask(CAPITAL, { maxTokens: 1 }));
    expect(tokens.reused).toBeGreaterThan(tokens.input / 2);
  });

  it("says when a reply was cut off", async () => {
    expect(await model().generate(ask(CAPITAL, { maxTokens: 2 }))).toMatchObject({
      cutOff: true,
      tokens: { output: 2 },
    });
  });

  it("replies in JSON when given a schema", async () => {
    const schema = {
      type: "object",
      properties: { city: { type: "string", enum: ["Paris", "Rome"] } },
      required: ["city"],
      additionalProperties: false,
    };
    const reply = await model().generate(ask(CAPITAL, { schema, maxTokens: 40 }));
    expect(JSON.parse(reply.text)).toEqual({ city: expect.stringMatching(/^(Paris|Rome)$/) });
    expect(reply.cutOff).toBe(false);
  });

  it("keeps simultaneous requests apart", async () => {
    const replies = await Promise.all(
      ["France", "Italy"].map((land) => model().generate(ask(`What is the capital of ${land}?`, { maxTokens: 10 }))),
    );
    expect(replies.map(({ text }) => /Paris|Rome/.exec(text)?.[0])).toEqual(["Paris", "Rome"]);
  });

  it("refuses a prompt that does not fit, and goes on working", async () => {
    await expect(model().generate(ask("word ".repeat(3000)))).rejects.toMatchObject({
      code: "context_too_small",
      remedy: expect.stringContaining("ASKFIRST_CONTEXT_TOKENS"),
    });
    expect((await model().generate(ask(CAPITAL))).text).toContain("Paris");
  });

  it("stops when aborted, and goes on working", async () => {
    const abort = new AbortController();
    const reply = model().generate(ask("Tell a long story.", { maxTokens: 200 }), abort.signal);
    setImmediate(() => abort.abort());
    await expect(reply).rejects.toMatchObject({ code: "interrupted" });
    expect((await model().generate(ask(CAPITAL))).text).toContain("Paris");
  });
}
