import type { Model } from "../core/ports.ts";
import type { Entry } from "../core/types.ts";
import type { Gateway } from "../patch/job.ts";
import { snippetsOf } from "../patch/sources.ts";
import type { Workspace } from "../repo/workspace.ts";
import type { Trail } from "./trail.ts";

/** What the log says of each prompt beside its text. */
interface Provenance {
  workspace: Workspace;
  ledger(): Entry[];
}

/** The only way to a model: nothing goes out unmasked, or before the log lists it. */
export function gatewayTo(model: Model, { log, mask, signal }: Trail, { workspace, ledger }: Provenance): Gateway {
  return {
    size: model.size,
    contextTokens: model.contextTokens,
    masksImports: model.masksImports,
    async generate(purpose, unmasked) {
      signal?.throwIfAborted();
      const prompt = {
        ...unmasked,
        messages: unmasked.messages.map(({ role, content }) => ({ role, content: mask(content) })),
      };
      const snippets = await snippetsOf(
        workspace,
        unmasked.messages.flatMap(({ sources = [] }) => sources),
      );
      if (prompt.prefill) prompt.prefill = { ...prompt.prefill, text: mask(prompt.prefill.text) };
      const call = { purpose, model: model.name, destination: model.destination };
      await log({
        type: "model_prompt",
        payload: { ...call, snippets, ledger: ledger(), messages: prompt.messages, prefill: prompt.prefill?.text },
      });
      const started = performance.now();
      const reply = await model.generate(prompt, signal);
      await log({ type: "model_call", payload: { ...call, ...reply, milliseconds: performance.now() - started } });
      return reply;
    },
  };
}
