import type { Model } from "../../core/ports.ts";
import type { Question } from "../../core/types.ts";
import { prompt } from "../../patch/prompting.ts";
import { modelUser } from "../questions/user.ts";

/** Room for a listing, and for the reasoning that some models do first. */
const MAX_TOKENS = 4096;
const DECLINES = /^\W*(?:skip["'`*]*(?:[.:,;]["'`*]*(?:\s|$)|[ \t]*(?:[\n–—]|$))|$)/i;

/** Answers from the whole issue. Null when that does not say. */
export type ModelReporter = (question: Question, issue: string) => Promise<string | null>;

export function modelReporter(model: Model, signal: AbortSignal): ModelReporter {
  // A small model gets the short instruction that it has as a simulated user.
  if (model.size === "small") return ({ text }, issue) => modelUser(model, signal)(text, issue, null);
  return async ({ text: question, options }, issue) => {
    const listed = options.map(({ label }) => `- ${label}`).join("\n");
    const content = prompt("eval-reporter", { issue, question, options: listed });
    const maxTokens = Math.min(MAX_TOKENS, Math.floor(model.contextTokens / 4));
    const reply = await model.generate({ messages: [{ role: "user", content }], maxTokens }, signal);
    const text = reply.text.replace(/^\s*<think>.*?(?:<\/think>|$)/s, "").trim();
    // As a skip, this would count against the question.
    if (reply.cutOff && text === "") throw new Error(`it used its ${maxTokens} tokens before it answered`);
    return DECLINES.test(text) ? null : text;
  };
}
