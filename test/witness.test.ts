import { describe, expect, test } from "vitest";
import { AskfirstError } from "../src/core/errors.ts";
import { install } from "../src/testing/repository.fixture.ts";
import { code, edit, explained, MEDIAN, STATS, sessionOn } from "./session.fixture.ts";

const purposes = (events) => events.filter(({ type }) => type === "model_call").map(({ payload }) => payload.purpose);
const results = ({ question }) => question.options.map(({ result }) => result);

describe("with a small model", () => {
  // The catalogue has no written example for a second parameter.
  const REQUEST = "add median(values, strict) to stats.py";
  const [MEAN, LOW, HIGH] = ["median", "median_low", "median_high"].map((f) => `\n    return statistics.${f}(values)`);
  const programs = (texts) =>
    Array(4).fill(({ prefill }) => {
      if (/lower|smaller/i.test(prefill.text)) return texts[1];
      return /higher|upper|larger/i.test(prefill.text) ? texts[2] : texts[0];
    });

  test("the readings are run, and the chosen result becomes the test", async () => {
    const { session, events } = await sessionOn(STATS, "small", programs([MEAN, LOW, HIGH]));
    const asked = await session.run(REQUEST, { budget: 1 });
    expect(asked.question.witness.input).toMatch(/^median\(\[\d, \d\], \w+\)$/);
    expect(new Set(results(asked)).size).toBe(asked.question.options.length);

    const { patch } = await session.answer(asked.id, "2");
    expect(patch).toMatchObject({ status: "verified", valuesFrom: "user" });
    expect(patch.diff).toContain(`assert ${asked.question.witness.input} == `);
    expect(purposes(events)).not.toContain("tests");
  });

  test("a written example costs no model call", async () => {
    const { session, events } = await sessionOn(STATS, "small", []);
    expect((await session.run(MEDIAN)).question.witness).toBeDefined();
    expect(purposes(events)).toEqual([]);
  });

  test.each([
    ["are one program", programs([MEAN, MEAN, MEAN])],
    ["crash", programs([MEAN, "\n    return valeus[0]", "\n    return values[99]"])],
    ["cannot be had", [() => Promise.reject(new AskfirstError("rate_limited", "Too many requests.", "Wait."))]],
  ])("the gap stays without a witness when the programs %s", async (_, replies) => {
    const { session } = await sessionOn(STATS, "small", replies);
    const { question } = await session.run(REQUEST);
    expect(question.key).toMatch(/^median/);
    expect(question.witness).toBeUndefined();
  });

  test("a file that does not load costs no model call", async () => {
    const { session, events } = await sessionOn({ ...STATS, "stats.py": "import absent_library\n" }, "small", []);
    expect((await session.run(REQUEST)).question.witness).toBeUndefined();
    expect(purposes(events)).toEqual([]);
  });

  test("an interruption is not swallowed", async () => {
    const stop = new AbortController();
    const interrupt = () => {
      stop.abort();
      throw stop.signal.reason;
    };
    const { session } = await sessionOn(STATS, "small", [interrupt], { signal: stop.signal });
    await expect(session.run(REQUEST)).rejects.toMatchObject({ code: "interrupted" });
  });
});

