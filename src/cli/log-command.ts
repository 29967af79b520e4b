import type { Command } from "commander";
import type { Colors } from "picocolors/types.js";
import type { LogOptions } from "../app/api.ts";
import type { LogEntry, TaskLog } from "../core/types.ts";
import { type Context, type Perform, withSession } from "./context.ts";
import { nameOf, readSource } from "./input.ts";
import { EXIT } from "./output.ts";
import { safeLine } from "./safe-text.ts";

const EXPORT_LIMIT = { megabytes: 256, remedy: "Give a file that `askfirst log TASK --json` wrote." };
const LONGEST_SUMMARY = 200;

type Flags = LogOptions & { verify?: string };
type Payload = NonNullable<LogEntry["payload"]>;

export function addLogCommand(program: Command, perform: Perform): void {
  program
    .command("log")
    .description("list a task's model calls, sandbox runs and answers, and check that the record is whole")
    .argument("[task]", "the task's id")
    .option("--verify <file>", "check a log that was exported with --json, instead of a task's")
    .option("--head <hash>", "a head that you noted earlier, which the log must still hold")
    .option("--erase", "erase the payloads for good; the events and their chain stay")
    .action((id: string | undefined, flags: Flags, command: Command) => {
      if ((id === undefined) === (flags.verify === undefined)) command.error("give either a task or --verify");
      if (flags.erase && id === undefined) command.error("--erase takes a task");
      return perform(async (context) => {
        const log = await logOf(context, id ?? "", flags);
        context.output.result(log, renderLog(log, context.output.colors));
        return log.intact ? EXIT.done : EXIT.failed;
      });
    });
}

async function logOf(context: Context, id: string, { verify, ...options }: Flags): Promise<TaskLog> {
  if (verify === undefined) return withSession(context, (session) => session.log(id, options));
  const { verifyExport } = await import("../app/audit.ts");
  return verifyExport(nameOf(verify), await readSource(verify, EXPORT_LIMIT, context.signal), options.head);
}

/** A payload may be of an older release, or tampered with, so no field is relied on. */
function rows(value: unknown): Payload[] {
  return Array.isArray(value)
    ? value.map((row: unknown) => (typeof row === "object" ? { ...row } : { text: row }))
    : [];
}

function seconds(milliseconds: unknown): string {
  return `${(Number(milliseconds) / 1000).toFixed(1)} s`;
}

function ledgerLines(entries: unknown): string[] {
  return rows(entries).map(({ key, value, source }) => `${key} (${source}): ${value}`);
}

/** The event's own line, and those below it. */
function describe(type: string, payload: Payload): string[] {
  const files = rows(payload.files)
    .map(({ text }) => text)
    .join(", ");
  switch (type) {
    case "request":
      return [String(payload.text)];
    case "gaps":
      return [
        `open: ${
          rows(payload.gaps)
            .map(({ key }) => key)
            .join(", ") || "none"
        }; files: ${files || "none"}`,
        ...ledgerLines(payload.entries),
      ];
    case "question":
      return [`${payload.id}: ${payload.text}`];
    case "answer":
      return [`${payload.question}, by ${payload.by} (${payload.kind})`, ...ledgerLines(payload.entries)];
    case "model_prompt":
      return [
        `${payload.purpose}, to ${payload.model} (${payload.destination})`,
        ...rows(payload.snippets).map(
          ({ id, path, from, to, partly }) => `snippet ${id} ${path}:${from}-${to}${partly ? ", in part" : ""}`,
        ),
        ...ledgerLines(payload.ledger).map((line) => `ledger ${line}`),
      ];
    case "model_call": {
      const masked = rows(payload.masked)
        .map(({ text }) => text)
        .join(", ");
      return [`${payload.purpose}, ${seconds(payload.milliseconds)}${masked && `; masked: ${masked}`}`];
    }
    case "sandbox_run": {
      const outcome = payload.ended === "exited" ? (payload.ok ? "passed" : "failed") : payload.ended;
      return [
        `${payload.command}: ${outcome}, ${seconds(payload.milliseconds)}${payload.sandboxed ? "" : ", without a sandbox"}`,
      ];
    }
    case "patch":
      return [`${payload.status}: ${files}`];
    default:
      return [String(payload.message ?? payload.untested ?? payload.key ?? (payload.by ? `by ${payload.by}` : files))];
  }
}

function renderLog({ events, head, problem }: TaskLog, colors: Colors): string[] {
  const short = (text: string): string =>
    safeLine(text.length > LONGEST_SUMMARY ? `${text.slice(0, LONGEST_SUMMARY)}…` : text);
  const lines = events.flatMap(({ at, type, payload }, index) => {
    const [summary = "", ...details] = payload === null ? ["(erased)"] : describe(type, payload);
    const lead = `${String(index + 1).padStart(3)}  ${colors.dim(safeLine(at.replace(/\.\d+Z$/, "Z")))}  ${safeLine(type).padEnd(12)}`;
    return [
      `${lead}  ${short(summary)}`.trimEnd(),
      ...details.map((line) => `${" ".repeat(41)}${colors.dim(short(line))}`),
    ];
  });
  const verdict =
    problem === undefined
      ? `The chain is intact. Its head is ${safeLine(head)}.`
      : `${colors.red("The log was altered.")} ${problem}`;
  return [...lines, "", verdict];
}
