import { describeEstimate, type Estimate, estimate } from "../scores.ts";
import { mean, type Rate, rateOf } from "../statistics.ts";
import { percent, renderTable } from "../table.ts";
import type { Dialogue } from "./dialogue.ts";
import { askF1, ora, tkqr } from "./metrics.ts";

export interface Figures {
  tkqr: Estimate;
  ora: Estimate;
  askF1: Estimate;
  /** Questions on a task that lacks something. */
  ecc: number;
  /** Such tasks that got a question, and that got a key one. */
  communication: Rate;
  goodQuestion: Rate;
  /** Whole statements that got a question. */
  falseAsks: Rate;
}

export function figuresOf(dialogues: Dialogue[]): Figures {
  const lacking = dialogues.filter(({ keys }) => keys > 0);
  const asked = (some: Dialogue[]): Rate => rateOf(some.map(({ hits }) => hits.length > 0));
  return {
    tkqr: estimate(lacking, (some) => mean(some.map(tkqr))),
    ora: estimate(lacking, (some) => mean(some.map(ora))),
    askF1: estimate(lacking, askF1),
    ecc: mean(lacking.map(({ hits }) => hits.length)),
    communication: asked(lacking),
    goodQuestion: rateOf(lacking.map(({ hits }) => hits.includes(true))),
    falseAsks: asked(dialogues.filter(({ keys }) => keys === 0)),
  };
}

export function renderFigures(arms: Record<string, Figures>): string {
  const share = ({ n, passed, rate }: Rate): string => (n === 0 ? "-" : `${passed}/${n} ${percent(rate)}`);
  return renderTable([
    ["policy", "TKQR", "ORA", "Ask-F1", "ECC", "communication", "good question", "false asks"],
    ...Object.entries(arms).map(([name, figures]) => [
      name,
      ...[figures.tkqr, figures.ora, figures.askF1].map(describeEstimate),
      figures.ecc.toFixed(2),
      ...[figures.communication, figures.goodQuestion, figures.falseAsks].map(share),
    ]),
  ]);
}
