import { type Command, Option } from "commander";
import type { Service, ServiceHost } from "../app/service.ts";
import { addAblateCommand } from "./ablate/command.ts";
import { addContestCommands } from "./contests/command.ts";
import { commaList, OUT, warnOfUnused, wholeNumber, withRunnerOptions } from "./flags.ts";
import type { EvalIo, EvalOptions, ModelOptions, Report } from "./options.ts";
import { PARTS, VARIANTS } from "./options.ts";
import { addRepobenchCommands } from "./repobench/command.ts";
import { addStatisticsCommands } from "./statistics/command.ts";
import { addSwebenchCommand } from "./swebench/command.ts";
import { addTuningCommand } from "./tuning/command.ts";

export type { EvalIo };

function withHeadOptions(command: Command): Command {
  return command
    .option("--folds <count>", "how many folds the heads are trained by", wholeNumber("--folds", 2), 5)
    .option("--encoder [name]", "also use a model head (default: on the encoder that the shipped one reads)");
}

function partOption(): Option {
  return new Option("--part <name>", "which problems to report on").choices(PARTS).default("held-out");
}

/** What `askfirst worker --eval` runs. */
export async function openEvalService(host: ServiceHost, options: ModelOptions, signal: AbortSignal): Promise<Service> {
  return (await import("./workers/service.ts")).openService(host, { options, signal, addCommands: addEvalCommand });
}

