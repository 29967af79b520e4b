/** Comments, strings and regular expressions of Python and the C family, so that a quote in one opens no other. */
const LEXEME = new RegExp(
  [
    /(?<![\w.$])#(?![A-Za-z_]\w*\s?[=(;]).*/,
    /\/\/.*/,
    /\/\*[\s\S]*?(?:\*\/|$)/,
    /"""(?:\\[\s\S]|[^\\])*?(?:"""|$)/,
    /'''(?:\\[\s\S]|[^\\])*?(?:'''|$)/,
    /`(?:\\[\s\S]|\$\{(?:[^{}]|\{[^{}]*\})*\}|\$(?!\{)|[^\\`$])*`/,
    /"(?:\\[\s\S]|[^\\"\n])*"/,
    /'(?:\\[\s\S]|[^\\'\n])*'/,
    /(?<=[(=,:] ?)\/(?:\\.|[^\\/\n])+\//,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const OPENS_BLOCK = /[:{([]\s*$/;
const USUAL_WIDTH = 4;

/** The code in the indentation of the file `like`. Lines inside multi-line strings are left as they are. */
export function reindent(code: string, like: string): string {
  const [from, to] = [unitOf(code), unitOf(like)];
  if (from === null || to === null || from === to) return code;
  const inString = linesInStrings(code);
  const convert = (line: string): string => {
    let levels = 0;
    while (line.startsWith(from, levels * from.length)) levels++;
    return to.repeat(levels) + line.slice(levels * from.length);
  };
  return code
    .split("\n")
    .map((line, index) => (inString.has(index) ? line : convert(line)))
    .join("\n");
}

export function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

/** Indices of the lines that begin inside a string. */
export function linesInStrings(text: string): Set<number> {
  const lines = new Set<number>();
  let line = 0;
  let nextEnd = text.indexOf("\n");
  for (const { 0: lexeme, index } of text.matchAll(LEXEME)) {
    while (nextEnd !== -1 && nextEnd < index + lexeme.length) {
      line++;
      if (nextEnd > index && /^["'`]/.test(lexeme)) lines.add(line);
      nextEnd = text.indexOf("\n", nextEnd + 1);
    }
  }
  return lines;
}

/** One level: a tab or some spaces. Null when no line is indented. */
function unitOf(text: string): string | null {
  const inString = linesInStrings(text);
  // The stars of a block comment are aligned, not indented.
  const lines = text.split("\n").filter((line, index) => !inString.has(index) && !/^\s*(?:\*[\s/]|\*?$)/.test(line));
  const tabbed = lines.filter((line) => line.startsWith("\t")).length;
  const spaced = lines.filter((line) => line.startsWith(" "));
  if (tabbed > spaced.length) return "\t";
  if (spaced[0] === undefined) return null;

  const votes = new Map<number, number>();
  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1];
    if (previous === undefined || indentOf(previous + line).includes("\t")) continue;
    const step = indentOf(line).length - indentOf(previous).length;
    // A step after an opening line is a level. Others may be the alignment of a continued line.
    if (step > 1 && step <= 8) votes.set(step, (votes.get(step) ?? 0) + (OPENS_BLOCK.test(previous) ? 10 : 1));
  }
  const [best] = [...votes].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  const width = best?.[0] ?? [USUAL_WIDTH, 2, 3].find((each) => indentOf(spaced[0] ?? "").length % each === 0);
  return width === undefined ? null : " ".repeat(width);
}
