// Pass rates by the questions that were asked, and by the gaps that the tasks have.
import { html } from "hono/html";
import { groupBy } from "../../train/example.ts";
import { mean, type Rate, rateOf } from "../statistics.ts";
import { percent } from "../table.ts";
import {
  type Cell,
  card,
  type Html,
  intervalBar,
  RATE_SCALE,
  rateTile,
  type Section,
  spanOf,
  stacked,
  table,
} from "./parts.ts";
import { dot, type Point, plot, tag } from "./plot.ts";
import { type Arm, gradedArms, passRate, questionsOf, type Row, type Run } from "./runs.ts";

const MANY = 3;
const SERIES_WITH_BARS = 2;
/** As shares of the plot: points this close share a label. */
const [NEAR_X, NEAR_Y] = [0.12, 0.055];

const countLabel = (amount: number): string => (amount >= MANY ? `${MANY} or more` : String(amount));

function frontier(arms: Arm[], asked: number[]): Html {
  const most = Math.ceil(Math.max(...asked) + 1e-9);
  const labels: { at: Point; numbers: number[] }[] = [];
  const dots = arms.map(({ name, graded }, index) => {
    const rate = passRate(graded);
    const [x, y] = [(asked[index] ?? 0) / most, rate.rate];
    const near = labels.find(({ at }) => Math.abs(at[0] - x) < NEAR_X && Math.abs(at[1] - y) < NEAR_Y);
    if (near) near.numbers.push(index + 1);
    else labels.push({ at: [x, y], numbers: [index + 1] });
    if (near) near.at[0] = (x > 0.7 ? Math.min : Math.max)(near.at[0], x);
    return dot([x, y], rate.wilson, "series0", `${name}: ${percent(rate.rate)} (${spanOf(rate)})`);
  });
  const axes = { title: "Each arm, by its number in the table", x: "Questions a task", y: "Pass rate", most };
  const leftToRight = (a: number, b: number): number => (asked[a - 1] ?? 0) - (asked[b - 1] ?? 0);
  return plot(axes, [...dots, ...labels.map(({ at, numbers }) => tag(at, numbers.sort(leftToRight).join(", ")))]);
}

export function questionsSection(runs: Run[]): Section {
  const cards = runs.flatMap((run) => {
    const arms = gradedArms(run);
    const asked = arms.map(({ graded }) => mean(graded.map(questionsOf)));
    if (!asked.some(Boolean)) return [];
    const byCount = arms.map(({ graded }) => groupBy(graded, (row) => countLabel(questionsOf(row))));
    const counts = [...new Set(byCount.flatMap((groups) => [...groups.keys()]))].sort();
    const rows = arms.map(({ name }, index) => [
      html`<span class="number">${index + 1}</span> ${name}<small>${asked[index]?.toFixed(2)} questions a task</small>`,
      ...counts.map((label) => rateTile(passRate(byCount[index]?.get(label) ?? []))),
    ]);
    const figures = table(
      `Pass rate by questions in ${run.name}`,
      ["Arm", ...counts.map((label) => `Asked ${label}`)],
      rows,
    );
    return card(
      run,
      "Pass rate against questions asked",
      html`<div class="beside">${frontier(arms, asked)}${figures}</div>`,
    );
  });
  return {
    id: "questions",
    title: "Questions",
    lead: "What asking costs and what it gains: higher and further left is better. Within one arm, the tasks that drew more questions may simply be harder.",
    cards,
    missing: cards.length === 0 && [
      "No arm that is scored by tests asked a question.",
      "askfirst eval everyday --model MODEL --out DIR",
    ],
  };
}

function breakdown(
  heading: string,
  series: [string, Row[]][],
  keysOf: (row: Row) => string[],
  rate: (rows: Row[]) => Rate,
): Html {
  const groups = series.map(([, rows]) =>
    groupBy(
      rows.flatMap((row) => [...new Set(keysOf(row))].map((key) => ({ key, row }))),
      ({ key }) => key,
    ),
  );
  const keys = [...new Set(groups.flatMap((group) => [...group.keys()]))].sort();
  if (keys.length === 0) return html``;
  const hasRoom = series.length <= SERIES_WITH_BARS;
  const cellsOf = (found: Rate): Cell[] => {
    if (!hasRoom) return [rateTile(found)];
    if (found.n === 0) return ["no tasks", ""];
    return [
      stacked(percent(found.rate), `${found.passed}/${found.n} · ${spanOf(found)}`),
      intervalBar(found.rate, found.wilson),
    ];
  };
  const rows = keys.map((key) => [
    key.replaceAll("_", " "),
    ...groups.flatMap((group) => cellsOf(rate(group.get(key)?.map(({ row }) => row) ?? []))),
  ]);
  const headings = series.flatMap(([name]) => (hasRoom ? [name, RATE_SCALE] : [name]));
  return html`<div class="gaps">${table(heading, [heading, ...headings], rows)}</div>`;
}

function passedByGaps(run: Run): Html[] {
  const series = gradedArms(run).map(({ name, graded }): [string, Row[]] => [name, graded]);
  if (!series.some(([, rows]) => rows.some(({ gapTypes }) => gapTypes))) return [];
  const tables = [
    breakdown("Gap type", series, ({ gapTypes }) => gapTypes ?? [], passRate),
    breakdown("Number of gaps", series, ({ gapTypes }) => (gapTypes ? [countLabel(gapTypes.length)] : []), passRate),
  ];
  return [card(run, "Pass rate", tables)];
}

function askedByGaps(run: Run): Html[] {
  const series = run.arms.flatMap(({ name, scored }) =>
    [
      ...groupBy(
        scored.filter(({ due, labelTypes }) => due && labelTypes?.length),
        ({ policy }) => policy,
      ),
    ].map(([policy, rows]): [string, Row[]] => [`${name}, ${policy}`, rows]),
  );
  if (series.length === 0) return [];
  const asked = (rows: Row[]): Rate => rateOf(rows.map(({ asks }) => asks === true));
  return [
    card(
      run,
      "How often it asks when a question is due",
      breakdown("Gap type", series, ({ labelTypes }) => labelTypes ?? [], asked),
    ),
  ];
}

export function gapsSection(runs: Run[]): Section {
  const passed = runs.flatMap(passedByGaps);
  return {
    id: "gaps",
    title: "Gaps",
    lead: "Results by the type and the number of a task's known gaps, with 95% Wilson intervals. A task with gaps of two types counts under both.",
    cards: [...passed, ...runs.flatMap(askedByGaps)],
    missing: passed.length === 0 && [
      "No task that is scored by tests lists its gaps.",
      "askfirst eval everyday --model MODEL --out DIR",
    ],
  };
}
