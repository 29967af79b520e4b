// Text from models and repositories could move the cursor, set the clipboard or reorder what a reviewer reads.

/** Control characters but tab and line feed, line separators, and the marks that change the direction of text. */
const UNSAFE = /[^\P{Cc}\t\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

function spell(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Keeps the lines, and spells out whatever a terminal would obey. */
export function safeBlock(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNSAFE, spell);
}

/** One line, so that the text cannot pose as another option or message. */
export function safeLine(text: string): string {
  return safeBlock(text).replace(/\n\s*/g, " ");
}

/** Parses back to the same value. JSON.stringify alone leaves the C1 controls and direction marks in. */
export function safeJson(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE, spell);
}
