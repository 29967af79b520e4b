import { hasCode } from "../../core/errors.ts";
import { type Example, type Findings, type Gap, thresholdAt } from "../../core/gap.ts";
import { distinctExamples, record } from "../../core/ledger.ts";
import type { Plan } from "../../core/state.ts";
import type { GapType } from "../../core/types.ts";
import { readCall } from "../../detect/literal.ts";
import { findSignature } from "../../detect/signature.ts";
import type { Brief } from "../function/brief.ts";
import type { Job } from "../job.ts";
import { inputsFor } from "./inputs.ts";
import { essenceOf, programsFor } from "./programs.ts";
import { runPrograms } from "./run.ts";
import { subjectOf, unlessItFails } from "./subject.ts";
import { type Trial, type Verdict, verdictOn } from "./verdict.ts";

const GAPS_A_TURN = 2;
const WITHOUT_PROGRAMS: GapType[] = ["target", "scope", "design", "dependency", "contradiction"];
const WITHOUT_RIVALS = /^(wording|rubric)\./;

export interface Survey extends Findings {
  examples: Example[];
  plan: Plan;
}

/** Puts the gap that would be asked to the test, and the next one if that goes. `isExempt` gaps stay as they are. */
export async function witness(job: Job, found: Survey, isExempt: (gap: Gap) => boolean): Promise<Survey> {
  let survey = found;
  for (let tried = 0; tried < GAPS_A_TURN; tried++) {
    const { gaps, settled, plan } = survey;
    const ledger = record(job.state.ledger, settled);
    const gap = gaps.find(({ key }) => !ledger.some((entry) => entry.key === key));
    if (!gap || gap.score < thresholdAt(job.state.options.sensitivity) || isExempt(gap)) break;
    if (WITHOUT_PROGRAMS.includes(gap.type) || WITHOUT_RIVALS.test(gap.key)) break;

    const standing = survey.examples.filter(({ call }) => !job.state.overruled?.includes(call));
    const examples = distinctExamples([...job.state.examples, ...standing]);
    const verdict = await unlessItFails(examine({ ...job, state: { ...job.state, ledger, examples, plan } }, gap));
    if (!verdict) break;
    survey = withVerdict(survey, gap, verdict);
    if (survey.gaps.some(({ key }) => key === gap.key)) break;
  }
  return survey;
}

function withVerdict(survey: Survey, gap: Gap, verdict: Verdict): Survey {
  const { plan, settled } = survey;
  const others = survey.gaps.filter((each) => each !== gap);
  if (verdict.kind === "unknown") return survey;
  if (verdict.kind === "dropped") {
    return { ...survey, gaps: others, plan: { ...plan, dropped: [...(plan.dropped ?? []), gap.key] } };
  }
  const { readings } = verdict;
  const [only, rival] = readings;
  if (only && !rival) {
    return { ...survey, gaps: others, settled: [...settled, { key: gap.key, value: only.value, source: "request" }] };
  }
  const gaps = survey.gaps.map((each) => (each === gap ? { ...gap, readings } : each));
  if (verdict.kind === "narrowed") return { ...survey, gaps };
  return { ...survey, gaps, plan: { ...plan, witnessed: [...(plan.witnessed ?? []), verdict.call] } };
}

async function examine(job: Job, gap: Gap): Promise<Verdict | null> {
  const brief = await subjectOf(job);
  const signature = brief && findSignature(`def ${brief.target.signature}:`);
  if (!brief || !signature) return null;
  const claimed = gap.readings[0]?.example?.call;
  // A gap about another function would look like no gap at all in this one.
  if (claimed !== undefined && !claimed.startsWith(`${brief.name}(`)) return null;
  if (!(await canRun(job, brief))) return null;

  job.report("Writing a program for each reading");
  const { texts, suggested } = await programsFor(job, brief, gap);
  const written = gap.readings.flatMap((reading, at) => (texts[at] ? [{ reading, text: texts[at] }] : []));
  if (new Set(written.map(({ text }) => essenceOf(text, brief))).size < 2) return null;

  const { examples, name, language } = brief;
  const stated = examples.map(({ call }) => call);
  const known = [claimed ?? [], suggested, stated].flat().flatMap((call) => readCall(call, name, language) ?? []);
  const inputs = inputsFor(signature, language, known).filter(({ call }) => !stated.includes(call));
  job.report("Running the readings against each other");
  const programs = written.map(({ text }) => text);
  const rows = await runPrograms(job, brief, programs, [...stated, ...inputs.map(({ call }) => call)]);
  const trials = written.flatMap(({ reading, text }, at): Trial[] => {
    const row = rows[at];
    if (!row) return [];
    const [onExamples, onInputs] = [row.slice(0, stated.length), row.slice(stated.length)];
    return [{ reading, code: essenceOf(text, brief), onExamples, onInputs }];
  });
  return verdictOn(gap, trials, examples, inputs);
}

/** Whether there is a sandbox in which the target's file loads. Finding out costs far less than the programs would. */
async function canRun(job: Job, brief: Brief): Promise<boolean> {
  try {
    const [row] = await runPrograms(job, brief, [brief.text], []);
    return Boolean(row);
  } catch (error) {
    if (hasCode(error, "interrupted") || (error instanceof Error && error.name === "AbortError")) throw error;
    return false;
  }
}
