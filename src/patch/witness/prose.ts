import { findStated } from "../../detect/examples.ts";
import { parseArguments } from "../../detect/literal-parser.ts";
import { wordsOf } from "../../repo/mentions.ts";
import { type Brief, describe } from "../function/brief.ts";
import type { Job } from "../job.ts";

/** Fewer words than this describe nothing that an example could contradict. */
const LEAST_WORDS = 3;
const LABEL = /^\W*((for )?(examples?|e\.g\.)[ \d]*:?\s*$|(input|output|explanation|result)[ \d]*:|>>>|=>|->|```)/i;
const LEAD_IN = /[\s,;:(`]*(\b(so( that)?|for example|e\.g\.|such as|assert|examples?)[\s,:`]*)*$/i;

function callAt(sentence: string, name: string): number {
  for (let at = sentence.indexOf(`${name}(`); at >= 0; at = sentence.indexOf(`${name}(`, at + 1)) {
    if (parseArguments(sentence, at + name.length) || /\([[{]?\s*$/.test(sentence)) return at;
  }
  return -1;
}

/** The text without its examples of `name`, and without the lines that lead into or go on from them. */
export function withoutExamples(text: string, name: string): string {
  let inDoctest = false;
  const lines = text.split("\n").flatMap((line) => {
    const isOutput = inDoctest && line.trim() !== "";
    inDoctest = line.includes(">>>");
    if (isOutput || LABEL.test(line)) return [];
    const sentences = line.split(/(?<=[.;])(?<!e\.g\.) (?=[A-Za-z`])/).map((sentence) => {
      const at = callAt(sentence, name);
      return at < 0 ? sentence : sentence.slice(0, at).replace(LEAD_IN, "");
    });
    const rest = sentences.filter(Boolean).join(" ");
    return rest === line || rest.trim() !== "" ? [rest] : [];
  });
  return lines.join("\n").trimEnd();
}

/** The task as its prose alone puts it. Null when there is no prose, or it cannot be parted from the examples. */
export function proseOnly(job: Job, brief: Brief): { job: Job; brief: Brief } | null {
  const { name, existing, target, language } = brief;
  const request = withoutExamples(job.state.request.text, name);
  const doc = existing?.stub ? withoutExamples(existing.doc, name) : "";
  const description = describe(request, name, target.path);
  const [, ...laterParagraphs] = request.split(/\n\s*\n/);
  const said = [description || (request.length > 300 ? request : ""), ...laterParagraphs, doc].join("\n");
  if (wordsOf(said).length < LEAST_WORDS || findStated(`${request}\n${doc}`, name).length > 0) return null;

  const state = { ...job.state, request: { text: request } };
  const plain = { ...brief, description, examples: [] };
  if (!existing?.stub || existing.doc === "") return { job: { ...job, state }, brief: plain };
  // A Python docstring is part of the function's text, and a JavaScript comment stands above it.
  const opening =
    language === "python" ? existing.opening.replace(existing.doc, () => `${doc}\n    `) : existing.opening;
  const text = language === "python" ? brief.text.replace(existing.opening, () => opening) : brief.text;
  const end = existing.end + text.length - brief.text.length;
  return { job: { ...job, state }, brief: { ...plain, text, existing: { ...existing, doc, opening, end } } };
}
