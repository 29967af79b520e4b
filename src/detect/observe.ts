import { toWords } from "./cues.ts";
import { countOf, featuresOf, scaled } from "./head/features.ts";
import { grammarOf } from "./head/grammar.ts";
import type { Input } from "./head/linear.ts";
import type { Signals } from "./head/logistic.ts";
import { type Evidence, evidenceMeasures, issueMeasures, issueProse } from "./issue-rubric.ts";
import { findMatches, type Match } from "./meaning/matches.ts";
import { embed } from "./meaning/vectors.ts";
import { hasPastedError, isAcknowledgement, isForeign, mannerOf, mentionsFile, withoutManners } from "./small-talk.ts";
import { type Lead, readSpecification } from "./specification/read.ts";

/** The kinds of text, each of which has its own part of a head. */
export const FORMS = ["everyday", "stub", "statement", "issue"] as const;
export type Form = (typeof FORMS)[number];

/** Only the start of a text is judged, so the time stops growing there. */
const READ_CHARACTERS = { prompt: 6000, issue: 20_000 };

export interface Observed {
  text: string;
  kind: "prompt" | "issue";
  /** The user's earlier turns, oldest first. */
  earlier?: string[];
  evidence?: Evidence;
}

/** All that is known of a text before any weights are applied. */
export interface Observation {
  form: Form;
  input: Input;
  /** Catalogue entries that may be about an everyday request. */
  matches: Match[];
  /** What a specification's own wording leaves open. */
  leads: Lead[];
  /** No question is asked of it, whatever the head says. */
  silent: boolean;
}

function inputOf(words: string, measures: Signals, more: [string, number][] = []): Input {
  return { features: new Map([...featuresOf(words, measures), ...more]), vector: embed(words) };
}

function startOf({ text, kind }: Observed): string {
  return text.slice(0, READ_CHARACTERS[kind]).replaceAll("\r\n", "\n");
}

export function formOf(observed: Observed): Form {
  return observed.kind === "issue" ? "issue" : (readSpecification(startOf(observed))?.form ?? "everyday");
}

export function observe(observed: Observed): Observation {
  const { kind, evidence = {} } = observed;
  const text = startOf(observed);
  const nothing = { matches: [], leads: [], silent: isForeign(text) };
  if (kind === "issue") {
    const prose = issueProse(text);
    return {
      ...nothing,
      form: "issue",
      input: inputOf(prose, { ...issueMeasures(text, prose), ...evidenceMeasures(evidence) }),
    };
  }
  const specification = readSpecification(text);
  if (specification) {
    const { form, words, measures, leads } = specification;
    return { ...nothing, form, input: inputOf(words, measures), leads };
  }
  const request = withoutManners(text);
  const words = toWords(request);
  const manner = mannerOf(text);
  const onlyAsks = manner.question && !/ ; \w/.test(words);
  const silent = nothing.silent || hasPastedError(text) || onlyAsks || isAcknowledgement(words);
  const measures = {
    ...Object.fromEntries(Object.entries(manner).map(([name, holds]) => [name, Number(holds)])),
    length: scaled(request.length, 2000),
    short: Math.max(0, 1 - request.length / 60),
    long: Math.min(1, Math.max(0, text.length - 250) / 500),
    lines: scaled(countOf(/\n/g, text), 20),
    mention: Number(mentionsFile(text)),
    call: Number(/\w\([^()\n]{0,80}\)/.test(text)),
    numbers: scaled(countOf(/\d+/g, text), 6),
    commas: scaled(countOf(/, /g, text), 6),
  };
  return {
    ...nothing,
    form: "everyday",
    input: inputOf(words, measures, grammarOf(request)),
    matches: silent ? [] : findMatches(words),
    silent,
  };
}
