// A worker borrows a run's arms from the run's own command, which stays open, with what it set up, until they are given back.
import { once } from "node:events";
import { Command } from "commander";
import { AskfirstError } from "../../core/errors.ts";
import type { Model } from "../../core/ports.ts";
import { type Meter, meterOf } from "../attempts.ts";
import type { Benchmark, Identified, WorkerIo } from "../benchmark.ts";
import { withOtherModels } from "../open-model.ts";
import type { EvalIo, ModelOptions } from "../options.ts";
import type { ReplyStore } from "../reply-cache.ts";
import { recordOfModel } from "../run-record.ts";
import type { Board, Run } from "./board.ts";
import { digest } from "./identity.ts";

export interface Lender {
  board: Board;
  model: Model;
  options: ModelOptions;
  io: EvalIo;
  addCommands(program: Command, io: EvalIo): void;
}

interface Arms {
  benchmark: Benchmark<Identified>;
  meters: Map<string, Meter>;
}

export interface Loan {
  arms: Promise<Arms>;
  signal: AbortSignal;
  /** Also stops the attempts in hand. */
  giveBack(): Promise<void>;
}

async function requireSameModels(others: Map<string, Model>, { models }: Run): Promise<void> {
  for (const [arm, model] of others) {
    if (digest(await recordOfModel(model)) === models[arm]) continue;
    throw new AskfirstError(
      "invalid_config",
      `${model.name} is another model than the run's.`,
      "Copy the run's there.",
    );
  }
}

export function borrow(id: string, run: Run, { board, model, options, io: base, addCommands }: Lender): Loan {
  const done = new AbortController();
  const shared = board.replies(run.replies);
  const replies: ReplyStore = { load: shared.get, save: shared.set };
  const io = { ...base, signal: done.signal, replies };
  let ended: Promise<unknown> = Promise.resolve();

  const arms = new Promise<Arms>((lent, failed) => {
    const lend: WorkerIo["lend"] = (benchmark) => {
      const named = Object.entries(benchmark.models ?? {}).filter(([arm]) => run.arms.includes(arm));
      return withOtherModels(named, options, io, async (others) => {
        await requireSameModels(others, run);
        if (benchmark.prepare) await benchmark.prepare([...(await board.tasks(id).all()).values()]);
        const common = meterOf(model, replies, run.cache);
        const own = [...others].map(([arm, other]) => [arm, meterOf(other, replies, run.cache)] as const);
        lent({ benchmark, meters: new Map([...run.arms.map((arm) => [arm, common] as const), ...own]) });
        if (!done.signal.aborted) await once(done.signal, "abort");
        throw new AskfirstError("interrupted", "The worker has left this run.", "Nothing needs doing.");
      });
    };
    const program = new Command().exitOverride().option("--json").option("--no-sandbox");
    for (const flag of ["--repo", "--model", "--user", "--profile"]) program.option(`${flag} <value>`);
    program.setOptionValue("endpoint", options.endpoint);
    const workerIo: WorkerIo = { ...io, lend };
    addCommands(program, workerIo);
    ended = program
      .parseAsync(run.args, { from: "user" })
      .then(() => failed(new Error("The run's command has no arms.")), failed);
  });
  return {
    arms,
    signal: done.signal,
    async giveBack() {
      done.abort();
      await ended;
    },
  };
}
