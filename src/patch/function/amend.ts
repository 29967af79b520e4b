import { wordsOf } from "../../repo/mentions.ts";
import type { Definition } from "../../repo/syntax.ts";

/** Gaps in a stub's own wording. Their answers say what the documentation should have said. */
export const ABOUT_WORDING = /^(?:either|wording|rubric)\./;

/** A statement replaces a sentence when it keeps this share of the sentence's words. */
const RESTATED = 0.5;
export const FIRST_EXAMPLE = /^[ \t]*(?:>>>|(?:for )?examples?\b|\w+\(.*\) *(?:[=➞#-]|should|returns))/im;
const SENTENCE = /\S(?:e\.g\.|i\.e\.|[^.!?\n]|[.!?](?!\s|$)|\n(?!\s*\n))*[.!?]?/g;

interface Stub {
  /** The whole file. */
  text: string;
  existing: Definition | undefined;
}

/** The documentation with a statement in place of the sentence that it restates, or else after the prose. */
export function amendDoc(doc: string, statement: string): string {
  const prose = doc.slice(0, FIRST_EXAMPLE.exec(doc)?.index).trimEnd();
  const said = new Set(wordsOf(statement.toLowerCase()));
  const shareOf = (sentence: string): number => {
    const words = wordsOf(sentence.toLowerCase());
    return words.length < 3 ? 0 : words.filter((word) => said.has(word)).length / words.length;
  };
  const [best] = [...prose.matchAll(SENTENCE)].sort((a, b) => shareOf(b[0]) - shareOf(a[0]));
  if (best && shareOf(best[0]) >= RESTATED)
    return doc.slice(0, best.index) + statement + doc.slice(best.index + best[0].length);
  return `${prose}\n    ${statement}${doc.slice(prose.length)}`;
}

/** A Python stub with its docstring amended. A small model follows the docstring, whatever is said beside it. */
export function amendStub<Amended extends Stub>(stub: Amended, statement: string): Amended {
  const { text, existing } = stub;
  if (!existing?.stub || existing.doc === "" || !/(?:"""|''')$/.test(existing.opening)) return stub;
  const escaped = statement.replace(/\s+/g, " ").replace(/\\|["'](?=["']{2}|$)/g, "\\$&");
  const doc = amendDoc(existing.doc, escaped);
  const opening = existing.opening.replace(existing.doc, () => doc);
  const end = existing.end + opening.length - existing.opening.length;
  const amended = text.slice(0, existing.start) + opening + text.slice(existing.start + existing.opening.length);
  return { ...stub, text: amended, existing: { ...existing, doc, opening, end } };
}
