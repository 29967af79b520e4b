import { expect, test } from "vitest";
import { holdDialogue } from "./dialogue.ts";
import { agreementOf, knownPairs, wordJudge } from "./judge.ts";
import { REFUSAL, recordedUser } from "./user.ts";

const TASK = { id: "t", group: "t", text: "Sort them.", keys: [{ question: "Which order?", answer: "Rising." }] };
const exact = { name: "exact", agree: async ({ asked, key }) => Number(asked === key) };

test("a key question counts once, a miss gets a refusal, and five questions end it", async () => {
  const asker = async (_request, turns) => ({ text: turns.length === 0 ? "Why?" : "Which order?" });
  const { hits, turns } = await holdDialogue(TASK, asker, exact, recordedUser);
  expect(hits).toEqual([false, true, false, false, false]);
  expect(turns.slice(0, 2).map(({ answer }) => answer)).toEqual([REFUSAL, "Rising."]);
});

test("the default judge tells matches from mismatches on tasks that it was not fitted to", async () => {
  const { fitting, checking } = await knownPairs();
  expect(checking.filter(({ task }) => fitting.some((other) => other.task === task))).toEqual([]);
  const { matches, mismatches } = await agreementOf(wordJudge(fitting), checking);
  expect(matches.rate).toBeGreaterThan(2 * (1 - mismatches.rate));
  expect(mismatches.rate).toBeGreaterThan(0.8);
});
