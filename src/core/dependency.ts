import type { Gap } from "./gap.ts";
import type { Entry } from "./types.ts";

/** Only the guard makes keys that start so, and only the user's answer to one approves a package. */
export const DEPENDENCY_PREFIX = "dependency.";

const APPROVAL = /^(\S+) may be added as a dependency\.$/;
const YES = /^(y|yes|yep|ok|okay|sure|go ahead|(yes,? )?(add|allow|use) it)(,? please)?[.!]?$/i;

export function dependencyKey(name: string): string {
  return `${DEPENDENCY_PREFIX}${name
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "_")
    .replace(/^_/, "")}`;
}

/** Declining comes first, because the first reading is what a skipped question assumes. */
export function dependencyGap(name: string, notes: string[]): Gap {
  const remarks = notes.map((note) =>
    note.replace(/\.$/, "").replace(/^(The|Its|Registry)\b/, (word) => word.toLowerCase()),
  );
  return {
    key: dependencyKey(name),
    type: "dependency",
    text: `May the patch add ${name} as a new dependency${remarks.length > 0 ? ` (${remarks.join("; ")})` : ""}?`,
    readings: [
      { label: "No, do without it", value: `The patch does without ${name}.` },
      { label: "Yes, add it", value: `${name} may be added as a dependency.` },
    ],
    score: 1,
  };
}

/** The option that a typed yes or no stands for. */
export function readYesOrNo({ key, readings }: Gap, typed: string): Gap["readings"][number] | undefined {
  if (!key.startsWith(DEPENDENCY_PREFIX)) return undefined;
  return /^(n|no|nope)[.!]?$/i.test(typed) ? readings[0] : YES.test(typed) ? readings[1] : undefined;
}

export function approvedPackages(ledger: Entry[]): string[] {
  return ledger
    .filter(({ key, source }) => key.startsWith(DEPENDENCY_PREFIX) && source === "answer")
    .flatMap(({ value }) => APPROVAL.exec(value)?.[1] ?? []);
}
