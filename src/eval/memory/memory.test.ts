import { expect, it } from "vitest";
import { setUp } from "../command.fixture.ts";
import { fileWith, jsonLines } from "../eval.fixture.ts";
import { evaluateConventions } from "./conventions.ts";
import { profileFile } from "./memory.fixture.ts";

/** Knows the size of a tray only if the prompt gives it. */
const baker = (prompt) => `def full_trays(buns):\n    return buns // ${/\b18\b/.test(prompt) ? 18 : 12}`;

it("each arm gets what its history gives, and a correction costs a turn", async () => {
  const { run, rows, requests } = await setUp(baker);
  const arms = ["--arms", "complete,guess,raw,gated", "--only", "baker/full_trays", "--no-audit", "--json"];
  const [atOnce, later] = [
    { es: { rate: 1 }, ftEs: { rate: 1 }, ttc: 1 },
    { es: { rate: 1 }, ftEs: { rate: 0 }, ttc: 2 },
  ];
  expect(await run(["memory", profileFile(), ...arms])).toMatchObject({
    labels: "model",
    arms: { complete: atOnce, guess: later, raw: atOnce, gated: { ...atOnce, applied: 1, wrong: 0 } },
  });
  expect(rows("guess")[0].dialogue.said).toMatchObject([{ kind: "correction", habit: "tray" }]);
  expect(JSON.stringify(requests)).not.toContain("full_trays(36)");
});

it("the audit needs no model, and counts what history saves", async () => {
  const { run, rows, requests } = await setUp(baker);
  const { audit, run: record } = await run(["memory", profileFile(), "--model", "none", "--json"]);
  expect(requests).toEqual([]);
  expect(record).toMatchObject({ seed: 0, model: null });
  expect(audit.none).toMatchObject({ corrections: 6, recalled: { n: 6, passed: 0 } });
  expect(audit.gated.recalled.passed).toBeGreaterThan(3);
  expect(audit.gated.corrections + audit.gated.questions).toBe(6 - audit.gated.recalled.passed);
  expect(rows("audit")).toHaveLength(20);
});

it("a line counts as right only for the gap that it is labelled with", async () => {
  const text = "- Run the tests first.\n- Sorting is case-insensitive.";
  const cases = [2, 1, null].map((line) => ({ key: "sort.case", line }));
  const { json } = await evaluateConventions(fileWith(jsonLines([{ id: "a", text, cases }])));
  expect(json.rates).toMatchObject({
    "answered: closed by the right line": { n: 2, passed: 1 },
    "answered: closed by another line": { n: 2, passed: 1 },
    "open: closed": { n: 1, passed: 1 },
  });
});
