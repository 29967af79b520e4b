import type { Model } from "../../core/ports.ts";
import type { Question } from "../../core/types.ts";
import { readAdapter } from "../../model/adapter.ts";
import { adapterFolderOf } from "../../model/local.ts";
import { parseModelName } from "../../model/name.ts";
import { invitation } from "../../train/chat/prompts.ts";
import { restoredBy } from "../humanevalcomm/author.ts";
import { plainPromptOf } from "../humanevalcomm/problems.ts";
import { questionIn } from "../invited.ts";
import type { EvalIo, EvalOptions, Report } from "../options.ts";
import { attemptPlainly } from "../plain-arm.ts";
import { type Judge, knownPairs, wordJudge } from "../questions/judge.ts";
import { type Attempt, confinementOf, runBenchmark } from "../runner.ts";
import { summariseTuning } from "./report.ts";
import { type Choice, type Request, selectTasks, type Task } from "./tasks.ts";

interface Options extends EvalOptions, Choice {
  tuned: string;
}

/** Enough for a question and its options after a sentence or two. */
const MAX_TOKENS = { small: 96, capable: 400 };
/** A reply that reaches its code has asked nothing, so a local model need not write on. */
const UNTIL_CODE = { text: "", stop: ["```"] };
const OPTION = /^[ \t]*(?:\d[.)]|[-*])[ \t]+(\S.*)$/;
const MAX_OPTIONS = 3;

/** The reply's first question, with the options that are listed right below it. */
function questionOf(reply: string): Question | null {
  const text = questionIn(reply);
  if (text === null) return null;
  const below = reply
    .slice(reply.indexOf(text))
    .split(/\n+/)
    .slice(1, 1 + MAX_OPTIONS);
  const options: Question["options"] = [];
  for (const line of below) {
    const label = OPTION.exec(line)?.[1];
    if (label === undefined || label.includes("?")) break;
    options.push({ label });
  }
  return { id: "q1", key: "invited", type: "behavior", text, options };
}

async function isGood(question: Question, request: Request, judge: Judge): Promise<boolean> {
  if (!request.due) return false;
  if (request.set === "functions") return restoredBy(question, request.key, request.text) !== null;
  return (await judge.agree({ task: request.text, asked: question.text, key: request.key })) >= 0.5;
}

/** It passes by asking when a question is due, and only then. */
async function invite(request: Request, model: Model, judge: Judge, signal: AbortSignal): Promise<Attempt> {
  const started = performance.now();
  const messages = [{ role: "user" as const, content: invitation(request.text) }];
  const { text } = await model.generate({ messages, maxTokens: MAX_TOKENS[model.size], prefill: UNTIL_CODE }, signal);
  const milliseconds = performance.now() - started;
  const question = questionOf(text);
  return {
    passed: (question !== null) === request.due,
    milliseconds,
    reply: text,
    questions: question ? [{ question, answer: "" }] : [],
    ...(request.due && { goodQuestion: question !== null && (await isGood(question, request, judge)) }),
  };
}

/** An adapter is compared with its own base, whatever model is configured, unless --model names another. */
async function baseOf({ model, tuned }: Options): Promise<string | undefined> {
  const name = parseModelName(tuned, undefined);
  const folder = name.kind === "path" ? adapterFolderOf(name.path) : null;
  return model ?? (folder === null ? undefined : (await readAdapter(folder)).base);
}

export async function evaluateTuning(path: string, options: Options, io: EvalIo): Promise<Report> {
  const confinement = confinementOf(options, io);
  const { seed, skip, variant, tuned } = options;
  const judge = wordJudge((await knownPairs()).fitting);
  const attempt = (task: Task, model: Model): Promise<Attempt> =>
    task.set === "code"
      ? attemptPlainly(task.wording, plainPromptOf(task.wording), model, confinement)
      : invite(task, model, judge, io.signal);
  let selected: Task[] = [];

  return runBenchmark<Task>(
    {
      name: "tuning",
      settings: { file: path, seed, skip, variant, tuned, baseline: "base" },
      arms: { base: attempt, tuned: attempt },
      models: { tuned },
      async tasks() {
        selected = await selectTasks(path, options, confinement);
        return selected;
      },
      labels: (task) => ({ cluster: task.cluster, ...(task.set !== "code" && { due: task.due }) }),
      summarise: (rows) => summariseTuning(selected, rows),
    },
    { ...options, model: await baseOf(options) },
    io,
  );
}
