// The catalogue's patterns run over plain words, so that `removeDuplicates`, `remove_duplicates` and prose read alike.

const FILE_NAME = /(?<![\w./-])[\w./-]{1,120}\.(?:py|[cm]?[jt]sx?|go|rs|rb|java|kt|cs|cpp|php|swift|sh|md)\b/g;
const ANY_WORD = String.raw`\w+ `;
const SMALL_WORD = "(a|an|the|all|any|of|list|into|in|to|them|it|out|up|items|values|with|n) ";
const NEGATION =
  /(?:^| )(?:not|no|never|dont|doesnt|isnt|shouldnt|without|instead of|rather than|unless)(?: \w+){0,2} $/;

/** Lower-case words between single spaces, with `;` where a sentence ends. Names of source files are left out. */
export function toWords(text: string): string {
  return text
    .normalize("NFC")
    .replace(FILE_NAME, " ")
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/%/g, " percent ")
    .replace(/-{1,2}>|=>|[→➞]/g, " becomes ")
    .replace(/[.!?](?=\s|$)|[;\n]/g, " ; ")
    .replace(/[^\p{L}\p{M}\p{N};]+/gu, " ")
    .trim();
}

/** Compiles and runs patterns: regular expressions over whole words, with the shorthand in docs/catalogue.md. */
export class Cues {
  readonly #synonyms: Map<string, string>;
  readonly #compiled = new Map<string, RegExp>();

  constructor(synonyms: Map<string, string>) {
    this.#synonyms = synonyms;
  }

  #expand(pattern: string): string {
    return pattern.replace(/\$([a-z]+)/g, (_, name: string) => {
      const synonyms = this.#synonyms.get(name);
      if (synonyms === undefined) throw new Error(`The catalogue has no synonyms named $${name}`);
      return `(${this.#expand(synonyms)})`;
    });
  }

  /** `anyWord` is what the pattern's wildcards may stand for. */
  #regex(pattern: string, anyWord = ANY_WORD): RegExp {
    let regex = this.#compiled.get(anyWord + pattern);
    if (!regex) {
      const source = this.#expand(pattern)
        .replaceAll("*", "[a-z]*")
        .replaceAll(" .. ", String.raw` (\w+ ){0,4}`)
        .replaceAll(ANY_WORD, anyWord)
        .replace(/\((?!\?)/g, "(?:");
      regex = new RegExp(String.raw`\b(?:${source})\b`, "g");
      this.#compiled.set(anyWord + pattern, regex);
    }
    return regex;
  }

  /** Whether every part of the pattern, between ` + `, is somewhere in the words. */
  has(pattern: string | undefined, words: string): boolean {
    return pattern?.split(" + ").every((part) => words.search(this.#regex(part)) >= 0) ?? false;
  }

  /** The words that the pattern's first part matches. */
  find(pattern: string, words: string): string | undefined {
    return words.match(this.#regex(pattern.split(" + ")[0] ?? ""))?.[0];
  }

  isNegated(pattern: string, words: string): boolean {
    return pattern
      .split(" + ")
      .flatMap((part) => [...words.matchAll(this.#regex(part))])
      .some(({ index }) => NEGATION.test(words.slice(Math.max(0, index - 60), index)));
  }

  /** The words that none of the patterns name. A wildcard accounts only for small words. */
  without(patterns: string[], words: string): string[] {
    const marked = words.split("");
    for (const part of patterns.flatMap((pattern) => pattern.split(" + "))) {
      for (const found of words.matchAll(this.#regex(part, SMALL_WORD)))
        marked.fill(" ", found.index, found.index + found[0].length);
    }
    return marked.join("").match(/[^ ;]+/g) ?? [];
  }
}
