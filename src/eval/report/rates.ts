// Each arm's pass rate, and its difference from the baseline on the same tasks.
import { html } from "hono/html";
import { hasCode } from "../../core/errors.ts";
import { groupBy } from "../../train/example.ts";
import { pairUp } from "../statistics/outcomes.ts";
import { type Comparison, comparePairs, FEW_CLUSTERS, points } from "../statistics/paired.ts";
import { mean, rateOf } from "../statistics.ts";
import { percent } from "../table.ts";
import {
  type Cell,
  card,
  count,
  type Html,
  intervalBar,
  RATE_SCALE,
  type Section,
  spanOf,
  stacked,
  table,
  warning,
} from "./parts.ts";
import { type Arm, factorsOf, gradedArms, passRate, type Row, type Run } from "./runs.ts";

const RUN_A_BENCHMARK = "askfirst eval everyday --model MODEL --out DIR";

type Column = [heading: string, cell: (arm: Arm) => Cell];

function meanColumn(heading: string, digits: number, read: (row: Row) => number | null | undefined): Column {
  return [
    heading,
    ({ scored }) => {
      const values = scored.flatMap((row) => read(row) ?? []);
      return values.length > 0 ? mean(values).toFixed(digits) : "–";
    },
  ];
}

function furtherColumns(arms: Arm[]): Column[] {
  const rows = arms.flatMap(({ scored }) => scored);
  const metrics = new Set(rows.flatMap((row) => Object.keys(row.metrics ?? {})));
  const anyTry = ({ scored }: Arm): Cell => {
    const rate = rateOf(scored.flatMap(({ samples }) => samples?.includes(true) ?? []));
    return rate.n > 0 ? stacked(percent(rate.rate), spanOf(rate)) : "–";
  };
  const columns: (Column | false)[] = [
    rows.some(({ samples }) => (samples?.length ?? 0) > 1) && ["Any try passed", anyTry],
    ...[...metrics].map((name) => meanColumn(name, 3, (row) => row.metrics?.[name])),
    rows.some(({ seconds }) => seconds) && meanColumn("Seconds a task", 1, ({ seconds }) => seconds),
    ["Harness failures", (arm) => arm.rows.size - arm.scored.length],
  ];
  return columns.filter((column) => column !== false);
}

function aboutRun({ name, summary }: Run, arms: Arm[]): string {
  const tasks = new Set(arms.flatMap(({ rows }) => [...rows.keys()])).size;
  const model = typeof summary?.model === "string" && summary.model !== "none" && summary.model;
  const benchmark = !name.startsWith(summary?.benchmark ?? "") && summary?.benchmark;
  return [summary ? benchmark : "Not finished", count(tasks, "task"), model].filter(Boolean).join(" · ");
}

export function ratesSection(runs: Run[]): Section {
  const cards = runs.flatMap((run) => {
    const arms = run.arms.filter(({ graded, scored, rows }) => graded.length > 0 || scored.length < rows.size);
    if (arms.length === 0) return [];
    const further = furtherColumns(arms);
    const rows = arms.map((arm) => {
      const rate = passRate(arm.graded);
      const shown =
        rate.n > 0
          ? [stacked(percent(rate.rate), spanOf(rate)), intervalBar(rate.rate, rate.wilson)]
          : ["not scored", ""];
      return [arm.name, ...shown, `${rate.passed}/${rate.n}`, ...further.map(([, cell]) => cell(arm))];
    });
    const headings = ["Arm", "Pass rate", RATE_SCALE, "Passed", ...further.map(([heading]) => heading)];
    return card(run, aboutRun(run, arms), table(`Pass rates of ${run.name}`, headings, rows));
  });
  return {
    id: "rates",
    title: "Pass rates",
    lead: "With 95% Wilson intervals. A task on which the harness failed is counted apart, and is in no rate.",
    cards,
    missing: cards.length === 0 && ["No run has tasks that passed or failed.", RUN_A_BENCHMARK],
  };
}

function compared(baseline: Arm, arm: Arm): Comparison | string {
  try {
    return comparePairs(pairUp(baseline, arm));
  } catch (error) {
    if (hasCode(error, "invalid_input")) return `${arm.name} is not compared. ${error.message} ${error.remedy}`;
    throw error;
  }
}

