import { forbidsQuestions } from "../core/answer.ts";
import { ASK_THRESHOLD, ASSUME_THRESHOLD, type Findings, type Gap } from "../core/gap.ts";
import type { Entry } from "../core/types.ts";
import { loadCatalogue } from "./catalogue.ts";
import { toWords } from "./cues.ts";
import type { Language } from "./literal.ts";
import { answers, findContradiction, speaksTo, statedReading, toGap } from "./match.ts";
import { asksForBehaviour, guessLanguage, issueWords, type Request, readRequest } from "./request.ts";
import { findSignature, type Signature } from "./signature.ts";

export interface GapQuery {
  text: string;
  kind: "prompt" | "issue";
  ledger: Entry[];
  /** By default, the one in the text. */
  signature?: Signature;
  /** By default, guessed from the text. */
  language?: Language;
}

/** A longer text is a specification or a full report, which the catalogue has nothing to add to. */
const MAX_MATCHED_LENGTH = 6000;
const MAX_GAPS = 5;
const MIN_SCORE = 0.15;
/** A second question has to be this strong. */
const SECOND_QUESTION = 0.7;
const MAX_SHOWN = 3;
const JUST_UNDER = 0.01;

/** Lowers the scores of all but the best gaps, so that a request gets one question, seldom two, and few assumptions. */
function ration(gaps: Gap[], { kind, text }: GapQuery): Gap[] {
  const mayAsk = kind === "issue" || !forbidsQuestions(text);
  return gaps
    .toSorted((a, b) => b.score - a.score)
    .slice(0, MAX_GAPS)
    .map((gap, rank) => {
      const asked =
        mayAsk && gap.score >= ASK_THRESHOLD && (rank === 0 || (rank === 1 && gap.score >= SECOND_QUESTION));
      // What a reporter saw cannot be assumed.
      const assumable = kind === "prompt" && rank < MAX_SHOWN;
      const ceiling = asked ? 1 : (assumable ? ASK_THRESHOLD : ASSUME_THRESHOLD) - JUST_UNDER;
      return { ...gap, score: Math.round(Math.min(gap.score, ceiling) * 100) / 100 };
    });
}

function matchCatalogue(request: Request, { kind, ledger }: GapQuery): Findings & { answered: string[] } {
  const { cues, index } = loadCatalogue();
  const gaps: Gap[] = [];
  const settled: Entry[] = [];
  const answered: string[] = [];
  const values = ledger.filter(({ source }) => source !== "assumption");
  for (const { key, in: register, when, load } of index) {
    if (register === "specifications" || register === "everyday") continue;
    if (key.startsWith("issue.") !== (kind === "issue") || !cues.has(when, request.words)) continue;
    const entry = load();
    if (cues.has(entry.unless, request.words)) continue;
    const gap = toGap(entry, request, cues);
    if (gap.score < MIN_SCORE) continue;
    const reading = statedReading(entry, gap, request, cues);
    const sure = gap.score >= ASSUME_THRESHOLD || reading?.example !== undefined;
    if (reading && sure) settled.push({ key, value: reading.value, source: "request" });
    if (reading || speaksTo(entry, request.words, cues)) continue;
    gaps.push(gap);
    if (values.some((held) => answers(entry, held.key, toWords(held.value.slice(0, MAX_MATCHED_LENGTH)), cues)))
      answered.push(key);
  }
  return { gaps, settled, answered };
}

/** The instant depth: what a request leaves open, found without a model. */
export function findGaps(query: GapQuery): Findings {
  const { text, kind, ledger } = query;
  const request = readRequest(text, query.signature ?? findSignature(text), query.language ?? guessLanguage(text));
  const matchable = text.length <= MAX_MATCHED_LENGTH && (kind === "issue" || asksForBehaviour(text));
  const found = matchable
    ? matchCatalogue(kind === "issue" ? { ...request, words: issueWords(text) } : request, query)
    : { gaps: [], settled: [], answered: [] };
  // An issue gives a call two results on purpose: the actual and the expected.
  const contradiction = kind === "prompt" ? findContradiction(request) : undefined;
  const recorded = new Set(ledger.map(({ key }) => key));
  // Rationed before the ledger is applied, so that an answer does not promote the next gap to a question.
  const gaps = ration(contradiction ? [contradiction, ...found.gaps] : found.gaps, query);
  return {
    gaps: gaps.filter(({ key }) => !recorded.has(key) && !found.answered.includes(key)),
    settled: found.settled.filter(({ key }) => !recorded.has(key)),
  };
}
