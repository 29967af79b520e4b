import { z } from "zod";
import { DEPENDENCY_PREFIX } from "../../core/dependency.ts";
import {
  ASK_THRESHOLD,
  DUE,
  type Example,
  type Findings,
  type Gap,
  hasPrecedent,
  type Reading,
} from "../../core/gap.ts";
import { sentenceOf } from "../../core/ledger.ts";
import type { Plan } from "../../core/state.ts";
import { mayAsk } from "../../core/step.ts";
import { type Entry, GAP_TYPES } from "../../core/types.ts";
import { originOf, type Rule } from "../../memory/conventions/statement.ts";
import { clip, fenced } from "../../repo/excerpt.ts";
import type { Job } from "../job.ts";
import { askJson, prompt } from "../prompting.ts";
import { safePath } from "../text-file.ts";
import { opening, replyTokens, settledSoFar, withSampleTest } from "./conversation.ts";

const MAX_FILES = 12;
const CANDIDATES_SHOWN = 4;
const ASKED = 0.9;
/** The score of a candidate that the model saw and did not ask: too low to be asked or assumed. */
const PASSED_OVER = 0.2;

const key = z
  .string()
  .refine((text) => /^[a-z][a-z\d_]*(\.[a-z\d_]+)*$/.test(text), "Use lower-case words joined by dots.")
  .refine((text) => !text.startsWith(DEPENDENCY_PREFIX), "New packages are asked about later. Leave this out.");
const sentence = z.string().refine((text) => text.trim() !== "" && text.length <= 400, "Write one short sentence.");

const question = z.object({
  key,
  type: z.enum(GAP_TYPES),
  text: sentence,
  input: z.string(),
  options: z
    .array(z.object({ label: sentence, meaning: sentence, result: z.string() }))
    .min(2)
    .max(3),
});

const shape = z
  .object({
    files: z.array(z.string()).max(MAX_FILES),
    decision: z.enum(["ASK", "CODE"]),
    questions: z.array(question).max(1),
    assumptions: z.array(z.object({ key, value: sentence })).max(5),
    untestable: z.string(),
    conventions: z.array(z.object({ key, line: z.string() })).optional(),
    holds: z.array(z.string()).optional(),
    doesNotHold: z.array(z.string()).optional(),
  })
  .refine(
    ({ decision, questions }) => questions.length === (decision === "ASK" ? 1 : 0),
    "ASK takes exactly one question, and CODE none.",
  );

interface Setting {
  failure: string;
  /** The conventions that may bear on the request. */
  rules: Rule[];
  /** Firm memories that may bear on it. */
  doubtful: Entry[];
}

/** A capable model reads the request with the code, and decides ASK or CODE. The catalogue's gaps are its candidates. */
export async function review(
  job: Job,
  found: Findings,
  { plan, ...setting }: Setting & { plan: Plan },
): Promise<Findings & { plan: Plan; doesNotHold: string[] }> {
  const decideOn = async (paths: string[]): Promise<{ reply: z.infer<typeof shape>; files: string[] }> => {
    const reply = await decide(job, found, paths, setting);
    const wanted = await readablePaths(job, reply.files);
    const kept = [job.state.request.selection?.path ?? [], wanted.length > 0 ? [] : paths].flat();
    return { reply, files: [...new Set([...wanted, ...kept])].slice(0, MAX_FILES) };
  };
  let { reply, files } = await decideOn(plan.files);
  // It decided without files that it wants, and one of them may hold the answer.
  const seen = await withSampleTest(job, plan.files);
  if (files.some((path) => job.workspace.files.includes(path) && !seen.includes(path))) {
    ({ reply, files } = await decideOn(files));
  }

  const open = found.gaps.filter(({ key }) => !job.state.ledger.some((entry) => entry.key === key));
  // The user's earlier answer, or a conflict of conventions, is put as it stands.
  const asked = reply.questions.map(gapOf).map((gap) => {
    const offer = open.find((each) => each.key === gap.key && hasPrecedent(each));
    return offer ? { ...offer, score: Math.max(offer.score, ASKED) } : gap;
  });
  const assumed = reply.decision === "CODE" ? reply.assumptions : [];
  // To assume an earlier answer is to say that it bears, and only the user can make it firm.
  const isAssumed = ({ key, readings }: Gap): boolean =>
    mayAsk(job.state) && readings.some(({ source }) => source === "memory") && assumed.some((each) => each.key === key);
  const due = open
    .filter((gap) => hasPrecedent(gap) && (gap.score >= DUE || isAssumed(gap)))
    .filter((gap) => !asked.some(({ key }) => key === gap.key))
    .map((gap) => ({ ...gap, score: Math.max(gap.score, DUE) }));
  const put = [...due, ...asked];
  const isOwn = ({ key }: { key: string }): boolean => !put.some((gap) => gap.key === key);
  const cited = (reply.conventions ?? []).flatMap(({ key, line }): Entry[] => {
    const rule = setting.rules.find((each) => originOf(each) === line);
    return rule ? [{ key, value: rule.text, source: "convention", origin: line }] : [];
  });
  const held = setting.doubtful.filter(({ key }) => reply.holds?.includes(key));
  return {
    doesNotHold: reply.doesNotHold ?? [],
    gaps: [...put, ...open.filter(isOwn).map((gap) => ({ ...gap, score: Math.min(gap.score, PASSED_OVER) }))],
    // The catalogue's reading of the request is left out: this model has the request itself, and reads it better.
    settled: [...cited, ...held, ...assumed.map((entry): Entry => ({ ...entry, source: "assumption" }))].filter(isOwn),
    plan: {
      ...plan,
      files,
      ...(reply.untestable.trim() === "" ? {} : { untestable: reply.untestable.trim() }),
    },
  };
}

