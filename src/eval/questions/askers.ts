// The policies that put questions to a simulated user.
import type { Model } from "../../core/ports.ts";
import type { Entry, Question } from "../../core/types.ts";
import { toVerdict } from "../../core/view.ts";
import type { Detect } from "../../detect/depths.ts";
import { invitedToAsk, madeToAsk, type Turn } from "../invited.ts";

/** The next question, given those answered so far. Null to go ahead. */
export type Asker = (
  request: string,
  turns: (Turn & { key?: string })[],
) => Promise<{ text: string; key?: string } | null>;

const FIXED_QUESTION = "What exactly should the program output, and in what format?";

export const never: Asker = () => Promise.resolve(null);
export const fixedQuestion: Asker = (_request, turns) =>
  Promise.resolve(turns.length === 0 ? { text: FIXED_QUESTION } : null);

export function invited(model: Model, signal: AbortSignal): Asker {
  return async (request, turns) => {
    const text = await invitedToAsk(model, request, turns, signal);
    return text === null ? null : { text };
  };
}

export function forcedModel(model: Model, signal: AbortSignal): Asker {
  return async (request, turns) => (turns.length === 0 ? { text: await madeToAsk(model, request, signal) } : null);
}

/** With `forced`, the first question is put whatever its score. */
export function askfirst(detect: Detect, forced: boolean): Asker {
  return async (text, turns) => {
    const ledger = turns.map(({ key = "", answer }): Entry => ({ key, value: answer, source: "answer" }));
    const { question, gaps } = toVerdict(await detect({ text, kind: "prompt", ledger }));
    const next: Question | undefined = question ?? (forced && turns.length === 0 ? gaps[0] : undefined);
    return next ? { text: next.text, key: next.key } : null;
  };
}