describe("with a capable model", () => {
  const ask = (path, meanings = ["It picks the least.", "It picks the greatest."], key = "pick.which") => {
    const options = meanings.map((meaning, at) => ({ label: `Way ${at}`, meaning, result: String(70 + at) }));
    const questions = [{ key, type: "behavior", text: "Which one?", input: "pick([70, 71, 72])", options }];
    return code([path], { decision: "ASK", questions });
  };
  const python = (...bodies) => ({ programs: bodies.map((body) => `def pick(values):\n    ${body}`), inputs: [] });
  const PICK = "add pick(values) to stats.py";
  const ASK = ask("stats.py");
  const EXPLAINED = explained("pick.which");
  const PLAN = code(["stats.py"]);
  const THREE = ask("stats.py", ["The least.", "The greatest.", "The sum."]);
  const [MIN, MAX, SUM] = ["min", "max", "sum"].map((name) => `return ${name}(values)`);
  const ADD_MAX = edit("stats.py", "def mean(values):", `def pick(values):\n    ${MAX}\n\n\ndef mean(values):`);
  const askedWith = async (replies, request = PICK) =>
    (await sessionOn(STATS, "capable", replies)).session.run(request);

  test("its claims give way to results, and the chosen one is tested without it", async () => {
    const { session, events } = await sessionOn(STATS, "capable", [ASK, python(MIN, MAX), PLAN, ADD_MAX, EXPLAINED]);
    const asked = await session.run(PICK);
    const values = JSON.parse(asked.question.witness.input.slice(5, -1));
    expect(values).toHaveLength(2);
    expect(results(asked)).toEqual([`returns ${Math.min(...values)}`, `returns ${Math.max(...values)}`]);
    expect((await session.answer(asked.id, "2")).patch).toMatchObject({ status: "verified", valuesFrom: "user" });
    expect(purposes(events)).toEqual(["review", "witness", "review", "patch", "explanation"]);
  });

  test("a gap that makes no difference is dropped, logged and not raised again", async () => {
    const giveUp = () => Promise.reject(new AskfirstError("no_patch", "No patch.", "Try again."));
    const replies = [ASK, python(SUM, "return sum(reversed(values))"), giveUp, ASK, ADD_MAX, explained()];
    const { session, events, model } = await sessionOn(STATS, "capable", replies);
    const task = await session.run(PICK, { testsFirst: false });
    expect(task).toMatchObject({ question: null, ledger: [] });
    expect(events.find(({ type }) => type === "gaps").payload.dropped).toEqual(["pick.which"]);

    expect((await session.resume(task.id)).state).toBe("ready");
    expect(model.prompts.at(-3)).toContain("Do not ask about them again: pick.which");
  });

  test.each([
    ["only changes its argument", "values.sort()\n    return sum(values)"],
    ["crashes where the other returns", "return sum(values) + 0 * values[0]"],
    ["is random", "return sum(values) + random.random()"],
    ["raises unasked", 'if len(values) == 2:\n        raise ValueError("two")\n    return sum(values)'],
  ])("a rival that %s neither drops the gap nor shows it", async (_, rival) => {
    expect(results(await askedWith([ASK, python(SUM, rival)]))).toEqual(["returns 70", "returns 71"]);
  });

  test("a raise is a result where the reading says so", async () => {
    const raising = 'if not values:\n        raise TypeError("empty")\n    return sum(values)';
    const task = await askedWith([ask("stats.py", ["None give 0.", "None raise an error."]), python(SUM, raising)]);
    expect(task.question.witness.input).toBe("pick([])");
    expect(results(task)).toEqual(["returns 0", "raises an error"]);
  });

  test("loops, exits, prints and changed arguments harm no other call", async () => {
    const unruly = [
      'print("askfirst-witness [[], []]")',
      "while not values: pass",
      "if values == [1]: os._exit(0)",
      "values.sort()",
      "return values.pop()",
    ];
    const task = await askedWith([ASK, python(MIN, unruly.join("\n    "))]);
    expect(task.question.witness.input).toMatch(/^pick\(\[\d, \d\]\)$/);
  });

  test("a later reading without a program is left out, but never the first", async () => {
    const third = await askedWith([THREE, python(MIN, MAX, "return nothing")]);
    expect(third.question.options.map(({ label }) => label)).toEqual(["Way 0", "Way 1"]);
    const first = await askedWith([THREE, python("return nothing", MAX, SUM)]);
    expect(results(first)).toEqual(["returns 70", "returns 71", "returns 72"]);
  });

  test("the request's examples rule readings out", async () => {
    const { session } = await sessionOn(STATS, "capable", [THREE, python(MIN, MAX, SUM), ADD_MAX, EXPLAINED]);
    const task = await session.run(`${PICK}. pick([4, 9]) == 9`, { testsFirst: false });
    expect(task.ledger).toEqual([{ key: "pick.which", value: "The greatest.", source: "request" }]);
  });

  const HELPER = "export const ordered = (values) => values.toSorted((a, b) => a - b);\n";
  const IMPORT = 'import { ordered } from "./order";\n';
  const TYPED = { "lib.ts": IMPORT, "order.ts": HELPER.replace("(values)", "(values: number[])") };
  test.each([
    ["ES modules", "lib.js", { "lib.js": IMPORT, "order.js": HELPER }],
    [
      "CommonJS",
      "lib.js",
      {
        "lib.js": 'const { ordered } = require("./order");\n',
        "order.js": HELPER.replace("export const ", "exports."),
      },
    ],
    ["TypeScript with tsx", "lib.ts", TYPED, "tsx"],
    ["TypeScript with its compiler", "lib.ts", TYPED, "typescript"],
  ])("programs use their module's imports in %s", async (_, path, files, compiler) => {
    const signature = `pick(values${compiler ? ": number[]" : ""})`;
    const bodies = [
      "if (values.length === 1) for (;;);\n  return ordered(values)[0].valueOf();",
      'if (values.length === 2) throw new TypeError("two");\n  return ordered(values)[values.length - 1].valueOf();',
    ];
    const written = {
      programs: bodies.map((body) => `function ${signature} {\n  ${body}\n}`),
      inputs: ["process.exit()"],
    };
    const replies = [ask(path, ["The least.", "It throws for a pair."]), written];
    const { session, root } = await sessionOn(
      { "package.json": "{}", ".gitignore": "node_modules\n", ...files },
      "capable",
      replies,
    );
    if (compiler) install(root, compiler);
    const task = await session.run(`add ${signature} to ${path}`);
    expect(task.question.witness.input).toMatch(/^pick\(\[\d, \d\]\)$/);
    expect(results(task)).toEqual([expect.stringMatching(/^returns \d$/), "raises an error"]);
  });
});

