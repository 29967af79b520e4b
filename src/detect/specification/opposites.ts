// Families of words among which a specification has to choose.
import type { GapType } from "../../core/types.ts";

const FAMILIES: [GapType, string][] = [
  [
    "comparison_rules",
    "largest smallest biggest greatest highest lowest maximum minimum max min most least maximal minimal median",
  ],
  ["comparison_rules", "larger smaller bigger greater less more fewer higher lower above below longer shorter"],
  ["comparison_rules", "longest shortest closest farthest nearest furthest deepest shallowest"],
  ["comparison_rules", "ascending descending increasing decreasing increasingly decreasingly"],
  ["comparison_rules", "same different equal unequal distinct unique duplicate duplicated repeated identical common"],
  ["indices_ranges", "first last second third middle beginning start end next previous"],
  ["indices_ranges", "left right leftmost rightmost top bottom up down forward backward forwards backwards"],
  ["indices_ranges", "inclusive exclusive including excluding include exclude included excluded inside outside"],
  ["indices_ranges", "index indices value values position positions key keys row rows column columns"],
  ["ordering_atomicity", "before after earliest latest oldest newest recent"],
  ["behavior", "even odd prime composite"],
  ["behavior", "positive negative"],
  ["behavior", "sum product difference mean average count quotient max min median"],
  [
    "behavior",
    "add subtract multiply divide added subtracted multiplied divided increment decrement incremented decremented increase decrease",
  ],
  ["behavior", "square cube squares cubes squared cubed"],
  ["behavior", "keep remove ignore delete keeps removes kept removed insert replace"],
  ["behavior", "with without"],
  ["behavior", "all any some none every"],
  ["behavior", "encode decode encoded decoded encrypt decrypt"],
  ["behavior", "sorted unsorted reversed original"],
  ["collection_semantics", "union intersection"],
  ["string_localization", "uppercase lowercase upper lower"],
  ["string_localization", "vowel vowels consonant consonants"],
  ["string_localization", "prefix suffix prefixes suffixes substring substrings subsequence"],
  ["numerical_precision", "floor ceiling ceil absolute relative"],
  ["output_format", "binary decimal hexadecimal octal roman"],
  ["units", "seconds minutes hours days milliseconds degrees radians celsius fahrenheit"],
];

const families = FAMILIES.map(([type, words]) => ({ type, words: new Set(words.split(" ")) }));

/** The kind of choice between two lower-case words, if they are rivals. */
export function rivalry(a: string, b: string): GapType | undefined {
  return a === b ? undefined : families.find(({ words }) => words.has(a) && words.has(b))?.type;
}

export function isDeciding(word: string): boolean {
  return families.some(({ words }) => words.has(word));
}
