import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { AskfirstError } from "../../core/errors.ts";
import type { Encoder } from "../../core/ports.ts";
import { detectWith } from "../../detect/depths.ts";
import { buildExamples } from "../../train/data/examples.ts";
import { readRows } from "../../train/data/files.ts";
import type { Example } from "../../train/example.ts";
import { type OpenModel, withCachedModels } from "../cached-models.ts";
import { partOf } from "../detect/sets.ts";
import { type HeadOptions, unseenHeads, withChosenEncoder } from "../detect/unseen-heads.ts";
import type { EvalIo, EvalOptions, Report, SplitPart } from "../options.ts";
import { startResults, writeSummary } from "../results.ts";
import { recordOfRun } from "../run-record.ts";
import { choose, stopIfInterrupted } from "../runner.ts";
import { seededOrder } from "../seeded.ts";
import { percent } from "../table.ts";
import { type Asker, askfirst, fixedQuestion, forcedModel, invited, never } from "./askers.ts";
import { type Dialogue, holdDialogue, type KeyedTask } from "./dialogue.ts";
import { agreementOf, knownPairs, modelJudge, wordJudge } from "./judge.ts";
import { type Figures, figuresOf, renderFigures } from "./report.ts";
import { modelUser, recordedUser } from "./user.ts";

interface Options extends EvalOptions, HeadOptions {
  n: number;
  seed: number;
  part: SplitPart;
  judge?: string;
  answerer?: string;
}

/** A model that judges is slow or paid for, so it is checked on fewer pairs. */
const PAIRS_FOR_A_MODEL = 90;

const taskSchema = z
  .object({
    task_id: z.string(),
    question_id: z.string(),
    modified_content: z.string(),
    qa_pairs: z.array(z.object({ question: z.string(), answer: z.string() })).min(1),
  })
  .transform(
    (row): KeyedTask => ({ id: row.task_id, group: row.question_id, text: row.modified_content, keys: row.qa_pairs }),
  );

/** A sample of the tasks that lack something, and the whole statements of their problems. */
async function selectTasks(folder: string, examples: Example[], { part, seed, n }: Options): Promise<KeyedTask[]> {
  const all = partOf(
    await readRows(join(folder, "clarifycodebench/tasks.jsonl"), taskSchema),
    ({ group }) => group,
    part,
  );
  if (all.length < n)
    throw new AskfirstError("invalid_input", `There are ${all.length} such tasks, not ${n}.`, "Lower --n.");
  const tasks = seededOrder(all, seed, ({ id }) => id).slice(0, n);
  const whole = examples.filter(
    ({ source, ask, group }) => source === "statements" && !ask && tasks.some((task) => task.group === group),
  );
  return [...tasks, ...whole.map(({ id, group, text }) => ({ id, group, text, keys: [] }))];
}

type Arms = Record<string, (task: KeyedTask) => Asker>;

async function askfirstArms(
  tasks: KeyedTask[],
  examples: Example[],
  folds: number,
  encoder: Encoder | null,
  io: EvalIo,
): Promise<Arms> {
  const headsFor = await unseenHeads(
    tasks.map((task) => ({ ...task, kind: "prompt" })),
    examples,
    { folds, encoder },
    io,
  );
  const arm =
    (encoded: boolean, forced: boolean): Arms[string] =>
    (task) =>
      askfirst(detectWith(headsFor(task.group), encoded ? async () => encoder : null), forced);
  return {
    instant: arm(false, false),
    "instant-forced": arm(false, true),
    ...(encoder && { encoder: arm(true, false), "encoder-forced": arm(true, true) }),
  };
}

export function evaluateQuestions(folder: string, options: Options, io: EvalIo): Promise<Report> {
  return withChosenEncoder(options, io, (encoder) =>
    withCachedModels(options, io, (open) => measure(folder, { encoder, open }, options, io)),
  );
}

async function measure(
  folder: string,
  { encoder, open }: { encoder: Encoder | null; open: OpenModel },
  options: Options,
  io: EvalIo,
): Promise<Report> {
  const { n, seed, part } = options;
  const examples = await buildExamples({ benchmarks: folder });
  const tasks = choose(await selectTasks(folder, examples, options), options.only, "--only");
  const [model, judging, answering] = [
    await open(options.model),
    await open(options.judge),
    await open(options.answerer),
  ];
  const { fitting, checking } = await knownPairs();
  const judge = judging ? modelJudge(judging, io.signal) : wordJudge(fitting);
  const user = answering ? modelUser(answering, io.signal) : recordedUser;
  const offered: Arms = {
    never: () => never,
    fixed: () => fixedQuestion,
    ...(await askfirstArms(tasks, examples, options.folds, encoder, io)),
    ...(model && { invited: () => invited(model, io.signal), "invited-forced": () => forcedModel(model, io.signal) }),
  };
  const arms = choose(
    Object.entries(offered).map(([id, askerFor]) => ({ id, askerFor })),
    options.arms,
    "--arms",
  );
  const run = await recordOfRun(model, seed, io);
  const out = await startResults(
    "questions",
    arms.map(({ id }) => id),
    options,
    io,
  );

  const figures: Record<string, Figures> = {};
  for (const { id, askerFor } of arms) {
    io.stderr(`${id}: ${tasks.length} tasks. Rows go to ${out}\n`);
    const dialogues: Dialogue[] = [];
    for (const task of tasks) {
      dialogues.push(await holdDialogue(task, askerFor(task), judge, user));
      stopIfInterrupted(io.signal);
      await appendFile(join(out, `${id}.jsonl`), `${JSON.stringify(dialogues.at(-1))}\n`);
    }
    figures[id] = figuresOf(dialogues);
  }
  const { matches, mismatches } = await agreementOf(judge, judging ? checking.slice(0, PAIRS_FOR_A_MODEL) : checking);
  const json = {
    benchmark: "questions",
    n,
    seed,
    part,
    model: model?.name,
    judge: { name: judge.name, matches, mismatches },
    arms: figures,
    run,
  };
  await writeSummary(out, json);
  const judged = `accepts ${percent(matches.rate)} of ${matches.n} known matches and rejects ${percent(mismatches.rate)} of ${mismatches.n} known mismatches`;
  return { json, table: `${renderFigures(figures)}\n\nThe judge, ${judge.name}, ${judged}.` };
}
