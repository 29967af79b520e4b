import type { Signals } from "../head/logistic.ts";
import { lossOf } from "../stakes.ts";
import type { Lead } from "./lead.ts";
import { findStatement } from "./statement/find.ts";
import { statementSigns } from "./statement/signs.ts";
import { findStub } from "./stub/find.ts";
import { stubSigns } from "./stub/signs.ts";

export type { Lead };

export interface Specification {
  /** A function's signature with its documentation, or the statement of a problem or an assignment. */
  form: "stub" | "statement";
  /** Its prose, from `toWords`. */
  words: string;
  /** The head's inputs, each from 0 to 1. */
  measures: Signals;
  /** At least one, best first. */
  leads: Lead[];
}

const MAX_LEADS = 8;

function best(leads: Lead[]): Lead[] {
  const ranked = leads.toSorted((a, b) => b.open * lossOf(b.stakes) - a.open * lossOf(a.stakes));
  return ranked
    .filter(({ gap }, at) => ranked.findIndex((other) => other.gap.key === gap.key) === at)
    .slice(0, MAX_LEADS);
}

/** Null for an everyday request. */
export function readSpecification(written: string): Specification | null {
  const text = written.replace(/\r\n?/g, "\n");
  const stub = findStub(text);
  if (stub) {
    const { measures, leads } = stubSigns(stub);
    return { form: "stub", words: stub.words, measures, leads: best(leads) };
  }
  const statement = findStatement(text);
  if (!statement) return null;
  const { measures, leads } = statementSigns(statement);
  return { form: "statement", words: statement.words, measures, leads: best(leads) };
}
