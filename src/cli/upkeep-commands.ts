import type { Command } from "commander";
import { type Perform, sessionOptionsOf, withSession } from "./context.ts";
import { EXIT } from "./output.ts";
import { renderDiagnoses, renderMemories } from "./render.ts";
import { safeLine } from "./safe-text.ts";

export function addMemoryCommand(program: Command, perform: Perform): void {
  const memory = program.command("memory").description("list or forget remembered answers");

  memory
    .command("list")
    .description("list the answers remembered in this repository")
    .action(() =>
      perform(async (context) => {
        const memories = await withSession(context, (session) => session.memories());
        context.output.result(memories, renderMemories(memories));
        return EXIT.done;
      }),
    );

  memory
    .command("forget")
    .description("forget one answer")
    .argument("<id>", "the memory's id")
    .action((id: string) =>
      perform(async (context) => {
        const remaining = await withSession(context, async (session) => {
          await session.forget(id);
          return session.memories();
        });
        context.output.result(remaining, [`Forgot ${safeLine(id)}.`]);
        return EXIT.done;
      }),
    );
}

export function addDoctorCommand(program: Command, perform: Perform): void {
  program
    .command("doctor")
    .description("say what is missing and how to get it; downloads nothing")
    .action(() =>
      perform(async (context) => {
        const { diagnose } = await import("../app/doctor.ts");
        const checks = await diagnose(sessionOptionsOf(context), process.env);
        const ok = checks.every(({ status }) => status !== "problem");
        context.output.result({ ok, checks }, renderDiagnoses(checks, context.output.colors));
        return ok ? EXIT.done : EXIT.failed;
      }),
    );
}
