// The catalogue's gaps of specifications, as leads.
import { type CatalogueEntry, loadCatalogue } from "../catalogue.ts";
import { scaled } from "../head/features.ts";
import type { Request } from "../request.ts";
import { lossOf } from "../stakes.ts";
import { questionFor } from "../wording.ts";
import type { Lead, Signs } from "./lead.ts";

const MAX_LEADS = 5;
/** The loss at which the measure of all open entries is full. */
const GREAT_LOSS = 12;

/** `open` is the chance that an entry which is raised and not spoken to is what the text lacks. */
export function recurringSigns(text: string, words: string, open: number): Signs {
  const { cues, index } = loadCatalogue();
  const raised = index
    .filter((listing) => listing.in === "specifications" && cues.has(listing.when, words))
    .map((listing) => listing.load())
    .filter((entry) => !cues.has(entry.unless, words));
  const unsettled = raised.filter((entry) => !cues.has(entry.speaks, words)).sort((a, b) => lossOf(b) - lossOf(a));
  const losses = unsettled.map(lossOf);
  const request: Request = {
    text,
    language: "python",
    signature: null,
    exists: false,
    examples: [],
    name: "",
    prose: words,
    words,
  };
  const leadFor = (entry: CatalogueEntry): Lead => {
    const { key, type, wrong, cost, knows } = entry;
    const readings = entry.readings.map(([label, value]) => ({ label, value }));
    return {
      gap: { key, type, text: questionFor(entry, request, cues), readings },
      stakes: { wrong, cost, knows },
      open,
    };
  };
  return {
    measures: {
      recurringLoss: Math.min(1, losses.reduce((sum, loss) => sum + loss, 0) / GREAT_LOSS),
      recurringWorst: Math.min(1, (losses[0] ?? 0) / (GREAT_LOSS / 3)),
      recurringOpen: unsettled.length / (raised.length + 1),
      recurringSettled: scaled(raised.length - unsettled.length, 10),
    },
    leads: unsettled.slice(0, MAX_LEADS).map(leadFor),
  };
}
