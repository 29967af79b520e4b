import { searchableText, symbolsOfEntry } from "../index/entry.ts";
import { sieveFor, termsOf } from "../index/terms.ts";
import { saturated } from "./lexical.ts";
import type { Inquiry } from "./signals.ts";
import { type Passage, passagesOf } from "./snippets.ts";

/** Characters in a function of middling size. */
const TYPICAL_PASSAGE = 1500;
/** A passage without any of the file's this many weightiest terms is not worth splitting into words. */
const TELLING_TERMS = 5;
const POINTED_AT = 3;

export interface ScoredPassage extends Passage {
  score: number;
  /** The trace passes through it, or the text names what it defines. */
  isPointedAt: boolean;
}

/** The passages of a file that bear on the text, best first. */
export function scorePassages({ graph, clues, postings }: Inquiry, path: string): ScoredPassage[] {
  const file = graph.index.byPath.get(path);
  if (!file) return [];
  const weights = new Map(
    [...clues.terms]
      .filter(([term]) => postings.holds(file, term))
      .map(([term, repeats]) => [
        term,
        postings.weightOf("word", term, repeats) * (clues.titleTerms.has(term) ? 2 : 1),
      ]),
  );
  const weightiest = [...weights].sort(([, a], [, b]) => b - a).map(([term]) => term);
  const [isTelling, mayMatch] = [sieveFor(weightiest.slice(0, TELLING_TERMS), 8), sieveFor(weightiest)];
  const frames = clues.frames.filter(({ paths }) => paths.includes(path));

  const scored = passagesOf(path, searchableText(graph.index.root, path) ?? "", symbolsOfEntry(file)).map((passage) => {
    const { text, symbol, from, to } = passage;
    const name = symbol?.replace(/.*\./, "") ?? "";
    const owner = symbol?.replace(/\.[^.]*$/, "") ?? "";
    // A trace from another version has other line numbers, but the same names.
    const isTraced = frames.some(({ line, function: called }) =>
      called && /\w$/.test(called) && symbol ? called.endsWith(name) : line !== null && from <= line && line <= to,
    );
    const isPointedAt = isTraced || [name, owner].some((each) => clues.names.get(each) === 1);
    let score = 0;
    for (const [term, count] of isPointedAt || isTelling.test(text) ? termsOf(text, mayMatch) : [])
      score += (weights.get(term) ?? 0) * saturated(count, text.length / TYPICAL_PASSAGE);
    return { ...passage, score, isPointedAt };
  });
  const rank = ({ score, isPointedAt }: ScoredPassage): number => (isPointedAt ? (score + 1) * POINTED_AT : score);
  return scored.filter((passage) => rank(passage) > 0).sort((a, b) => rank(b) - rank(a));
}
