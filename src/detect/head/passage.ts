import { writtenPart } from "../issue-rubric.ts";

const ISSUE_CHARACTERS = 900;
const CODE_CHARACTERS = 80;

/** What the encoder reads of a text. An issue's logs and listings would crowd out what its reporter says. */
export function passageOf(text: string, kind: "prompt" | "issue"): string {
  const tidy = (part: string): string => part.replace(/[^\S\n]+/g, " ").replace(/ ?\n\s*/g, "\n");
  if (kind === "prompt") return tidy(text).trim();
  const parts = tidy(writtenPart(text)).split("```");
  const shortened = parts.map((part, index) => (index % 2 === 1 ? `${part.slice(0, CODE_CHARACTERS)}\n` : part));
  return shortened.join("```").slice(0, ISSUE_CHARACTERS).trim();
}