async function decide(
  job: Job,
  { gaps }: Findings,
  paths: string[],
  { failure, rules, doubtful }: Setting,
): Promise<z.infer<typeof shape>> {
  const { state } = job;
  const candidates = gaps
    .filter(({ key, score }) => score >= ASK_THRESHOLD / 2 && !doubtful.some((entry) => entry.key === key))
    .slice(0, CANDIDATES_SHOWN)
    .map((gap) => `- ${gap.key}: ${gap.text} (${gap.readings.map(optionShown).join(" / ")})`);
  const unused = rules.filter((rule) => !state.ledger.some(({ origin }) => origin === originOf(rule)));
  const content = prompt("files-review", {
    settled: settledSoFar(job),
    failure: failure && fenced(clip(failure, job.model.contextTokens / 4)),
    candidates: candidates.join("\n"),
    doubtful: doubtful
      .map(
        (entry) =>
          `- ${entry.key}: ${sentenceOf(entry)}${entry.precedent ? ` (for ${JSON.stringify(entry.precedent.request)})` : ""}`,
      )
      .join("\n"),
    remembered: state.ledger.flatMap(({ key, source }) => (source === "memory" ? key : [])).join(", "),
    conventions: unused.map((rule) => `- ${originOf(rule)}: ${JSON.stringify(rule.text)}`).join("\n"),
    types: GAP_TYPES.slice(0, GAP_TYPES.indexOf("design") + 1).join(", "),
    limit: mayAsk(state) ? "" : "No more questions may be asked.",
  });
  const dropped = prompt("witness-dropped", { keys: state.plan?.dropped?.join(", ") ?? "" });
  const isNew = ({ questions }: z.infer<typeof shape>): boolean =>
    questions.every((each) => !state.ledger.some((entry) => entry.key === each.key));
  const sources = unused.filter(({ rank }) => rank >= 0).map(({ path, line }) => ({ path, from: line, to: line }));
  return askJson(job.model, "review", {
    messages: [...(await opening(job, paths)), { role: "user", content: `${content}\n\n${dropped}`.trim(), sources }],
    shape: shape.refine(isNew, "That key is settled in the ledger. Do not ask it again."),
    maxTokens: Math.min(2048, replyTokens(job)),
  });
}

function optionShown({ label, source }: Reading): string {
  return source === "memory" ? `${label} [the user's earlier answer, not yet confirmed for this request]` : label;
}

async function readablePaths({ workspace }: Job, paths: string[]): Promise<string[]> {
  const checked = paths.map(async (path) => {
    const safe = await safePath(workspace.root, path);
    await workspace.read(safe);
    return safe;
  });
  return (await Promise.allSettled(checked)).flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
}

export function exampleOf(input: string, result: string): Example {
  const expected = result.trim().replace(/^returns\s+/i, "");
  return { call: input.trim(), expected: /^(raises?|throws?)\b/i.test(expected) ? null : expected };
}

function gapOf({ key, type, text, input, options }: z.infer<typeof question>): Gap {
  const examples = options.map(({ result }) => exampleOf(input, result));
  const results = new Set(examples.map(({ expected }) => expected));
  const tellsApart = input.trim() !== "" && !results.has("") && results.size === options.length;
  const readings = options.map(({ label, meaning }, index) => {
    const example = examples[index];
    return { label, value: meaning, ...(tellsApart && example ? { example } : {}) };
  });
  return { key, type, text, readings, score: ASKED };
}
