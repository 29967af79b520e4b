import type { Prompt } from "../core/ports.ts";

export interface Continuation {
  /** What the model is given as the start of its reply. */
  start: string;
  /** The whole reply, given what the model wrote after `start`. */
  read(written: string): { text: string; stopped: boolean };
}

/** Tokenizers join a newline to the indentation after it, so a prefill's final newlines are left for the model to write. */
export function continuation(prefill: Prompt["prefill"]): Continuation {
  const { text = "", stop = [] } = prefill ?? {};
  const start = text.replace(/\n+$/, "");
  const heldBack = new RegExp(`^\\n{0,${text.length - start.length}}`);
  return {
    start,
    read(written) {
      const rest = written.replace(heldBack, "");
      const stops = stop.filter((each) => each && rest.includes(each)).map((each) => rest.indexOf(each));
      return { text: text + rest.slice(0, Math.min(rest.length, ...stops)), stopped: stops.length > 0 };
    },
  };
}
