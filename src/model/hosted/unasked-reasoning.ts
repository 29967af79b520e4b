// Some models reason whether or not they are asked to, and their servers count that against the reply's limit.
import { hasCode } from "../../core/errors.ts";
import type { Model, Reply } from "../../core/ports.ts";

type Generate = Model["generate"];

/** Once reasoning has cut a reply short, that call is made again with `room` more tokens, and later ones start so. */
export function withRoomToReason(generate: Generate, room: number): Generate {
  let needsRoom = false;
  return async (prompt, signal) => {
    if (prompt.reasoning) return generate(prompt, signal);
    let short: Reply | undefined;
    if (!needsRoom) {
      short = await generate(prompt, signal);
      if (!short.cutOff || !short.reasoned) return short;
    }
    try {
      const reply = await generate({ ...prompt, maxTokens: prompt.maxTokens + room }, signal);
      needsRoom = true;
      return short ? { ...reply, tokens: bothCalls(short.tokens, reply.tokens) } : reply;
    } catch (error) {
      // A server refuses a limit that is beyond its context, or beyond the model's own.
      if (!hasCode(error, "context_too_small", "model_unavailable")) throw error;
      return short ?? generate(prompt, signal);
    }
  };
}

function bothCalls(a: Reply["tokens"], b: Reply["tokens"]): Reply["tokens"] {
  return { input: a.input + b.input, output: a.output + b.output, reused: a.reused + b.reused };
}
