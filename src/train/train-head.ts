import { join, resolve } from "node:path";
import { AskfirstError } from "../core/errors.ts";
import { HEAD_FILES, headText, shippedHead } from "../detect/head/file.ts";
import { listingsByMeaning, MEANINGS_FILE, meaningOf } from "../detect/meaning/profiles.ts";
import { tableBytes } from "../detect/meaning/table.ts";
import { formOf } from "../detect/observe.ts";
import type { EvalIo, Report } from "../eval/options.ts";
import { packageFile } from "../package-root.ts";
import { type CardSection, figuresOf, modelCard } from "./card.ts";
import { buildExamples, type DataOptions } from "./data/examples.ts";
import { encodeRows } from "./encode.ts";
import { withEncoder } from "./encodings.ts";
import { readLabels } from "./example.ts";
import { fitHead, fitModelHead, type Seen, seeAll } from "./fit.ts";
import { writeOut } from "./write-examples.ts";

interface Options extends DataOptions {
  labels?: string;
  model?: string;
  out: string;
}

const CARD_FILE = "MODEL_CARD.md";
const LEAST_OF_EACH = 5;
const MAX_LABELS = 50_000;

async function teamRows(path: string, io: EvalIo): Promise<Seen[]> {
  const labels = await readLabels(path, "team");
  if (labels.length > MAX_LABELS)
    throw new AskfirstError("too_large", `${path} has over ${MAX_LABELS} rows.`, "Train on a sample of them.");
  const rows = await seeAll(labels, io.signal);
  const usable = rows.filter(({ observation }) => !observation.silent);
  const asking = usable.filter(({ example }) => example.ask).length;
  if (Math.min(asking, usable.length - asking) >= LEAST_OF_EACH) return rows;
  const counted = `${asking} rows that ask and ${usable.length - asking} that do not`;
  const problem = `${path} has ${counted}, beside ${rows.length - usable.length} that askfirst stays silent on by rule.`;
  throw new AskfirstError(
    "invalid_input",
    problem,
    `Label at least ${LEAST_OF_EACH} of each; a few hundred teach more.`,
  );
}

export async function trainHead(options: Options, io: EvalIo): Promise<Report> {
  const out = resolve(options.out);
  const team = options.labels === undefined ? [] : await teamRows(options.labels, io);
  io.stderr("Reading the examples\n");
  const forms = new Set(team.map(({ observation }) => observation.form));
  // A team's labels refit only the kinds of text that they hold. The rest stays as it ships.
  const own = (await buildExamples(options)).filter((example) => team.length === 0 || forms.has(formOf(example)));
  const rows = [...(await seeAll(own, io.signal)), ...team];

  io.stderr(`Fitting the instant head to ${rows.length} examples\n`);
  const instant = fitHead(rows);
  const shipped = team.length > 0 ? shippedHead("instant") : undefined;
  const base = shipped && !forms.has("everyday") ? shipped : instant.head;
  const files = new Map<string, string | Buffer>([
    [HEAD_FILES.instant, headText({ ...base, parts: { ...shipped?.parts, ...instant.head.parts } })],
  ]);
  const sections: CardSection[] = [{ encoder: null, figures: figuresOf(instant) }];

  if (options.model !== undefined && options.model.toLowerCase() !== "none") {
    const fitted = await withEncoder(options.model, io, async (encoder) => {
      await encodeRows(rows, encoder, io);
      return fitModelHead(instant, encoder.name);
    });
    files.set(HEAD_FILES.model, headText(fitted.head));
    sections.push({ encoder: fitted.head.encoder, figures: figuresOf(fitted) });
  }
  if (out === resolve(packageFile("weights"))) {
    const entries = listingsByMeaning();
    files.set(MEANINGS_FILE, tableBytes(new Map(entries.map(({ key, load }) => [key, meaningOf(load())]))));
  }
  files.set(CARD_FILE, modelCard(sections));
  for (const [name, content] of files) await writeOut(join(out, name), content);
  const table = `Wrote ${[...files.keys()].join(", ")} in ${out}\nTo use it, set ASKFIRST_HEAD to that folder.`;
  return { json: { folder: out, files: [...files.keys()], heads: sections }, table };
}
