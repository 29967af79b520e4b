import { describeResult, type Example, type Gap } from "../core/gap.ts";
import type { Entry } from "../core/types.ts";

/** The question that shows one input with the test's result and the patch's. */
export function disputeOver(subject: string, test: Example, patch: Example, ledger: Entry[]): Gap {
  const stem = `test.${
    subject
      .toLowerCase()
      .replace(/[^a-z\d]+/g, "_")
      .replace(/^_|_$/g, "") || "result"
  }`;
  const earlier = ledger.filter(({ key }) => key.startsWith(stem)).length;
  const reading = (label: string, example: Example): Gap["readings"][number] => ({
    label,
    value: `${example.call} ${describeResult(example)}.`,
    example,
  });
  return {
    key: earlier === 0 ? stem : `${stem}_${earlier + 1}`,
    type: "behavior",
    text: "The model's test and its patch disagree here: which result is right?",
    readings: [reading("As the test says", test), reading("As the patch does", patch)],
    score: 1,
  };
}
