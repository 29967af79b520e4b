import type { Prompt, Reply } from "../../core/ports.ts";
import type { Job } from "../job.ts";
import { importRuleFor } from "../packages.ts";
import type { SourcedMessage } from "../sources.ts";
import type { Brief } from "./brief.ts";
import { moduleStyleOf } from "./modules.ts";
import { codeOf, splice } from "./splice.ts";

const FUNCTION_TOKENS = { small: 320, capable: 2048 };
/** What follows the function is a usage example or prose, and each token of it costs time. */
const STOPS = {
  python: ["\n```", "\n#", "\nprint(", "\nassert ", "\nif __name__"],
  javascript: ["\n```", "\n//", "\nconsole.", "\nmodule.exports"],
};

interface Completion {
  purpose: string;
  messages: SourcedMessage[];
  /** How the function begins. */
  start: string;
  sampling: Pick<Prompt, "temperature" | "seed">;
}

/** The model's reply, and the file with the reply's function in it. */
export async function completeFunction(
  job: Job,
  brief: Brief,
  { purpose, messages, start, sampling }: Completion,
): Promise<{ reply: Reply; after: string | { problem: string } }> {
  const { target, tag, language, existing, lead } = brief;
  // What is there already, code or specification, hints at how long the function will be.
  const currentTokens = existing ? Math.ceil((existing.end - existing.start) / 3) : 0;
  const opening = lead + start;
  const reply = await job.model.generate(purpose, {
    messages,
    prefill: { text: `\`\`\`${tag}\n${opening}`, stop: STOPS[language] },
    maxTokens: FUNCTION_TOKENS[job.model.size] + currentTokens,
    imports: await importRuleFor(job),
    ...sampling,
  });
  // What is left of a cut-off function may well parse, and would silently lack its end.
  if (reply.cutOff && !/\n\S[^\n]*$/.test(codeOf(reply.text).slice(opening.length))) {
    return { reply, after: { problem: "The reply was cut off. Write a shorter function." } };
  }
  return { reply, after: await splice(brief, reply.text, await moduleStyleOf(job.workspace, target.path)) };
}
