import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { openWorkspace } from "../../repo/workspace.ts";
import type { EvalIo, EvalOptions, Report } from "../options.ts";
import { startResults, writeSummary } from "../results.ts";
import { recordOfRun } from "../run-record.ts";
import { stopIfInterrupted } from "../runner.ts";
import { mcnemar, mean, type Rate, rateOf } from "../statistics.ts";
import { describeMcNemar, percent, renderTable } from "../table.ts";
import { fitWeights, type Lesson } from "./fit.ts";
import { goldFiles, type Sample, sampleInstances, TUNING_REPOSITORIES, withCheckout } from "./instances.ts";
import { plainBm25 } from "./plain-bm25.ts";

const ARMS = ["askfirst", "bm25"] as const;
const LESSON_CANDIDATES = 60;
const CONFIDENCE_BANDS = [0, 0.25, 0.5, 0.75];

/** `passed` says that the first file is one that the fix changed. */
interface Row {
  id: string;
  cluster: string;
  passed: boolean;
  inTopFive: boolean;
  allInTopFive: boolean;
  gold: string[];
  top: string[];
  confidence?: number;
}

type Rows = Record<(typeof ARMS)[number], Row[]>;

export async function evaluateLocate(
  path: string,
  options: EvalOptions & Sample & { fit?: boolean },
  io: EvalIo,
): Promise<Report> {
  const repos = options.repos ?? (options.fit ? TUNING_REPOSITORIES : undefined);
  const sample = await sampleInstances(path, { ...options, repos });
  const run = await recordOfRun(null, options.seed, io);
  const out = await startResults("locate", [...ARMS], options, io);
  const rows: Rows = { askfirst: [], bm25: [] };
  const lessons: Lesson[] = [];
  for (const [repo, instances] of sample) {
    io.stderr(`${repo}: ${instances.length} instances\n`);
    const baseline = plainBm25();
    await withCheckout(options.clones, repo, async (root, moveTo) => {
      for (const instance of instances) {
        stopIfInterrupted(io.signal);
        await moveTo(instance.base_commit);
        const workspace = await openWorkspace(root);
        const { ranked } = await workspace.search(instance.problem_statement);
        const gold = goldFiles(instance);
        lessons.push({ candidates: ranked.slice(0, LESSON_CANDIDATES), gold });
        const lists = {
          askfirst: ranked.map((file) => file.path),
          bm25: baseline((await workspace.graph()).index, instance.problem_statement),
        };
        for (const arm of ARMS) {
          const row = {
            id: instance.id,
            cluster: repo,
            ...scored(lists[arm].slice(0, 5), gold),
            ...(arm === "askfirst" ? { confidence: ranked[0]?.score ?? 0 } : {}),
          };
          rows[arm].push(row);
          await appendFile(join(out, `${arm}.jsonl`), `${JSON.stringify(row)}\n`);
        }
      }
    });
  }
  const { json, table } = summarise(rows);
  const weights = options.fit ? fitWeights(lessons) : undefined;
  const summary = {
    benchmark: "locate",
    file: path,
    seed: options.seed,
    n: rows.askfirst.length,
    ...json,
    weights,
    run,
  };
  await writeSummary(out, summary);
  return { json: summary, table: weights ? `${table}\n\nFitted weights: ${JSON.stringify(weights, null, 2)}` : table };
}

function scored(top: string[], gold: string[]): Omit<Row, "id" | "cluster"> {
  const found = gold.filter((path) => top.includes(path));
  const inTopFive = found.length > 0;
  return {
    passed: gold.includes(top[0] ?? ""),
    inTopFive,
    allInTopFive: inTopFive && found.length === gold.length,
    gold,
    top,
  };
}

function ratesOf(rows: Row[]): Record<"first" | "topFive" | "allInTopFive", Rate> {
  const of = (field: "passed" | "inTopFive" | "allInTopFive"): Rate => rateOf(rows.map((row) => row[field]));
  return { first: of("passed"), topFive: of("inTopFive"), allInTopFive: of("allInTopFive") };
}

function summarise(rows: Rows): Report<object> {
  const names = [...new Set(rows.askfirst.map(({ cluster }) => cluster))];
  const armsOn = (keep: (row: Row) => boolean): Record<keyof Rows, ReturnType<typeof ratesOf>> => ({
    askfirst: ratesOf(rows.askfirst.filter(keep)),
    bm25: ratesOf(rows.bm25.filter(keep)),
  });
  const arms = armsOn(() => true);
  const repositories = names.map((name) => ({ name, ...armsOn(({ cluster }) => cluster === name) }));
  const test = mcnemar(
    rows.askfirst.map(({ passed }) => passed),
    rows.bm25.map(({ passed }) => passed),
  );
  const calibration = CONFIDENCE_BANDS.flatMap((from) => {
    const band = rows.askfirst.filter(
      ({ confidence = 0 }) => CONFIDENCE_BANDS.findLast((low) => confidence >= low) === from,
    );
    return band.length > 0
      ? [{ from, confidence: mean(band.map(({ confidence = 0 }) => confidence)), ...ratesOf(band).first }]
      : [];
  });

  const cell = ({ rate, wilson: [low, high] }: Rate): string =>
    `${percent(rate)} (${percent(low)} to ${percent(high)})`;
  const tables = [
    `locate: ${rows.askfirst.length} instances from ${names.length} repositories`,
    renderTable([
      ["arm", "right file first", "in the top five", "all in the top five"],
      ...ARMS.map((arm) => [arm, ...Object.values(arms[arm]).map(cell)]),
    ]),
    describeMcNemar("askfirst", "bm25", test),
    renderTable([
      ["repository", "instances", "first", "top five", "bm25 first", "bm25 top five"],
      ...repositories.map(({ name, askfirst, bm25 }) => [
        name,
        String(askfirst.first.n),
        ...[askfirst, bm25].flatMap(({ first, topFive }) => [percent(first.rate), percent(topFive.rate)]),
      ]),
    ]),
    renderTable([
      ["confidence from", "instances", "mean confidence", "right file first"],
      ...calibration.map(({ from, n, confidence, rate }) => [
        String(from),
        String(n),
        percent(confidence),
        percent(rate),
      ]),
    ]),
  ];
  return { json: { arms, mcnemar: test, repositories, calibration }, table: tables.join("\n\n") };
}
