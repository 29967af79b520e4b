import type { Command } from "commander";
import type { GuardOptions } from "../app/api.ts";
import type { GuardReport } from "../core/types.ts";
import { type Context, type Perform, withSession } from "./context.ts";
import { readSource, wholeNumber } from "./input.ts";
import { EXIT } from "./output.ts";
import { renderFindings } from "./render.ts";
import { safeLine } from "./safe-text.ts";
import { toSarif } from "./sarif.ts";

const DIFF_LIMIT = { megabytes: 64, remedy: "Check it in parts.", keepsLoneReturns: true };

type Flags = Omit<GuardOptions, "diff"> & { sarif?: boolean };

function collectNames(names: string, earlier: string[] = []): string[] {
  return [...earlier, ...names.split(/[\s,]+/).filter((name) => name !== "")];
}

export function addGuardCommand(program: Command, perform: Perform): void {
  program
    .command("guard")
    .description("check a change for new packages, invented names, secrets, risky code and size")
    .argument("[file]", "a unified diff (default: standard input)")
    .option("--staged", "check what is staged for the next commit")
    .option("--allow <packages>", "approve these packages, separated by commas", collectNames)
    .option("--max-lines <n>", "the most lines that the change may have", wholeNumber)
    .option("--no-inspect", "do not load packages in the sandbox to check the names taken from them")
    .option("--sarif", "print SARIF 2.1.0")
    .action((file: string | undefined, flags: Flags, command: Command) => {
      const hasDiff = file !== undefined || (!flags.staged && !process.stdin.isTTY);
      if (hasDiff === Boolean(flags.staged)) command.error("give either a diff or --staged");
      return perform((context) => guard(context, file ?? "-", flags));
    });
}

async function guard(context: Context, file: string, { sarif, ...options }: Flags): Promise<number> {
  const { output, signal } = context;
  const diff = options.staged ? undefined : await readSource(file, DIFF_LIMIT, signal);
  const report = await withSession(context, (session) => session.guard({ ...options, diff }));
  if (sarif) output.json(toSarif(report));
  else output.result(report, [...renderFindings(report.findings, output.colors), ...closing(report, diff)]);
  return report.findings.length > 0 ? EXIT.failed : EXIT.done;
}

function closing({ findings, notChecked }: GuardReport, diff: string | undefined): string[] {
  const isAboutPackage = ({ kind, rule }: GuardReport["findings"][number]): boolean =>
    kind === "dependency" && rule !== "missing-name";
  const advice = [
    findings.some(isAboutPackage) &&
      "To approve a package, pass --allow NAME, or list it under allowPackages in .askfirst.yaml.",
    findings.some((each) => each.kind !== "size" && !isAboutPackage(each)) &&
      'To keep a line as it is, put "askfirst: allow" in a comment on it.',
    findings.length === 0 && (diff?.trim() === "" ? "The diff is empty." : "No findings."),
  ];
  return [...notChecked.map(safeLine), ...advice.filter((line) => line !== false)];
}
