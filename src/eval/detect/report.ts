import { GAP_TYPES } from "../../core/types.ts";
import type { Example } from "../../train/example.ts";
import { aucPr, auroc, brier, calibrationError, describeEstimate, type Estimate, estimate } from "../scores.ts";
import { mean, type Rate, rateOf } from "../statistics.ts";
import { percent, renderTable } from "../table.ts";
import type { Decision } from "./policies.ts";

export type Decided = Decision & Pick<Example, "id" | "group"> & { label: boolean; labelTypes: Example["types"] };

export interface Figures {
  n: number;
  auroc: Estimate;
  aucPr: Estimate;
  /** Over `ask` and every type, on the rows whose types are known. */
  hammingLoss: number | null;
  calibrationError: number;
  brier: number;
  /** Questions on the texts that deserve one, and on the rest. */
  asked: Rate;
  falseAsks: Rate;
  /** How often the first question is of a labelled type. */
  keyType: Estimate | null;
}

function wrongLabels({ label, asks, labelTypes = [], types = {} }: Decided): number {
  const wrong = GAP_TYPES.filter((type) => labelTypes.includes(type) !== (types[type] ?? 0) >= 0.5);
  return (wrong.length + Number(label !== asks)) / (GAP_TYPES.length + 1);
}

export function figuresOf(rows: Decided[]): Figures {
  const typed = rows.filter(({ label, labelTypes }) => label && labelTypes);
  const asksOn = (label: boolean): Rate => rateOf(rows.filter((row) => row.label === label).map(({ asks }) => asks));
  const isKeyType = ({ first, labelTypes = [] }: Decided): number =>
    Number(first !== undefined && labelTypes.includes(first));
  return {
    n: rows.length,
    auroc: estimate(rows, auroc),
    aucPr: estimate(rows, aucPr),
    hammingLoss: typed.length > 0 ? mean([...typed, ...rows.filter(({ label }) => !label)].map(wrongLabels)) : null,
    calibrationError: calibrationError(rows),
    brier: brier(rows),
    asked: asksOn(true),
    falseAsks: asksOn(false),
    keyType: typed.some(({ first }) => first) ? estimate(typed, (some) => mean(some.map(isKeyType))) : null,
  };
}

export function renderSet(name: string, policies: Record<string, Figures>): string {
  const count = ({ passed, n, wilson: [low, high] }: Rate): string =>
    n === 0 ? "-" : `${passed}/${n} (${percent(low)} to ${percent(high)})`;
  const rows = Object.entries(policies).map(([policy, figures]) => [
    policy,
    describeEstimate(figures.auroc),
    describeEstimate(figures.aucPr),
    figures.hammingLoss?.toFixed(3) ?? "-",
    figures.calibrationError.toFixed(3),
    count(figures.asked),
    count(figures.falseAsks),
    figures.keyType ? describeEstimate(figures.keyType) : "-",
  ]);
  const headings = ["AUROC", "AUC-PR", "Hamming", "calibration", "asks when due", "false asks", "first is a key type"];
  return renderTable([[name, ...headings], ...rows]);
}
