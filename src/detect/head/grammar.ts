// How a request is built, whatever it is about: a rule reads differently from background.
import { toWords } from "../cues.ts";

const MAX_WORDS = 200;
const SMALL_WORDS = new Set(
  (
    "a an the of to in on at by for with from and or but if when then so as is are was were be been it its they them " +
    "we our i my you that this these those there not no only each every all any some has have had can should will " +
    "just than into per up out dont theyre weve im ;"
  ).split(" "),
);
const ENDING = /(?:ing|ed|ly|est|s)$/;
/** The length of each group of features, beside the words' 1. */
const LENGTH = { shapes: 0.7, openings: 0.4 };

function shapeOf(word: string): string {
  if (SMALL_WORDS.has(word)) return word;
  return /^\d/.test(word) ? "0" : `-${ENDING.exec(word)?.[0] ?? ""}`;
}

function withLength(names: string[], length: number): [string, number][] {
  const distinct = [...new Set(names)];
  return distinct.map((name) => [name, length / Math.sqrt(distinct.length)]);
}

/** Runs of words with all but the small ones cut to their endings, and how each later clause opens. */
export function grammarOf(text: string): [string, number][] {
  const clauses = text.split(/,\s/).map(toWords);
  const shapes = clauses.flatMap((clause) => [...clause.split(" ").map(shapeOf), ","]).slice(0, MAX_WORDS);
  const runs = shapes.flatMap((_, at) => [2, 3].map((count) => `~${shapes.slice(at, at + count).join(" ")}`));
  const openings = clauses
    .flatMap((clause) => clause.split(" ; "))
    .slice(1, MAX_WORDS)
    .flatMap((clause) => [1, 2].map((count) => `,${clause.split(" ", count).join(" ")}`));
  return [...withLength(runs, LENGTH.shapes), ...withLength(openings, LENGTH.openings)];
}
