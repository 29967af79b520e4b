import type { Signals } from "./logistic.ts";

const MAX_WORDS = 600;
/** A feature with this start is a measure of the text, and every other is one of its words or pairs of words. */
export const MEASURE = "=";

/** Words and pairs of words, scaled to a unit length, beside the measures. */
export function featuresOf(words: string, measures: Signals): Map<string, number> {
  const terms = words.replace(/\b\d+\b/g, "0").split(" ", MAX_WORDS);
  const grams = new Set([`^ ${terms[0]}`]);
  for (const [at, term] of terms.entries()) grams.add(term).add(`${term} ${terms[at + 1] ?? ";"}`);
  const features = new Map([...grams].map((gram) => [gram, 1 / Math.sqrt(grams.size)]));
  for (const [name, value] of Object.entries(measures)) if (value !== 0) features.set(`${MEASURE}${name}`, value);
  return features;
}

/** A count on a scale from 0 to 1, which reaches 1 at `most`. */
export function scaled(count: number, most: number): number {
  return Math.min(1, Math.log1p(count) / Math.log1p(most));
}

export function countOf(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}
