import { z } from "zod";
import { AskfirstError } from "../core/errors.ts";
import { readJsonLines } from "./input-files.ts";
import type { EvalIo, Report } from "./options.ts";
import { type McNemar, mcnemar, type Rate, rateOf } from "./statistics.ts";
import { describeMcNemar, RATE_HEADINGS, rateCells, renderTable } from "./table.ts";

const name = z.union([z.string().min(1), z.number()], "expected text or a number").transform(String);
const outcomeSchema = z.object({
  id: name,
  passed: z.literal([true, false, 1, 0], "expected true or false").transform(Boolean),
  cluster: name.nullish(),
});
const SHAPE = '{"id": "task-1", "passed": true}';

type Outcomes = Map<string, { line: number }>;

function requirePairs(path: string, rows: Outcomes, otherPath: string, others: Outcomes): void {
  for (const [id, { line }] of rows) {
    if (others.has(id)) continue;
    const message = `${path}:${line}: the id ${JSON.stringify(id)} is not in ${otherPath}.`;
    throw new AskfirstError("invalid_input", message, "The test is paired: run both arms on the same tasks.");
  }
}

export async function compareFiles(
  pathA: string,
  pathB: string,
  io: Pick<EvalIo, "stderr">,
): Promise<Report<{ a: Rate; b: Rate; mcnemar: McNemar }>> {
  const rowsA = await readJsonLines(pathA, outcomeSchema, SHAPE);
  const rowsB = await readJsonLines(pathB, outcomeSchema, SHAPE);
  requirePairs(pathA, rowsA, pathB, rowsB);
  requirePairs(pathB, rowsB, pathA, rowsA);

  const clusters = [...rowsA.values()].flatMap(({ id, cluster }) => cluster ?? rowsB.get(id)?.cluster ?? []);
  if (new Set(clusters).size < clusters.length) {
    io.stderr("Some rows share a cluster. These figures treat rows as independent, so they may overstate certainty.\n");
  }

  const a = [...rowsA.values()].map(({ passed }) => passed);
  const b = [...rowsA.keys()].map((id) => rowsB.get(id)?.passed === true);
  const json = { a: rateOf(a), b: rateOf(b), mcnemar: mcnemar(a, b) };
  const rates = renderTable([
    ["", ...RATE_HEADINGS, "file"],
    ["A", ...rateCells(json.a), pathA],
    ["B", ...rateCells(json.b), pathB],
  ]);
  return { json, table: `${rates}\n\n${describeMcNemar("A", "B", json.mcnemar)}` };
}
