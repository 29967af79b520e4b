import { expect, test, vi } from "vitest";
import { APIS } from "../../model/hosted/apis.fixture.ts";
import { serve } from "../../model/server.fixture.ts";
import { readPairs } from "../../train/chat/everyday.ts";
import { setUp } from "../command.fixture.ts";
import { partOf } from "../detect/sets.ts";
import { fileWith, jsonLines, problem } from "../eval.fixture.ts";

const stub = (name, word) => `def ${name}(x):\n    """Return the ${word} item of x."""\n`;
const PROBLEMS = ["a", "b", "c", "d", "e", "f"].map((name) =>
  problem(name, "return max(x)", [["[1, 2]", "2"]], {
    prompt: stub(name, "largest"),
    prompt1a: stub("candidate", "best"),
  }),
);

async function withModels(reply) {
  const made = await setUp(() => null);
  const server = await serve(({ body }, response) =>
    APIS.openai.reply(response, { text: reply(body.model, body.messages.at(-1).content) }),
  );
  vi.stubEnv("ASKFIRST_ENDPOINT", `${server.url}/v1`);
  const args = ["tuning", fileWith(jsonLines(PROBLEMS)), "--tuned", "openai:tuned"];
  return { ...made, requests: server.requests, run: (...more) => made.run([...args, ...more]) };
}

test("base and tuned are compared on both wordings of the held-out problems, and on their code", async () => {
  const { run, rows, requests } = await withModels((model, prompt) => {
    if (prompt.startsWith("Complete"))
      return `\`\`\`python\n${/def \w\(x\):/.exec(prompt)}\n    return ${model === "tuned" ? "max" : "min"}(x)\n\`\`\``;
    if (model !== "tuned") return "Shall I add tests?";
    return prompt.includes("best") ? "Which one?\n1. The largest\n2. The first" : "```python\n# why?\n```";
  });
  const args = ["--n", "4", "--sets", "functions,code"];
  const { sets, run: record } = await run(...args, "--json");
  const counts = (base, tuned) => ({ base: { n: 4, passed: base }, tuned: { n: 4, passed: tuned } });
  expect(record).toMatchObject({ model: { name: "openai:scripted" }, models: { tuned: { name: "openai:tuned" } } });
  expect(sets).toMatchObject({
    functions: {
      communication: { ...counts(4, 4), mcnemar: { p: 1 } },
      goodQuestion: { ...counts(0, 4), mcnemar: { onlyA: 4, p: expect.closeTo(0.125) } },
      falseAsks: counts(4, 0),
    },
    code: { passed: counts(0, 4) },
  });
  const heldOut = partOf(PROBLEMS, ({ name }) => name, "held-out").map(({ name }) => name);
  expect(new Set(rows("tuned").map(({ cluster }) => cluster))).toEqual(new Set(heldOut));
  expect(rows("base").map(({ id }) => id)).toEqual(rows("tuned").map(({ id }) => id));
  const invited = requests.map(({ body }) => body.messages.at(-1).content).filter((text) => !/^Complete/.test(text));
  expect(invited.filter((text) => !text.includes("def candidate("))).toEqual([]);

  const called = requests.length;
  expect(await run(...args)).toMatch(/functions +false asks +4\/4 .* 0\/4 /);
  expect(requests).toHaveLength(called);
  await expect(run("--n", "5")).rejects.toThrow(/has 4 held-out problems/);
});

test("a question on a pair is good when it is the pair's own", async () => {
  const pairs = await readPairs("held-out");
  const { run } = await withModels((model, prompt) =>
    model === "tuned" ? (pairs.find(({ vague }) => prompt.endsWith(vague))?.question ?? "```") : "Shall I begin?",
  );
  expect((await run("--n", "5", "--sets", "pairs", "--json")).sets).toMatchObject({
    pairs: { goodQuestion: { base: { passed: 0 }, tuned: { passed: 5 } }, falseAsks: { tuned: { passed: 0 } } },
  });
});

test("--skip gives the problems of each set that come after those of a smaller run", async () => {
  const { run, rows } = await withModels(() => "```");
  const clusters = async (...args) => {
    await run("--sets", "functions,pairs", "--arms", "base", ...args);
    return [...new Set(rows("base").map(({ cluster }) => cluster))];
  };
  const [, secondFunction, , secondPair] = await clusters("--n", "2");
  expect(await clusters("--n", "1", "--skip", "1")).toEqual([secondFunction, secondPair]);
  await expect(run("--sets", "pairs", "--skip", "1000")).rejects.toThrow(/this run needs 1030/);
});
