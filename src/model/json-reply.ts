import type { GbnfJsonSchema } from "node-llama-cpp";
import type { Continuation } from "./prefill.ts";

/** The grammar lets newlines follow the value for ever, so the reply ends as soon as the value does. */
export const JSON_REPLY: Continuation = {
  start: "",
  read: (written) => ({ text: written.trim(), stopped: /[}\]"\n]\s*$/.test(written) && parses(written) }),
};

function parses(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The grammar knows `oneOf` but not `anyOf`, which zod writes for unions. To a generator they are the same. */
export function grammarSchema(schema: Record<string, unknown>): GbnfJsonSchema {
  return JSON.parse(JSON.stringify(schema), (_key, value) => {
    if (!Array.isArray(value?.anyOf)) return value;
    const { anyOf, ...rest } = value;
    return { ...rest, oneOf: anyOf };
  });
}
