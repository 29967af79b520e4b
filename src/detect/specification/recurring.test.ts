import { describe, expect, it } from "vitest";
import { loadCatalogue } from "../catalogue.ts";
import { toWords } from "../cues.ts";
import { recurringSigns } from "./recurring.ts";

const entries = loadCatalogue()
  .index.filter((listing) => listing.in === "specifications")
  .map((listing) => listing.load());

const questionOn = (text: string, key: string): string | undefined =>
  recurringSigns([text], toWords(text), 1).leads.find(({ gap }) => gap.key === key)?.gap.text;

describe("the catalogue's gaps of specifications", () => {
  it.each(entries)("asks $key of an open text and not of a settled one", ({ key, pairs }) => {
    for (const [open, settled] of pairs) {
      expect(questionOn(open, key), open).toMatch(/^[A-Z][^{}?]+\?$/);
      expect(questionOn(settled, key), settled).toBeUndefined();
    }
  });
});
