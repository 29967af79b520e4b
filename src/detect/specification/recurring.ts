// The catalogue's gaps of specifications, as leads.
import { type CatalogueEntry, loadCatalogue } from "../catalogue.ts";
import { type Cues, toWords } from "../cues.ts";
import type { Request } from "../request.ts";
import { lossOf } from "../stakes.ts";
import { questionFor } from "../wording.ts";
import { type Lead, QUOTED_WORDS, quotedAround, type Signs } from "./lead.ts";

const MAX_LEADS = 5;
/** The loss at which the measure of all open entries is full. */
const GREAT_LOSS = 12;

/** The words that raised an entry, as the text has them. */
function raisingWords({ when }: CatalogueEntry, sentences: string[], cues: Cues): string | undefined {
  for (const sentence of sentences) {
    const cue = cues.find(when, toWords(sentence))?.match(/\w+/g);
    const found = cue && new RegExp(`\\b${cue.join("[\\W_]{0,8}")}`, "i").exec(sentence);
    if (!found) continue;
    const room = Math.max(0, QUOTED_WORDS - found[0].split(" ").length);
    const before = Math.min(3, room >> 1);
    return quotedAround(sentence, found.index, found.index + found[0].length, before, room - before);
  }
  return undefined;
}

/** `open` is the chance that an entry which is raised and not spoken to is what the text lacks. */
export function recurringSigns(sentences: string[], words: string, open: number): Signs {
  const { cues, index } = loadCatalogue();
  const raised = index
    .filter((listing) => listing.in === "specifications" && cues.has(listing.when, words))
    .map((listing) => listing.load())
    .filter((entry) => !cues.has(entry.unless, words));
  const unsettled = raised.filter((entry) => !cues.has(entry.speaks, words)).sort((a, b) => lossOf(b) - lossOf(a));
  const losses = unsettled.map(lossOf);
  const text = sentences.join("\n");
  // A question takes its nouns from the prose, not from the formats and bounds.
  const prose = toWords(text);
  const request: Request = {
    text,
    language: "python",
    signature: null,
    exists: false,
    examples: [],
    name: "",
    prose,
    words: prose,
  };
  const leadFor = (entry: CatalogueEntry): Lead => {
    const { key, type, wrong, cost, knows } = entry;
    const readings = entry.readings.map(([label, value]) => ({ label, value }));
    const question = questionFor(entry, request, cues);
    const place = question.startsWith("For ") ? undefined : raisingWords(entry, sentences, cues);
    const ask = place ? `For ${place}, ${question.charAt(0).toLowerCase()}${question.slice(1)}` : question;
    return {
      gap: { key, type, text: ask, readings },
      stakes: { wrong, cost, knows },
      open,
    };
  };
  return {
    measures: {
      recurringLoss: Math.min(1, losses.reduce((sum, loss) => sum + loss, 0) / GREAT_LOSS),
      recurringOpen: unsettled.length / (raised.length + 1),
    },
    leads: unsettled.slice(0, MAX_LEADS).map(leadFor),
  };
}
