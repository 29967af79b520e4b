// askfirst on one issue. It is given the issue's text and the base commit, and nothing else of the instance.
import type { Session } from "../../app/api.ts";
import { createSession } from "../../app/session.ts";
import type { Model } from "../../core/ports.ts";
import type { Question } from "../../core/types.ts";
import { clip } from "../../repo/excerpt.ts";
import { converse, type Exchange } from "../conversation.ts";
import { asHarness } from "../failures.ts";
import type { Confinement } from "../hidden-tests.ts";
import { withGenerate } from "../reply-cache.ts";
import type { Attempt } from "../runner.ts";
import type { Scratch } from "../scratch-repo.ts";
import { SKIP } from "../simulated-user.ts";
import { note, noteTestRun, offTheRecord } from "../transcript.ts";

const TRIAGE_QUESTIONS = 3;
const ANSWER_CHARACTERS = 8000;
const TEMPERATURE = 0.7;
const SEEDS_A_TRY = 10_000;

/** Null for a question that the reporter cannot answer. */
export type Reporter = (question: Question) => Promise<string | null>;

export type Prediction = Omit<Attempt, "passed"> & { diff: string; wouldAsk: boolean };

interface Triage {
  /** The issue, with the reporter's answers below it. */
  text: string;
  score: number;
  wouldAsk: boolean;
  questions: Exchange[];
}

/** The first try is what a user would get. In later ones every reply is sampled. */
export function modelForTry(model: Model, index: number): Model {
  let calls = 0;
  if (index === 0) return model;
  return withGenerate(model, (prompt, signal) => {
    const sampling = { temperature: prompt.temperature || TEMPERATURE, seed: index * SEEDS_A_TRY + calls++ };
    return model.generate({ ...prompt, ...sampling }, signal);
  });
}

async function triage(
  session: Session,
  issue: string,
  answer: ((question: Question) => Promise<string>) | null,
): Promise<Triage> {
  const check = (text: string): ReturnType<Session["check"]> => session.check(text, { kind: "issue", locate: true });
  const first = await check(issue);
  const questions: Exchange[] = [];
  let [text, verdict] = [issue, first];
  while (answer && verdict.decision === "ask" && questions.length < TRIAGE_QUESTIONS) {
    const [question] = verdict.gaps;
    if (!question || questions.some((asked) => asked.question.key === question.key)) break;
    note("question", question.text);
    const said = await asHarness("The simulated reporter failed", () => offTheRecord(() => answer(question)));
    note("answer", said);
    questions.push({ question, answer: said });
    if (said === SKIP) break;
    text = `${text}\n\n${said}`;
    verdict = await check(text);
  }
  return { text, score: first.score, wouldAsk: first.decision === "ask", questions };
}

/** Triage, then the main job. Without a reporter askfirst assumes. The patch counts whatever its status. */
export async function predict(
  { root, home }: Scratch,
  { issue, reporter }: { issue: string; reporter: Reporter | null },
  model: Model,
  confinement: Confinement,
): Promise<Prediction> {
  const started = performance.now();
  let waited = 0;
  async function answer(question: Question): Promise<string> {
    const asked = performance.now();
    // Whether the project takes on a package is not for a reporter to say.
    const said = question.type === "dependency" ? null : await reporter?.(question);
    waited += performance.now() - asked;
    return clip(said ?? SKIP, ANSWER_CHARACTERS);
  }
  const session = await createSession(
    { repo: root, user: "eval", ...confinement },
    { model, home, onTestRun: noteTestRun },
  );
  try {
    const { text, questions, ...verdict } = await triage(session, issue, reporter && answer);
    const { task, questions: later } = await converse(session, text, reporter && answer);
    const { status = "none", valuesFrom, reason = task.error?.message, diff = "" } = task.patch ?? {};
    const milliseconds = performance.now() - started - waited;
    const asked = [...questions, ...later];
    return { ...verdict, status, valuesFrom, reason, questions: asked, ledger: task.ledger, diff, milliseconds };
  } finally {
    await session.close();
  }
}
