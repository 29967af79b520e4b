import { keptLines } from "./diff.ts";
import { BOM, lineEndOf, withoutBom } from "./text-file.ts";

interface Line {
  text: string;
  end: string;
}

/** The new text with the old one's BOM, line ends and final-newline habit. A new file ends in a newline. */
export function restyle(before: string | null, plainAfter: string): string {
  const old = linesOf(before ?? "");
  const texts = linesOf(plainAfter).map(({ text }) => text);
  const endsOpen = old.at(-1)?.end === "";
  while (endsOpen && texts.at(-1) === "") texts.pop();

  const usual = usualEnd(old);
  const kept = keptLines(
    old.map(({ text }) => text),
    texts,
  );
  const lines = texts.map((text, index) =>
    endsOpen && index === texts.length - 1 ? text : text + (old[kept.get(index) ?? -1]?.end || usual),
  );
  return (before?.startsWith(BOM) ? BOM : "") + lines.join("");
}

function linesOf(text: string): Line[] {
  const parts = withoutBom(text).split(lineEndOf(text));
  const lines: Line[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const line = { text: parts[index] ?? "", end: parts[index + 1] ?? "" };
    if (line.text !== "" || line.end !== "") lines.push(line);
  }
  return lines;
}

function usualEnd(lines: Line[]): string {
  const count = (wanted: string): number => lines.filter(({ end }) => end === wanted).length;
  return ["\n", "\r\n", "\r"].reduce((best, end) => (count(end) > count(best) ? end : best));
}
