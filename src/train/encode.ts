import type { Encoder } from "../core/ports.ts";
import { passageOf } from "../detect/head/passage.ts";
import type { EvalIo } from "../eval/options.ts";
import { seededOrder } from "../eval/seeded.ts";
import { groupBy, SOURCES } from "./example.ts";
import type { Seen } from "./fit.ts";

const REPORT_EVERY = 500;

/** Gives an encoding to as many rows of each source as it allows. */
export async function encodeRows(all: Seen[], encoder: Encoder, { stderr }: EvalIo): Promise<void> {
  const judged = all.filter(({ observation }) => !observation.silent);
  const chosen = [...groupBy(judged, ({ example }) => example.source)].flatMap(([source, rows]) =>
    seededOrder(rows, "encoded", ({ example }) => example.group).slice(0, SOURCES[source].encoded),
  );
  for (const [at, seen] of chosen.entries()) {
    if (at % REPORT_EVERY === 0) stderr(`Encoding text ${at + 1} of ${chosen.length}\n`);
    seen.encoding = await encoder.encode(passageOf(seen.example.text, seen.example.kind));
  }
}
