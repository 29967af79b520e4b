const STRING_OR_COMMENT = /#.*|("""|''')(?:\\[\s\S]|[^\\])*?\1|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'/g;
/** Starts a line that continues a string, whose indentation means nothing. */
const IN_STRING = "\0";

/**
 * Python with the bodies of its functions emptied, except those that may import something. Every line stays in its
 * place, so symbols and imports come out the same, and parsing takes a third of the time.
 */
export function pythonSkeleton(text: string): string {
  const lines = text.split("\n");
  const code = text
    .replace(STRING_OR_COMMENT, (token) =>
      token[0] === "#" ? "" : `""${`\n${IN_STRING}`.repeat(token.split("\n").length - 1)}`,
    )
    .split("\n");
  for (let row = 0; row < code.length; row++) {
    const margin = /^([ \t]*)(?:async )?def /.exec(code[row] ?? "")?.[1];
    if (margin === undefined) continue;
    for (let depth = depthOf(code[row]); depth > 0 && row < code.length; ) depth += depthOf(code[++row]);
    if (!code[row]?.trimEnd().endsWith(":")) continue;

    let [last, imports] = [row, false];
    for (let next = row + 1; next < code.length; next++) {
      const line = code[next] ?? "";
      const indent = line.search(/\S/);
      if (indent < 0) continue;
      if (indent <= margin.length && line[0] !== IN_STRING) break;
      [last, imports] = [next, imports || line.includes("import")];
    }
    if (!imports && last > row) lines.fill("", row + 1, last).fill(`${margin}\tpass`, last, last + 1);
    row = last;
  }
  return lines.join("\n");
}

function depthOf(line = ""): number {
  return line.split("(").length - line.split(")").length;
}