/** A bootstrap alone gives no width where the arms never differ, and Tango's interval alone ignores clusters. */
function cautiousInterval({ difference: { interval }, bootstrap }: Comparison): [number, number] {
  const bounds = [...interval, ...(bootstrap?.difference ?? [])];
  return [Math.min(...bounds), Math.max(...bounds)];
}

interface Contrast {
  run: Run;
  baseline: Arm;
  done: (Comparison & { arm: Arm; interval: [number, number] })[];
  refusals: string[];
}

function contrastOf(run: Run, baseline: Arm): Contrast {
  const results = run.arms.filter((arm) => arm !== baseline).map((arm) => ({ arm, result: compared(baseline, arm) }));
  const done = results.flatMap(({ arm, result }) =>
    typeof result === "string" ? [] : { arm, ...result, interval: cautiousInterval(result) },
  );
  return { run, baseline, done, refusals: results.flatMap(({ result }) => (typeof result === "string" ? result : [])) };
}

function ablationCard({ run, baseline, done, refusals }: Contrast, reach: number): Html {
  const place = (difference: number): number => (difference / reach + 1) / 2;
  const rows = done.map(({ arm, a, b, difference, mcnemar, interval: [low, high] }) => [
    html`${arm.name}<small>${factorsOf(run, arm).join(", ")}</small>`,
    stacked(points(difference.value), `${points(low)} to ${points(high)}`),
    intervalBar(
      place(difference.value),
      [place(low), place(high)],
      mcnemar.p >= 0.05 || low * high <= 0 ? "unsure" : low > 0 ? "good" : "bad",
      0.5,
    ),
    `${a.passed} → ${b.passed} of ${a.n}`,
    `${mcnemar.onlyB} / ${mcnemar.onlyA}`,
    mcnemar.p < 0.001 ? "<0.001" : mcnemar.p.toFixed(3),
  ]);
  const scale = html`<span class="scale"><span>-${Math.round(reach * 100)}</span><span>0</span><span>+${Math.round(reach * 100)}</span></span>`;
  const [clusters] = done.flatMap(({ a, bootstrap }) =>
    bootstrap && bootstrap.clusters < a.n ? bootstrap.clusters : [],
  );
  const clustered = `Intervals are widened to cover a bootstrap of ${clusters} clusters${(clusters ?? 0) < FEW_CLUSTERS ? ", which are too few to rely on" : ""}. McNemar's p ignores clusters.`;
  return card(run, `Against ${baseline.name}${run.summary?.baseline === baseline.name ? "" : ", the first arm"}`, [
    html`${rows.length > 0 && table(`Differences in ${run.name}`, ["Arm", "Points", scale, "Passed", "Won / lost", "McNemar p"], rows)}`,
    html`${clusters && html`<p class="aside">${clustered}</p>`}`,
    ...refusals.map(warning),
  ]);
}

/** Arms that each have metrics, but not the same ones, pass by different tests, as in RepoBench. */
function byMeasure(run: Run): Run[] {
  const groups = groupBy(run.arms, ({ scored }) => Object.keys(scored[0]?.metrics ?? {}).join());
  return run.summary?.baseline || groups.has("") ? [run] : [...groups.values()].map((arms) => ({ ...run, arms }));
}

export function ablationsSection(runs: Run[]): Section {
  const contrasts = runs.flatMap(byMeasure).flatMap((run) => {
    const baseline = run.arms.find(({ name }) => name === run.summary?.baseline) ?? run.arms[0];
    return baseline && run.arms.length > 1 && gradedArms(run).length > 0 ? contrastOf(run, baseline) : [];
  });
  // One scale for all, so that a longer bar is always a larger difference.
  const bounds = contrasts.flatMap(({ done }) => done.flatMap(({ interval }) => interval.map(Math.abs)));
  const reach = Math.ceil(10 * Math.max(0.1, ...bounds)) / 10;
  const cards = contrasts.map((contrast) => ablationCard(contrast, reach));
  return {
    id: "ablations",
    title: "Ablations",
    lead: "Each arm's pass rate less its baseline's on the same tasks, in percentage points, with a 95% paired interval. It is coloured where the interval leaves out zero and the exact test's p is under 0.05. Nothing is adjusted for the number of comparisons.",
    cards,
    missing: !runs.some(({ summary }) => summary?.baseline) && [
      "No run varies one factor at a time.",
      "askfirst eval ablate --model MODEL --out DIR",
    ],
  };
}
