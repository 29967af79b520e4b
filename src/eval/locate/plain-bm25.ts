import { searchableText } from "../../repo/index/entry.ts";
import type { FileIndex } from "../../repo/index/file-index.ts";
import { isSource } from "../../repo/kinds.ts";
import { idfOf, saturated } from "../../repo/search/lexical.ts";
import { mean, sum } from "../statistics.ts";

interface Document {
  path: string;
  stamp: string;
  counts: Map<string, number>;
  length: number;
}

function countWords(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of text.toLowerCase().match(/[\p{L}\d_]+/gu) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** The baseline: Okapi BM25 on each source file's path and text, in lower-case words. Tests are left out for it too. */
export function plainBm25(): (index: FileIndex, query: string) => string[] {
  let known = new Map<string, Document>();
  return ({ root, files }, query) => {
    const documents = files
      .filter(({ path }) => isSource(path))
      .map(({ path, stamp }): Document => {
        const held = known.get(path);
        if (held?.stamp === stamp && stamp !== "") return held;
        const counts = countWords(`${path}\n${searchableText(root, path) ?? ""}`);
        return { path, stamp, counts, length: sum([...counts.values()]) };
      });
    known = new Map(documents.map((document) => [document.path, document]));
    const typical = mean(documents.map(({ length }) => length));
    const scored = documents.map((document) => ({ ...document, score: 0 }));
    for (const [word, repeats] of countWords(query)) {
      const holders = scored.filter(({ counts }) => counts.has(word));
      const weight = repeats * idfOf(holders.length, scored.length);
      for (const each of holders) each.score += weight * saturated(each.counts.get(word) ?? 0, each.length / typical);
    }
    return scored.sort((a, b) => b.score - a.score).map(({ path }) => path);
  };
}
