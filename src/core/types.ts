// The shapes that programs see, in JSON and through the library. Fields are only ever added.

export const GAP_TYPES = [
  "terminology",
  "behavior",
  "edge_cases",
  "indices_ranges",
  "ordering_atomicity",
  "output_format",
  "comparison_rules",
  "units",
  "collection_semantics",
  "numerical_precision",
  "string_localization",
  "contradiction",
  "target",
  "scope",
  "design",
  "repro_steps",
  "expected_behavior",
  "actual_behavior",
  "environment",
  "dependency",
] as const;

export type GapType = (typeof GAP_TYPES)[number];

export interface Question {
  id: string;
  key: string;
  type: GapType;
  text: string;
  options: { label: string; result?: string }[];
  witness?: { input: string };
}

export interface Entry {
  key: string;
  value: string;
  source: "request" | "answer" | "convention" | "memory" | "assumption";
  origin?: string;
  by?: string;
  /** The question, where the value is free text that may not stand without it. */
  question?: string;
}

export interface Verdict {
  decision: "ask" | "act";
  score: number;
  question: Question | null;
  gaps: Question[];
  ledger: Entry[];
}

/** Whose expected values the deciding tests hold. `repository` means tests that were already there. */
export type ValuesFrom = "user" | "model" | "mixed" | "repository";

export interface Patch {
  diff: string;
  status: "verified" | "untested" | "failed";
  explain: string[];
  /** What was shown, or why nothing was. */
  reason: string;
  /** Absent when no test decided the status. */
  valuesFrom?: ValuesFrom;
  files: string[];
}

export interface Task {
  id: string;
  state: "running" | "waiting" | "ready" | "applied" | "failed" | "cancelled";
  request: string;
  question: Question | null;
  ledger: Entry[];
  patch?: Patch;
  error?: { code: string; message: string; remedy: string };
}

export interface Memory {
  id: string;
  key: string;
  value: string;
  scope: "repository";
  /** Ids of the tasks in which the user gave this answer. */
  evidence: string[];
}

/** A slow step. `done` and `total` are bytes, for downloads and imports. */
export interface Progress {
  message: string;
  done?: number;
  total?: number;
}
