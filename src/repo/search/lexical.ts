import { append } from "../graph/modules.ts";
import type { IndexedFile } from "../index/file-index.ts";
import { type Field, hashOf } from "../index/terms.ts";

const K1 = 1.2;
const B = 0.75;

interface Posting {
  file: IndexedFile;
  count: number;
}

export function idfOf(holders: number, all: number): number {
  return Math.log(1 + (all - holders + 0.5) / (holders + 0.5));
}

/** BM25's weight for a term that occurs `count` times in a text of `relativeLength` times the mean. */
export function saturated(count: number, relativeLength: number): number {
  return (count * (K1 + 1)) / (count + K1 * (1 - B + B * relativeLength));
}

/** The files that hold each of a query's terms, found in one pass over the index. */
export class Postings {
  readonly #files: IndexedFile[];
  readonly #lists = new Map<number, Posting[]>();

  constructor(files: IndexedFile[], wanted: Record<Field, Iterable<string>>) {
    this.#files = files;
    const hashes = new Set(
      (Object.keys(wanted) as Field[]).flatMap((field) => [...wanted[field]].map((term) => hashOf(field, term))),
    );
    // Nearly every term of the index fails this test, which is many times faster than a look-up in the set.
    const sieve = new Uint8Array(2 ** 16);
    for (const hash of hashes) sieve[hash & 0xffff] = 1;
    for (const file of files) {
      const own = file.hashes;
      for (let index = 0; index < own.length; index++) {
        const hash = own[index] ?? 0;
        if (sieve[hash & 0xffff] === 1 && hashes.has(hash))
          append(this.#lists, hash, { file, count: file.counts[index] ?? 0 });
      }
    }
  }

  holders(field: Field, term: string): IndexedFile[] {
    return this.#list(field, term).map(({ file }) => file);
  }

  holds(file: IndexedFile, word: string): boolean {
    return file.hashes.includes(hashOf("word", word));
  }

  /** A term's rarity, times a little for each repeat in the query. */
  weightOf(field: Field, term: string, repeats = 1): number {
    return idfOf(this.#list(field, term).length, this.#files.length) * (1 + Math.log(repeats));
  }

  /** By path. */
  bm25(field: "word" | "symbolWord", terms: Map<string, number>): Map<string, number> {
    const lengthOf = (file: IndexedFile): number => (field === "word" ? file.length : file.symbolLength);
    const sources = this.#files.filter(({ kind }) => kind === "source");
    const typical = sources.length > 0 ? sources : this.#files;
    const mean = typical.reduce((sum, file) => sum + lengthOf(file), 1) / typical.length;
    const scores = new Map<string, number>();
    for (const [term, repeats] of terms) {
      const weight = this.weightOf(field, term, repeats);
      for (const { file, count } of this.#list(field, term))
        scores.set(file.path, (scores.get(file.path) ?? 0) + weight * saturated(count, lengthOf(file) / mean));
    }
    return scores;
  }

  #list(field: Field, term: string): Posting[] {
    return this.#lists.get(hashOf(field, term)) ?? [];
  }
}
