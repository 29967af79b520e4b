import { type Answer, readAnswer } from "../core/answer.ts";
import { AskfirstError } from "../core/errors.ts";
import type { Example, Gap } from "../core/gap.ts";
import type { TaskState } from "../core/state.ts";
import { pendingOf } from "../core/step.ts";
import type { Task } from "../core/types.ts";
import { toTask } from "../core/view.ts";
import { exampleFromAnswer } from "../detect/examples.ts";
import { isMemorable } from "../memory/recall.ts";
import { languageOf } from "../repo/syntax.ts";
import type { AnswerOptions } from "./api.ts";
import { configOf, drive } from "./drive.ts";
import { readTyped } from "./request.ts";
import type { Surroundings } from "./surroundings.ts";
import type { HeldTask } from "./task-log.ts";

/** The answer is stored before any slow work begins. */
export async function answerTask(
  around: Surroundings,
  task: HeldTask,
  typed: string,
  options: AnswerOptions,
): Promise<Task> {
  const { state } = task;
  const meant = options.question?.trim().toLowerCase();
  if (meant !== undefined && meant !== state.pending?.id) {
    // A retry: that question has its answer, so only unfinished work is left.
    if (state.asked.includes(meant)) return drive(around, task);
    const remedy = `Run \`askfirst show ${state.id}\` to see the open one.`;
    throw new AskfirstError("invalid_input", `Task ${state.id} has no question ${JSON.stringify(meant)}.`, remedy);
  }
  const { gap } = pendingOf(state);
  const answer = readAnswer(gap, readTyped("answer", typed));
  if (!answer) {
    const message =
      'That does not settle it, so the question stays open. Pick an option, or "s" to let askfirst assume.';
    around.options.onProgress?.({ message });
    return toTask(state);
  }
  await configOf(around, state);

  const example = answer.kind === "text" ? exampleIn(answer.text, gap, state) : null;
  await task.advance({ type: "answered", answer, by: around.user, example });
  if (options.always) await remember(around, gap, answer, state.id);
  return drive(around, task);
}

function exampleIn(text: string, gap: Gap, { plan }: TaskState): Example | null {
  const call = gap.readings[0]?.example?.call;
  const language = (plan?.files ?? []).map(languageOf).find(Boolean) ?? "python";
  return call === undefined ? null : exampleFromAnswer(text, call, language);
}

async function remember(around: Surroundings, gap: Gap, answer: Answer, taskId: string): Promise<void> {
  if (!isMemorable(gap) || (answer.kind !== "option" && answer.kind !== "text")) {
    around.options.onProgress?.({ message: "This answer holds only for this task, so it is not remembered" });
    return;
  }
  const { store, scope } = await around.storage();
  await store.remember(scope, gap.key, answer.kind === "option" ? answer.reading.label : answer.text, taskId);
}
