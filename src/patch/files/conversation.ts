import { CORRECTION, sentenceOf } from "../../core/ledger.ts";
import type { Message } from "../../core/ports.ts";
import { clip, excerptOf, fenced } from "../../repo/excerpt.ts";
import { nearest } from "../../repo/nearest.ts";
import { describeTrace } from "../../repo/trace/summary.ts";
import { isTestFile } from "../../testing/files.ts";
import { relatedTests } from "../../testing/related.ts";
import { searchFor } from "../clues.ts";
import type { Job, Rejection } from "../job.ts";
import { listExamples, prompt } from "../prompting.ts";
import type { Source, SourcedMessage } from "../sources.ts";

/** Code averages a little over three characters a token. */
const CHARACTERS_A_TOKEN = 3;
const MAX_CONTEXT_CHARACTERS = 80_000;
const MAX_REPLY_TOKENS = 8192;
const SHARE_FOR_LATER_FILES = 0.35;
const MAX_FOCI = 20;
const FRAMES_SHOWN = 8;
const SAMPLE_TESTS_TRIED = 20;
const DECLARES_TEST = /^[ \t]*(?:(?:async )?def test|func Test|@Test|#\[test|(?:it|test|describe)[ .(])/m;

/** A part of a prompt, and the code that it shows. */
export interface Shown {
  text: string;
  sources: Source[];
}

export function replyTokens({ model }: Job): number {
  return Math.min(MAX_REPLY_TOKENS, Math.floor(model.contextTokens / 5));
}

/** Characters for the repository. The rest of the context is for instructions, tests, one failed try and the reply. */
export function roomFor({ model }: Job): number {
  return Math.min(MAX_CONTEXT_CHARACTERS, Math.floor(model.contextTokens * CHARACTERS_A_TOKEN * 0.35));
}

export function showFile(path: string, text: string): string {
  return `FILE: ${path}\n${fenced(text)}`;
}

/** The first of these lines, each one whole. */
export function linesThatFit(lines: string[], room: number): string[] {
  let left = room;
  const end = lines.findIndex((line) => {
    left -= line.length + 1;
    return left < 0;
  });
  return end < 0 ? lines : lines.slice(0, end);
}

/** The same, with a last line that counts those left out. */
export function entriesThatFit(entries: string[], room: number): string[] {
  const kept = linesThatFit(entries, room);
  return kept.length < entries.length ? [...kept, `[… ${entries.length - kept.length} more …]`] : kept;
}

/** An ablation that narrows the search must not get it back this way. */
export function mayFind({ model, retrieval }: Job): boolean {
  return model.size === "capable" && retrieval === undefined;
}

/** A request's words can look like a file's name, such as `.length`, and then say nothing of where the change goes. */
function anchorOf({ workspace }: Job, paths: string[]): string {
  return paths.find((path) => path.includes("/") || workspace.files.includes(path)) ?? paths[0] ?? "";
}

function listingFor(job: Job, paths: string[], room: number): string {
  const { files } = job.workspace;
  if (job.model.size === "small") return clip(nearest(files, paths[0] ?? "").join("\n"), room);
  return entriesThatFit(nearest(files, anchorOf(job, paths)), room).join("\n");
}

/** The start that all stages share, so that its tokens are read once. */
export async function opening(job: Job, paths: string[]): Promise<SourcedMessage[]> {
  const { workspace, state } = job;
  const { text, selection, failingCommand } = state.request;
  const room = roomFor(job);
  const listing = listingFor(job, paths, room / 8);
  const selected =
    selection && ((await workspace.plain(selection.path)) ?? "").split("\n").slice(selection.from - 1, selection.to);
  const files = await excerpts(job, await withSampleTest(job, paths), room - listing.length);
  const { trace } = await searchFor(job);
  const task = prompt("files-task", {
    listing,
    files: files.map((file) => file.text).join("\n\n"),
    trace: trace?.frames.length ? fenced(describeTrace(trace, FRAMES_SHOWN).join("\n")) : "",
    selection: selected
      ? `${selection.path}, lines ${selection.from} to ${selection.to}:\n${fenced(clip(selected.join("\n"), room / 8))}`
      : "",
    command: failingCommand ?? "",
    request: text,
  });
  return [
    { role: "system", content: `${prompt("files-system")}${mayFind(job) ? `\n\n${prompt("files-find")}` : ""}` },
    {
      role: "user",
      content: task,
      sources: [...files.flatMap(({ sources }) => sources), ...(selection ? [selection] : [])],
    },
    { role: "assistant", content: "I have read the request and the files." },
  ];
}

/** One existing test shows the model how tests import and assert here. */
export async function withSampleTest(job: Job, paths: string[]): Promise<string[]> {
  const { workspace, model } = job;
  if (paths.some((path) => isTestFile(path) && workspace.files.includes(path))) return paths;
  const first = model.size === "small" ? (paths[0] ?? "") : anchorOf(job, paths);
  const extension = first.replace(/^.*\./, ".");
  const tests = workspace.files.filter(
    (path) => isTestFile(path) && path.endsWith(extension) && !/__init__|conftest/.test(path),
  );
  const closest = nearest(tests, first);
  if (model.size === "capable") {
    const related = (await relatedTests(workspace, [first])).filter((path) => path.endsWith(extension));
    // Helpers live among the tests, and often come first.
    for (const path of [...nearest(related, first), ...closest].slice(0, SAMPLE_TESTS_TRIED))
      if (DECLARES_TEST.test((await workspace.plain(path)) ?? "")) return [...paths, path];
  }
  return [...paths, ...closest.slice(0, 1)];
}

/** Each file in turn takes the room that it needs, less a share for those after it. Its best snippets go first. */
async function excerpts(job: Job, paths: string[], room: number): Promise<Shown[]> {
  const { selection } = job.state.request;
  const { passagesIn } = await searchFor(job);
  const texts = await Promise.all(paths.map((path) => job.workspace.plain(path)));
  let left = room;
  return paths.flatMap((path, index) => {
    const text = texts[index];
    if (text === null || text === undefined) return [];
    const later = texts.slice(index + 1).reduce((sum, each) => sum + (each?.length ?? 0), 0);
    const foci = [...(selection?.path === path ? [selection] : []), ...passagesIn(path).slice(0, MAX_FOCI)];
    const excerpt = excerptOf(text, foci, left - Math.min(later, left * SHARE_FOR_LATER_FILES));
    left -= excerpt.text.length;
    return [{ text: showFile(path, excerpt.text), sources: excerpt.shown.map((lines) => ({ path, ...lines })) }];
  });
}

/** Whether these messages hold all of the file. */
export function showsWhole(messages: Message[], path: string, text: string): boolean {
  const shown = showFile(path, text);
  return messages.some(({ content }) => content.includes(shown));
}

export function settledSoFar({ state }: Job): string {
  return prompt("files-ledger", {
    ledger: state.ledger.map((entry) => `- ${entry.key} (${entry.source}): ${sentenceOf(entry)}`).join("\n"),
    corrected: state.ledger.flatMap(({ key, origin }) => (origin === CORRECTION ? key : [])).join(", "),
    precedent: state.ledger
      .flatMap(({ key, precedent }) =>
        precedent
          ? `- ${key}: ${JSON.stringify(precedent.request)}${precedent.code ? `\n${fenced(precedent.code)}` : ""}`
          : [],
      )
      .join("\n"),
    examples: listExamples(state.examples),
  });
}

/** Only the latest failed try is replayed, which bounds the context. With `objection`, the model may dispute the test. */
export function retry(job: Job, rejected: Rejection[], objection = ""): Message[] {
  const last = rejected.at(-1);
  if (!last) return [];
  const share = roomFor(job) / 4;
  return [
    { role: "assistant", content: clip(last.reply.trim(), share) || "(no reply)" },
    { role: "user", content: prompt("files-retry", { problem: clip(last.problem, share), objection }) },
  ];
}
