import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { Matrix, solve } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { TABLES, toCsv } from "../../../classroom/export.ts";
import { csvOf } from "../../../stats/csv.ts";
import { fileWith, jsonLines } from "../../eval.fixture.ts";
import { assign } from "../assign.ts";
import { runWith } from "../run.fixture.ts";
import { minimise } from "./minimise.ts";
import { evaluateMixed } from "./mixed.ts";
import { SparseSystem } from "./sparse.ts";

const read = (name) =>
  parse(readFileSync(new URL(`../reference/${name}.csv`, import.meta.url)), { columns: true, cast: true });
const [study, arms] = [read("study"), read("arms")];
const MODEL = { outcome: "score", fixed: ["arm"], group: ["repository"] };
const fitText = async (text, options) => (await evaluateMixed([fileWith(text, "data")], { ...MODEL, ...options })).json;
const fit = (rows, options) => fitText(jsonLines(rows), options);
const changed = (change) => study.map((row, at) => ({ ...row, ...change(row, at) }));
const twoRepositories = study.filter(({ repository }) => ["r13", "r14"].includes(repository));

describe("sources", () => {
  const assignment = (columns = ["repository", "arm"]) =>
    fileWith(
      stringify(
        study.filter((row, at) => study.findIndex(({ repository }) => repository === row.repository) === at),
        { header: true, columns },
      ),
    );

  it("compares a run's arms with its baseline, and counts harness failures apart", async () => {
    const rowsOf = (name) => arms.filter(({ arm }) => arm === name).map(({ arm, ...row }) => row);
    const broken = { id: "t81", passed: false, harnessFailure: "no sandbox" };
    const run = runWith({ a: [...rowsOf("a"), broken], b: rowsOf("b"), c: rowsOf("c") }, { baseline: "b" });
    const { json, table } = await evaluateMixed([run], {});
    expect(json).toMatchObject({ formula: "passed ~ arm + (1 | id)", n: 240, leftOut: { harnessFailures: 1 } });
    expect(json.fixed[1]).toMatchObject({ term: "arm[a vs b]", estimate: expect.closeTo(-0.98585, 4) });
    expect(table).toMatch(/odds ratio.*Add cluster to --group/s);
    expect(table).not.toContain("unfinished");
    expect((await evaluateMixed([runWith({ a: rowsOf("a"), b: rowsOf("b") }, null)], {})).table).toContain(
      "unfinished",
    );
  });

  it("joins an assignment to the JSON and the CSV of askfirst stats", async () => {
    const rows = study.map(({ repository, score }, at) => ({ task: `${at}`, repository, editRatio: score }));
    rows.push({ task: "x", repository: "r1", editRatio: null }, { task: "y", repository: "12e45678", editRatio: 1 });
    const { fixed } = await fit(study);
    for (const text of [JSON.stringify({ since: null, rows, notes: [] }), csvOf(rows, (text) => text)]) {
      const json = await fitText(text, {
        outcome: "editRatio",
        fixed: undefined,
        group: undefined,
        assignment: assignment(),
      });
      expect(json).toMatchObject({ fixed, leftOut: { missing: 1, unassigned: 1 } });
      expect(json.notes[0]).toBe("Rows left out as the assignment lacks 12e45678: 1.");
    }
  });

  it("finds an assignment's unit after its arm", async () => {
    const rows = study.map(({ repository, score }) => ({ repository, score }));
    const options = { outcome: "score", assignment: assignment(["arm", "repository"]) };
    const { json } = await evaluateMixed([fileWith(JSON.stringify(rows))], options);
    expect(json.fixed).toEqual((await fit(study)).fixed);
  });

  it("draws classes from a classroom's export, and fits on it", async () => {
    const files = [...new Set(study.map(({ repository }) => repository))].map((id) => {
      const standings = study
        .filter(({ repository }) => repository === id)
        .map(({ user, score }) => ({
          work: { turns: [], review: { score } },
          reliance: {},
          proposal: {},
          student: { pseudonym: user },
        }));
      return toCsv(TABLES.get("scores"), { id, title: "=Intro; part 1" }, [{ assignment: { id: "a" }, standings }]);
    });
    const paths = files.map((text) => fileWith(text));
    const joined = fileWith(files.join("").replaceAll("\uFEFF", ""));
    const drawn = await assign([], { from: joined, by: "course_id", seed: 3 }, { stderr() {} });
    const armOf = (id) => drawn.json.rows.find((row) => row.course_id === id).arm;
    const expected = await fit(changed(({ repository }) => ({ arm: armOf(repository) })));
    for (const text of [drawn.table, JSON.stringify(drawn.json)]) {
      const { json } = await evaluateMixed(paths, { outcome: "score", assignment: fileWith(text) });
      expect(json.formula).toBe("score ~ arm + (1 | course_id)");
      expect(json.fixed[1].estimate).toBeCloseTo(expected.fixed[1].estimate, 6);
    }
  });

  it("reads a spreadsheet's CSV like a clean one", async () => {
    const rows = study.slice(0, 60);
    const clean = await fit(rows);
    const forms = [
      ["", "\uFEFF"],
      ["", "Scores\n\n"],
      [",", ";", "\t"],
      ["\n", "\r\n"],
      [false, true],
      ["utf8", "utf16le"],
    ];
    const property = fc.asyncProperty(
      ...forms.map((each) => fc.constantFrom(...each)),
      async (bom, title, delimiter, end, quoted, encoding) => {
        const number = (value) => (delimiter === ";" ? `${value}`.replace(".", ",") : `${value}`);
        const cells = rows.map(({ repository, arm, score }, at) => [
          repository,
          at > 30 ? ` ${arm.toLowerCase()} ` : arm,
          number(score),
        ]);
        const text =
          bom + title + stringify([["Repository", "ARM", "Score"], ...cells, ["", "", ""]], { delimiter, quoted });
        expect(await fitText(Buffer.from(text.replaceAll("\n", end), encoding))).toEqual(clean);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it("gives the same answer in any unit of measure", async () => {
    const [, plain] = (await fit(study, { fixed: ["lines"] })).fixed;
    const shifted = changed(({ score, lines }) => ({ score: 1e5 + score / 1000, lines: 1.7e9 + lines * 1e4 }));
    const [, scaled] = (await fit(shifted, { fixed: ["lines"] })).fixed;
    expect([scaled.estimate * 1e7, scaled.df]).toEqual([
      expect.closeTo(plain.estimate, 7),
      expect.closeTo(plain.df, 1),
    ]);
  });

  it("keeps rows by --where, and takes numbers as categories by --baseline", async () => {
    const options = { fixed: ["size"], baseline: ["size=2"], where: ["surface!=cli", "passed=true"] };
    const json = await fit(
      changed((_, at) => ({ size: at % 3 })),
      options,
    );
    expect(json.fixed.map(({ term }) => term)).toEqual(["(Intercept)", "size[0 vs 2]", "size[1 vs 2]"]);
    expect(json.n).toBe(study.filter(({ surface, passed }) => surface !== "cli" && passed).length);
  });
});

describe("faults", () => {
  const logistic = { outcome: "passed", fixed: ["arm", "surface"] };
  it.each([
    [
      "an arm that never passes",
      changed(({ arm }) => arm === "B" && { passed: 0 }),
      logistic,
      /separated: arm\[B vs A\] foretells/,
    ],
    [
      "a number that foretells",
      changed(({ lines }) => ({ passed: lines > 150 })),
      { ...logistic, fixed: ["lines"] },
      /separated: lines/,
    ],
    [
      "groups that never vary",
      changed(({ arm }) => ({ passed: arm === "B" })),
      { ...logistic, fixed: [] },
      /separated: passed never varies/,
    ],
    ["one group an arm", twoRepositories, {}, /Too few groups: the fixed terms tell all 2/],
    ["one group", changed(() => ({ repository: "r" })), {}, /Too few groups: every row/],
    ["a row a group", changed((_, at) => ({ repository: at })), {}, /Each repository has one row/],
    [
      "twin groupings",
      changed(({ repository }) => ({ user: repository })),
      { group: ["repository", "user"] },
      /same groups/,
    ],
    ["a constant outcome", changed(() => ({ score: 3 })), {}, /score is 3 in every row/],
    ["an exact fit", study, { outcome: "words", fixed: ["lines"] }, /give words exactly/],
    [
      "a stray word",
      changed((_, at) => at === 4 && { lines: "many" }),
      { fixed: ["lines"] },
      /data:5: lines is "many"/,
    ],
    ["a score as logistic", study, { family: "logistic" }, /data:1: score is .*, not 0 or 1/],
    ["the logarithm of zero", study, { outcome: "passed", log: true }, /not above 0/],
    ["an unknown column", study, { group: ["team"] }, /--group names the column "team"/],
    ["too many terms", study, { fixed: ["user:surface"] }, /over 30 terms/],
    ["no rows", study, { where: ["arm=C"] }, /No row is left. Rows left out by --where: 360/],
  ])("refuses %s", async (_, rows, options, message) => {
    await expect(fit(rows, options)).rejects.toMatchObject({
      name: "AskfirstError",
      message: expect.stringMatching(message),
    });
  });

  it.each([
    ['{"score":1}\n\n{broken', /data:3: this is not a JSON object/],
    ["repository,arm,score\nr1,A,1\nr1,A,1,5", /data:3: this row has more cells/],
    ['repository,arm,score\nr1,A,1\n"r1,A,1\nr2,B,3', /data:3: a quotation mark/],
    ["repository,arm,score,Score\nr1,A,1,2", /data:1: two columns/],
  ])("names the line of %j", async (text, message) => {
    await expect(fitText(text)).rejects.toThrow(message);
  });

  it("warns of few groups, and of groups that all but decide the outcome", async () => {
    expect((await fit(twoRepositories, { fixed: [] })).warnings).toContainEqual(
      expect.objectContaining({ kind: "few_groups" }),
    );
    const alike = arms.map((row, at) => ({ ...row, passed: at === 0 || at === 82 || at % 2 === 1 }));
    const { warnings } = await fit(alike, { outcome: "passed", group: ["id"] });
    expect(warnings).toContainEqual(expect.objectContaining({ kind: "separated" }));
  });

  it("says when the search does not converge", async () => {
    const exact = changed(({ repository, lines }) => ({ score: Number(repository.slice(1)) ** 2 + lines }));
    const json = await fit(exact, { fixed: ["lines"] });
    expect(json.converged).toBe(false);
    expect(json.warnings[0].message).toMatch(/did not converge/);
  });
});

describe("numerics", () => {
  it("finds the end of a curved valley, and knows a slope from a minimum", () => {
    const found = minimise(([x, y]) => (1 - x) ** 2 + 10 * (y - x * x) ** 2, [-1.2, 1]);
    expect(found).toMatchObject({ converged: true, point: [expect.closeTo(1, 3), expect.closeTo(1, 3)] });
    expect(minimise(([x]) => x, [0]).converged).toBe(false);
  });

  it("solves a sparse system as a dense library does", () => {
    const size = 9;
    const property = fc.property(fc.array(fc.tuple(fc.nat(size - 1), fc.nat(size - 1))), (links) => {
      const entries = links.filter(([row, column]) => row > column);
      const system = new SparseSystem(
        Array.from(
          { length: size },
          (_, at) => new Set(entries.flatMap(([row, column]) => (column === at ? row : []))),
        ),
      );
      const dense = Matrix.zeros(size, size);
      for (const [row, column, amount] of [
        ...entries.map((entry) => [...entry, 1]),
        ...dense.diag().map((_, at) => [at, at, 12 + at]),
      ]) {
        system.add(system.place(row, column), amount);
        dense.set(row, column, dense.get(row, column) + amount).set(column, row, dense.get(row, column));
      }
      const side = Float64Array.from({ length: size }, (_, at) => at - 3);
      const expected = solve(dense, Matrix.columnVector([...side])).to1DArray();
      system.factor();
      system.solve(side);
      expect([...side]).toEqual(expected.map((value) => expect.closeTo(value, 10)));
    });
    fc.assert(property, { seed: 1 });
  });
});
