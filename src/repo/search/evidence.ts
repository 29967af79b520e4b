import type { FileIndex } from "../index/file-index.ts";
import { idfOf } from "./lexical.ts";
import { type Signal, WEIGHTS } from "./weights.ts";

export interface Candidate {
  path: string;
  signals: Partial<Record<Signal, number>>;
  reasons: Partial<Record<Signal, string>>;
  logOdds: number;
}

/** What speaks for each file so far. */
export class Evidence {
  readonly #index: FileIndex;
  readonly #candidates = new Map<string, Candidate>();
  #given = 0;

  constructor(index: FileIndex) {
    this.#index = index;
  }

  /** Of several values for one signal, the highest stands. Files outside the index are passed over. */
  note(path: string, signal: Signal, value: number, reason?: string): void {
    if (!(value > 0)) return;
    let candidate = this.#candidates.get(path);
    if (!candidate) {
      if (!this.#index.byPath.has(path)) return;
      candidate = { path, signals: {}, reasons: {}, logOdds: 0 };
      this.#candidates.set(path, candidate);
    }
    const held = candidate.signals[signal] ?? 0;
    if (value <= held) return;
    candidate.signals[signal] = value;
    candidate.logOdds += (value - held) * WEIGHTS[signal];
    if (reason !== undefined) candidate.reasons[signal] = reason;
  }

  /** Notes sums of term weights, as shares of the best source file's. */
  noteScaled(signal: Signal, scores: Map<string, number>, reason?: string): void {
    const { files, byPath } = this.#index;
    let best = 0;
    for (const [path, score] of scores) if (byPath.get(path)?.kind === "source") best = Math.max(best, score);
    // Without this floor, being the only file with one common word would count as a perfect match.
    const unit = best + idfOf(1, files.length) / 2;
    // Tests echo a report's words by design. A page that fits far better than any source must be able to come first.
    for (const [path, score] of scores)
      this.note(path, signal, Math.min(score / unit, byPath.get(path)?.kind === "test" ? 0.8 : 1.5), reason);
  }

  /** The files that have been noted since the last call. */
  newPaths(): string[] {
    const paths = [...this.#candidates.keys()].slice(this.#given);
    this.#given += paths.length;
    return paths;
  }

  ranked(): Candidate[] {
    return [...this.#candidates.values()].sort((a, b) => b.logOdds - a.logOdds || (a.path < b.path ? -1 : 1));
  }
}
