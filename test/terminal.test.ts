import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { project, REQUEST, scriptedModel } from "./cli.fixture.ts";

const [UP, DOWN, CTRL_C, CTRL_D] = ["\x1b[A", "\x1b[B", "\x03", "\x04"];

describe.skipIf(process.platform === "win32")("in a terminal", () => {
  async function begin(...flags: string[]) {
    const { terminal, json, root } = project();
    const task = async () => (await json(["list"])).value[0];
    return { ...terminal(["run", REQUEST, ...(await scriptedModel()).flags, ...flags]), root, task };
  }

  test("a slip is asked again, the arrows pick, and the coloured patch is applied on y", async () => {
    const { after, ended, root } = await begin();
    await after("> ", "7\r");
    await after(/no option 7.*> /s, `${UP}${DOWN}\r`);
    await after("Apply? (y/n)", "y\r");
    const { code, stdout } = await ended;
    expect(stdout).toMatch(/For median\(\[1, 2\]\).*Writing the test.*verified.*EXPLAIN.*median\.even: you.*ASSUMED/s);
    expect(stdout).toContain("\x1b[32m+from statistics import median");
    expect(stdout).not.toContain("\x1b]");
    expect([code, readFileSync(join(root, "stats.py"), "utf8")]).toEqual([0, expect.stringContaining("import median")]);
  });

  test("pasted lines are one answer, and Ctrl-C at Apply applies nothing", async () => {
    const { after, ended, task } = await begin("--no-tests-first");
    await after("> ", "the mean,\ryes\r");
    await after("Apply? (y/n)", `y${CTRL_C}`);
    expect((await ended).stdout).toContain("askfirst apply");
    const { state, ledger } = await task();
    expect([state, ledger[0].value]).toEqual(["ready", "the mean,\nyes"]);
  });

  test.each([
    ["Ctrl-C after a number", `1${CTRL_C}`],
    ["Ctrl-D", CTRL_D],
  ])("%s is no answer, and says how to continue", async (_name, keys) => {
    const { after, ended, task } = await begin();
    await after("> ", keys);
    expect(await ended).toMatchObject({ code: 3, stdout: expect.stringContaining("askfirst answer") });
    expect(await task()).toMatchObject({ state: "waiting", ledger: [] });
  });

  test("keys typed before the question appears do not answer it", async () => {
    const { after, ended, task } = await begin();
    await after("", "2\r");
    await after("> ", CTRL_C);
    expect([(await ended).code, (await task()).ledger]).toEqual([3, []]);
  });

  test("--on-question wait does not prompt", async () => {
    expect((await (await begin("--on-question", "wait")).ended).code).toBe(3);
  });
});
