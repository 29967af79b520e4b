// The functions that a text declares, each with its documentation.

export interface Declaration {
  language: "python" | "javascript";
  /** From the keyword to the end of the result's annotation. */
  header: string;
  doc: string;
  finished: boolean;
  start: number;
  end: number;
}

const PYTHON_HEADER = /^([ \t]{0,16})(?:async )?def \w+ ?\([\s\S]{0,500}?\)[^\n:()]{0,100}:?[ \t]*(?:#.*)?$/gm;
const PYTHON_DOC = /^(?:\n[ \t]*(?:import|from) .*)*\s*(?:[rRuU]?("""|''')([\s\S]*?)(?:\1|$)|((?:#.*(?:\n[ \t]*|$))+))/;
const SCRIPT_HEADER =
  /^[ \t]{0,16}(?:export )?(?:default |declare )?(?:(?:async )?function\*? [\w$]+|(?:const|let|var) [\w$]+ ?= ?(?:async ?)?(?:function ?)?)(?:<[^\n(]{1,80}>)? ?\([\s\S]{0,500}?\)[^\n{()]{0,100}(?:\{|$)/gm;
const COMMENT_LINE = /^\s*(?:\/\/|\/?\*)/;
const PLACEHOLDER =
  /^(?:pass|\.{3}|…|raise NotImplemented.*|throw new Error\(.*(?:implement|todo).*|return(?: None| null| undefined)?;?|(?:#|\/\/|```).*|[{};]*)$/i;

function pythonDeclaration(text: string, header: RegExpExecArray): Declaration {
  const headerEnd = header.index + header[0].length;
  const doc = PYTHON_DOC.exec(text.slice(headerEnd));
  // A comment's last line end belongs to what follows it.
  const docEnd = headerEnd + (doc?.[0].trimEnd().length ?? 0);
  const [tail = "", ...lines] = text.slice(docEnd).split("\n");
  const depth = header[1]?.length ?? 0;
  const outside = lines.findIndex((line) => line.trim() !== "" && line.search(/\S/) <= depth);
  const body = [tail, ...(outside < 0 ? lines : lines.slice(0, outside))];
  return {
    language: "python",
    header: header[0].trim(),
    doc: doc?.[2] ?? doc?.[3]?.replace(/^[ \t]*#+/gm, "") ?? "",
    finished: !body.every((line) => PLACEHOLDER.test(line.trim())),
    start: header.index,
    end: docEnd + body.join("\n").length,
  };
}

/** Where the comment that ends just above a place begins, or that place if there is none. */
function commentStart(text: string, place: number): number {
  const above = text.slice(0, place).trimEnd();
  if (above.endsWith("*/")) return Math.max(0, above.lastIndexOf("/*"));
  const lines = above.split("\n");
  const code = lines.findLastIndex((line) => !COMMENT_LINE.test(line));
  return code === lines.length - 1 ? place : lines.slice(0, code + 1).join("\n").length;
}

function scriptDeclaration(text: string, header: RegExpExecArray): Declaration {
  const headerEnd = header.index + header[0].length;
  const start = commentStart(text, header.index);
  const inner = header[0].endsWith("{") ? (/^\s*\/\*[\s\S]*?\*\//.exec(text.slice(headerEnd))?.[0] ?? "") : "";
  const rest = text.slice(headerEnd + inner.length);
  const hasBlock = header[0].endsWith("{") || /^\s*\{/.test(rest);
  const body = hasBlock ? (/^[\s\S]*?(?:\}|```|$)/.exec(rest)?.[0] ?? "") : "";
  const isExpression = !hasBlock && /=>/.test(header[0]);
  return {
    language: "javascript",
    header: header[0].trim(),
    doc: (text.slice(start, header.index) + inner).replace(/\*\//g, "").replace(/^[ \t]*(?:\/\*+|\*|\/\/+)/gm, ""),
    finished: isExpression || !body.split("\n").every((line) => PLACEHOLDER.test(line.trim())),
    start,
    end: headerEnd + inner.length + body.length,
  };
}

const MAX_DECLARATIONS = 12;

/** In the order of the text. One that is only quoted in another's documentation is left out. */
export function findDeclarations(text: string): Declaration[] {
  const headers = (pattern: RegExp): RegExpExecArray[] => [...text.matchAll(pattern)].slice(-MAX_DECLARATIONS);
  const all = [
    ...headers(PYTHON_HEADER).map((header) => pythonDeclaration(text, header)),
    ...headers(SCRIPT_HEADER).map((header) => scriptDeclaration(text, header)),
  ].sort((a, b) => a.start - b.start);
  return all.filter(({ start }) => !all.some((outer) => outer.start < start && start < outer.end - 1));
}
