import { AskfirstError } from "../../core/errors.ts";
import { createMasker } from "../../guard/mask.ts";
import { clip } from "../../repo/excerpt.ts";
import { filesMentioning } from "../../repo/git.ts";
import { factsOf } from "../../repo/index/entry.ts";
import { isSource } from "../../repo/kinds.ts";
import { nearest } from "../../repo/nearest.ts";
import type { Job } from "../job.ts";
import { entriesThatFit, linesThatFit, mayFind, roomFor, type Shown, showFile } from "./conversation.ts";

const REQUEST = /^\W*(?:\d+[.)]\W*)?(READ|FIND)[*_`]*:(?:\*\*)?[ \t`]*(.+?)[ \t\r`]*$/gm;
const PLACE = /^[\s*`]*(.+?)(?:`?:(\d+)(?: ?[-–] ?(\d+))?)?[\s*`]*$/;
const MAX_REQUESTS_A_REPLY = 8;
const MAX_HITS = 500;
const LINES_AROUND = 20;
const LINE_CHARACTERS = 200;
/** For a piece's heading, its fences and the note of what was left out. */
const FRAME_CHARACTERS = 250;

/** What was asked for, as far as it fits in so many characters. */
type Piece = (room: number) => Shown;

function saying(text: string): Piece {
  return () => ({ text, sources: [] });
}

/** The code that a reply's READ and FIND lines ask for. Empty when it asks for none, or also holds edits. */
export async function requestedCode(job: Job, reply: string): Promise<Shown[]> {
  if (/^\W*(FILE|DELETE):/m.test(reply)) return [];
  const requests = [...reply.matchAll(REQUEST)].filter(([, verb]) => verb === "READ" || mayFind(job));
  const pieces = await Promise.all(
    requests.slice(0, MAX_REQUESTS_A_REPLY).map(([, verb, what = ""]) =>
      (verb === "READ" ? read(job, what) : find(job, what)).catch((error: unknown) => {
        if (error instanceof AskfirstError) return saying(error.message);
        throw error;
      }),
    ),
  );
  if (requests.length > pieces.length)
    pieces.push(saying(`Only the first ${MAX_REQUESTS_A_REPLY} lines of a reply are answered.`));
  return sharing(pieces, roomForReads(job));
}

/** The shortest go first, so that the room they leave goes to the others. */
function sharing(pieces: Piece[], room: number): Shown[] {
  const sized = pieces.map((piece) => ({ piece, shown: piece(room) }));
  let left = room;
  for (const [done, each] of sized.toSorted((a, b) => a.shown.text.length - b.shown.text.length).entries()) {
    const share = left / (sized.length - done);
    if (each.shown.text.length > share) each.shown = each.piece(share - FRAME_CHARACTERS);
    left -= each.shown.text.length;
  }
  return sized.map(({ shown }) => shown);
}

async function read({ workspace }: Job, place: string): Promise<Piece> {
  const [, named = "", first, last] = PLACE.exec(place) ?? [];
  const path = named.replace(/^\.\//, "");
  const text = workspace.files.includes(path) ? await workspace.plain(path) : null;
  if (text === null) return saying(`There is no file ${clip(path, LINE_CHARACTERS)} that you may read.`);
  const lines = text.split("\n");
  if (first !== undefined) {
    const margin = last === undefined ? LINES_AROUND : 0;
    const from = Math.max(Number(first) - margin, 1);
    const to = Math.min(Number(last ?? first) + margin, lines.length);
    return from > to ? saying(`${path} has lines 1-${lines.length}.`) : range(path, lines, from, to);
  }
  // The start of a long file is mostly imports, and does not say where to read on.
  const outline = ((await factsOf(path, text))?.symbols ?? [])
    .filter(({ kind }) => kind !== "value")
    .map(({ name, owner, from, to }) => ({ owner, line: `${owner === null ? "" : " "}${from}-${to} ${name}` }));
  return (room) => {
    if (text.length <= room) return { text: showFile(path, text), sources: [{ path, from: 1, to: lines.length }] };
    if (outline.length === 0) return range(path, lines, 1, lines.length)(room);
    const fitsWhole = outline.map(({ line }) => line).join("\n").length <= room;
    const entries = outline.filter(({ owner }) => fitsWhole || owner === null).map(({ line }) => line);
    const heading = `${path} is too long to show. READ some of its ${lines.length} lines:`;
    return { text: listed(heading, entries, room), sources: [] };
  };
}

function range(path: string, lines: string[], from: number, to: number): Piece {
  return (room) => {
    const kept = linesThatFit(lines.slice(from - 1, to), room);
    const next = from + kept.length;
    const rest = next <= to ? [`[… lines ${next}-${to} left out …]`] : [];
    const sources = kept.length > 0 ? [{ path, from, to: next - 1 }] : [];
    return { text: showFile(`${path}, from line ${from}`, [...kept, ...rest].join("\n")), sources };
  };
}

function listed(heading: string, entries: string[], room: number): string {
  return [heading, ...entriesThatFit(entries, room)].join("\n");
}

/** The lines that hold these whole words: in source files first, and of those in the nearest to the change. */
async function find({ workspace, state, guard }: Job, asked: string): Promise<Piece> {
  const wanted = asked.replace(/^(["'])(.+)\1$/, "$2").slice(0, LINE_CHARACTERS);
  const [longest = ""] = (wanted.match(/\w+/g) ?? []).sort((a, b) => b.length - a.length);
  const mentioning = new Set(await filesMentioning(workspace.root, [longest]));
  const paths = nearest(
    workspace.files.filter((path) => mentioning.has(path)),
    state.plan?.files[0] ?? "",
  ).sort((a, b) => Number(isSource(b)) - Number(isSource(a)));
  const literal = wanted.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(`${/^\w/.test(wanted) ? "\\b" : ""}${literal}${/\w$/.test(wanted) ? "\\b" : ""}`);
  // A line that is cut, or apart from its file, might no longer look like a secret.
  const mask = createMasker(guard.env);
  const hits: { path: string; at: number; entry: string }[] = [];
  for (const path of paths) {
    if (hits.length >= MAX_HITS) break;
    const text = (await workspace.plain(path)) ?? "";
    if (!pattern.test(text)) continue;
    for (const [index, line] of mask(text).split("\n").entries()) {
      const entry = `${path}:${index + 1}: ${line.trim().slice(0, LINE_CHARACTERS)}`;
      if (pattern.test(line)) hits.push({ path, at: index + 1, entry });
    }
  }
  if (hits.length === 0) return saying(`No line holds ${wanted} as whole words. It is plain text, not a pattern.`);
  const entries = hits.map(({ entry }) => entry);
  return (room) => ({
    text: listed(`${hits.length >= MAX_HITS ? "The first lines" : "Lines"} that hold ${wanted}`, entries, room),
    sources: hits.slice(0, linesThatFit(entries, room).length).map(({ path, at }) => ({ path, from: at, to: at })),
  });
}

/** The newest pieces that fit beside the rest of the prompt, in the order in which they were read. */
export function latestThatFit(job: Job, pieces: Shown[]): Shown[] {
  let left = roomForReads(job);
  return pieces
    .toReversed()
    .filter((piece) => {
      left -= piece.text.length;
      return left >= 0;
    })
    .toReversed();
}

function roomForReads(job: Job): number {
  return roomFor(job) / 2;
}
