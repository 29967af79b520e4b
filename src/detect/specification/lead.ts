import type { Gap, Reading } from "../../core/gap.ts";
import type { GapType } from "../../core/types.ts";
import type { Signals } from "../head/logistic.ts";
import type { Stakes } from "../stakes.ts";
import { quote } from "../wording.ts";

/** A question that a specification's own wording raises. */
export interface Lead {
  gap: Omit<Gap, "score">;
  stakes: Stakes;
  /** The chance that this is what the specification lacks, if it lacks anything. */
  open: number;
}

/** What one check makes of a text. */
export interface Signs {
  measures: Signals;
  leads: Lead[];
}

export type Readings = [label: string, value: string][];

export interface Draft {
  key: string;
  type: GapType;
  open: number;
  ask: string;
  readings: Readings;
}

/** The same for every lead that code finds, so that the strength of its sign alone ranks it. */
const STAKES: Stakes = { wrong: 0.6, cost: "medium", knows: 1 };
const KEY_WORDS = 4;
/** A longer quotation is cut short. */
export const QUOTED_WORDS = 10;

export function toLead({ key, type, open, ask, readings }: Draft): Lead {
  const stated = readings.map(([label, value]): Reading => ({ label, value }));
  return { gap: { key, type, text: ask, readings: stated }, stakes: STAKES, open };
}

export function keyOf(topic: "either" | "wording" | "rubric", phrase: string): string {
  const words = phrase.toLowerCase().match(/[a-z]{1,20}/g) ?? ["value"];
  return `${topic}.${words.slice(0, KEY_WORDS).join("_")}`;
}

export function quoted(text: string): string {
  return `“${quote(text).trim()}”`;
}

/** A comma inside a pair such as (i, j) is no break. */
const CLAUSE_BREAK = /(?<!\(\w{1,9})[,;:] |(?<=[a-z]{3})\) | \((?=[a-z]{2,20} |e\.g|i\.e)/;
/** Words that cannot end a quotation, and those that cannot begin one. */
const DANGLES =
  /^(?:an?|the|of|in|to|and|or|that|which|if|is|are|its|with|for|from|by|on|at|as|such|but|than|there|whose|exactly|between|into|=|)$/;
const JOINS = /^(?:of|in|to|and|or|that|which|is|are|with|from|by|as|but|than|then|so|)$/;

/** The words around a place in a sentence, as far as its clause reaches, between quotation marks. */
export function quotedAround(sentence: string, from: number, to: number, before = 4, after = 3): string {
  const opening = sentence.slice(0, from).split(CLAUSE_BREAK).at(-1) ?? "";
  const [closing = ""] = sentence.slice(to).split(CLAUSE_BREAK, 1);
  const start = opening.split(" ").slice(-before - 1);
  const end = closing.split(" ", after + 1);
  while (start.length > 1 && JOINS.test(start[0] ?? "")) start.shift();
  while (end.length > 1 && DANGLES.test(end.at(-1) ?? "")) end.pop();
  const ending = end.join(" ").replace(/(?: =)? \([^()]{0,80}$/, "");
  return quoted(
    start.join(" ") +
      sentence.slice(from, to) +
      (opening.includes("(") ? ending : ending.replace(/^([^(]*)\)\.?$/, "$1")),
  );
}

export function together(all: Signs[]): Signs {
  return {
    measures: Object.fromEntries(all.flatMap(({ measures }) => Object.entries(measures))),
    leads: all.flatMap(({ leads }) => leads),
  };
}
