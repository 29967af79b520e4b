import { sentenceOf } from "./ledger.ts";
import type { Entry } from "./types.ts";

export const EXPLAIN_LINES = { min: 2, max: 5 } as const;

export interface ExplainLine {
  text: string;
  /** The ledger's keys that this line rests on. */
  keys: string[];
}

function sourceOf(entry: Entry): string {
  const names = { request: "your request", answer: "you", memory: "remembered", assumption: "assumed" };
  return entry.source === "convention" ? (entry.origin ?? "convention") : names[entry.source];
}

/** Why these lines are no valid EXPLAIN, or null. */
export function explainProblem(lines: ExplainLine[], ledger: Entry[]): string | null {
  if (lines.length < EXPLAIN_LINES.min || lines.length > EXPLAIN_LINES.max) {
    return `Write ${EXPLAIN_LINES.min} to ${EXPLAIN_LINES.max} lines.`;
  }
  const cited = lines.flatMap((line) => line.keys);
  const unknown = cited.find((key) => !ledger.some((entry) => entry.key === key));
  if (unknown !== undefined) return `The ledger has no key "${unknown}".`;
  if (ledger.length > 0 && cited.length === 0) return "Cite the ledger's keys that the change rests on.";
  // Only code writes citations, so that none can be made up.
  if (lines.some((line) => /\[[\w.]+: [^\]]*\]/.test(line.text))) return 'Put citations in "keys", not in the text.';
  return null;
}

/** An EXPLAIN that needs no model: what changed, then the decisions, or else what was shown. */
export function assembleExplain(summary: string, ledger: Entry[], shown: string): ExplainLine[] {
  const weighty = (entry: Entry): boolean => entry.source !== "request";
  const decisions = [...ledger.filter(weighty), ...ledger.filter((entry) => !weighty(entry))];
  const room = EXPLAIN_LINES.max - 1;
  const spelledOut = decisions.length > room ? decisions.slice(0, room - 1) : decisions;
  const rest = decisions.slice(spelledOut.length);
  return [
    { text: summary, keys: [] },
    ...spelledOut.map((entry) => ({ text: sentenceOf(entry), keys: [entry.key] })),
    ...(rest.length > 0 ? [{ text: "The ledger holds more decisions.", keys: rest.map(({ key }) => key) }] : []),
    ...(decisions.length === 0 ? [{ text: shown, keys: [] }] : []),
  ];
}

export function renderExplain(lines: ExplainLine[], ledger: Entry[]): string[] {
  return lines.map(({ text, keys }) => {
    const citations = ledger
      .filter(({ key }) => keys.includes(key))
      .map((entry) => `[${entry.key}: ${sourceOf(entry)}]`);
    return `${[text.replace(/\s+/g, " ").trim().replace(/\.$/, ""), ...citations].join(" ")}.`;
  });
}
