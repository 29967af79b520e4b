import { z } from "zod";
import { AskfirstError } from "../core/errors.ts";
import { nameOf, readSource } from "./input.ts";

const LIMIT = { megabytes: 128, remedy: "Split it into several files." };
const SHAPE = 'Write one JSON object a line, such as {"id": "a", "text": "sort the names", "kind": "prompt"}.';
const BAD_ID = '"id" must be a string, or a whole number of at most 15 digits';
const BAD_EARLIER = '"earlier" must be a list of strings';
const BAD_KIND = '"kind" must be "prompt" or "issue"';

const rowSchema = z.object(
  {
    // A larger number would come back rounded, and no longer match its row.
    id: z.union([z.string(), z.int(BAD_ID)], BAD_ID),
    text: z.string('"text" must be a string'),
    kind: z
      .string(BAD_KIND)
      .trim()
      .toLowerCase()
      .pipe(z.enum(["prompt", "issue", ""], BAD_KIND))
      .nullish()
      .transform((kind) => kind || undefined),
    earlier: z
      .array(z.string(BAD_EARLIER), BAD_EARLIER)
      .nullish()
      .transform((turns) => turns ?? undefined),
  },
  "this is not a JSON object",
);

type Row = z.infer<typeof rowSchema>;

export async function readBatch(path: string, signal: AbortSignal): Promise<Row[]> {
  return parseBatch(await readSource(path, LIMIT, signal), nameOf(path));
}

/** Every row, or an error for the first bad line, so that a long run never stops halfway over a typo. */
export function parseBatch(text: string, name: string): Row[] {
  const rows = text.split("\n").flatMap((line, index) => {
    // Trimming also drops the BOM of a file that was joined to another.
    const json = line.trim();
    return json === "" ? [] : [parseRow(json, `${name}:${index + 1}`)];
  });
  if (rows.length === 0) throw new AskfirstError("invalid_input", `There are no rows in ${name}.`, SHAPE);
  return rows;
}

function parseRow(json: string, where: string): Row {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw new AskfirstError("invalid_input", `${where}: this is not valid JSON.`, SHAPE);
  }
  const row = rowSchema.safeParse(value);
  if (row.success) return row.data;
  throw new AskfirstError("invalid_input", `${where}: ${row.error.issues[0]?.message}.`, SHAPE);
}
