import type { Turn } from "../invited.ts";
import type { Asker } from "./askers.ts";
import type { Judge } from "./judge.ts";
import type { Asking } from "./metrics.ts";
import { REFUSAL, type SimulatedUser } from "./user.ts";

const MAX_QUESTIONS = 5;

export interface KeyedTask {
  id: string;
  group: string;
  text: string;
  /** None for a whole statement. */
  keys: Turn[];
}

export interface Dialogue extends Asking {
  id: string;
  group: string;
  turns: Turn[];
}

export async function holdDialogue(
  task: KeyedTask,
  asker: Asker,
  judge: Judge,
  user: SimulatedUser,
): Promise<Dialogue> {
  const { id, group, text, keys } = task;
  const turns: (Turn & { key?: string })[] = [];
  const hits: boolean[] = [];
  const unasked = new Set(keys);
  const specification = [text, ...keys.map(({ question, answer }) => `${question} ${answer}`)].join("\n");
  while (turns.length < MAX_QUESTIONS) {
    const next = await asker(text, turns);
    if (!next) break;
    let best: { key: Turn; agreement: number } | undefined;
    for (const key of unasked) {
      const agreement = await judge.agree({ task: text, asked: next.text, key: key.question });
      if (agreement >= 0.5 && agreement > (best?.agreement ?? 0)) best = { key, agreement };
    }
    if (best) unasked.delete(best.key);
    hits.push(best !== undefined);
    const answer = (await user(next.text, specification, best?.key.answer ?? null)) ?? REFUSAL;
    turns.push({ question: next.text, key: next.key, answer });
  }
  return { id, group, keys: keys.length, hits, turns };
}
