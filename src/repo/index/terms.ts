import { stemmer } from "stemmer";

/** A term is kept as a hash of its text and of the field that it stands in. */
export type Field = "word" | "defines" | "symbolWord";

const WORD = /[A-Za-z_$\u00c0-\u1fff\u3040-\ud7ff][\w$\u00c0-\u1fff\u3040-\ud7ff]*/g;
const PART = /\p{Lu}+\d*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+\d*/gu;
const LONGEST_WORD = 64;
const MAX_REMEMBERED_WORDS = 100_000;
const SEEDS: Record<Field, number> = { word: 0x811c9dc5, defines: 0x1b873593, symbolWord: 0x5bd1e995 };

const remembered = new Map<string, string[]>();
const stems = new Map<string, string>();

/** FNV-1a. */
export function hashOf(field: Field, term: string): number {
  let hash = SEEDS[field];
  for (let index = 0; index < term.length; index++) hash = Math.imul(hash ^ term.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

function stemOf(part: string): string {
  const stem = stems.get(part) ?? stemmer(part);
  stems.set(part, stem);
  return stem;
}

/** `parseHTTPDates` gives itself in lower case, and the stems `pars`, `http` and `date`. */
export function termsOfWord(word: string): string[] {
  const known = remembered.get(word);
  if (known) return known;
  if (word.length < 2 || word.length > LONGEST_WORD) return [];
  const parts = (word.match(PART) ?? []).map((part) => part.toLowerCase());
  const stemmed = parts.filter((part) => part.length > 1).map((part) => stemOf(part));
  const terms = parts.length > 1 ? [parts.join(""), ...stemmed] : stemmed;
  if (remembered.size >= MAX_REMEMBERED_WORDS) for (const memory of [remembered, stems]) memory.clear();
  // A match is a slice that would keep its whole file in memory.
  remembered.set(` ${word}`.slice(1), terms);
  return terms;
}

/** Matches every word that gives one of these terms, and few others. Stemming changes only the end of a word. */
export function sieveFor(terms: Iterable<string>, letters = 4): RegExp {
  const starts = new Set([...terms].map((term) => term.slice(0, Math.min(letters, Math.max(2, term.length - 1)))));
  return new RegExp([...starts].join("|"), "i");
}

/** How often each term occurs. With a sieve, only the words that pass it are counted. */
export function termsOf(text: string, sieve?: RegExp): Map<string, number> {
  const words = new Map<string, number>();
  for (const word of text.match(WORD) ?? []) words.set(word, (words.get(word) ?? 0) + 1);
  const terms = new Map<string, number>();
  for (const [word, count] of words) {
    if (sieve?.test(word) === false) continue;
    for (const term of termsOfWord(word)) terms.set(term, (terms.get(term) ?? 0) + count);
  }
  return terms;
}
