import { z } from "zod";
import type { FileChange } from "../../core/change.ts";
import { hasCode } from "../../core/errors.ts";
import { assembleExplain, EXPLAIN_LINES, type ExplainLine, explainProblem } from "../../core/explain.ts";
import type { Example, Gap } from "../../core/gap.ts";
import { clip, fenced } from "../../repo/excerpt.ts";
import { unifiedDiff } from "../diff.ts";
import { disputeOver } from "../dispute.ts";
import { parseEdits } from "../edit-format.ts";
import { changesFromReply } from "../edits.ts";
import type { Author, Draft, Job, Rejection, Runner } from "../job.ts";
import { importRuleFor } from "../packages.ts";
import { askJson, listExamples, prompt } from "../prompting.ts";
import { describeFailure } from "../runner.ts";
import type { Source, SourcedMessage } from "../sources.ts";
import { plainText } from "../text-file.ts";
import { chosenTest } from "../witness/chosen-test.ts";
import { opening, replyTokens, retry, type Shown, settledSoFar, showFile, showsWhole } from "./conversation.ts";
import { latestThatFit, requestedCode } from "./reading.ts";
import { exampleOf } from "./review.ts";

const MAX_READ_ROUNDS = 6;
const OBJECTION = /^\W*TEST IS WRONG\b\W*(.*)/ms;

/** For a capable model: it writes the tests, edits any number of files and explains. */
export function filesAuthor(job: Job): Author {
  const read: Shown[] = [];
  return {
    writeTests: (runner, rejected) => writeTests(job, runner, rejected, read),
    writePatch: (rejected) => writePatch(job, rejected, read),
    dispute: (changes, failure) => unlessBadReply(dispute(job, changes, failure), null),
    explain(changes, shown) {
      const assembled = assembleExplain(
        `Changed ${changes.map(({ path }) => path).join(", ")}.`,
        job.state.ledger,
        shown,
      );
      return job.model.size === "small" ? Promise.resolve(assembled) : unlessBadReply(explain(job, changes), assembled);
    },
  };
}

/** A finished patch is worth more than the reply that was to describe it. */
async function unlessBadReply<Value>(attempt: Promise<Value>, fallback: Value): Promise<Value> {
  try {
    return await attempt;
  } catch (error) {
    if (hasCode(error, "bad_reply", "context_too_small", "reply_cut_off")) return fallback;
    throw error;
  }
}

async function stage(job: Job, content: string, sources: Source[] = []): Promise<SourcedMessage[]> {
  return [...(await opening(job, job.state.plan?.files ?? [])), { role: "user", content, sources }];
}

/** `read` gathers the code that the model has asked to see, for its later tries too. */
async function writeFiles(
  job: Job,
  { purpose, content }: { purpose: string; content: string },
  rejected: Rejection[],
  read: Shown[],
): Promise<Draft | Rejection> {
  const seed = job.state.restarts * 100 + Math.max(0, rejected.length - 1);
  const [path] = job.state.plan?.files ?? [];
  for (let round = 0; ; round++) {
    const pieces = latestThatFit(job, read);
    const shown = prompt("files-read", { code: pieces.map((piece) => piece.text).join("\n\n") });
    const messages = await stage(
      job,
      `${shown}\n\n${content}`.trim(),
      pieces.flatMap(({ sources }) => sources),
    );
    const { text, cutOff, masked } = await job.model.generate(purpose, {
      messages: [...messages, ...retry(job, rejected, purpose === "patch" ? "TEST IS WRONG" : "")],
      maxTokens: replyTokens(job),
      imports: purpose === "patch" ? await importRuleFor(job) : undefined,
      // A greedy model that has failed twice on the same prompt would only do so again.
      ...(seed === 0 ? {} : { temperature: 0.5, seed }),
      // A small model cannot write edits, so it is led into rewriting the file.
      ...(job.model.size === "small" && path ? { prefill: { text: `FILE: ${path}\n\`\`\``, stop: ["\nFILE:"] } } : {}),
    });
    if (cutOff)
      return {
        reply: text,
        problem: "The reply was cut off at the length limit.\nMake a smaller change, with no prose.",
      };
    const requested = await requestedCode(job, text);
    if (requested.length === 0) {
      const wasShown = (file: string, old: string): boolean => showsWhole(messages, file, old);
      return { reply: text, masked, ...(await changesFromReply(text, job.workspace.read, wasShown)) };
    }
    // A piece that is asked for again may have been pushed out, so it becomes the newest.
    const older = read.filter((known) => !requested.some((piece) => piece.text === known.text));
    read.splice(0, read.length, ...older, ...requested);
    if (round === MAX_READ_ROUNDS) {
      return {
        reply: text,
        problem: "The model keeps asking for more code, so contextTokens may be too low.\nWrite the edits now.",
      };
    }
  }
}

