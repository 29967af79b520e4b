import { readYesOrNo } from "./dependency.ts";
import { AskfirstError } from "./errors.ts";
import type { Gap, Reading } from "./gap.ts";

export type Answer =
  { kind: "option"; reading: Reading } | { kind: "text"; text: string } | { kind: "skip" } | { kind: "stopAsking" };

const SKIP = /^(s|skip|you decide|(i )?(don'?t|do not) (know|care))$/;
const STOP_ASKING = /^(please )?(just do it|stop asking|no (more )?questions)( please)?$/;
const NO_QUESTIONS_IN_REQUEST =
  /(^|[.,;:!(\n-]|\b(and|but|please|so))\s*(just do it|no questions|(don['’]?t|do not) ask( me)?( any)?( questions| anything)?)( please)?\s*([.,;:!)\n]|$)/i;

function simplify(text: string): string {
  return text.toLowerCase().replaceAll("’", "'").replace(/[.!]$/, "").trim();
}

export function forbidsQuestions(request: string): boolean {
  return NO_QUESTIONS_IN_REQUEST.test(request.replace(/[^\S\n]+/g, " ").replace(/\n\s+/g, "\n"));
}

export function readingLabelled(gap: Gap, label: string): Reading | undefined {
  return gap.readings.find((reading) => simplify(reading.label) === simplify(label));
}

export function readAnswer(gap: Gap, typed: string): Answer {
  const text = typed.trim();
  const choices = `Give a number from 1 to ${gap.readings.length}, your own words, or "s" to let askfirst assume.`;
  if (text === "") throw new AskfirstError("invalid_input", "The answer is empty.", choices);

  // One digit is always meant as an option, so a slip of the finger never becomes a requirement.
  const digit = /^(\d)[.)]?$/.exec(text)?.[1];
  const reading =
    digit === undefined ? (readingLabelled(gap, text) ?? readYesOrNo(gap, text)) : gap.readings[Number(digit) - 1];
  if (reading) return { kind: "option", reading };
  if (digit !== undefined) {
    const asValue = `To mean the value itself, write "returns ${digit}" or add its unit.`;
    throw new AskfirstError("invalid_input", `There is no option ${digit}.`, `${choices} ${asValue}`);
  }

  if (SKIP.test(simplify(text))) return { kind: "skip" };
  if (STOP_ASKING.test(simplify(text))) return { kind: "stopAsking" };
  return { kind: "text", text };
}
