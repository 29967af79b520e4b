import type { Model } from "../core/ports.ts";
import type { NewEvent } from "../core/store.ts";
import { maskDeep } from "../guard/mask.ts";
import type { Gateway } from "../patch/job.ts";

/** What every step needs to leave a record and to be stopped. */
export interface Trail {
  log(event: NewEvent): Promise<void>;
  mask(text: string): string;
  signal: AbortSignal | undefined;
}

/** The only way to a model: nothing goes out unmasked, or before the log lists it. */
export function gatewayTo(model: Model, { log, mask, signal }: Trail): Gateway {
  return {
    size: model.size,
    contextTokens: model.contextTokens,
    async generate(purpose, unmasked) {
      signal?.throwIfAborted();
      const prompt = { ...unmasked, ...maskDeep({ messages: unmasked.messages }, mask) };
      if (prompt.prefill) prompt.prefill = { ...prompt.prefill, text: mask(prompt.prefill.text) };
      const call = { purpose, model: model.name, destination: model.destination };
      await log({
        type: "model_prompt",
        payload: { ...call, messages: prompt.messages, prefill: prompt.prefill?.text },
      });
      const started = performance.now();
      const reply = await model.generate(prompt, signal);
      await log({ type: "model_call", payload: { ...call, ...reply, milliseconds: performance.now() - started } });
      return reply;
    },
  };
}
