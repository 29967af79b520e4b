import type { ImportRule } from "../core/ports.ts";

/** An import that the rule forbids. `start` is where its name begins in the text. */
export interface ForbiddenImport {
  name: string;
  start: number;
}

/** Each finds a name only once the statement is sure to be an import, so that prose such as "from there" is left alone. */
const IMPORTS: Record<ImportRule["language"], RegExp[]> = {
  python: [
    /(?<=^[ \t]*from[ \t]+)\w+(?=[\w.]*[ \t]+import\b)/gm,
    /(?<=^[ \t]*import[ \t]+(?:[\w.]+(?: as \w+)?, *)*)\w+(?=[\w.]*(?: as\b|[ \t]*[,;#\n]))/gm,
  ],
  javascript: [
    /(?<=(?:^[ \t]*(?:import|export|\})[^\n"'`]*\bfrom|^[ \t]*import|^[^\n"'`/*]*\b(?:require|import)\()[ \t]*["'`])(?:@[\w.-]+\/)?[a-z\d][\w.-]*(?=(?:\/[^\s"'`]*)?["'`])/gim,
  ],
};
const LONG_STRING = { python: /"""|'''/g, javascript: /(?<!`)`(?!`)/g };
const NAME_CHARACTER = { python: /\w/, javascript: /[\w.-]/ };

/** The first forbidden import whose name starts at or after `from`. A text that is finished should end in a newline. */
export function forbiddenImport(text: string, rule: ImportRule, from = 0): ForbiddenImport | null {
  const { language, allowed, tolerated = [] } = rule;
  const lineStart = text.lastIndexOf("\n", from - 1) + 1;
  const found = IMPORTS[language]
    .flatMap((pattern) => [...text.slice(lineStart).matchAll(pattern)])
    .map(({ 0: name, index }) => ({ name, start: lineStart + index }))
    .filter(
      ({ name, start }) =>
        start >= from && ![...allowed, ...tolerated].some((each) => each.toLowerCase() === name.toLowerCase()),
    )
    .filter(
      ({ start }) =>
        (text.slice(0, text.lastIndexOf("\n", start) + 1).match(LONG_STRING[language]) ?? []).length % 2 === 0,
    );
  return found.sort((a, b) => a.start - b.start)[0] ?? null;
}

/** Says which texts can go on from `lead` to an allowed name: `done` ones have reached its end, `open` ones not yet. */
export function nameJudge(
  lead: string,
  { language, allowed }: ImportRule,
): (text: string) => "open" | "done" | "barred" {
  const whole = new Set(allowed.map((name) => lead + name));
  const beginnings = new Set([...whole].flatMap((text) => Array.from(text, (_, end) => text.slice(0, end + 1))));
  return (text) => {
    let end = 0;
    while (end < text.length && beginnings.has(text.slice(0, end + 1))) end++;
    if (end === text.length) return "open";
    return whole.has(text.slice(0, end)) && !NAME_CHARACTER[language].test(text.charAt(end)) ? "done" : "barred";
  };
}
