import { packageFile } from "../../package-root.ts";
import { type CatalogueEntry, type Listing, loadCatalogue } from "../catalogue.ts";
import { toWords } from "../cues.ts";
import { readTable, rowOf } from "./table.ts";
import { blend, embed, unit } from "./vectors.ts";

export const MEANINGS_FILE = "meanings.bin";

/** What an entry's own examples and question mean. */
export interface Profile {
  raising: Float32Array[];
  unrelated: Float32Array[];
  question: Float32Array;
  /** What the clear halves say and the vague ones do not, with the readings: how the gap gets settled. */
  settling: Float32Array;
  /** The words that recur in the entry, each with the share of its examples that have it. */
  recurring: Map<string, number>;
}

const profiles = new Map<string, Profile>();

export const stemOf = (word: string): string => word.replace(/(?<=\w{3})(?:ing|ed|es|e|s)$/, "");

export function profileOf(entry: CatalogueEntry): Profile {
  let profile = profiles.get(entry.key);
  if (!profile) {
    profile = readProfile(entry);
    profiles.set(entry.key, profile);
  }
  return profile;
}

function readProfile({ pairs, sample, clear, unrelated, ask, readings, key }: CatalogueEntry): Profile {
  const vague = [...pairs.map(([text]) => text), ...(sample ? [sample] : [])].map(toWords);
  const question = toWords(`${key} ${ask.replace(/\{(?:name|items|cue|number|people)\}/g, "")}`);
  const added = pairs.map(([before, after]) => {
    const had = new Set(toWords(before).split(" "));
    return toWords(after)
      .split(" ")
      .filter((word) => !had.has(word))
      .join(" ");
  });
  const labels = toWords(`${readings.map(([label]) => label).join(" ")} ${clear ?? ""}`);
  const recurring = new Map<string, number>();
  for (const words of [...vague, question]) {
    for (const stem of new Set(words.split(" ").map(stemOf)))
      recurring.set(stem, (recurring.get(stem) ?? 0) + 1 / (vague.length + 1));
  }
  return {
    raising: vague.map(embed),
    unrelated: unrelated.map((text) => embed(toWords(text))),
    question: embed(question),
    settling: blend([...added, labels].map(embed)),
    recurring,
  };
}

/** An entry's meaning as one vector. */
export function meaningOf(entry: CatalogueEntry): Float32Array {
  const { raising, question } = profileOf(entry);
  return blend([...raising, question]);
}

export function listingsByMeaning(): Listing[] {
  return loadCatalogue().index.filter((listing) => listing.in === "functions" || listing.in === "everyday");
}

let meanings: { listing: Listing; meaning: Float32Array }[] | undefined;

/** The entries that are matched by meaning. Stored meanings spare parsing them all; a new entry's is worked out here. */
export function entryMeanings(): NonNullable<typeof meanings> {
  if (meanings) return meanings;
  const stored = readTable(packageFile(`weights/${MEANINGS_FILE}`));
  meanings = listingsByMeaning().map((listing) => {
    const row = rowOf(stored, listing.key);
    return { listing, meaning: row ? unit(new Float32Array(row)) : meaningOf(listing.load()) };
  });
  return meanings;
}
