const SENTENCE_END =
  /(?<=[.?!])(?<!\b(?:e\.g|i\.e|etc|vs|eg|ie|\d)\.(?= [a-z]))(?<!\b(?:e\.g|i\.e)\.)(?<!\.\.) (?=\S)/i;
export const LIST_MARK = /^(?:[-*•]|\d{1,2}[.)]) /;
const OPENS_SENTENCE = /^(?:[A-Z][a-z]|A |@|:\w)/;

/** The sentences of wrapped prose. A blank line, a list's item or a capital at the start of a line begins a new one. */
export function sentencesOf(lines: string[]): string[] {
  const paragraphs: string[] = [];
  let continues = false;
  for (const line of lines) {
    const isWrapped =
      continues && !LIST_MARK.test(line) && (!OPENS_SENTENCE.test(line) || /^(?:True|False|None)\b/.test(line));
    if (line) paragraphs.push(isWrapped ? `${paragraphs.pop()} ${line}` : line.replace(LIST_MARK, ""));
    continues = line !== "";
  }
  return paragraphs.flatMap((paragraph) => paragraph.split(SENTENCE_END));
}

/** Trimmed lines with single spaces, so that no pattern meets a long run of blanks. */
export function linesOf(text: string): string[] {
  return text.split("\n").map((line) => line.replace(/\s+/g, " ").trim());
}

/** The first sentence that a pattern matches, and the match. */
export function firstMatch(pattern: RegExp, sentences: string[]): RegExpExecArray | null {
  for (const sentence of sentences) {
    const found = pattern.exec(sentence);
    if (found) return found;
  }
  return null;
}
