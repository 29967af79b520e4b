import { z } from "zod";
import type { GapType } from "../../core/types.ts";
import { listingsByMeaning } from "../../detect/meaning/profiles.ts";
import { type Example, gapType, type Source } from "../example.ts";
import { readOwn } from "./files.ts";

const pairSchema = z.object({
  id: z.string(),
  vague: z.string(),
  clear: z.string(),
  type: gapType,
  words: z.string().optional(),
});
const conversationSchema = z.object({
  id: z.string(),
  turns: z.array(z.union([z.string(), z.object({ text: z.string(), type: gapType, words: z.string().optional() })])),
});
const matchSchema = z.object({ id: z.string(), fits: z.array(z.string()), misses: z.array(z.string()) });

function pairOf(
  source: Source,
  id: string,
  group: string,
  [vague, clear]: [string, string],
  type: GapType,
  words?: string,
): Example[] {
  return [
    { id: `${id}:vague`, group, source, kind: "prompt", text: vague, ask: true, types: [type], words },
    { id: `${id}:clear`, group, source, kind: "prompt", text: clear, ask: false },
  ];
}

async function readPairs(start: string, source: Source): Promise<Example[]> {
  const rows = await readOwn(start, pairSchema);
  return rows.flatMap(({ id, vague, clear, type, words }) => pairOf(source, id, id, [vague, clear], type, words));
}

async function conversations(): Promise<Example[]> {
  return (await readOwn("conversations", conversationSchema)).flatMap(({ id, turns }) =>
    turns.map((turn, at): Example => {
      const labelled =
        typeof turn === "string"
          ? { text: turn, ask: false }
          : { text: turn.text, ask: true, types: [turn.type], words: turn.words };
      return { id: `${id}:${at + 1}`, group: id, source: "conversations", kind: "prompt", ...labelled };
    }),
  );
}

function catalogueExamples(): Example[] {
  return listingsByMeaning().flatMap(({ key, load }) => {
    const { pairs, unrelated, type } = load();
    return [
      ...pairs.flatMap((pair, at) => pairOf("catalogue", `${key}:${at + 1}`, key, pair, type)),
      ...unrelated.map(
        (text, at): Example => ({
          id: `${key}:unrelated${at + 1}`,
          group: key,
          source: "catalogue",
          kind: "prompt",
          text,
          ask: false,
        }),
      ),
    ];
  });
}

/** Everyday prompts, with the catalogue entries that are known to fit them or not. */
export async function everydayExamples(): Promise<Example[]> {
  const matches = new Map((await readOwn("matches", matchSchema)).map((row) => [row.id, row]));
  const written = [...(await conversations()), ...(await readPairs("requests", "written pairs"))].map((example) => {
    const known = matches.get(example.id) ?? matches.get(example.group);
    return known ? { ...example, fits: known.fits, misses: known.misses } : example;
  });
  return [...written, ...(await readPairs("pairs", "pairs")), ...catalogueExamples()];
}
