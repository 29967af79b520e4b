const HEAD_LINES = 25;
const LINES_AROUND = 10;

/** Lines count from 1, and both ends are included. */
export interface Lines {
  from: number;
  to: number;
}

/** The text whole if it fits. Otherwise the first focus, the file's head and the other foci, as far as they fit. */
export function excerptOf(text: string, foci: Lines[], maxCharacters: number): { text: string; shown: Lines[] } {
  const lines = text.split("\n");
  const whole = { from: 1, to: lines.length };
  if (text.length <= maxCharacters) return { text, shown: [whole] };
  const around = foci.map(({ from, to }) => ({ from: from - LINES_AROUND, to: to + LINES_AROUND }));
  const ranges = [...foci.slice(0, 1), { from: 1, to: HEAD_LINES }, ...foci.slice(1), ...around, whole];

  const kept = new Set<number>();
  let room = maxCharacters;
  for (const { from, to } of ranges) {
    for (let line = Math.max(from, 1); line <= Math.min(to, lines.length); line++) {
      const size = (lines[line - 1]?.length ?? 0) + 1;
      if (kept.has(line)) continue;
      if (size > room) break;
      room -= size;
      kept.add(line);
    }
  }
  const runs: (Lines & { isKept: boolean })[] = [];
  for (let line = 1; line <= lines.length; line++) {
    const last = runs.at(-1);
    if (last?.isKept === kept.has(line)) last.to = line;
    else runs.push({ from: line, to: line, isKept: kept.has(line) });
  }
  const parts = runs.map(({ from, to, isKept }) =>
    isKept ? lines.slice(from - 1, to).join("\n") : `[… lines ${from}-${to} left out …]`,
  );
  return { text: parts.join("\n"), shown: runs.filter(({ isKept }) => isKept).map(({ from, to }) => ({ from, to })) };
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

/** The number of the line that holds this offset. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
