import { wordsOf } from "../../repo/mentions.ts";
import type { Brief } from "./brief.ts";

const LINE_WIDTH = 100;

/** Text that starts on a line of its own in the file, moved to the left margin. */
export function atMargin({ text, existing }: Brief, code: string): string {
  const margin = marginAt(text, existing?.start ?? 0);
  return margin === "" ? code : code.replaceAll(`\n${margin}`, "\n");
}

export function marginAt(text: string, offset: number): string {
  const lead = text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset);
  return lead.trim() === "" ? lead : "";
}

/**
 * The start of the function, for the model to continue. With a docstring in place it spends no tokens on one.
 * It never ends in a newline, which the tokenizer would join to the indentation that follows.
 */
export function openingOf(brief: Brief): string {
  const { existing, target, language } = brief;
  if (existing) {
    const opening = atMargin(brief, existing.opening);
    const parameters = target.signature.slice(target.signature.indexOf("(") + 1, target.signature.lastIndexOf(")"));
    if (wordsOf(parameters).join() === wordsOf(existing.parameters).join()) return opening;
    return opening.replace(`(${atMargin(brief, existing.parameters)})`, () => `(${parameters})`);
  }
  const sentences = sentencesOf(brief);
  if (language === "python") return `def ${target.signature}:\n${docstring(sentences)}`;
  return `${docComment(sentences)}\nfunction ${target.signature} {`;
}

/** Leads into calls and their results. After a bare `assert f(`, a small model writes variables instead of values. */
export function exampleOpeningOf(brief: Brief): string {
  const { name, language, target, existing } = brief;
  const sentences = [
    ...(existing?.stub && existing.doc ? [existing.doc.replace(/\s+/g, " ").trim()] : []),
    ...sentencesOf(brief),
  ];
  if (language === "javascript") return `${docComment(sentences)}\n// Example usage:\nconsole.log(${name}(`;
  return `def ${target.signature}:\n${docstring(sentences).replace(/\s*"""$/, "")}\n\n    >>> ${name}(`;
}

function sentencesOf({ description, name, notes }: Brief): string[] {
  return [description || inWords(name), ...notes].map((text) => text.replace(/\s+/g, " "));
}

function inWords(name: string): string {
  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replaceAll("_", " ")
    .trim()
    .toLowerCase();
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

function wrap(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
}

function docstring(sentences: string[]): string {
  const escaped = sentences.map((text) => text.replaceAll("\\", "\\\\").replace(/"(?=""|$)/g, '\\"'));
  const lines = escaped.flatMap((text) => wrap(text, LINE_WIDTH - 10));
  return `    """${lines.join("\n    ")}${lines.length > 1 ? "\n    " : ""}"""`;
}

function docComment(sentences: string[]): string {
  const lines = wrap(sentences.join(" ").replaceAll("*/", "*\\/"), LINE_WIDTH - 7);
  return lines.length === 1 ? `/** ${lines[0]} */` : `/**\n${lines.map((line) => ` * ${line}\n`).join("")} */`;
}
