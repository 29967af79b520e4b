// What each policy makes of a text.
import { ASK_THRESHOLD } from "../../core/gap.ts";
import type { Encoder } from "../../core/ports.ts";
import type { GapType, Verdict } from "../../core/types.ts";
import { toVerdict } from "../../core/view.ts";
import { detectWith, type Heads } from "../../detect/depths.ts";
import type { Example } from "../../train/example.ts";

export interface Decision {
  score: number;
  asks: boolean;
  /** The type of its first question, asked or not. */
  first?: GapType | undefined;
  types?: Verdict["types"];
  question?: string | undefined;
}

export type Policy = (example: Example) => Decision | Promise<Decision>;

const USUAL_LENGTH = 500;

export const TRIVIAL: Record<string, Policy> = {
  never: () => ({ score: 0, asks: false, types: {} }),
  "always output format": () => ({ score: 1, asks: true, first: "output_format", types: { output_format: 1 } }),
  "shorter means ask": ({ text }) => {
    const score = USUAL_LENGTH / (USUAL_LENGTH + text.length);
    return { score, asks: score >= ASK_THRESHOLD };
  },
};

/** The verdict that `check` would give with these heads. */
export function headPolicy(heads: Heads, encoder: Encoder | null): Policy {
  const detect = detectWith(heads, encoder && (() => Promise.resolve(encoder)));
  return async ({ text, kind, earlier }) => {
    const { score, decision, gaps, types } = toVerdict(await detect({ text, kind, earlier, ledger: [] }));
    return { score, asks: decision === "ask", first: gaps[0]?.type, types, question: gaps[0]?.text };
  };
}
