import type { Encoder } from "../../core/ports.ts";
import type { Heads } from "../../detect/depths.ts";
import { shippedHead } from "../../detect/head/file.ts";
import type { Head } from "../../detect/head/head.ts";
import { formOf, type Observed } from "../../detect/observe.ts";
import { encodeRows } from "../../train/encode.ts";
import { withEncoder } from "../../train/encodings.ts";
import type { Example } from "../../train/example.ts";
import { fitHead, fitModelHead, type Seen, seeAll } from "../../train/fit.ts";
import { foldsOf } from "../../train/folds.ts";
import type { EvalIo } from "../options.ts";

export interface HeadOptions {
  folds: number;
  /** A model's name, or true for the one that the shipped model head reads. */
  encoder?: boolean | string;
}

type Grouped = Observed & { group: string };

export function withChosenEncoder<Result>(
  { encoder }: HeadOptions,
  io: EvalIo,
  use: (encoder: Encoder | null) => Promise<Result>,
): Promise<Result> {
  const name = encoder === true ? shippedHead("model").encoder : encoder;
  return name ? withEncoder(name, io, use) : use(null);
}

/** Gives each of these texts' groups heads that learnt nothing from it, in whichever file it appears. */
export async function unseenHeads(
  texts: Grouped[],
  examples: Example[],
  { folds: count, encoder }: { folds: number; encoder: Encoder | null },
  io: EvalIo,
): Promise<(group: string) => Heads> {
  // Only the parts of a head that will judge these texts need fitting.
  const forms = new Set(texts.map(formOf));
  const lessons = await seeAll(
    examples.filter((example) => forms.has(formOf(example))),
    io.signal,
  );
  if (encoder) await encodeRows(lessons, encoder, io);
  const folds = foldsOf(texts, count);
  const fitted = new Map<number | undefined, Heads>();
  return (group) => {
    const fold = folds.get(group);
    const heads =
      fitted.get(fold) ??
      fit(
        lessons.filter(({ example }) => folds.get(example.group) !== fold),
        encoder,
      );
    fitted.set(fold, heads);
    return heads;
  };
}

function fit(lessons: Seen[], encoder: Encoder | null): Heads {
  const instant = fitHead(lessons);
  let model: Head | undefined;
  return { instant: instant.head, model: () => (model ??= fitModelHead(instant, encoder?.name ?? "").head) };
}
