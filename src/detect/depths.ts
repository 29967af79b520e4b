import type { Findings } from "../core/gap.ts";
import type { Encoder } from "../core/ports.ts";
import { assess, type GapQuery, gapsOf } from "./gaps.ts";
import { type Head, isUnsure, rejudge } from "./head/head.ts";
import { passageOf } from "./head/passage.ts";

export type Detect = (query: GapQuery) => Promise<Findings>;

export interface Heads {
  instant: Head;
  /** Read only once it is needed. */
  model(): Head;
}

/** The instant head, and the model head where that is unsure. `open` gives null for an encoder that cannot be had. */
export function detectWith(heads: Heads, open: ((name: string) => Promise<Encoder | null>) | null): Detect {
  let last: { passage: string; encoding: Float32Array } | undefined;
  return async (query) => {
    const assessed = assess(query, heads.instant);
    const { observation, judgement } = assessed;
    const instant = gapsOf(query, assessed);
    if (!open || observation.silent || !isUnsure(judgement) || instant.plain) return instant;
    const head = heads.model();
    const encoder = head.encoder !== null && head.parts[observation.form] ? await open(head.encoder) : null;
    if (!encoder) return instant;
    const passage = passageOf(query.text, query.kind);
    if (last?.passage !== passage) last = { passage, encoding: await encoder.encode(passage) };
    return gapsOf(query, { observation, judgement: rejudge(head, observation.form, judgement, last.encoding) });
  };
}
