import type { Command } from "commander";
import { AskfirstError } from "../core/errors.ts";
import type { EvalIo } from "./options.ts";

const MAX_NUMBER = 1_000_000_000;
export const OUT = "folder for each arm's rows and the summary (default: in the cache folder)";

export function wholeNumber(flag: string, least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= MAX_NUMBER) return Number(text);
    const remedy = `Give a whole number from ${least} to ${MAX_NUMBER}.`;
    throw new AskfirstError("invalid_input", `${flag} cannot be ${JSON.stringify(text)}.`, remedy);
  };
}

export function commaList(text: string): string[] {
  return text.split(",").map((name) => name.trim());
}

/** A flag that is taken in silence would pass for a setting of the run. */
export function warnOfUnused(command: Command, names: string[], why: string, { stderr }: EvalIo): void {
  for (const name of names)
    if (command.getOptionValueSourceWithGlobals(name) === "cli") stderr(`--${name} has no effect ${why}.\n`);
}

export function withRunnerOptions(command: Command, arms: string): Command {
  return command
    .option("--arms <names>", `run only these of ${arms}`, commaList)
    .option("--only <ids>", "run only these tasks, separated by commas", commaList)
    .option("--out <dir>", OUT)
    .option("--workers", "leave the tasks to `askfirst worker --eval`, through the PostgreSQL at DATABASE_URL")
    .option("--no-cache", "call the model again even where its reply is cached");
}
