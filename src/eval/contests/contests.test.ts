import { spawnSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { packageFile } from "../../package-root.ts";
import { setUp } from "../command.fixture.ts";
import { fileWith, jsonLines, temporaryFolder } from "../eval.fixture.ts";
import { NO_OUTPUT, PAIR, SUM } from "./contests.fixture.ts";

const program = (answer) =>
  `def main():\n    input()\n    numbers = [int(word) for word in input().split()]\n    print(${answer})\n\nmain()`;
const [RIGHT, BARE, FITS_THE_SAMPLE] = ['"Total", sum(numbers)', "sum(numbers)", '"Total 3"'].map(program);

it.each([
  ["print(' 1.50  2 ')\nprint()", "1.5 2.0\n", "", /^Right/],
  ["print(50000000000000001)", "50000000000000000", "", /it gave/],
  ["print(0.3333334)", "0.3333333", "", /it gave/],
  ["print('a  b')", "a b", "", /it gave/],
  ["print(1, 2)", "1\n2", "", /it gave/],
  ["print(pow(gcd(*map(int, open(0))), 2, 5)); exit(3)", "4", "", /^Right/],
  ["1 / 0", "", "", /it raised ZeroDivisionError/],
  ["while True: print('y' * 999)", "", "", /it gave/],
  ["class Solution:\n def f(self, a, b):\n  print(a)\n  return (b, a)", "[6, 4]", "f", /^Right/],
  ["def f(a, b): return [(b, a)]", "[[6, 4]]", "f", /it gave/],
  ["while True: pass", "", "", /took too long/, 0.2],
])("judges %j by the benchmark's rules", (code, output, name, verdict, seconds = 30) => {
  const cwd = temporaryFolder();
  copyFileSync(packageFile("runners/contest_check.py"), join(cwd, "check.py"));
  writeFileSync(join(cwd, "solution.py"), code);
  writeFileSync(
    join(cwd, "cases.json"),
    JSON.stringify({ function: name, seconds, tests: [{ input: "4\n6", output }] }),
  );
  expect(spawnSync("python3", ["check.py"], { cwd, encoding: "utf8" }).stdout).toMatch(verdict);
});

it("repairs from a public sample, and scores by the private tests, which no prompt holds", async () => {
  const { run, rows, requests } = await setUp((prompt) => {
    if (prompt.includes("bothEnds")) return "def bothEnds(nums, k):\n    return min(nums), max(nums)";
    return prompt.includes("but it gave") ? RIGHT : BARE;
  });
  const summary = await run(["livecodebench", fileWith(jsonLines([SUM, PAIR])), "--json"]);
  expect(summary).toMatchObject({
    publicOnly: 0,
    passAtK: { plain: { 1: 0 }, repair: { 1: 0.5 }, askfirst: { 1: 0.5 } },
    statuses: { verified: { patches: 2, passed: 1 } },
  });
  expect(rows("repair").find(({ passed }) => passed)).toMatchObject({ cluster: "sum", modelCalls: 2, cachedCalls: 1 });
  expect(rows("askfirst").find(({ passed }) => !passed).failure).toMatch(/\[6, 10\].*\(5, 9\)/);
  expect(JSON.stringify(requests)).not.toMatch(/777|6, 10/);
  const { transcript } = rows("askfirst").find(({ passed }) => passed);
  // The failure, and the two runs that show it is not flaky. Later uses of those results are no new runs.
  expect(transcript.filter(({ role, text }) => role === "tests" && text.includes("NameError"))).toHaveLength(3);
});

it("samples each of k tries, and says when the only tests are the statement's", async () => {
  let calls = 0;
  const { run, rows, requests } = await setUp(() => (calls++ === 1 ? FITS_THE_SAMPLE : BARE));
  const file = fileWith(jsonLines([{ ...SUM, private_test_cases: undefined }]));
  const table = await run(["livecodebench", file, "--arms", "plain", "--k", "3"]);
  expect(table).toMatch(/pass@1 +pass@3\nplain +33\.3% +100\.0%/);
  expect(table).toContain("1 of 1 have only their public samples");
  expect(rows("plain")).toMatchObject([{ passed: false, samples: [false, true, false] }]);
  expect(new Set(requests.map(({ body }) => `${body.temperature} ${body.seed}`)).size).toBe(3);
});

it("passes a ClarifyCodeBench task once its question is answered", async () => {
  const { run, rows, requests } = await setUp((prompt) => (prompt.includes("word Total") ? RIGHT : BARE));
  const task = {
    task_id: "task_1",
    question_id: "sum_a",
    keywords: ["Output Format"],
    modified_content: NO_OUTPUT,
    qa_pairs: [
      {
        question: "What should the program output, and in what format?",
        answer: "Print the weight after the word Total.",
      },
    ],
  };
  const tasks = fileWith(jsonLines([task, { ...task, task_id: "task_2", question_id: "absent" }]));
  expect(await run(["clarifycodebench", tasks, "--problems", fileWith(jsonLines([SUM])), "--json"])).toMatchObject({
    n: 1,
    arms: { ambiguous: { rate: 0 }, clarified: { rate: 1 }, complete: { rate: 1 } },
  });
  expect(rows("clarified")).toMatchObject([
    { gapTypes: ["output_format"], due: true, goodQuestion: true, cluster: "sum_a" },
  ]);
  expect(rows("complete")).toMatchObject([{ due: false, score: expect.any(Number) }]);
  expect(JSON.stringify(requests)).not.toContain("Total 3");
});
