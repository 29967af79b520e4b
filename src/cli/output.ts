import picocolors from "picocolors";
import type { Colors } from "picocolors/types.js";
import type { Task } from "../core/types.ts";
import { type Place, withPlace } from "./next-command.ts";
import { liveProgress, type ProgressView, plainProgress } from "./progress.ts";
import { safeBlock, safeJson } from "./safe-text.ts";

export const EXIT = { done: 0, failed: 1, input: 2, waiting: 3 } as const;

export type Failure = NonNullable<Task["error"]>;

/** All that the command prints. Results go to stdout, and progress and errors to stderr. */
export interface Output {
  readonly colors: Colors;
  readonly progress: ProgressView;
  /** The value under `--json`, and otherwise the lines. */
  result(value: unknown, lines: string[]): void;
  json(value: unknown): void;
  /** Lines that are safe for a terminal already. */
  print(lines: string[]): void;
  /** Makes messages that suggest commands safe to print, and their commands fit to paste. */
  advice(messages: string[]): string[];
  failure(failure: Failure): void;
}

function isLive(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

function colorsOf(stream: NodeJS.WriteStream): Colors {
  // The library's own guess also colours pipes, in CI and on Windows.
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const wanted = FORCE_COLOR ? !["0", "false"].includes(FORCE_COLOR) : isLive(stream);
  return picocolors.createColors(wanted && !NO_COLOR);
}

export function createOutput(options: Place & { json?: boolean }): Output {
  const { stdout, stderr } = process;
  const progress = isLive(stderr) ? liveProgress(stderr, colorsOf(stderr).dim) : plainProgress(stderr);

  function print(lines: string[], stream: NodeJS.WriteStream = stdout): void {
    progress.finish();
    stream.write(lines.map((line) => `${line}\n`).join(""));
  }
  const json = (value: unknown): void => print([safeJson(value)]);
  const advice = (messages: string[]): string[] => messages.map((message) => safeBlock(withPlace(message, options)));

  return {
    colors: colorsOf(stdout),
    progress,
    print,
    json,
    advice,
    result: (value, lines) => (options.json ? json(value) : print(lines)),
    failure({ code, message, remedy }) {
      if (options.json) json({ error: { code, message, remedy } });
      print([`${colorsOf(stderr).red("askfirst:")} ${safeBlock(message)}`, ...advice([remedy])], stderr);
    },
  };
}
