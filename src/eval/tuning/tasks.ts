import { AskfirstError } from "../../core/errors.ts";
import { readPairs } from "../../train/chat/everyday.ts";
import type { Confinement } from "../hidden-tests.ts";
import { type Selection, selectProblems, type Wording, wordingOf } from "../humanevalcomm/problems.ts";
import { choose } from "../runner.ts";
import { seededOrder } from "../seeded.ts";

const SETS = ["functions", "pairs", "code"] as const;

export interface Choice extends Omit<Selection, "part"> {
  sets?: string[];
}

/** `key` is what a good question recovers: a function's original wording, or a pair's own question. */
export type Request = { set: "functions" | "pairs"; text: string } & ({ due: true; key: string } | { due: false });
export type Task = { id: string; cluster: string } & (Request | { set: "code"; wording: Wording });

function bothWordings(set: Request["set"], cluster: string, unclear: string, clear: string, key: string): Task[] {
  return [
    { id: `${cluster}:unclear`, cluster, set, text: unclear, due: true, key },
    { id: `${cluster}:clear`, cluster, set, text: clear, due: false },
  ];
}

async function pairTasks({ n, seed, skip }: Choice): Promise<Task[]> {
  const pairs = seededOrder(await readPairs("held-out"), seed, ({ id }) => id);
  if (pairs.length < skip + n) {
    const message = `There are ${pairs.length} held-out pairs; this run needs ${skip + n}.`;
    throw new AskfirstError("invalid_input", message, "Lower --n or --skip.");
  }
  return pairs
    .slice(skip, skip + n)
    .flatMap(({ id, vague, clear, question }) => bothWordings("pairs", id, vague, clear, question));
}

export async function selectTasks(path: string, choice: Choice, confinement: Confinement): Promise<Task[]> {
  const offered = SETS.map((id) => ({ id }));
  const sets = choose(offered, choice.sets, "--sets").map(({ id }) => id);
  const selection = { ...choice, part: "held-out" } as const;
  const unclear = sets.some((set) => set !== "pairs") ? await selectProblems(path, selection, confinement) : [];
  const functions = unclear.flatMap(({ id, name, prompt, problem }) => {
    // Where the unclear wording renames the function, so does the clear one, or the name would tell them apart.
    const clear = problem.prompt.replace(new RegExp(String.raw`\b${problem.entry_point}(?=\()`, "g"), name);
    return bothWordings("functions", id, prompt, clear, problem.prompt);
  });
  const code = unclear
    .flatMap(({ problem }) => wordingOf(problem, "original"))
    .map((wording): Task => ({ id: `${wording.id}:code`, cluster: wording.id, set: "code", wording }));
  const pairs = sets.includes("pairs") ? await pairTasks(choice) : [];
  return [...functions, ...pairs, ...code].filter(({ set }) => sets.includes(set));
}
