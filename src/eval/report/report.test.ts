import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../eval.fixture.ts";
import { precisionRecall } from "../scores.ts";
import { runWith } from "../statistics/run.fixture.ts";
import { writeReport } from "./report.ts";

async function report(folders, options) {
  const out = join(temporaryFolder(), "report.html");
  const { json } = await writeReport(folders, { out, title: "Report", transcripts: true, ...options });
  const page = readFileSync(out, "utf8");
  const section = (id) =>
    new RegExp(`<section id="${id}">(.*?)</section>`, "s").exec(page)[1].replace(/(<[^>]*>|\s)+/g, " ");
  return { json, page, section };
}

const rowsOf = (passes, more = () => ({})) =>
  Array.from({ length: 30 }, (_, at) => ({ id: `t${at}`, passed: passes(at), ...more(at) }));
const gaps = (at) => ({ gapTypes: at < 10 ? ["units", "units"] : ["edge_cases"] });
const none = rowsOf((at) => at < 6, gaps);
const one = rowsOf(
  (at) => at >= 1 && at < 14,
  (at) => ({ ...gaps(at), questions: at < 15 ? [{}] : [] }),
);

describe("the report", () => {
  it("gives rates, paired differences, and the results by questions and by gaps", async () => {
    const summary = {
      baseline: "none",
      factors: { asking: ["one"] },
      run: { command: "askfirst eval x", model: { name: "tiny" } },
    };
    const { section } = await report([runWith({ one, none }, summary)]);
    expect(section("rates")).toContain("none 20.0% 9.5% to 37.3% 6/30");
    expect(section("ablations")).toContain("one asking +23.3 +4.6 to +42.2 6 → 13 of 30 8 / 1 0.039");
    expect(section("questions")).toMatch(/one 0.50 questions a task 0% 0\/15 .* 87% 13\/15/);
    expect(section("gaps")).toMatch(
      /edge cases 20.0% 4\/20 .* units 90.0% 9\/10 .*Number of gaps .* 1 20.0% 4\/20 .* 2 90.0% 9\/10/,
    );
    expect(section("runs")).toContain("command askfirst eval x model name tiny");
  });

  it("widens a difference's interval for clusters", async () => {
    const rows = (passes) => rowsOf(passes, (at) => ({ cluster: Math.floor(at / 10) }));
    const { section } = await report([runWith({ a: rows(() => false), b: rows((at) => at < 10) }, {})]);
    expect(section("ablations")).toMatch(/\+33.3 0.0 to \+100.0 .* 3 clusters, which are too few/);
  });

  it("sets each factor against the baseline on its own tasks", async () => {
    const arms = { none, early: one.slice(0, 10), late: one.slice(10) };
    const { section } = await report([runWith(arms, { baseline: "none", factors: { x: ["early"], y: ["late"] } })]);
    expect(section("rates")).toMatch(/run: x .* none 60.0% .* early 90.0% .*run: y .* none 0.0% .* late 20.0%/);
    expect(section("ablations")).toMatch(/6 → 9 of 10 .* 0 → 4 of 20/);
    expect(section("ablations").match(/Points -\d+/g)).toEqual(["Points -70", "Points -70"]);
  });

  it("plots no calibration for an arm whose every task deserves a question", async () => {
    const emptyWith = async (due) =>
      (await report([runWith({ a: rowsOf(Boolean, (at) => ({ score: at / 30, due: due(at) })) }, {})])).json.empty;
    expect(await emptyWith(() => true)).toContain("detection");
    expect(await emptyWith((at) => at > 9)).not.toContain("detection");
  });

  it("numbers the arms that share a label from left to right", async () => {
    const asking = (tasks) => rowsOf(Boolean, (at) => ({ questions: at < tasks ? [{}] : [] }));
    expect((await report([runWith({ a: asking(27), b: asking(25) }, {})])).section("questions")).toContain(" 2, 1 ");
  });

  it("compares only arms that measure the same thing", async () => {
    const measuring = (name) => rowsOf(Boolean, () => ({ metrics: { [name]: 1 } }));
    const arms = { a: measuring("rank"), b: measuring("rank"), c: measuring("match"), d: measuring("match") };
    expect((await report([runWith(arms, {})])).section("ablations")).toMatch(
      /Against a, .* b 0.0 .*Against c, .* d 0.0/,
    );
  });

  it("counts harness failures apart, and refuses to pair other tasks", async () => {
    const broken = none.with(0, { id: "t0", harnessFailure: "no sandbox" });
    const { section, json } = await report([runWith({ a: none, b: broken, c: one.slice(0, 20), d: [] })]);
    expect(section("rates")).toMatch(/Not finished.* b 17.2% .*? 5\/29 1 /);
    expect(section("ablations")).toMatch(
      /5 → 5 of 29.*c is not compared. a.jsonl:21: the id &quot;t20&quot; is not in c.jsonl/,
    );
    expect(json.notes).toEqual([expect.stringContaining("not finished"), expect.stringContaining("no rows: d")]);
  });

  it("plots the rows of eval detect, and says which run would fill the other sections", async () => {
    const scored = [0.9, 0.8, 0.8, 0.1].map((score, at) => ({ id: at, score, label: at % 2 === 0 }));
    const rows = ["instant", "encoder"].flatMap((policy) => scored.map((row) => ({ ...row, policy })));
    const { section, json } = await report([runWith({ pairs: rows }, { benchmark: "detect" })]);
    expect(precisionRecall(scored).map(Object.values)).toEqual([
      [1, 0.5],
      [2 / 3, 1],
      [0.5, 1],
    ]);
    expect(section("detection")).toMatch(
      /Precision and recall.*Calibration.*instant 0.833 0.875 0.200 0.175 2\/4 encoder/,
    );
    expect(json.empty).toEqual(["rates", "ablations", "questions", "gaps", "transcripts"]);
    for (const id of json.empty) expect(section(id)).toContain("askfirst eval ");
  });

  it("reads a folder of runs, without the files that a summary does not list", async () => {
    const first = runWith({ none }, {});
    writeFileSync(join(first, "old.jsonl"), "broken");
    runWith({ one }, {}, join(dirname(first), "second"));
    const { json } = await report([dirname(first), first]);
    expect(json).toMatchObject({ runs: ["run", "second"], tasks: 60, notes: [expect.stringContaining("old.jsonl")] });
  });

  it("leaves transcripts out on request", async () => {
    const run = runWith({ a: [{ id: 1, passed: true, transcript: [{ role: "prompt", text: "private words" }] }] }, {});
    expect((await report([run])).page).toContain("private words");
    expect((await report([run], { transcripts: false })).page).not.toContain("private words");
  });

  it("names a malformed row by its line, and writes only HTML files", async () => {
    const run = runWith({ none }, {});
    await expect(report([run], { out: join(run, "summary.json") })).rejects.toThrow(/--out cannot be/);
    appendFileSync(join(run, "none.jsonl"), '{"id":"x"}\n');
    await expect(report([run])).rejects.toThrow(/none.jsonl:31: passed: expected true or false/);
    await expect(report([temporaryFolder()])).rejects.toThrow(/no summary.json and no .jsonl/);
  });
});
