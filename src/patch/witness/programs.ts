import { z } from "zod";
import type { Gap, Reading } from "../../core/gap.ts";
import { opening, replyTokens, settledSoFar } from "../files/conversation.ts";
import { ABOUT_WORDING, amendStub } from "../function/amend.ts";
import type { Brief } from "../function/brief.ts";
import { moduleStyleOf } from "../function/modules.ts";
import { openingOf } from "../function/opening.ts";
import { splice } from "../function/splice.ts";
import { patchRequest } from "../function/task-text.ts";
import { completeFunction } from "../function/write.ts";
import type { Job } from "../job.ts";
import { askJson, prompt } from "../prompting.ts";

const MAX_SUGGESTIONS = 6;

interface Programs {
  /** For each reading, the target's file with its function in it, if one was written. */
  texts: (string | null)[];
  /** Calls on which the model expects them to differ. */
  suggested: string[];
}

export async function programsFor(job: Job, brief: Brief, gap: Gap): Promise<Programs> {
  if (job.model.size === "capable") return allAtOnce(job, brief, gap);
  const texts: Programs["texts"] = [];
  for (const reading of gap.readings) {
    const amended = ABOUT_WORDING.test(gap.key) ? amendStub(brief, reading.value) : brief;
    texts.push(await (amended === brief ? programForReading(job, brief, reading) : programFor(job, amended)));
    // Nothing can be shown without a program of its own for the first reading, so the rest are not worth their tokens.
    const [first, second] = texts.map((text) => text && essenceOf(text, brief));
    if (first === null || first === second) break;
  }
  return { texts, suggested: [] };
}

/** The file with the function that the brief describes. `hint` goes on from the function's opening. */
export async function programFor(
  job: Job,
  brief: Brief,
  { hint = "", ...sampling }: { hint?: string; temperature?: number; seed?: number } = {},
): Promise<string | null> {
  const messages = [{ role: "user" as const, content: await patchRequest(job, brief), sources: brief.sources }];
  const start = openingOf(brief) + hint;
  const { after } = await completeFunction(job, brief, { purpose: "witness", messages, start, sampling });
  return typeof after === "string" ? after : null;
}

function programForReading(job: Job, brief: Brief, { value }: Reading): Promise<string | null> {
  const decided = { ...brief, decisions: [...brief.decisions, value], notes: [...brief.notes, value] };
  // A new function's docstring carries the reading. One that exists has its own, which a small model would follow instead.
  const comment = `\n${brief.language === "python" ? `${bodyIndent(brief)}#` : "  //"} ${value.replace(/\s+/g, " ")}`;
  return programFor(job, decided, { hint: brief.existing ? comment : "" });
}

function bodyIndent({ existing, text }: Brief): string {
  return /:\s*\n([ \t]+)\S/.exec(text.slice(existing?.start, existing?.end))?.[1] ?? "    ";
}

async function allAtOnce(job: Job, brief: Brief, gap: Gap): Promise<Programs> {
  const { target } = brief;
  const content = prompt("witness-programs", {
    settled: settledSoFar(job),
    question: gap.text,
    readings: gap.readings.map(({ value }, index) => `${index + 1}. ${value}`).join("\n"),
    signature: target.signature,
    path: target.path,
  });
  const { programs, inputs } = await askJson(job.model, "witness", {
    messages: [...(await opening(job, job.state.plan?.files ?? [])), { role: "user", content }],
    shape: z.object({ programs: z.array(z.string()).length(gap.readings.length), inputs: z.array(z.string()) }),
    maxTokens: replyTokens(job),
    attempts: 1,
  });
  const style = await moduleStyleOf(job.workspace, target.path);
  const spliced = await Promise.all(programs.map((code) => splice(brief, code, style)));
  return {
    texts: spliced.map((text) => (typeof text === "string" ? text : null)),
    suggested: inputs.slice(0, MAX_SUGGESTIONS).map((call) => call.trim()),
  };
}

/** Code without its comments, its layout and the names of its variables. */
export function essenceOf(text: string, { language }: Brief): string {
  const comments =
    language === "python" ? /""".*?"""|'''.*?'''|(?<=^|\s)#[^\n]*/gs : /\/\*.*?\*\/|(?<=^|\s)\/\/[^\n]*/gs;
  const code = text.replace(comments, "");
  const variables = [...new Set(code.match(/\b[A-Za-z_]\w*(?= = )|(?<=\bfor )\w+/g))];
  const rename = (word: string): string => (variables.includes(word) ? `$${variables.indexOf(word)}` : word);
  return code.replace(/\w+/g, rename).replace(/\s+/g, " ");
}
