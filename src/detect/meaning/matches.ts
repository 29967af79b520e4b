import { type CatalogueEntry, type Listing, loadCatalogue } from "../catalogue.ts";
import type { Signals } from "../head/logistic.ts";
import { speaksTo } from "../match.ts";
import { entryMeanings, profileOf, stemOf } from "./profiles.ts";
import { dot, embed, vectorOf } from "./vectors.ts";

/** Only this many of the nearest entries have their patterns tried. */
const TRIED = 48;
const KEPT_BY_PATTERN = 6;
const KEPT_BY_MEANING = 3;
const MAX_SENTENCES = 6;
const LEAST_SENTENCE_WORDS = 4;
/** About the length of a telling word's vector. */
const FULL_WEIGHT = 200;

/** An entry that may be about this request, and the evidence that the head weighs. */
export interface Match {
  entry: CatalogueEntry;
  /** Whether the entry is about the request. */
  about: Signals;
  /** Whether the request leaves it open. */
  open: Signals;
}

interface Near {
  listing: Listing;
  nearness: number;
  rank: number;
  cued: boolean;
}

interface Text {
  words: string;
  /** The whole first, and then its longer sentences. */
  vectors: Float32Array[];
  weights: Map<string, number>;
}

const nearest = (vectors: Float32Array[], to: Float32Array): number =>
  vectors.reduce((best, vector) => Math.max(best, dot(vector, to)), 0);

function readText(words: string): Text {
  const sentences = words.split(";").filter((sentence) => sentence.split(" ").length > LEAST_SENTENCE_WORDS);
  const weights = new Map<string, number>();
  for (const word of new Set(words.split(" ")))
    weights.set(stemOf(word), Math.min(1, Math.hypot(...(vectorOf(word) ?? [])) / FULL_WEIGHT));
  return {
    words,
    vectors: [words, ...(sentences.length > 1 ? sentences.slice(0, MAX_SENTENCES) : [])].map(embed),
    weights,
  };
}

/** The entries nearest in meaning to these words, with those that their own patterns confirm first. */
export function findMatches(words: string): Match[] {
  const { cues } = loadCatalogue();
  const text = readText(words);
  const [whole = embed("")] = text.vectors;
  const near = entryMeanings()
    .map(({ listing, meaning }) => ({ listing, nearness: (dot(whole, meaning) + nearest(text.vectors, meaning)) / 2 }))
    .sort((a, b) => b.nearness - a.nearness)
    .slice(0, TRIED)
    .map((each, rank): Near => ({ ...each, rank, cued: cues.has(each.listing.when, words) }));
  const cued = near.filter((each) => each.cued).slice(0, KEPT_BY_PATTERN);
  const kept = [...cued, ...near.slice(0, KEPT_BY_MEANING).filter((each) => !each.cued)];
  return kept.flatMap((each, place): Match[] => {
    const entry = each.listing.load();
    if (cues.has(entry.unless, words)) return [];
    const standing = {
      behindBest: (near[0]?.nearness ?? 0) - each.nearness,
      aboveCrowd: each.nearness - (near[TRIED / 4]?.nearness ?? 0),
      firstCued: Number(each.cued && place === 0),
      rivals: Math.log1p(cued.length),
    };
    return [{ entry, about: { ...aboutSignals(entry, each, text), ...standing }, open: openSignals(entry, text) }];
  });
}

function aboutSignals(entry: CatalogueEntry, { nearness, rank, cued }: Near, text: Text): Signals {
  const { cues } = loadCatalogue();
  const { raising, unrelated, question, recurring } = profileOf(entry);
  const weightOf = (stem: string): number => text.weights.get(stem) ?? 0;
  const shared = [...text.weights].map(([stem, weight]) => weight * (recurring.get(stem) ?? 0) ** 2);
  const parts = entry.when.split(" + ");
  const cueWords = parts.flatMap((part) => cues.find(part, text.words)?.split(" ") ?? []).map(stemOf);
  const slots = entry.ask.match(/\{[^{}]*\|[^{}]*\}/g) ?? [];
  const filled = slots.filter((slot) => slot.split(/[{|} ]/).some((word) => word && text.weights.has(stemOf(word))));
  return {
    cued: Number(cued),
    nearness,
    cuedNearness: cued ? nearness : 0,
    rank: Math.log1p(rank),
    example: Math.max(0, ...raising.map((vector) => nearest(text.vectors, vector))),
    question: nearest(text.vectors, question),
    lookalike: Math.max(0, ...unrelated.map((vector) => nearest(text.vectors, vector))),
    shared: Math.log1p(shared.reduce((sum, value) => sum + value, 0)),
    cueWeight: Math.log1p([...new Set(cueWords)].reduce((sum, stem) => sum + weightOf(stem), 0)),
    cueParts: cued ? Math.log(parts.length) : 0,
    slotsFilled: slots.length === 0 ? 0 : filled.length / slots.length - 0.5,
    length: Math.log(text.weights.size),
    forFunctions: Number(entry.in === "functions"),
    conflict: Number(entry.type === "contradiction" && !cued),
  };
}

function openSignals(entry: CatalogueEntry, text: Text): Signals {
  const { cues } = loadCatalogue();
  const { settling, raising } = profileOf(entry);
  const [whole = settling] = text.vectors;
  const usual = raising.reduce((sum, vector) => sum + dot(vector, settling), 0) / (raising.length || 1);
  const needsNumber = entry.ask.includes("{number}") && !/\d/.test(text.words);
  return {
    spoken: Number(needsNumber || speaksTo(entry, text.words, cues)),
    cued: Number(cues.has(entry.when, text.words)),
    settling: dot(whole, settling),
    settlingUsually: usual,
    raising: nearest(raising, whole),
  };
}
