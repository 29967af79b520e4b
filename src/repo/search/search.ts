import type { Located, TraceSummary } from "../../core/types.ts";
import type { Graph } from "../graph/graph.ts";
import { searchableText, symbolsOfEntry } from "../index/entry.ts";
import { termsOf } from "../index/terms.ts";
import { Places } from "../trace/places.ts";
import { summariseTrace } from "../trace/summary.ts";
import { cluesIn } from "./clues.ts";
import { type Candidate, Evidence } from "./evidence.ts";
import { Postings, saturated } from "./lexical.ts";
import {
  definitionKeys,
  type Inquiry,
  noteDefinitions,
  noteFrames,
  noteMentions,
  noteNeighbours,
  notePaths,
  notePhrases,
  notePriors,
  noteTests,
  noteWords,
} from "./signals.ts";
import { type Passage, passagesOf, withoutText } from "./snippets.ts";
import { type Signal, WEIGHTS } from "./weights.ts";

/** Only this many files are read and compared passage by passage. */
const FINALISTS = 12;
/** Words in a function of middling size. */
const TYPICAL_PASSAGE = 200;
const SNIPPETS_A_FILE = 3;
const TESTS_A_FILE = 5;
const REASONS_A_FILE = 4;

export interface Ranked extends Candidate {
  /** The chance that the change goes here. */
  score: number;
}

export interface ScoredPassage extends Passage {
  score: number;
  /** The trace passes through it, or the text names what it defines. */
  isPointedAt: boolean;
}

export interface Search {
  /** Every file that something speaks for, best first. */
  ranked: Ranked[];
  trace: TraceSummary | null;
  /** The passages of a file that bear on the text, best first. */
  passagesIn(path: string): ScoredPassage[];
}

export async function search(graph: Graph, text: string): Promise<Search> {
  const { index } = graph;
  const places = new Places(index.files.map(({ path }) => path));
  const clues = cluesIn(text, places);
  const terms = [...clues.terms.keys()];
  const defines = [...clues.names.keys()].flatMap(definitionKeys);
  const postings = new Postings(index.files, { word: terms, symbolWord: terms, defines });
  const inquiry: Inquiry = { graph, clues, postings, evidence: new Evidence(index) };

  const searches = Promise.all([notePhrases(inquiry), noteDefinitions(inquiry)]);
  for (const note of [noteWords, notePaths, noteMentions, noteFrames]) note(inquiry);
  await searches;
  for (const note of [notePriors, noteTests, noteNeighbours, notePriors]) note(inquiry);

  const scored = new Map<string, ScoredPassage[]>();
  function passagesIn(path: string): ScoredPassage[] {
    if (!scored.has(path)) scored.set(path, scorePassages(inquiry, path));
    return scored.get(path) ?? [];
  }
  const finalists = inquiry.evidence.ranked().slice(0, FINALISTS);
  const best = finalists.map(({ path }): [string, number] => [
    path,
    Math.max(0, ...passagesIn(path).map(({ score }) => score)),
  ]);
  inquiry.evidence.noteScaled("passage", new Map(best));
  return { ranked: withChances(inquiry.evidence.ranked()), trace: summariseTrace(text, places), passagesIn };
}

function scorePassages({ graph, clues, postings }: Inquiry, path: string): ScoredPassage[] {
  const file = graph.index.byPath.get(path);
  if (!file) return [];
  const frames = clues.frames.filter(({ paths }) => paths.includes(path));
  return passagesOf(path, searchableText(graph.index.root, path) ?? "", symbolsOfEntry(file))
    .map((passage) => {
      const terms = termsOf(passage.text);
      const length = [...terms.values()].reduce((sum, count) => sum + count, 0);
      let score = 0;
      for (const [term, count] of terms) {
        const repeats = clues.terms.get(term);
        if (repeats === undefined) continue;
        const weight = postings.weightOf("word", term, repeats) * (clues.titleTerms.has(term) ? 2 : 1);
        score += weight * saturated(count, length / TYPICAL_PASSAGE);
      }
      const name = passage.symbol?.replace(/.*\./, "");
      // A trace from another version has other line numbers, but the same names.
      const isTraced = frames.some(({ line, function: called }) =>
        called && passage.symbol
          ? called.endsWith(name ?? "")
          : line !== null && passage.from <= line && line <= passage.to,
      );
      return { ...passage, score, isPointedAt: isTraced || clues.names.get(name ?? "") === 1 };
    })
    .filter(({ score, isPointedAt }) => score > 0 || isPointedAt)
    .sort((a, b) => b.score * (b.isPointedAt ? 3 : 1) - a.score * (a.isPointedAt ? 3 : 1));
}

function withChances(candidates: Candidate[]): Ranked[] {
  const top = candidates[0]?.logOdds ?? 0;
  const total = candidates.reduce((sum, { logOdds }) => sum + Math.exp(logOdds - top), 0);
  return candidates.map((candidate) => ({ ...candidate, score: Math.exp(candidate.logOdds - top) / total }));
}

/** What adds most to the file's score comes first. */
export function reasonsOf({ signals, reasons }: Candidate): string[] {
  const gain = (signal: Signal): number => (signals[signal] ?? 0) * WEIGHTS[signal];
  const telling = (Object.keys(reasons) as Signal[]).sort((a, b) => gain(b) - gain(a));
  const texts = telling.flatMap((signal) => reasons[signal] ?? []);
  const isRepeat = (text: string, at: number): boolean =>
    texts.some((other, index) => other.startsWith(text) && (other !== text || index < at));
  return texts.filter((text, at) => !isRepeat(text, at)).slice(0, REASONS_A_FILE);
}

export function toLocated(graph: Graph, { ranked, trace, passagesIn }: Search, limit: number): Located {
  const rounded = (chance: number): number => Number(chance.toPrecision(3));
  return {
    files: ranked.slice(0, limit).map((candidate) => ({
      path: candidate.path,
      score: rounded(candidate.score),
      reasons: reasonsOf(candidate),
      snippets: passagesIn(candidate.path)
        .slice(0, SNIPPETS_A_FILE)
        .map(({ score: _score, isPointedAt: _isPointedAt, ...passage }) => withoutText(passage)),
      tests: graph.testsOf(candidate.path).slice(0, TESTS_A_FILE),
    })),
    confidence: rounded(ranked[0]?.score ?? 0),
    trace,
  };
}
