import type { Example, Gap } from "./gap.ts";
import type { Entry } from "./types.ts";

const AUTHORITY: Entry["source"][] = ["request", "answer", "convention", "memory", "assumption"];

/** The origin of an answer that the user gave unasked. */
export const CORRECTION = "correction";

/** Who gave an answer that askfirst has only from a model. */
export const RELAYED = "relayed by a model";

/** One entry a key. An entry gives way only to one of higher authority. */
export function record(ledger: Entry[], entries: Entry[]): Entry[] {
  const byKey = new Map(ledger.map((entry) => [entry.key, entry]));
  for (const entry of entries) {
    const held = byKey.get(entry.key);
    if (!held || AUTHORITY.indexOf(entry.source) < AUTHORITY.indexOf(held.source)) byKey.set(entry.key, entry);
  }
  return [...byKey.values()];
}

export function assume(gaps: Gap[]): Entry[] {
  return gaps.flatMap(({ key, readings }) =>
    readings
      .slice(0, 1)
      .filter(({ dismisses }) => !dismisses)
      .map(({ value, origin }): Entry => ({ key, value, source: "assumption", ...(origin && { origin }) })),
  );
}

/** One result a call: the first given stands. */
export function distinctExamples(examples: Example[]): Example[] {
  return examples.filter((example, index) => examples.findIndex(({ call }) => call === example.call) === index);
}

/** The entry as a sentence that stands alone. */
export function sentenceOf({ question, value }: Pick<Entry, "question" | "value">): string {
  // A full stop after a closing fence would leave the code block open.
  const sentence = /(?:[.!?]|```)$/.test(value) ? value : `${value}.`;
  return question === undefined ? sentence : `${question} ${sentence}`;
}