export function addEvalCommand(program: Command, io: EvalIo): void {
  const evaluate = program.command("eval").description("measure askfirst beside the same model without it");
  evaluate.hook("preAction", (command) => warnOfUnused(command, ["profile"], "on eval: set ASKFIRST_PROFILE", io));
  const print = (command: Command, { json, table }: Report): void =>
    io.stdout(`${command.optsWithGlobals<EvalOptions>().json ? JSON.stringify(json) : table}\n`);

  withHeadOptions(withRunnerOptions(evaluate.command("humanevalcomm"), "plain,askfirst"))
    .description("pass rates on HumanEvalComm problems, by their hidden tests")
    .argument("<file>", "the problems, as JSON lines")
    .option("--n <count>", "how many problems", wholeNumber("--n", 1), 30)
    .option("--seed <number>", "decides the order of the problems", wholeNumber("--seed", 0), 0)
    .option("--skip <count>", "leave out this many problems first", wholeNumber("--skip", 0), 0)
    .addOption(new Option("--variant <name>", "which wording of each problem").choices(VARIANTS).default("original"))
    .option("--ask", "let askfirst ask a simulated user, who knows the original")
    .option("--answerer <model>", "a model that plays that user (default: rules)")
    .option("--benchmarks <dir>", "train the heads on this folder, by folds, so that none has seen its problem")
    .action(async (file: string, _options: unknown, command: Command) => {
      const { evaluateHumanEvalComm } = await import("./humanevalcomm/humanevalcomm.ts");
      print(command, await evaluateHumanEvalComm(file, command.optsWithGlobals(), io));
    });

  addAblateCommand(evaluate, io, print);
  addContestCommands(evaluate, io, print);
  addRepobenchCommands(evaluate, io, print);

  withRunnerOptions(evaluate.command("everyday"), "guess,told,askfirst")
    .description("what asking recovers on small tasks that have rival readings")
    .argument("[file]", "the tasks, as YAML (default: the held-out tasks in the package)")
    .action(async (file: string | undefined, _options: unknown, command: Command) => {
      const { evaluateEveryday } = await import("./everyday.ts");
      print(command, await evaluateEveryday(file, command.optsWithGlobals(), io));
    });

  withHeadOptions(
    withRunnerOptions(evaluate.command("questions"), "never,fixed,instant,encoder,invited and the -forced arms"),
  )
    .description("whether the questions are the key ones of ClarifyCodeBench tasks, beside trivial policies")
    .argument("<dir>", "the folder of benchmarks")
    .option("--n <count>", "how many tasks", wholeNumber("--n", 1), 60)
    .option("--seed <number>", "decides the tasks", wholeNumber("--seed", 0), 0)
    .addOption(partOption())
    .option("--judge <model>", "a model that compares questions (default: word vectors)")
    .option("--answerer <model>", "a model that plays the user (default: the answers on record)")
    .action(async (dir: string, _options: unknown, command: Command) => {
      warnOfUnused(command, ["workers"], "on eval questions, which runs on this machine", io);
      const { evaluateQuestions } = await import("./questions/questions.ts");
      print(command, await evaluateQuestions(dir, command.optsWithGlobals(), io));
    });

  withHeadOptions(evaluate.command("detect"))
    .description("how well askfirst tells which texts deserve a question, by folds, beside trivial policies")
    .argument("<dir>", "the folder of benchmarks")
    .option("--sets <names>", "only these of issues,functions,statements,pairs,real", commaList)
    .addOption(partOption())
    .option("--located <file>", "also train on the askfirst rows of `eval locate`")
    .option(
      "--invited <count>",
      "with --model: rows of each set that it is invited to ask about",
      wholeNumber("--invited", 2),
      20,
    )
    .option("--out <dir>", OUT)
    .option("--no-cache", "call the model again even where its reply is cached")
    .action(async (dir: string, _options: unknown, command: Command) => {
      const { evaluateDetect } = await import("./detect/detect.ts");
      print(command, await evaluateDetect(dir, command.optsWithGlobals(), io));
    });

  withRunnerOptions(evaluate.command("memory"), "complete,guess,ask,raw,gated,unasked,stranger,changed")
    .description("what a user's history is worth on their later tasks; with --model none, only what the gate does")
    .argument("[profiles]", "a profile as YAML, or a folder of them (default: the held-out profiles in the package)")
    .option("--n <count>", "how many held-out tasks the model gets", wholeNumber("--n", 1), 60)
    .option("--seed <number>", "decides the cells and the sample", wholeNumber("--seed", 0), 0)
    .option("--no-audit", "with a model: leave out the check of the gate on every task")
    .action(async (path: string | undefined, _options: unknown, command: Command) => {
      const { evaluateMemory } = await import("./memory/memory.ts");
      print(command, await evaluateMemory(path, command.optsWithGlobals(), io));
    });

  addTuningCommand(evaluate, io, print);

  evaluate
    .command("conventions")
    .description("whether the right line of an AGENTS.md closes a gap, and a look-alike does not; needs no model")
    .argument("[file]", "files and their gaps, as JSON lines (default: the held-out ones in the package)")
    .action(async (path: string | undefined, _options: unknown, command: Command) => {
      print(command, await (await import("./memory/conventions.ts")).evaluateConventions(path));
    });

  evaluate
    .command("recall")
    .description("the time of recall, at two sizes of memory")
    .option("--n <count>", "how many memories", wholeNumber("--n", 1), 10_000)
    .option("--times <count>", "how many times as many make the larger size", wholeNumber("--times", 1), 10)
    .action(async (options: { n: number; times: number }, command: Command) => {
      print(command, await (await import("./memory/speed.ts")).evaluateRecall(options, io));
    });

  evaluate
    .command("hook")
    .description("the time of the prompt hook as a whole process, beside node -e 0, and the tokens that it adds")
    .option("--n <count>", "how many prompts", wholeNumber("--n", 1), 200)
    .option("--memories <count>", "how many memories", wholeNumber("--memories", 0), 10_000)
    .action(async (options: { n: number; memories: number }, command: Command) => {
      print(command, await (await import("./hook.ts")).evaluateHook(options, io));
    });

  evaluate
    .command("editor")
    .description("the time from a save to its diagnostic; or, for projects, the notices that their files raise")
    .argument("[repos...]", "git repositories whose Python, JavaScript and TypeScript files are opened and saved")
    .option("--n <count>", "how many saves are timed", wholeNumber("--n", 1), 50)
    .option("--lines <count>", "the length of the file", wholeNumber("--lines", 1), 5000)
    .action(async (dirs: string[], options: { n: number; lines: number }, command: Command) => {
      const { evaluateNotices, evaluateSaves } = await import("./editor/editor.ts");
      print(command, await (dirs.length > 0 ? evaluateNotices(dirs, io) : evaluateSaves(options, io)));
    });

  evaluate
    .command("locate")
    .description("how often the right file comes first on SWE-bench instances, beside plain BM25; needs no model")
    .argument("<file>", "the instances, as JSON lines")
    .requiredOption("--clones <dir>", "holds a clone of each repository, named OWNER__NAME")
    .option(
      "--repos <names>",
      "only these, as OWNER/NAME (default: all that are cloned and were not tuned on)",
      commaList,
    )
    .option("--n <count>", "the most instances", wholeNumber("--n", 1), 300)
    .option("--seed <number>", "decides the sample", wholeNumber("--seed", 0), 0)
    .option("--fit", "fit the ranking's weights, by default on the tuning repositories, and print them")
    .option("--out <dir>", OUT)
    .action(async (file: string, _options: unknown, command: Command) => {
      const { evaluateLocate } = await import("./locate/locate.ts");
      print(command, await evaluateLocate(file, command.optsWithGlobals(), io));
    });

  addSwebenchCommand(evaluate, io, print);

  evaluate
    .command("index")
    .description("the time and memory of indexing and of a query, at two sizes")
    .argument("<repos...>", "repositories to draw source files from")
    .option("--n <count>", "how many files", wholeNumber("--n", 1), 3000)
    .option("--times <count>", "how many copies of them make the larger size", wholeNumber("--times", 1), 10)
    .option("--seed <number>", "decides the files", wholeNumber("--seed", 0), 0)
    .action(async (dirs: string[], _options: unknown, command: Command) => {
      const { evaluateScale } = await import("./locate/scale.ts");
      print(command, await evaluateScale(dirs, command.optsWithGlobals(), io));
    });

  withRunnerOptions(evaluate.command("guard"), "off,on")
    .description("the guard on real projects' imports, or with --prompts on the packages that a model names")
    .argument("[repos...]", "the projects")
    .option("--prompts [file]", "tasks for the model, as YAML (default: those in the package)")
    .option("--n <count>", "how many imports to inject into each project", wholeNumber("--n", 1), 100)
    .option("--seed <number>", "decides the injected imports", wholeNumber("--seed", 0), 0)
    .action(async (dirs: string[], { prompts }: { prompts?: string | true }, command: Command) => {
      if (dirs.length > 0 === (prompts !== undefined)) command.error("give either repositories or --prompts");
      if (prompts === undefined) warnOfUnused(command, ["arms", "only", "workers"], "without --prompts", io);
      else warnOfUnused(command, ["n", "seed"], "with --prompts: choose tasks with --only", io);
      const report =
        prompts === undefined
          ? (await import("./guard/imports.ts")).evaluateImports(dirs, command.optsWithGlobals(), io)
          : (await import("./guard/prompts.ts")).evaluatePrompts(
              prompts === true ? undefined : prompts,
              command.optsWithGlobals(),
              io,
            );
      print(command, await report);
    });

  evaluate
    .command("class")
    .description("the time of the classroom's pages while a class starts, and whether a restart loses an answer")
    .option("--n <count>", "how many students", wholeNumber("--n", 1), 300)
    .option("--seconds <count>", "the time within which they start", wholeNumber("--seconds", 1), 60)
    .action(async (options: { n: number; seconds: number }, command: Command) => {
      print(command, await (await import("./classroom/load.ts")).evaluateLoad(options, io));
    });

  evaluate
    .command("class-questions")
    .description("how often a student's question reaches its field of the rubric; needs no model")
    .argument("[file]", "labelled questions, as JSON lines (default: the held-out ones in the package)")
    .action(async (path: string | undefined, _options: unknown, command: Command) => {
      print(command, await (await import("./classroom/matching.ts")).evaluateMatching(path));
    });

  evaluate
    .command("threads")
    .description("how often the GitHub bot asks on real issues, and how often a maintainer did; needs no model")
    .argument("<file>", "JSON lines of {id, title, body, kind?}")
    .option("--labels <file>", "JSON lines of {id, asked} (default: those in the package, for InEx-Bug)")
    .action(async (file: string, _options: unknown, command: Command) => {
      print(command, await (await import("./triage.ts")).evaluateThreads(file, command.opts()));
    });

  evaluate
    .command("reports")
    .description("the GitHub bot on the labelled issues and replies in the package; needs no model")
    .addOption(partOption())
    .action(async (_options: unknown, command: Command) => {
      print(command, await (await import("./triage.ts")).evaluateReports(command.opts()));
    });

  addStatisticsCommands(evaluate, io, print);

  evaluate
    .command("overhead")
    .description("askfirst's own time and memory, outside the model and the tests")
    .argument("[file]", "everyday tasks, as YAML (default: the development tasks in the package)")
    .option("--n <count>", "how many of the tasks, from the first", wholeNumber("--n", 1), 3)
    .option("--only <ids>", "run these tasks instead, separated by commas", commaList)
    .action(async (file: string | undefined, _options: unknown, command: Command) => {
      const { evaluateOverhead } = await import("./overhead.ts");
      print(command, await evaluateOverhead(file, command.optsWithGlobals(), io));
    });

  // `overhead` starts the command itself, so that what it measures includes the command's start.
  evaluate.command("overhead-child", { hidden: true }).action(async () => {
    const { serveOverheadJob } = await import("./overhead-child.ts");
    await serveOverheadJob(io);
  });
}
