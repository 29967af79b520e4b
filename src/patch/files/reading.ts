import { AskfirstError } from "../../core/errors.ts";
import { clip, excerptOf } from "../../repo/excerpt.ts";
import type { Job } from "../job.ts";
import { roomFor, type Shown, showFile } from "./conversation.ts";

const READ = /^\W*READ:[\s*`]*(.+?)(?::(\d+)-(\d+))?[\s*`]*$/gm;
const MAX_READS_A_REPLY = 4;

/** The code that a reply's READ lines ask for. Empty when it asks for none, or also holds edits. */
export async function requestedCode(job: Job, reply: string): Promise<Shown[]> {
  if (/^\W*(FILE|DELETE):/m.test(reply)) return [];
  const reads = [...reply.matchAll(READ)].slice(0, MAX_READS_A_REPLY);
  const room = roomForReads(job) / reads.length;
  return Promise.all(
    reads.map(async ([, path = "", from, to]): Promise<Shown> => {
      try {
        const text = job.workspace.files.includes(path) ? await job.workspace.plain(path) : null;
        if (text === null) return { text: `There is no file ${clip(path, 200)} that you may read.`, sources: [] };
        if (from === undefined) {
          const excerpt = excerptOf(text, [], room);
          return { text: showFile(path, excerpt.text), sources: excerpt.shown.map((lines) => ({ path, ...lines })) };
        }
        const lines = text.split("\n").slice(Math.max(Number(from) - 1, 0), Number(to));
        const sources = [{ path, from: Number(from), to: Number(to) }];
        return { text: showFile(`${path}, from line ${from}`, clip(lines.join("\n"), room)), sources };
      } catch (error) {
        if (error instanceof AskfirstError) return { text: error.message, sources: [] };
        throw error;
      }
    }),
  );
}

/** The newest pieces that fit beside the rest of the prompt, in the order in which they were read. */
export function latestThatFit(job: Job, pieces: Shown[]): Shown[] {
  let left = roomForReads(job) * 1.5;
  return pieces
    .toReversed()
    .filter((piece) => {
      left -= piece.text.length;
      return left >= 0;
    })
    .toReversed();
}

function roomForReads(job: Job): number {
  return roomFor(job) / 3;
}
