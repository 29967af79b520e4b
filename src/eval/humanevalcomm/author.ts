// The user behind a spoilt HumanEvalComm problem: they know the original, and answer only what they are asked.
import { diffArrays } from "diff";
import type { Question } from "../../core/types.ts";
import { toWords } from "../../detect/cues.ts";
import { FIRST_EXAMPLE } from "../../patch/function/amend.ts";

/** The original's sentences, up to its examples. */
const SENTENCE_END = /(?<=[.!?])(?<!e\.g\.|i\.e\.)\s+|\n\s*\n/;
const SMALL_WORDS = new Set("a an the of to in is are be or and that it its for with by as if ;".split(" "));

function proseOf(source: string): string {
  const doc = [...source.matchAll(/("""|''')([\s\S]*?)\1/g)].at(-1)?.[2] ?? "";
  return doc.slice(0, FIRST_EXAMPLE.exec(doc)?.index).trim();
}

const wordsIn = (text: string): string[] =>
  toWords(text)
    .split(" ")
    .filter((word) => !SMALL_WORDS.has(word));

interface Change {
  /** The original's sentences that it touches. */
  sentences: Set<string>;
  /** A question is about it if it has all the words of one of these. */
  marks: string[][];
}

function changesBetween(original: string, spoilt: string): Change[] {
  const words = proseOf(original)
    .split(SENTENCE_END)
    .flatMap((sentence) => wordsIn(sentence).map((word) => ({ word, sentence: sentence.replace(/\s+/g, " ") })));
  const changes: Change[] = [];
  let at = 0;
  for (const { added, removed, value } of diffArrays(
    words.map(({ word }) => word),
    wordsIn(proseOf(spoilt)),
  )) {
    const end = added ? at : at + value.length;
    if (added || removed) {
      const touched = added ? words.slice(Math.min(at, words.length - 1), at + 1) : words.slice(at, end);
      const beside = [words[at - 1]?.word ?? [], words[end]?.word ?? []].flat();
      const marks = added ? [value.slice(0, 2)] : [value.slice(0, 2), ...(beside.length > 0 ? [beside] : [])];
      changes.push({ sentences: new Set(touched.map(({ sentence }) => sentence)), marks });
    }
    at = end;
  }
  return changes;
}

/** The original's sentences for the changed words that the question names. Null when it names none. */
export function restoredBy({ text, options }: Question, original: string, spoilt: string): string | null {
  const asked = new Set(wordsIn([text, ...options.map(({ label }) => label)].join(" ")));
  const named = changesBetween(original, spoilt).filter(({ marks }) =>
    marks.some((mark) => mark.every((word) => asked.has(word))),
  );
  return [...new Set(named.flatMap(({ sentences }) => [...sentences]))].join(" ") || null;
}
