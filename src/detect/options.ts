// The questions that each form of text could be asked, with the chance that each is open.
import { loadCatalogue } from "./catalogue.ts";
import type { Judgement } from "./head/head.ts";
import { issueWords } from "./issue-rubric.ts";
import { speaksTo, toGap } from "./match.ts";
import type { Observation } from "./observe.ts";
import type { Option } from "./rank.ts";
import type { Request } from "./request.ts";
import { lossOf } from "./stakes.ts";

/** An entry is asked from this chance that it is about the request and open, and listed from the second. */
const FITS = 0.4;
const LISTED = 0.25;
const FIELD_LISTED = 0.1;
/** How much less likely a field is to be lacking when the report touches on it, or gives no sign of needing it. */
const SPOKEN = 0.3;
const UNCUED = 0.2;
const RARE_TYPE = 0.02;
/** Most stubs are terse and whole, so one is asked about only on a sign in its wording. */
const A_SIGN = 0.2;

export function matchOptions({ matches }: Judgement, request: Request): Option[] {
  const { cues } = loadCatalogue();
  return matches.flatMap(({ match: { entry, open: signals }, about, open }): Option[] => {
    const chance = about * open;
    if (chance < LISTED || signals.spoken) return [];
    const fits = chance >= FITS && lossOf(entry) >= 1;
    return [
      {
        gap: toGap(entry, request, cues),
        stakes: entry,
        open: chance,
        fits,
        cue: cues.find(entry.when, request.words),
      },
    ];
  });
}

export function leadOptions({ types }: Judgement, { leads, form }: Observation): Option[] {
  return leads.map((lead) => ({
    ...lead,
    open: lead.open * Math.sqrt(types[lead.gap.type] ?? RARE_TYPE),
    fits: form !== "stub" || lead.open >= A_SIGN,
  }));
}

export function fieldOptions({ types }: Judgement, request: Request): Option[] {
  const { cues, index } = loadCatalogue();
  const words = issueWords(request.text);
  const options = index
    .filter((listing) => listing.in === "issues")
    .map((listing) => listing.load())
    .filter((entry) => !cues.has(entry.unless, words))
    .map((entry): Option => {
      const signs = (speaksTo(entry, words, cues) ? SPOKEN : 1) * (cues.has(entry.when, words) ? 1 : UNCUED);
      return {
        gap: toGap(entry, request, cues),
        stakes: entry,
        open: signs * (types[entry.type] ?? RARE_TYPE),
        fits: signs === 1 || !cues.has("$nobug", words),
      };
    });
  const likeliest = Math.max(...options.map(({ open }) => open));
  return options.filter(({ open }) => open >= Math.min(FIELD_LISTED, likeliest));
}
