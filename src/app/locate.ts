import { AskfirstError } from "../core/errors.ts";
import type { Located, TraceSummary } from "../core/types.ts";
import { maskDeep } from "../guard/mask.ts";
import { rerun } from "../patch/rerun.ts";
import { clip } from "../repo/excerpt.ts";
import { listingOf, openGraph } from "../repo/graph/open.ts";
import { search, toLocated } from "../repo/search/search.ts";
import type { LocateOptions, SessionOptions } from "./api.ts";
import { readTyped } from "./request.ts";
import { openSurroundings, type Surroundings } from "./surroundings.ts";
import { requireTestsRan } from "./test-command.ts";
import { unlogged } from "./trail.ts";

const MAX_LIMIT = 1000;
const OUTPUT_CHARACTERS = 100_000;

/** Needs no model, and stores nothing but the index. */
export async function locate(
  around: Surroundings,
  typed: string,
  { test, limit = 10 }: LocateOptions,
): Promise<Located> {
  const { root, gitDir } = around.requireRepository();
  const { signal, onProgress } = around.options;
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_LIMIT)
    throw new AskfirstError(
      "invalid_input",
      `The limit cannot be ${limit}.`,
      `Give a whole number from 1 to ${MAX_LIMIT}.`,
    );
  const text = readTyped("text", typed);
  if (text === "" && test === undefined)
    throw new AskfirstError(
      "invalid_input",
      "The text is empty.",
      "Give a request, an issue or a trace, or pass --test.",
    );

  const tried = test === undefined ? null : await tryCommand(around, readTyped("command", test));
  const graph = await openGraph(root, listingOf(root), {
    gitDir,
    signal,
    report: (message) => onProgress?.({ message }),
  });
  const located = toLocated(graph, await search(graph, `${text}\n${tried?.output ?? ""}`), limit);
  const trace = tried
    ? { test: null, assertion: null, frames: [], ...located.trace, rerun: tried.verdict }
    : located.trace;
  return { ...located, trace: maskDeep(trace, around.mask) };
}

/** Without a session, whose config and store would take as long to load as the search takes. */
export async function locateOnce(
  options: SessionOptions,
  typed: string,
  locateOptions: LocateOptions,
): Promise<Located> {
  return locate(await openSurroundings(options, {}), typed, locateOptions);
}

async function tryCommand(
  around: Surroundings,
  command: string,
): Promise<{ verdict: TraceSummary["rerun"]; output: string }> {
  if (command === "")
    throw new AskfirstError("invalid_input", "The test command is empty.", 'Give one, such as --test "pytest -x".');
  const { signal, onProgress } = around.options;
  const trail = unlogged(around.mask, signal);
  const { openTester } = await import("./tester.ts");
  const tester = openTester(around.requireRepository().root, await around.config(), trail);
  try {
    onProgress?.({ message: "Running the tests" });
    const { verdict, failure } = await rerun(tester.run, [], { command });
    requireTestsRan(failure?.output ?? "");
    return { verdict, output: clip(failure?.output ?? "", OUTPUT_CHARACTERS) };
  } finally {
    await tester.close();
  }
}
