import type { FileChange } from "../../core/change.ts";
import { CONTRADICTION_KEY } from "../../core/contradiction.ts";
import { describeResult, type Example, type Gap } from "../../core/gap.ts";
import type { TaskEvent } from "../../core/step.ts";
import { findExamples } from "../../detect/examples.ts";
import type { Brief } from "../function/brief.ts";
import type { Job } from "../job.ts";
import { plainText } from "../text-file.ts";
import { programFor } from "./programs.ts";
import { proseOnly } from "./prose.ts";
import { runPrograms } from "./run.ts";
import { subjectOf, unlessItFails } from "./subject.ts";
import { isSameResult } from "./values.ts";

const SECOND_OPINION = { temperature: 0.8, seed: 1 };

export type Contradiction = Extract<TaskEvent, { type: "gapsFound" }>;

/** An example, and another result for its call. */
interface Conflict extends Example {
  actual: string | null;
}

/** The question for a request whose description and examples disagree, given a patch that has failed its tests. */
export function findContradiction(job: Job, draft: FileChange[]): Promise<Contradiction | null> {
  return unlessItFails(look(job, draft));
}

async function look(job: Job, draft: FileChange[]): Promise<Contradiction | null> {
  const { request, ledger, plan } = job.state;
  if (!plan || request.failingCommand !== undefined || ledger.some(({ key }) => key === CONTRADICTION_KEY)) return null;
  const brief = await subjectOf(job);
  const patched = draft.find(({ path }) => path === brief?.target.path)?.after;
  const prose = brief && proseOnly(job, brief);
  if (!brief || !prose || !patched) return null;
  const examples = statedExamples(job, brief);
  // The patch costs nothing more to run, and one that crashes or gets most examples right has an ordinary bug.
  if (examples.length === 0 || !(await conflictsOf(job, brief, plainText(patched), examples))) return null;

  job.report("Checking the examples against the description");
  const first = await conflictsOf(job, brief, await programFor(prose.job, prose.brief), examples);
  const second =
    first && (await conflictsOf(job, brief, await programFor(prose.job, prose.brief, SECOND_OPINION), examples));
  if (!first || first.length !== second?.length) return null;
  if (!first.every(({ call, actual }, at) => call === second[at]?.call && isSameResult(actual, second[at].actual)))
    return null;

  const [shown] = first.toSorted((a, b) => a.call.length - b.call.length);
  if (!shown) return null;
  const contested = { calls: first.map(({ call }) => call), draft };
  return { type: "gapsFound", gaps: [gapOver(shown)], settled: [], examples: [], plan, hasModel: true, contested };
}

/** Those that the request gave. A result that the user chose later is beyond doubt. */
function statedExamples({ state }: Job, { existing, examples, name, language }: Brief): Example[] {
  const stated = findExamples(`${state.request.text}\n${existing?.stub ? existing.doc : ""}`, name, language);
  return examples.filter((each) =>
    stated.some(({ call, expected }) => call === each.call && expected === each.expected),
  );
}

/** The examples that a program contradicts. Null unless it has a result for all of them, and contradicts most. */
async function conflictsOf(
  job: Job,
  brief: Brief,
  program: string | null,
  examples: Example[],
): Promise<Conflict[] | null> {
  if (program === null) return null;
  const calls = examples.map(({ call }) => call);
  const [row] = await runPrograms(job, brief, [program], calls);
  const conflicts: Conflict[] = [];
  for (const [at, example] of examples.entries()) {
    const actual = row?.[at]?.result;
    if (actual === undefined) return null;
    if (!isSameResult(actual, example.expected)) conflicts.push({ ...example, actual });
  }
  return conflicts.length * 2 > examples.length ? conflicts : null;
}

function gapOver({ call, expected, actual }: Conflict): Gap {
  const [stated, described] = [
    { call, expected },
    { call, expected: actual },
  ];
  return {
    key: CONTRADICTION_KEY,
    type: "contradiction",
    text: "The description and the examples disagree here, so which is right?",
    readings: [
      {
        label: "As the example says",
        value: `The examples hold over the description: ${call} ${describeResult(stated)}.`,
        example: stated,
      },
      {
        label: "As the description says",
        value: `The description holds over the examples: ${call} ${describeResult(described)}.`,
        example: described,
      },
    ],
    score: 1,
  };
}
