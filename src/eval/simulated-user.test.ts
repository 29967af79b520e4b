import { expect, it } from "vitest";
import { confinement, fileWith, HALVE_TASK } from "./eval.fixture.ts";
import { readEverydayTasks } from "./everyday-tasks.ts";
import { simulatedAnswer } from "./simulated-user.ts";

async function answer(question, source = HALVE_TASK) {
  const [task] = await readEverydayTasks(fileWith(source));
  return simulatedAnswer(
    task,
    { id: "q1", key: "some.gap", type: "behavior", text: "Which?", ...question },
    confinement,
  );
}
const onWitness = (input, results) => ({
  witness: { input },
  options: results.map((result) => ({ label: "One way", result })),
});

it.each([
  ["halve(5)", ["returns 2", "returns 3"], "2"],
  ["halve(5)", ["returns 3.0", "returns 2"], "1"],
  ["halve(5)", ["returns 3.0", "returns 3"], "2"],
  ["halve(5)", ["returns '3'", "returns three of them"], "returns 3"],
  ["halve(5)", ["returns 3", "returns 3"], "returns 3"],
  ["halve(-1)", ["returns 0", "raises an error"], "2"],
  ["halve(-1)", ["returns 0", "returns -1"], "raises an error"],
  ["halve('five')", ["returns 0", "returns 1"], "skip"],
  ["unknown(5)", ["returns 0", "raises an error"], "skip"],
])("answers %s among %j by running the reference", async (input, results, expected) => {
  expect(await answer(onWitness(input, results))).toBe(expected);
});

it.each([
  ["How is it rounded?", ["Down", "Up"], "2"],
  ["Which way?", ["Round up", "Round down"], "1"],
  ["What of odd numbers?", ["Nearest", "To even"], "Round up."],
  ["How is it rounded?", ["Never up", "To even"], "Round up."],
  ["How is it rounded?", ["Up or down", "To even"], "Round up."],
  ["Should it work around errors?", ["Give up", "Retry"], "skip"],
])("without a witness, answers %j among %j", async (text, labels, expected) => {
  expect(await answer({ text, options: labels.map((label) => ({ label })) })).toBe(expected);
});

it("never gives the answer away in a dispute", async () => {
  const dispute = { key: "test.1", text: "Is odd right?", ...onWitness("halve(", ["returns 1", "returns 2"]) };
  expect(await answer(dispute)).toBe("skip");
});
