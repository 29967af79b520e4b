import { expect, it } from "vitest";
import { attemptAlone } from "./arms.ts";
import { functional, stdin } from "./contests.fixture.ts";

const block = (code, language = "python") => `\`\`\`${language}\n${code}\n\`\`\`\n`;
const DOUBLE = { id: "a", statement: "Double it.", method: null, samples: [stdin("2\n", "4\n")], hidden: null };
const METHOD = {
  ...DOUBLE,
  method: { name: "twice", parameters: "n", starter: "class Solution:\n    def twice(self, n):" },
  samples: [functional("2", "4")],
};
const PROGRAM = "def main():\n    print(2 * int(input()))\n\nif __name__ == '__main__':\n    main()";
const CLASS = "class Solution:\n    def twice(self, n):\n        return 2 * n";

function attempt(problem, text, cutOff = false) {
  const model = { size: "capable", contextTokens: 128_000, generate: async () => ({ text, cutOff }) };
  return attemptAlone(problem, model, { sandbox: false, signal: new AbortController().signal });
}

it.each([
  ["before a trial call", METHOD, block(CLASS) + block("print(Solution().twice(2))")],
  ["before tips", DOUBLE, block(PROGRAM) + block("print(*out)") + block("input = sys.stdin.readline")],
  [
    "after a draft and a sample, with no language",
    DOUBLE,
    block("print(input())", "") + block("2", "") + block(PROGRAM, ""),
  ],
  ["in a list", DOUBLE, `1. Code:\n${block(PROGRAM, "Python").replace(/^/gm, "   ")}`],
])("finds the solution %s", async (_, problem, reply) => {
  expect(await attempt(problem, reply)).toMatchObject({ passed: true });
});

it("leaves room for reasoning, and says when that ran out", async () => {
  expect((await attempt(DOUBLE, "First consider", true)).failure).toMatch(/^The reply was cut off at 16384 tokens/);
});
