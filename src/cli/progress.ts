import type { Progress } from "../core/types.ts";
import { safeLine } from "./safe-text.ts";

const CLEAR_LINE = "\r\x1b[2K";
const REDRAW_MILLISECONDS = 250;
const BAR_CELLS = 20;

export interface ProgressView {
  update(progress: Progress): void;
  /** Ends the current step, so that other output starts on a fresh line. */
  finish(): void;
}

interface Sink {
  write(text: string): unknown;
  columns?: number;
}

function amountOf({ done, total }: Progress): string {
  if (done === undefined) return "";
  const megabytes = (bytes: number): number => Math.round(bytes / 1e6);
  return total ? `${megabytes(done)} of ${megabytes(total)} MB` : `${megabytes(done)} MB`;
}

function shareOf({ done = 0, total }: Progress, parts: number): number {
  return total ? Math.max(0, Math.min(parts, Math.floor((done / total) * parts))) : 0;
}

/** For logs: a line for each step, and for each tenth of a download. */
export function plainProgress(sink: Sink): ProgressView {
  let last = "";
  return {
    update(progress) {
      const stage = `${shareOf(progress, 10)} ${progress.message}`;
      if (stage === last) return;
      last = stage;
      const amount = amountOf(progress);
      sink.write(`${safeLine(progress.message)}${amount && ` (${amount})`}\n`);
    },
    finish() {
      last = "";
    },
  };
}

/** For terminals: the current step is redrawn in place. Past steps stay, because some of them are notices. */
export function liveProgress(sink: Sink, dim: (text: string) => string): ProgressView {
  let current: { progress: Progress; since: number; timer: NodeJS.Timeout } | null = null;

  function elapsed(since: number): string {
    const seconds = Math.floor((Date.now() - since) / 1000);
    return seconds > 0 ? ` ${seconds}s` : "";
  }

  function draw(): void {
    if (!current) return;
    const { progress, since } = current;
    const bar = progress.total ? ` [${"#".repeat(shareOf(progress, BAR_CELLS)).padEnd(BAR_CELLS, ".")}]` : "";
    const amount = amountOf(progress);
    const tail = `${bar}${amount && ` ${amount}`}${elapsed(since)}`;
    // A line that wraps cannot be redrawn.
    const width = (sink.columns || 80) - 1;
    const head = `  ${safeLine(progress.message)}`.slice(0, Math.max(0, width - tail.length));
    sink.write(`${CLEAR_LINE}${`${head}${tail}`.slice(0, width)}`);
  }

  function finish(): void {
    if (!current) return;
    clearInterval(current.timer);
    sink.write(`${CLEAR_LINE}  ${dim(`${safeLine(current.progress.message)}${elapsed(current.since)}`)}\n`);
    current = null;
  }

  function update(progress: Progress): void {
    if (current?.progress.message === progress.message) {
      current.progress = progress;
      return;
    }
    finish();
    current = { progress, since: Date.now(), timer: setInterval(draw, REDRAW_MILLISECONDS).unref() };
    draw();
  }

  return { update, finish };
}