describe("a description against its examples", () => {
  const STUB = 'def grow(n):\n    """Return n times two.\n    >>> grow(3)\n    9\n    >>> grow(10)\n    100\n    """\n';
  const [DOUBLE, TWICE, SQUARE, OTHER] = ["n * 2", "n + n", "n * n", "n + 1"].map((body) => `\n    return ${body}`);
  async function start(replies) {
    const opened = await sessionOn({ ...STATS, "maths.py": STUB }, "small", replies);
    return { ...opened, task: await opened.session.run("Implement grow in maths.py") };
  }

  test("siding with the description retires every conflicting example", async () => {
    const { task, session, model } = await start([DOUBLE, DOUBLE, TWICE]);
    expect(task.question).toMatchObject({ type: "contradiction", witness: { input: "grow(3)" } });
    expect(results(task)).toEqual(["returns 9", "returns 6"]);
    for (const prompt of model.prompts.slice(1)) expect(prompt).not.toMatch(/grow\(3\)|100/);

    const { patch } = await session.answer(task.id, "2");
    expect(patch).toMatchObject({ status: "verified", valuesFrom: "user" });
    expect(patch.diff).toContain("assert grow(3) == 6");
    expect(patch.diff).not.toContain("assert grow(10)");
  });

  test.each(["1", "the examples are right", "s"])("the answer %j keeps the examples", async (answer) => {
    const { task, session } = await start([DOUBLE, DOUBLE, TWICE, DOUBLE, SQUARE]);
    const { patch } = await session.answer(task.id, answer);
    expect(patch.status).toBe("verified");
    expect(patch.diff).toContain("assert grow(10) == 100");
  });

  test.each([
    ["a patch that passes", [SQUARE], []],
    ["a patch that crashes", ["\n    return m", SQUARE], ["patch"]],
    ["a program that satisfies them", [DOUBLE, SQUARE, SQUARE], ["witness", "patch"]],
    ["programs that disagree", [DOUBLE, DOUBLE, OTHER, SQUARE], ["witness", "witness", "patch"]],
  ])("%s leads to no question", async (_, replies, further) => {
    const { task, events } = await start(replies);
    expect(task.patch.status).toBe("verified");
    expect(purposes(events)).toEqual(["patch", ...further]);
  });
});
