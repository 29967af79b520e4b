import { Command, CommanderError } from "commander";
import { AskfirstError, isInputError, messageOf } from "../core/errors.ts";
import type { EvalIo } from "../eval/command.ts";
import { packageVersion } from "../package-root.ts";
import { addAgentCommands } from "./agent-commands.ts";
import { addCheckCommand } from "./check-command.ts";
import { addClassCommand } from "./class-command.ts";
import type { GlobalOptions, Perform } from "./context.ts";
import { addConventionsCommand } from "./conventions-command.ts";
import { addDoctorCommand } from "./doctor-command.ts";
import { addGithubCommand } from "./github-command.ts";
import { addGuardCommand } from "./guard-command.ts";
import { addInstallCommands } from "./install-command.ts";
import { addInterviewCommands } from "./interview-commands.ts";
import { addJobsCommand } from "./jobs-command.ts";
import { addLocateCommand } from "./locate-command.ts";
import { addLogCommand } from "./log-command.ts";
import { addLspCommand } from "./lsp-command.ts";
import { addMcpCommand } from "./mcp-command.ts";
import { addMemoryCommand } from "./memory-command.ts";
import { createOutput, EXIT, type Failure } from "./output.ts";
import { safeBlock } from "./safe-text.ts";
import { addServeCommands } from "./serve-command.ts";
import { addStatsCommand } from "./stats-command.ts";
import { addTaskCommands } from "./task-commands.ts";

const EPILOGUE = `
Example:
  askfirst run "add merge_contacts(rows) to contacts.py: drop duplicates, sort by name"

Exit codes: 0 done, 1 failed or findings, 2 wrong usage or input, 3 waiting for an answer.`;

const USAGE_HINTS: Record<string, string> = {
  "commander.excessArguments": "Put text of several words in quotes. ",
  "commander.unknownOption": "Put -- before text that starts with a dash. ",
};

/** Runs one call of the command, and returns its exit code. */
export async function runProgram(args: string[], signal: AbortSignal): Promise<number> {
  const program = createProgram();
  let exitCode: number = EXIT.done;

  const perform: Perform = async (work) => {
    const options = program.opts<GlobalOptions>();
    const output = createOutput(options);
    try {
      exitCode = await work({ options, output, signal });
    } finally {
      output.progress.finish();
    }
  };
  addTaskCommands(program, perform);
  addCheckCommand(program, perform);
  addInterviewCommands(program, perform);
  addLocateCommand(program, perform);
  addGuardCommand(program, perform);
  addLogCommand(program, perform);
  addStatsCommand(program, perform);
  addConventionsCommand(program, perform);
  addMemoryCommand(program, perform);
  addAgentCommands(program, perform);
  addMcpCommand(program, perform);
  addLspCommand(program, perform);
  addGithubCommand(program, perform);
  addServeCommands(program, perform);
  addClassCommand(program, perform);
  addJobsCommand(program, perform);
  addInstallCommands(program, perform);
  addDoctorCommand(program, perform);

  try {
    // These load only when named, so that the other commands start fast.
    if (args.includes("eval")) (await import("../eval/command.ts")).addEvalCommand(program, streamsWith(signal));
    else program.command("eval").description("run and compare measurements");
    if (args.includes("train")) (await import("../train/command.ts")).addTrainCommand(program, streamsWith(signal));
    else program.command("train").description("build the data and the heads that decide when to ask");
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.done;
    // Wrong usage can stop the parser before it reaches --json.
    const flags = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
    createOutput({ ...program.opts<GlobalOptions>(), json: flags.includes("--json") }).failure(
      failureOf(error, program),
    );
    const isInput = error instanceof CommanderError || (error instanceof AskfirstError && isInputError(error));
    return isInput ? EXIT.input : EXIT.failed;
  }
}

function createProgram(): Command {
  return new Command("askfirst")
    .description("Asks about what a coding request leaves open, then turns the answer into a tested patch.")
    .version(packageVersion())
    .option("--repo <dir>", "a folder in the repository (default: here)")
    .option("--json", "print one JSON value on standard output")
    .option("--model <name>", "a hub name, a path, anthropic:NAME, openai:NAME, ollama:NAME, or none")
    .option("--endpoint <url>", "the base URL of a hosted model")
    .option("--user <name>", "whose tasks and memory (default: the OS user)")
    .option("--no-sandbox", "run generated code without a sandbox")
    .addHelpText("after", EPILOGUE)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
}

function streamsWith(signal: AbortSignal): EvalIo {
  return {
    stdout: (text) => process.stdout.write(safeBlock(text)),
    stderr: (text) => process.stderr.write(safeBlock(text)),
    env: process.env,
    signal,
  };
}

/** The names of the commands that the arguments chose, outermost first. */
function subcommandsOf(parent: Command): string[] {
  const command = parent.commands.find((each) => each.name() === parent.args[0]);
  return command ? [command.name(), ...subcommandsOf(command)] : [];
}

function failureOf(error: unknown, program: Command): Failure {
  if (error instanceof AskfirstError) return error;
  if (!(error instanceof CommanderError)) {
    if (process.env.ASKFIRST_DEBUG && error instanceof Error) process.stderr.write(`${safeBlock(error.stack ?? "")}\n`);
    const remedy =
      "Run `askfirst doctor`. If it finds nothing, report this with the trace that ASKFIRST_DEBUG=1 prints.";
    return { code: "unexpected", message: messageOf(error), remedy };
  }
  const help = `See \`${["askfirst", ...subcommandsOf(program), "--help"].join(" ")}\`.`;
  const message = error.code === "commander.help" ? "a command is missing" : error.message.replace(/^error: /, "");
  return { code: "invalid_input", message, remedy: `${USAGE_HINTS[error.code] ?? ""}${help}` };
}
