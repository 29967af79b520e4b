import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { buildExamples } from "../../train/data/examples.ts";
import { type Example, groupBy } from "../../train/example.ts";
import { withCachedModels } from "../cached-models.ts";
import { invitedToAsk } from "../invited.ts";
import type { EvalIo, EvalOptions, Report, SplitPart } from "../options.ts";
import { startResults, writeSummary } from "../results.ts";
import { recordOfRun } from "../run-record.ts";
import { choose, stopIfInterrupted } from "../runner.ts";
import { seededOrder } from "../seeded.ts";
import { headPolicy, type Policy, TRIVIAL } from "./policies.ts";
import { type Decided, type Figures, figuresOf, renderSet } from "./report.ts";
import { measuredSets } from "./sets.ts";
import { describeSpeed, measureSpeed } from "./speed.ts";
import { type HeadOptions, unseenHeads, withChosenEncoder } from "./unseen-heads.ts";

interface Options extends EvalOptions, HeadOptions {
  sets?: string[];
  part: SplitPart;
  located?: string;
  /** How many rows of each set the model is invited to ask about. */
  invited: number;
}

/** Each set's decisions, by policy. */
type Decisions = Map<string, Map<string, Decided[]>>;

export async function evaluateDetect(folder: string, options: Options, io: EvalIo): Promise<Report> {
  const examples = await buildExamples({ benchmarks: folder, located: options.located });
  const sets = choose(await measuredSets(folder, examples, options.part), options.sets, "--sets");
  const out = await startResults(
    "detect",
    sets.map(({ id }) => id),
    options,
    io,
  );
  const decisions: Decisions = new Map(sets.map(({ id }) => [id, new Map()]));

  async function decide(set: string, name: string, policy: Policy, rows: Example[]): Promise<void> {
    const decided = decisions.get(set)?.get(name) ?? [];
    decisions.get(set)?.set(name, decided);
    for (const example of rows) {
      const { id, group, ask: label, types: labelTypes } = example;
      const row = { id, group, label, labelTypes, ...(await policy(example)) };
      stopIfInterrupted(io.signal);
      decided.push(row);
      if (!(name in TRIVIAL))
        await appendFile(join(out, `${set}.jsonl`), `${JSON.stringify({ policy: name, ...row })}\n`);
    }
  }

  for (const { id, rows } of sets)
    for (const [name, policy] of Object.entries(TRIVIAL)) await decide(id, name, policy, rows);
  const encoder = await withChosenEncoder(options, io, async (encoder) => {
    for (const { id, rows, learnt } of sets) {
      io.stderr(`Measuring ${id}. Rows go to ${out}\n`);
      const headsFor = await unseenHeads(rows, examples, { folds: learnt ? options.folds : 1, encoder }, io);
      await decide(id, "instant", (row) => headPolicy(headsFor(row.group), null)(row), rows);
      if (encoder) await decide(id, "with the encoder", (row) => headPolicy(headsFor(row.group), encoder)(row), rows);
    }
    return encoder?.name;
  });

  const run = await withCachedModels(options, io, async (open) => {
    const model = await open(options.model);
    const record = await recordOfRun(model, undefined, io);
    if (!model) return record;
    const invited: Policy = async ({ text }) => {
      const question = await invitedToAsk(model, text, [], io.signal);
      return { score: Number(question !== null), asks: question !== null, question: question ?? undefined };
    };
    for (const { id, rows } of sets) {
      io.stderr(`Inviting ${model.name} to ask about ${id}\n`);
      await decide(id, "invited to ask", invited, balancedSample(rows, options.invited));
    }
    return record;
  });

  const figures = [...decisions].map(([set, policies]): [string, Record<string, Figures>] => [
    set,
    Object.fromEntries([...policies].map(([name, rows]) => [name, figuresOf(rows)])),
  ]);
  const speed = measureSpeed((sets.at(-1)?.rows ?? []).map(({ text }) => text));
  const { part, folds, model } = options;
  const json = { benchmark: "detect", part, folds, encoder, model, sets: Object.fromEntries(figures), speed, run };
  await writeSummary(out, json);
  return { json, table: [...figures.map((each) => renderSet(...each)), describeSpeed(speed)].join("\n\n") };
}

/** As many of each label, since a model's reply is too slow to spend on the common one alone. */
function balancedSample(rows: Example[], count: number): Example[] {
  const byLabel = groupBy(
    seededOrder(rows, 0, ({ id }) => id),
    ({ ask }) => ask,
  );
  return [...byLabel.values()].flatMap((same) => same.slice(0, Math.ceil(count / 2)));
}
