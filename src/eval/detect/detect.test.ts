import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { folderWith } from "../../testing/repository.fixture.ts";
import { jsonLines } from "../eval.fixture.ts";
import { evaluateQuestions } from "../questions/questions.ts";
import { evaluateDetect } from "./detect.ts";
import { partOf } from "./sets.ts";

// Training the heads by folds takes half a minute, and several times that on a busy machine.
vi.setConfig({ testTimeout: 360_000 });

const io = { stdout() {}, stderr() {}, env: process.env, signal: new AbortController().signal };
const NUMBERS = Array.from({ length: 12 }, (_, at) => at);

test("the parts share no group, and leave none out", () => {
  const rows = [...NUMBERS, ...NUMBERS].map(String);
  const [tuning, heldOut] = ["tuning", "held-out"].map((part) => partOf(rows, (row) => row, part));
  expect([tuning.length, heldOut.length]).toEqual([8, 16]);
  expect(tuning.filter((row) => heldOut.includes(row))).toEqual([]);
});

test("detection is reported beside the trivial policies", async () => {
  const issues = NUMBERS.flatMap((at) => [
    { id: `v${at}`, group: `r${at}`, kind: "issue", ask: true, text: `Page ${at} is broken somehow` },
    {
      id: `c${at}`,
      group: `r${at}`,
      kind: "issue",
      ask: false,
      text: `When I call \`page(${at})\` on 2.1 it returns None, but it should return the page.`,
    },
  ]);
  const [folder, out] = [folderWith({ "detect/issues.jsonl": jsonLines(issues) }), folderWith()];
  const options = { sets: ["issues"], part: "all", folds: 2, model: "none", out };
  const { json, table } = await evaluateDetect(folder, options, io);
  expect(json.sets.issues).toMatchObject({
    never: { auroc: { value: 0.5 }, asked: { passed: 0, n: 12 } },
    "always output format": { falseAsks: { rate: 1 } },
    instant: { auroc: { value: 1 } },
  });
  expect(json.run).toMatchObject({ model: null, weights: expect.stringMatching(/^[0-9a-f]{64}$/) });
  expect(table).toContain("shorter means ask");
  expect(readFileSync(join(out, "issues.jsonl"), "utf8").trim().split("\n")).toHaveLength(24);
});

test("questions are scored against the key ones", async () => {
  const task = {
    task_id: "t",
    question_id: "p",
    modified_content:
      "You are given N integers.\nFind the best one.\n\nInput\nThe input is given from Standard Input.\n\nConstraints\n1 <= N <= 9",
    qa_pairs: [{ question: "What exactly should the program output, and in what format?", answer: "One line." }],
  };
  const folder = folderWith({
    "clarifycodebench/tasks.jsonl": jsonLines([task]),
    "detect/statements.jsonl": jsonLines([{ id: "w", group: "p", ask: false, text: task.modified_content }]),
  });
  const options = { arms: ["never", "fixed"], part: "all", n: 1, seed: 0, folds: 2, model: "none", out: folderWith() };
  const { json } = await evaluateQuestions(folder, options, io);
  expect(json.run).toMatchObject({ seed: 0, model: null });
  expect(json.arms).toMatchObject({
    never: { tkqr: { value: 0 }, ecc: 0, falseAsks: { rate: 0 } },
    fixed: { tkqr: { value: 1 }, ecc: 1, goodQuestion: { rate: 1 }, falseAsks: { rate: 1 } },
  });
});
