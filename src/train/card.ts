import { ASK_THRESHOLD } from "../core/gap.ts";
import { auroc, calibrationError } from "../eval/scores.ts";
import { mean } from "../eval/statistics.ts";
import { groupBy, SOURCES, type Source } from "./example.ts";
import type { Fitted } from "./fit.ts";

interface Figures {
  form: string;
  source: Source;
  rows: number;
  ask: number;
  auroc: number;
  calibrationError: number;
  /** The shares of the rows that deserve a question, and of the rest, that score over the threshold. */
  caught: number;
  falseAlarms: number;
}

export interface CardSection {
  encoder: string | null;
  figures: Figures[];
}

const LEAST_ROWS = 10;

export function figuresOf({ unseen }: Fitted): Figures[] {
  const rows = [...unseen].map(([{ example, observation }, { ask }]) => ({
    ...example,
    form: observation.form,
    label: example.ask,
    score: ask,
  }));
  return [...groupBy(rows, ({ form, source }) => `${form} ${source}`).values()].flatMap((scored) => {
    const [first] = scored;
    const over = (label: boolean): number =>
      mean(scored.filter((row) => row.label === label).map(({ score }) => Number(score >= ASK_THRESHOLD)));
    if (!first || scored.length < LEAST_ROWS) return [];
    return {
      form: first.form,
      source: first.source,
      rows: scored.length,
      ask: scored.filter(({ label }) => label).length,
      auroc: auroc(scored),
      calibrationError: calibrationError(scored),
      caught: over(true),
      falseAlarms: over(false),
    };
  });
}

function renderSection({ encoder, figures }: CardSection): string {
  const cell = (value: number): string => (Number.isFinite(value) ? value.toFixed(2) : "-");
  const lines = figures.map((row) => {
    const { share, rate } = SOURCES[row.source];
    const calibratedTo = share === 0 ? "not used" : cell(rate ?? row.ask / row.rows);
    const figures = [row.auroc, row.calibrationError, row.caught, row.falseAlarms].map(cell);
    return `| ${[row.form, row.source, row.rows, row.ask, calibratedTo, ...figures].join(" | ")} |`;
  });
  return [
    encoder === null ? "## Instant head\n" : `## Model head\n\nIt reads the mean token state of ${encoder}.\n`,
    "| Text | Source | Rows | Ask | Calibrated to a rate of | AUROC | Calibration error | Caught | False alarms |",
    `|${"---|".repeat(9)}`,
    ...lines,
  ].join("\n");
}

export function modelCard(sections: CardSection[]): string {
  return `# Model card

These weights give askfirst the chance that a coding request or an issue deserves a question, and the chance of each type
of gap. \`askfirst train head\` wrote them and this card. They judge English, and judge texts, never their authors.

A head is one linear layer for each kind of text, trained on the logistic loss summed over its labels, which bounds the
Hamming loss, and then calibrated. The instant head holds words and pairs of words that occur in at least three of its
training groups, so share a team's head only as you would its labels.

## Data

| Source | Labels |
|---|---|
| conversations, pairs, catalogue, and all that is "written" | Model-written and model-labelled, for askfirst |
| spoilt tasks | By rule, from MBPP and LiveCodeBench problems |
| functions, statements | By the authors of HumanEvalComm and ClarifyCodeBench |
| issues, screened issues | By the annotators of OpenAI's SWE-bench Verified |
| hard issues, searched issues | By rule, from SWE-bench |
| team | The team's own |

The word vectors are distilled from sentence-transformers/all-MiniLM-L6-v2 (Apache-2.0).

Each row below was scored by a layer that never saw its group, at a threshold of ${ASK_THRESHOLD}. The calibration did see
them, and texts that a rule silences are left out, so these figures describe the fit. \`askfirst eval detect\` measures it.

${sections.map(renderSection).join("\n\n")}
`;
}
