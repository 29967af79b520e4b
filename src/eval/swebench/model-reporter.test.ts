import { expect, test } from "vitest";
import { modelReporter } from "./model-reporter.ts";

const QUESTION = { text: "Which call fails?", options: [{ label: "Loading" }, { label: "Dumping" }] };
const LISTING = "```python\nSchema().load({})\n```";

function ask(text, cutOff = false, prompts = []) {
  const generate = async (prompt) => prompts.push(prompt) && { text, cutOff };
  const model = { size: "capable", contextTokens: 128_000, generate };
  return modelReporter(model, new AbortController().signal)(QUESTION, `It fails.\n${LISTING}`);
}

test("the reporter sees the issue and the options, and may answer with a listing", async () => {
  const prompts = [];
  expect(await ask(`<think>They want the call.</think>\n${LISTING}`, false, prompts)).toBe(LISTING);
  expect(prompts[0].messages[0].content).toMatch(/load\(\{\}\).*Which call fails\?.*- Loading\n- Dumping/s);
  expect(prompts[0].maxTokens).toBe(4096);
});

test.each(["", "skip", '"Skip"', "**Skip.** The issue does not say.", "skip\n\nIt does not say."])(
  "%j is no answer",
  async (text) => {
    expect(await ask(text)).toBeNull();
  },
);

test.each(["Skip the empty rows.", "skipped tests fail", "`skip=True` fails", "skip(3) fails", "skip.py fails"])(
  "%j is an answer",
  async (text) => {
    expect(await ask(text)).toBe(text);
  },
);

test("a reporter that runs out of tokens has not skipped", async () => {
  await expect(ask("<think>Let me", true)).rejects.toThrow("before it answered");
});
