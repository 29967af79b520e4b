// `eval mixed`: chooses the rows and the formula, fits, and prints.
import { AskfirstError } from "../../../core/errors.ts";
import type { Report } from "../../options.ts";
import { percent, renderTable } from "../../table.ts";
import { keyOf } from "../cells.ts";
import {
  type Entry,
  foldCase,
  isFolder,
  joinAssignment,
  listSome,
  numberOf,
  type Records,
  readRecords,
  requireColumn,
  unitOf,
} from "../records.ts";
import { openRunFolder } from "../run-folder.ts";
import { designOf, type Formula, partsOf } from "./design.ts";
import { fitMixedModel, type MixedModel } from "./model.ts";

export interface MixedOptions extends Partial<Pick<Formula, "outcome" | "fixed" | "group" | "family" | "log">> {
  assignment?: string;
  baseline?: string[];
  where?: string[];
}

interface Result extends MixedModel {
  formula: string;
  leftOut: { unassigned: number; filtered: number; harnessFailures: number; missing: number };
  notes: string[];
}

interface Condition {
  column: string;
  negated: boolean;
  value: string;
}

function conditionOf(text: string, flag: "--where" | "--baseline"): Condition {
  const [, column, not, value = ""] = /^([^=!]+)(!?)=(.*)$/s.exec(text) ?? [];
  if (column && !(not && flag === "--baseline"))
    return { column: column.trim(), negated: not === "!", value: value.trim() };
  const remedy = `Write COLUMN=VALUE${flag === "--where" ? " or COLUMN!=VALUE" : ""}.`;
  throw new AskfirstError("invalid_input", `${flag} cannot be ${JSON.stringify(text)}.`, remedy);
}

function meets({ cells }: Entry, { column, negated, value }: Condition): boolean {
  const cell = cells.get(keyOf(column)) ?? "";
  return (foldCase(cell) === foldCase(value) || numberOf(cell) === numberOf(value)) !== negated;
}

/** Runs compare their arms on each task, and an assignment its arms on each unit. */
async function formulaOf(paths: string[], options: MixedOptions, assignment: Records | undefined): Promise<Formula> {
  const isRun = (await Promise.all(paths.map(isFolder))).every(Boolean);
  const unit = assignment && unitOf(assignment);
  const outcome = options.outcome ?? (isRun ? "passed" : undefined);
  const group = options.group ?? (unit ? [unit] : isRun ? ["id"] : undefined);
  if (!outcome || !group) {
    const remedy = "Name the columns, as in --outcome asked --fixed surface --group repository.";
    throw new AskfirstError("invalid_input", `These rows need ${outcome ? "--group" : "--outcome"}.`, remedy);
  }
  const runBaseline = isRun ? (await openRunFolder(paths[0] ?? "")).summary?.baseline : undefined;
  const baselines = (options.baseline ?? []).map((text) => conditionOf(text, "--baseline"));
  return {
    ...options,
    outcome,
    group,
    fixed: options.fixed?.filter((term) => term !== "" && term !== "1") ?? (isRun || unit ? ["arm"] : []),
    baselines: new Map(baselines.map(({ column, value }) => [keyOf(column), value])),
    preferred: new Map(runBaseline ? [["arm", runBaseline]] : []),
  };
}

