import type { Command } from "commander";
import type { Colors } from "picocolors/types.js";
import type { LocateOptions } from "../app/api.ts";
import type { Located, TraceSummary } from "../core/types.ts";
import { type Perform, sessionOptionsOf } from "./context.ts";
import { readSource, wholeNumber } from "./input.ts";
import { EXIT } from "./output.ts";
import { safeLine } from "./safe-text.ts";

const LOG_LIMIT = { megabytes: 4, remedy: "Give the part of the log that shows the failure." };
const FRAMES_SHOWN = 8;
/** Further files get one line each. */
const FILES_IN_DETAIL = 3;
const RERUNS: Record<NonNullable<TraceSummary["rerun"]>, string> = {
  broken: "Broken: it failed in every run.",
  flaky: "Flaky: it both failed and passed on the same files.",
  passing: "It passed in every run.",
};

export function addLocateCommand(program: Command, perform: Perform): void {
  program
    .command("locate")
    .description("find the files that a request, an issue or a trace is about; needs no model")
    .argument("[text]", "the text, or - for standard input; optional with --test")
    .option("--test <command>", "run this in the sandbox, say whether it is flaky, and follow its failure")
    .option("--limit <n>", "the most files to list (default: 10)", wholeNumber)
    .action((argument: string | undefined, options: LocateOptions) =>
      perform(async (context) => {
        const text = argument === "-" ? await readSource("-", LOG_LIMIT, context.signal) : (argument ?? "");
        const { locateOnce } = await import("../app/locate.ts");
        const located = await locateOnce(sessionOptionsOf(context), text, options);
        context.output.result(located, renderLocated(located, context.output.colors));
        return EXIT.done;
      }),
    );
}

function renderTrace({ test, assertion, frames, rerun }: TraceSummary): string[] {
  const places = frames
    .slice(0, FRAMES_SHOWN)
    .map(({ path, line, function: name }) => `  at ${path}${line ? `:${line}` : ""}${name ? ` in ${name}` : ""}`);
  const lines = [test && `Failing test: ${test}`, assertion && `  ${assertion}`, ...places, rerun && RERUNS[rerun]];
  return lines.flatMap((line) => (line ? [safeLine(line)] : []));
}

function renderLocated({ files, trace }: Located, colors: Colors): string[] {
  const summary = trace ? renderTrace(trace) : [];
  const listed = files.flatMap(({ path, score, reasons, snippets, tests }, rank) => {
    const heading = `${`${Math.round(score * 100)}%`.padStart(4)}  ${colors.bold(safeLine(path))}`;
    if (rank >= FILES_IN_DETAIL) return [`${heading}  ${colors.dim(safeLine(reasons[0] ?? ""))}`];
    const details = [
      reasons.join("; "),
      ...snippets.map(({ id, from, to, symbol }) => `${id}  lines ${from}-${to}${symbol ? `  ${symbol}` : ""}`),
      ...(tests.length > 0 ? [`tests: ${tests.join(", ")}`] : []),
    ];
    return [heading, ...details.map((line) => `      ${colors.dim(safeLine(line))}`)];
  });
  const nothing = trace?.rerun === "passing" ? [] : ["No file matches. Name a function, a file or an error message."];
  return [
    ...summary,
    ...(summary.length > 0 && listed.length > 0 ? [""] : []),
    ...(listed.length > 0 ? listed : nothing),
  ];
}
