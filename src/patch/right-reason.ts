import type { TestRun } from "../core/ports.ts";
import { describeFailure, failedCases } from "./runner.ts";

const MISSING_NAME =
  /cannot import name|has no attribute|does not provide an export named|Named export .* not found|has no exported member/;
const MISSING_MODULE =
  /No module named '([^']+)'|(?:Cannot find (?:module|package)|Failed to (?:load url|resolve import)) ['"]?([^'"\s]+)/;
const UNDEFINED_NAME = /^(?:NameError: name '(\w+)'|ReferenceError: ([\w$]+)) is not defined/;
const MISSING_FIXTURE = /fixture '\w+' not found/;
const BAD_SYNTAX = /\b(SyntaxError|IndentationError|syntax error)\b/;

export interface Expectation {
  /** The text of the new tests. */
  tests: string;
  /** Whether the patch is to create this module. */
  isPlanned(module: string): boolean;
}

/** Why this run on the unpatched code is no proof that the tests look for the change, or null. */
export function wrongReason(run: TestRun, expectation: Expectation): string | null {
  if (run.ended !== "exited") return describeFailure(run);
  const failed = failedCases(run);
  if (run.ok) return "The tests pass without the change, so they show nothing about it.";
  if (failed.length === 0) {
    const isBroken = BAD_SYNTAX.test(run.output) && !MISSING_NAME.test(run.output);
    return isBroken ? `The tests do not parse.\n${describeFailure(run)}` : null;
  }
  const faulty = failed.filter(({ outcome, message }) => isOwnFault(message, outcome === "unloadable", expectation));
  return faulty.length > 0 ? `The tests fail through a fault of their own: ${describeFailure(run, faulty)}` : null;
}

/** The module that an error says cannot be found. */
export function missingModule(message: string): string | undefined {
  return MISSING_MODULE.exec(message)?.slice(1).find(Boolean);
}

function isOwnFault(message: string, unloadable: boolean, { tests, isPlanned }: Expectation): boolean {
  const module = missingModule(message);
  if (module !== undefined) return !isPlanned(module);
  if (unloadable) return !MISSING_NAME.test(message);
  // A name that the tests never use is undefined in the source, which may be the very bug.
  const name = UNDEFINED_NAME.exec(message)?.slice(1).find(Boolean);
  if (name !== undefined) return tests.split(/[^\w$]+/).includes(name);
  return MISSING_FIXTURE.test(message);
}
