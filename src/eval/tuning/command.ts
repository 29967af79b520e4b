import { type Command, Option } from "commander";
import { commaList, wholeNumber, withRunnerOptions } from "../flags.ts";
import { type EvalIo, type Report, VARIANTS } from "../options.ts";

export function addTuningCommand(
  evaluate: Command,
  io: EvalIo,
  print: (command: Command, report: Report) => void,
): void {
  const spoilt = VARIANTS.filter((variant) => variant !== "original");
  withRunnerOptions(evaluate.command("tuning"), "base,tuned")
    .description("whether a tuned model asks when it should, beside its base, on problems that it has not seen")
    .argument("<file>", "HumanEvalComm's problems, as JSON lines")
    .requiredOption("--tuned <model>", "the tuned model, such as an adapter's folder")
    .option("--sets <names>", "only these of functions,pairs,code", commaList)
    .option("--n <count>", "how many problems of each set", wholeNumber("--n", 1), 30)
    .option("--seed <number>", "decides the problems", wholeNumber("--seed", 0), 0)
    .option("--skip <count>", "leave out this many problems of each set first", wholeNumber("--skip", 0), 0)
    .addOption(new Option("--variant <name>", "which unclear wording").choices(spoilt).default("1a"))
    .action(async (file: string, _options: unknown, command: Command) => {
      const { evaluateTuning } = await import("./tuning.ts");
      print(command, await evaluateTuning(file, command.optsWithGlobals(), io));
    });
}
