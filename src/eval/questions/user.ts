import type { Model } from "../../core/ports.ts";
import { prompt } from "../../patch/prompting.ts";

export const REFUSAL = "I cannot say more about that.";

/** Answers a question from the whole specification. `known` is the answer on record, where the question is a key one. */
export type SimulatedUser = (question: string, specification: string, known: string | null) => Promise<string | null>;

/** The default: the answer on record, and otherwise none. */
export const recordedUser: SimulatedUser = (_question, _specification, known) => Promise.resolve(known);

export function modelUser(model: Model, signal: AbortSignal): SimulatedUser {
  return async (question, specification) => {
    const content = prompt("eval-user", { specification, question });
    const { text } = await model.generate({ messages: [{ role: "user", content }], maxTokens: 160 }, signal);
    return /^\W*(?:skip\W*)?$/i.test(text) ? null : text.trim();
  };
}
