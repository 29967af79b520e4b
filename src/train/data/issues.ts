// Whole reports with fields taken out, labelled by what is then missing.
import { z } from "zod";
import type { GapType } from "../../core/types.ts";
import type { Evidence } from "../../detect/issue-rubric.ts";
import { seededChoice } from "../../eval/seeded.ts";
import type { Example } from "../example.ts";
import { readOwn } from "./files.ts";

const FIELDS = ["repro_steps", "expected_behavior", "actual_behavior", "environment"] as const;
type Field = (typeof FIELDS)[number];

const HEADINGS: Record<Field, string> = {
  repro_steps: "Steps to reproduce",
  expected_behavior: "Expected behavior",
  actual_behavior: "Actual behavior",
  environment: "Environment",
};

const reportSchema = z.object({
  id: z.string(),
  title: z.string(),
  /** Says nothing that a field says. */
  context: z.string(),
  fields: z.partialRecord(z.enum(FIELDS), z.string()),
  /** The fields without which nobody could act on it. */
  needs: z.array(z.enum(FIELDS)),
  /** The output of a failing test. */
  trace: z.string().optional(),
});
type Report = z.infer<typeof reportSchema>;

function render(report: Report, kept: Field[]): string {
  const templated = seededChoice([true, false, false], report.id);
  const sections = FIELDS.flatMap((field) => {
    const text = kept.includes(field) ? report.fields[field] : undefined;
    return templated ? `### ${HEADINGS[field]}\n\n${text ?? "_No response_"}` : (text ?? []);
  });
  return [report.title, report.context, ...sections].filter(Boolean).join("\n\n");
}

function variantsOf(report: Report): Example[] {
  const { id, needs, title, trace } = report;
  const example = (name: string, text: string, types: GapType[], evidence?: Evidence): Example => ({
    id: `${id}:${name}`,
    group: id,
    source: "written issues",
    kind: "issue",
    text,
    ask: types.length > 0,
    types,
    ...(evidence && { evidence }),
  });
  const present = FIELDS.filter((field) => report.fields[field] !== undefined);
  const keeping = (name: string, kept: Field[]): Example =>
    example(
      name,
      render(report, kept),
      needs.filter((field) => !kept.includes(field)),
    );
  // A test that always fails reproduces itself. One that fails at times depends on something that the report lacks.
  const traced = (rerun: Evidence["rerun"], types: GapType[]): Example[] =>
    trace ? [example(rerun ?? "", `${title}\n\n\`\`\`\n${trace}\n\`\`\``, types, { rerun })] : [];
  return [
    keeping("whole", present),
    keeping("least", needs),
    ...present.map((field) =>
      keeping(
        `no ${field}`,
        present.filter((other) => other !== field),
      ),
    ),
    example("bare", seededChoice([title, `${title}\n${report.context}`], id) ?? title, needs),
    ...traced("broken", []),
    ...traced("flaky", ["environment"]),
    ...traced("passing", ["environment", "repro_steps"]),
  ];
}

export async function writtenIssueExamples(): Promise<Example[]> {
  return (await readOwn("issues", reportSchema)).flatMap(variantsOf);
}