function render({ family, method, n, formula, fixed, random, residualVariance, warnings, notes }: Result): string {
  const figure = (value: number): string => String(Number(value.toPrecision(4)));
  const span = (interval: number[]): string => interval.map(figure).join(" to ");
  const effects = fixed.map(({ term, estimate, standardError, interval, df, p }) => [
    ...[term, figure(estimate), figure(standardError), span(interval)],
    df?.toFixed(1) ?? `${figure(Math.exp(estimate))} (${span(interval.map(Math.exp))})`,
    p < 1e-4 ? "<0.0001" : p.toFixed(4),
  ]);
  const spread = (variance: number): string[] => [figure(variance), figure(Math.sqrt(variance))];
  const [size, more] = family === "linear" ? ["estimate", "df"] : ["log odds", "odds ratio"];
  return [
    `${formula}\nA ${family} model of ${n} rows, by ${method}.`,
    warnings.map(({ message }) => `Warning: ${message}`).join("\n"),
    renderTable([["term", size, "std. error", "95% interval", more, "p"], ...effects]),
    renderTable([
      ["intercepts", "groups", "variance", "std. deviation", "share"],
      ...random.map(({ group, levels, variance, share }) => [
        group,
        String(levels),
        ...spread(variance),
        percent(share),
      ]),
      ...(residualVariance === null ? [] : [["(residual)", "", ...spread(residualVariance)]]),
    ]),
    notes.join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function sharesClusters(rows: Entry[]): boolean {
  const distinct = (key: string): number => new Set(rows.flatMap(({ cells }) => cells.get(key) ?? [])).size;
  return distinct("cluster") > 1 && distinct("cluster") < distinct("id");
}

export async function evaluateMixed(paths: string[], options: MixedOptions): Promise<Report<Result>> {
  const assignment = options.assignment === undefined ? undefined : await readRecords([options.assignment]);
  const formula = await formulaOf(paths, options, assignment);
  const conditions = (options.where ?? []).map((text) => conditionOf(text, "--where"));
  const modelled = {
    "--outcome": [formula.outcome],
    "--fixed": formula.fixed.flatMap(partsOf),
    "--group": formula.group.flatMap(partsOf),
  };
  const named = {
    ...modelled,
    "--where": conditions.map(({ column }) => column),
    "--baseline": [...formula.baselines.keys()],
  };
  const records = await readRecords(paths, [
    ...Object.values(named).flat(),
    ...(assignment?.columns.keys() ?? []),
    "harnessFailure",
    "id",
    "cluster",
  ]);
  const { rows: assigned, unassigned } = assignment
    ? joinAssignment(records, assignment)
    : { ...records, unassigned: [] };
  for (const [flag, columns] of Object.entries(named))
    for (const column of columns) requireColumn(records, column, flag);

  const chosen = assigned.filter((row) => conditions.every((condition) => meets(row, condition)));
  const scored = chosen.filter(({ cells }) => !cells.has(keyOf("harnessFailure")));
  const needed = [...new Set(Object.values(modelled).flat().map(keyOf))];
  const rows = scored.filter(({ cells }) => needed.every((key) => cells.has(key)));
  const leftOut = {
    unassigned: records.rows.length - assigned.length,
    filtered: assigned.length - chosen.length,
    harnessFailures: chosen.length - scored.length,
    missing: scored.length - rows.length,
  };
  const lacking = needed
    .filter((key) => scored.some(({ cells }) => !cells.has(key)))
    .map((key) => records.columns.get(key));
  const reasons: [number, string][] = [
    [leftOut.unassigned, `as the assignment lacks ${listSome(unassigned, 5)}`],
    [leftOut.filtered, "by --where"],
    [leftOut.harnessFailures, "as the harness failed"],
    [
      leftOut.missing,
      `for a missing ${lacking.join(" or ")} (the first is ${scored.find((row, at) => row !== rows[at])?.where})`,
    ],
  ];
  const notes = reasons.filter(([count]) => count > 0).map(([count, why]) => `Rows left out ${why}: ${count}.`);
  if (rows.length === 0)
    throw new AskfirstError(
      "invalid_input",
      `No row is left. ${notes.join(" ")}`,
      "Check the columns and the values that you named.",
    );
  for (const path of paths)
    if ((await isFolder(path)) && !(await openRunFolder(path)).summary)
      notes.push(`${path} has no summary.json, so its run may be unfinished. Repeat its command to resume it.`);
  if (!needed.includes("cluster") && sharesClusters(rows))
    notes.push("Tasks share clusters, which this model ignores. Add cluster to --group to allow for them.");

  const design = designOf(rows, formula);
  const terms = [
    ...formula.fixed.map((term) => partsOf(term).join(" * ")),
    ...formula.group.map((group) => `(1 | ${group})`),
  ];
  const json = { formula: `${design.outcome} ~ ${terms.join(" + ")}`, ...fitMixedModel(design), leftOut, notes };
  return { json, table: render(json) };
}