async function writeTests(
  job: Job,
  runner: Runner,
  rejected: Rejection[],
  read: Shown[],
): ReturnType<Author["writeTests"]> {
  if (job.model.size === "small") {
    return {
      untestable: "a small model tests only Python and JavaScript functions. Write a test and pass it with --test.",
    };
  }
  const chosen = rejected.length === 0 ? await chosenTest(job, runner) : null;
  if (chosen) return chosen;
  const { examples } = job.state;
  const how = runner.command === undefined ? `${runner.framework}` : `the command \`${runner.command}\``;
  const content = prompt("files-tests", { settled: settledSoFar(job), runner: how });
  const draft = await writeFiles(job, { purpose: "tests", content }, rejected, read);
  if ("problem" in draft) {
    // Advice on how to edit that file would cost a second try, as it may not change at all.
    const taken = parseEdits(plainText(draft.reply)).find(({ path }) => job.workspace.files.includes(path));
    return taken ? { ...draft, problem: `${taken.path} exists already.\nGive the tests a new file name.` } : draft;
  }
  const text = draft.changes.map(({ after }) => after).join("\n");
  const missing = examples.filter((example) => !holds(text, example));
  if (missing.length > 0 && rejected.length === 0) {
    return {
      reply: draft.reply,
      problem: `Test the user's examples too, with exactly these values:\n${listExamples(missing)}`,
    };
  }
  return { ...draft, valuesFrom: missing.length < examples.length ? "mixed" : "model", examples: [] };
}

/** Layout and quotes differ between a question and a test, so only the values are compared. */
function holds(tests: string, { call, expected }: Example): boolean {
  const values = (text: string): string[] => text.match(/[\p{L}\d_]+(\.\d+)?/gu) ?? [];
  const present = new Set(values(tests));
  const hasInput = values(call).every((value) => present.has(value) || !/^\d/.test(value));
  if (expected === null) return hasInput && /raises|throw|reject|panic|err/i.test(tests);
  return hasInput && values(expected).every((value) => present.has(value));
}

async function writePatch(job: Job, rejected: Rejection[], read: Shown[]): ReturnType<Author["writePatch"]> {
  const { tests, options } = job.state;
  const failure = tests ? describeFailure(await job.runTests(tests.changes, tests.selection)) : "";
  const content = prompt("files-patch", {
    settled: settledSoFar(job),
    tests: frozenTests(job),
    failure: failure && fenced(clip(failure, job.model.contextTokens / 4)),
    maxLines: String(options.maxLines),
  });
  const draft = await writeFiles(job, { purpose: "patch", content }, rejected, read);
  const objection = "problem" in draft ? OBJECTION.exec(draft.reply)?.[1] : undefined;
  return objection === undefined ? draft : { reply: draft.reply, objection };
}

function frozenTests({ state }: Job): string {
  return (state.tests?.changes ?? []).map(({ path, after }) => showFile(path, plainText(after ?? ""))).join("\n\n");
}

const disagreement = z.object({
  subject: z.string(),
  input: z.string(),
  testExpects: z.string(),
  patchGives: z.string(),
});

async function dispute(job: Job, changes: FileChange[], failure: string): Promise<Gap | null> {
  const content = prompt("files-dispute", {
    tests: frozenTests(job),
    diff: fenced(unifiedDiff(changes)),
    failure: fenced(failure),
  });
  const { subject, input, testExpects, patchGives } = await askJson(job.model, "account of the disagreement", {
    messages: await stage(job, content),
    shape: disagreement,
    maxTokens: Math.min(1024, replyTokens(job)),
  });
  const [test, patch] = [exampleOf(input, testExpects), exampleOf(input, patchGives)];
  const isUsers = job.state.examples.some(({ call }) => call === test.call);
  if (isUsers || [test.call, test.expected, patch.expected].includes("") || test.expected === patch.expected)
    return null;
  return disputeOver(subject, test, patch, job.state.ledger);
}

async function explain(job: Job, changes: FileChange[]): Promise<ExplainLine[]> {
  const line = z.object({ text: z.string().refine((text) => text.trim() !== ""), keys: z.array(z.string()) });
  const shape = z
    .object({ lines: z.array(line).min(EXPLAIN_LINES.min).max(EXPLAIN_LINES.max) })
    .superRefine(({ lines }, context) => {
      const message = explainProblem(lines, job.state.ledger);
      if (message !== null) context.addIssue({ code: "custom", message });
    });
  const content = prompt("files-explain", {
    request: job.state.request.text,
    settled: settledSoFar(job),
    diff: fenced(unifiedDiff(changes)),
  });
  const maxTokens = Math.min(1024, replyTokens(job));
  return (await askJson(job.model, "explanation", { messages: [{ role: "user", content }], shape, maxTokens })).lines;
}
