import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Message, Model } from "../../core/ports.ts";
import { packageFile } from "../../package-root.ts";
import type { EvalIo, EvalOptions, Report } from "../options.ts";
import { fenced } from "../plain-arm.ts";
import { withGenerate } from "../reply-cache.ts";
import { resultsFolder, startResults, writeSummary } from "../results.ts";
import { recordOfRun } from "../run-record.ts";
import { type Attempt, confinementOf, runBenchmark } from "../runner.ts";
import { withScratchRepo } from "../scratch-repo.ts";
import { seededOrder } from "../seeded.ts";
import { audit, summariseAudit } from "./audit.ts";
import { asUser, liveThrough, PROJECT, play, type Stage } from "./dialogue.ts";
import { generate } from "./generate.ts";
import { type Cell, DIFFICULTIES } from "./inject.ts";
import { summariseArms } from "./report.ts";
import { clarification, type Resolved } from "./resolve.ts";

export const HELD_OUT = "benchmarks/memory/held-out";
const LABELS = "The tasks, the users and their words are model-written, and so model-labelled.";

type Cells = Cell<Resolved>[];
type Case = Resolved & { cell: Cell<Resolved>; stranger?: Cell<Resolved> };
type HistoryOf = (cell: Cell<Resolved>) => Promise<string>;

/** A task from each cell in turn, with the three difficulties in rotation. */
export function sample(cells: Cells, { n, seed }: { n: number; seed: number }): Case[] {
  const ranked = seededOrder(cells, seed, ({ id }) => id).map((cell, at) => {
    const shuffled = seededOrder(cell.heldOut, seed, ({ id }) => id).map((task) => ({ ...task, cell }));
    const first = shuffled
      .filter(({ difficulty }) => difficulty === DIFFICULTIES[at % DIFFICULTIES.length])
      .slice(0, 1);
    return [...new Set([...first, ...shuffled])];
  });
  return (ranked[0] ?? []).flatMap((_task, round) => ranked.flatMap((tasks) => tasks[round] ?? [])).slice(0, n);
}

/** Each earlier task with its clarifications and its final code, and none of the wrong turns. */
function withRawHistory(model: Model, { history }: Cell<Resolved>): Model {
  const earlier = history.flatMap((task): Message[] => [
    {
      role: "user",
      content: [task.request, ...task.habits.map((habit) => clarification(task, habit, "means"))].join("\n"),
    },
    { role: "assistant", content: fenced(task.solutions.means.code) },
  ]);
  return withGenerate(model, ({ messages, ...prompt }, signal) => {
    const start = messages.findIndex(({ role }) => role !== "system");
    return model.generate({ ...prompt, messages: messages.toSpliced(start, 0, ...earlier) }, signal);
  });
}

/** Another user's cell, with the same mechanisms if there is one. */
function strangerTo(cell: Cell<Resolved>, cells: Cells): Cell<Resolved> | undefined {
  const mechanisms = ({ habits }: Cell<Resolved>): string =>
    habits
      .map(({ mechanism }) => mechanism)
      .sort()
      .join();
  const others = seededOrder(cells, cell.id, ({ id }) => id).filter(({ profile }) => profile !== cell.profile);
  return others.find((other) => mechanisms(other) === mechanisms(cell)) ?? others[0];
}

function armsOf(stage: Stage, historyOf: HistoryOf): Record<string, (task: Case, model: Model) => Promise<Attempt>> {
  const attempt = (
    task: Case,
    start: { model: Model; memories?: string },
    script: Parameters<typeof play>[3] = {},
  ): Promise<Attempt> =>
    asUser(stage, start, async (session) => {
      const started = performance.now();
      const dialogue = await play(stage, session, task, { ...script, isScored: true });
      return { passed: dialogue.passed, milliseconds: performance.now() - started, dialogue };
    });
  const options = { onQuestion: "assume" } as const;
  return {
    complete: (task, model) => attempt(task, { model }, { request: task.complete, options }),
    guess: (task, model) => attempt(task, { model }, { options }),
    ask: (task, model) => attempt(task, { model }),
    raw: (task, model) => attempt(task, { model: withRawHistory(model, task.cell) }, { options }),
    gated: async (task, model) => attempt(task, { model, memories: await historyOf(task.cell) }),
    unasked: async (task, model) => attempt(task, { model, memories: await historyOf(task.cell) }, { options }),
    async stranger(task, model) {
      const other = task.stranger;
      return attempt(task, { model, memories: other && (await historyOf(other)) });
    },
    async changed(task, model) {
      const { heldOut } = task.cell;
      const before = heldOut.slice(
        0,
        heldOut.findIndex(({ id }) => id === task.id),
      );
      const memories = await liveThrough(stage, before, { memories: await historyOf(task.cell), era: "changed" });
      return attempt(task, { model, memories }, { era: "changed" });
    },
  };
}

const jsonLines = (rows: object[]): string => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

export async function evaluateMemory(
  path: string | undefined,
  options: EvalOptions & { n: number; seed: number; audit: boolean },
  io: EvalIo,
): Promise<Report> {
  const confinement = confinementOf(options, io);
  // A worker gets its cells with each task, and may lack the profiles.
  const cells = "lend" in io ? [] : await generate(path ?? packageFile(HELD_OUT), options.seed, confinement);
  const settings = { profiles: path ?? HELD_OUT, seed: options.seed, cells: cells.length, labels: "model" };

  return withScratchRepo(PROJECT, async (scratch) => {
    const stage: Stage = { ...confinement, scratch, users: 0, scores: new Map() };
    const histories = new Map<string, string>();
    const historyOf: HistoryOf = async ({ id, history }) => {
      const memories = histories.get(id) ?? (await liveThrough(stage, history));
      histories.set(id, memories);
      return memories;
    };
    const tasks = sample(cells, options).map((task) => ({ ...task, stranger: strangerTo(task.cell, cells) }));
    const summarise = (rows: Parameters<typeof summariseArms>[0]): Report<object> => summariseArms(rows, tasks);
    const benchmark = {
      name: "memory",
      settings,
      arms: armsOf(stage, historyOf),
      tasks: async () => tasks,
      labels: ({ cell }: Case) => ({ cluster: cell.profile }),
      summarise,
    };
    const hasModel = (options.model ?? io.env.ASKFIRST_MODEL)?.toLowerCase() !== "none";
    const scored = hasModel
      ? await runBenchmark(benchmark, options, io)
      : { json: { benchmark: "memory", ...settings, run: await recordOfRun(null, options.seed, io) }, table: "" };
    if (hasModel && !options.audit) return { ...scored, table: `${scored.table}\n\n${LABELS}` };

    io.stderr(`Checking the gate on all ${cells.length} cells.\n`);
    const audited = await audit(stage, cells, historyOf);
    const { json, table } = summariseAudit(audited);
    const summary = { ...(scored.json as object), audit: json };
    const out = hasModel ? resultsFolder("memory", options, io) : await startResults("memory", [], options, io);
    const files = { "cells.jsonl": cells, "audit.jsonl": audited.rows, "traps.jsonl": audited.traps };
    for (const [name, rows] of Object.entries(files)) await writeFile(join(out, name), jsonLines(rows));
    await writeSummary(out, summary);
    return { json: summary, table: [scored.table, table, LABELS].filter(Boolean).join("\n\n") };
  });
}
