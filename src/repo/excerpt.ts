const HEAD_LINES = 25;
const LINES_BEFORE = 10;
const LINES_AFTER = 50;

/** What an excerpt is cut around. Lines count from 1. */
export interface Focus {
  words: string[];
  lines?: { from: number; to: number };
}

/** The text whole if it fits. Otherwise the focus, the rarest words' surroundings and the file's head, in order. */
export function excerptOf(text: string, focus: Focus, maxCharacters: number): string {
  if (text.length <= maxCharacters) return text;
  const lines = text.split("\n");
  const folded = lines.map((line) => line.toLowerCase());
  const hits = focus.words
    .map((word) => word.toLowerCase())
    .map((word) => folded.flatMap((line, index) => (line.includes(word) ? [index] : [])))
    .sort((a, b) => a.length - b.length)
    .flat();
  const ranges: [number, number][] = [
    ...(focus.lines ? [focus.lines] : []).flatMap(({ from, to }): [number, number][] => [
      [from - 1, to],
      [from - 1 - LINES_BEFORE, to + LINES_BEFORE],
    ]),
    [0, HEAD_LINES],
    ...hits.map((index): [number, number] => [index - LINES_BEFORE, index + LINES_AFTER]),
    [0, lines.length],
  ];

  const kept = new Set<number>();
  let room = maxCharacters;
  for (const [from, to] of ranges) {
    for (let index = Math.max(from, 0); index < Math.min(to, lines.length); index++) {
      const size = (lines[index]?.length ?? 0) + 1;
      if (kept.has(index)) continue;
      if (size > room) break;
      room -= size;
      kept.add(index);
    }
  }
  const shown = (line: string, index: number): string[] => {
    if (kept.has(index)) return [line];
    if (index > 0 && !kept.has(index - 1)) return [];
    let end = index;
    while (end < lines.length && !kept.has(end)) end++;
    return [`[… lines ${index + 1}-${end} left out …]`];
  };
  return lines.flatMap(shown).join("\n");
}

/** The start and the end of a long output, where runners put the error and the summary. */
export function clip(text: string, maxCharacters: number): string {
  if (text.length <= maxCharacters) return text;
  const half = Math.floor(maxCharacters / 2);
  return `${text.slice(0, half)}\n[…]\n${text.slice(-half)}`;
}

/** A fenced block that its content cannot close. */
export function fenced(text: string, language = ""): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text.replace(/\n$/, "")}\n${fence}`;
}
