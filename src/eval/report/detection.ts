// Precision, recall and calibration of P(ask).
import { html } from "hono/html";
import { z } from "zod";
import { groupBy } from "../../train/example.ts";
import { aucPr, auroc, brier, calibrationBins, calibrationError, precisionRecall, type Scored } from "../scores.ts";
import { mean, rateOf } from "../statistics.ts";
import { percent } from "../table.ts";
import { type Cell, card, count, type Html, type Section, stacked, table } from "./parts.ts";
import { dot, line, type Point, plot } from "./plot.ts";
import type { Row, Run } from "./runs.ts";

/** As many as the style sheet has. More are spread over several cards. */
const COLOURS = 5;

const estimate = z.object({ value: z.number(), interval: z.tuple([z.number(), z.number()]) });
const figuresSchema = z.record(z.string(), z.object({ auroc: estimate, aucPr: estimate }).optional().catch(undefined));

interface Series {
  name: string;
  rows: Scored[];
}

function seriesOf(name: string, rows: Row[]): Series[] {
  const scored = rows.flatMap(({ id, score, due }) =>
    typeof score === "number" && typeof due === "boolean" ? { group: id, score, label: due } : [],
  );
  return scored.length > 0 ? [{ name, rows: scored }] : [];
}

const shareDue = (rows: Scored[]): number => mean(rows.map(({ label }) => Number(label)));
const hasBothLabels = ({ rows }: Series): boolean => shareDue(rows) > 0 && shareDue(rows) < 1;

/** In steps, so that the area under it is the average precision. */
function curve({ rows }: Series, index: number): Html {
  const points = precisionRecall(rows);
  const steps = points.flatMap(({ recall, precision }, at): Point[] => [
    [points[at - 1]?.recall ?? 0, precision],
    [recall, precision],
  ]);
  return line(steps, `curve series${index}`);
}

function reliability({ name, rows }: Series, index: number): Html {
  const bins = calibrationBins(rows).map((bin) => ({
    score: mean(bin.map(({ score }) => score)),
    ...rateOf(bin.map(({ label }) => label)),
  }));
  const dots = bins.map(({ score, rate, wilson, passed, n }) =>
    dot(
      [score, rate],
      wilson,
      `series${index}`,
      `${name}: at a score of ${percent(score)}, ${passed} of ${n} were due`,
    ),
  );
  return html`${line(
    bins.map(({ score, rate }) => [score, rate]),
    `curve series${index}`,
  )}${dots}`;
}

function detectionCard(run: Run, set: string | undefined, series: Series[]): Html {
  // `eval detect` has bootstrapped its figures, and measured trivial policies whose rows it does not write.
  const recorded = figuresSchema.safeParse(run.summary?.sets?.[set ?? ""]).data ?? {};
  const figure = (value: number, known?: z.infer<typeof estimate>): Cell =>
    Number.isFinite(value)
      ? stacked(value.toFixed(3), known?.interval.map((bound) => bound.toFixed(2)).join(" to ") ?? "")
      : "–";
  const rows = series.map((each, index) => {
    const { name, rows } = each;
    return [
      html`<svg class="key" aria-hidden="true"><line class="curve series${index}" x1="0" x2="100%" y1="50%" y2="50%"/></svg>${name}`,
      hasBothLabels(each) ? figure(aucPr(rows), recorded[name]?.aucPr) : "–",
      figure(auroc(rows), recorded[name]?.auroc),
      ...[calibrationError(rows), brier(rows)].map((value) => value.toFixed(3)),
      `${rows.filter(({ label }) => label).length}/${rows.length}`,
    ];
  });
  const trivial = Object.entries(recorded).flatMap(([name, known]) =>
    known && !series.some((each) => each.name === name)
      ? [[name, ...[known.aucPr, known.auroc].map((each) => figure(each.value, each)), "", "", ""]]
      : [],
  );
  const chance = shareDue(series[0]?.rows ?? []);
  const curves = series.flatMap((each, index) => (hasBothLabels(each) ? curve(each, index) : []));
  const precision =
    curves.length > 0
      ? plot({ title: "Precision and recall", x: "Recall", y: "Precision" }, [
          line(
            [
              [0, chance],
              [1, chance],
            ],
            "guide",
          ),
          ...curves,
        ])
      : html`<p class="aside">A question is due on ${chance === 1 ? "every" : "no"} text here. Precision and recall need both kinds, as in <code>askfirst eval detect</code>.</p>`;
  const calibration = plot({ title: "Calibration", x: "P(ask)", y: "Share that were due" }, [
    line(
      [
        [0, 0],
        [1, 1],
      ],
      "guide",
    ),
    ...series.map(reliability),
  ]);
  const about = [set, count(series[0]?.rows.length ?? 0, "text")].filter(Boolean).join(" · ");
  return card(run, about, [
    html`<div class="pair">${precision}${calibration}</div>`,
    table(
      `Detection in ${run.name}, ${about}`,
      [set ? "Policy" : "Arm", "Average precision", "AUROC", "Calibration error", "Brier", "Due"],
      [...rows, ...trivial],
    ),
  ]);
}

function cardsOf(run: Run): Html[] {
  const sets = run.arms.filter(({ scored }) => scored[0]?.policy !== undefined);
  const byPolicy = sets.map(({ name, scored }) =>
    detectionCard(
      run,
      name,
      [...groupBy(scored, ({ policy }) => policy ?? "")].flatMap((each) => seriesOf(...each)),
    ),
  );
  // Where a question is due on every task, or on none, no score can be calibrated.
  const series = run.arms
    .filter((arm) => !sets.includes(arm))
    .flatMap(({ name, scored }) => seriesOf(name, scored))
    .filter(hasBothLabels);
  // Arms that differ only after the detector have the same scores, and would hide each other.
  const distinct = [...groupBy(series, ({ rows }) => JSON.stringify(rows)).values()].map((same) => ({
    name: same.map(({ name }) => name).join(", "),
    rows: same[0]?.rows ?? [],
  }));
  const pages = groupBy(distinct, (each) => Math.floor(distinct.indexOf(each) / COLOURS));
  return [...byPolicy, ...[...pages.values()].map((page) => detectionCard(run, undefined, page))];
}

export function detectionSection(runs: Run[]): Section {
  const cards = runs.flatMap(cardsOf);
  return {
    id: "detection",
    title: "Detection",
    lead: "How well P(ask) tells which texts deserve a question. The grey dashed line is a blind guess in the first plot, and perfect calibration in the second, which has ten bins with 95% Wilson intervals.",
    cards,
    missing: cards.length === 0 && [
      "No arm has scores for both tasks that deserve a question and tasks that do not.",
      "askfirst eval detect BENCHMARKS --out DIR",
    ],
  };
}
