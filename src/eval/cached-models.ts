import { join } from "node:path";
import { openConfiguredModel } from "../app/models.ts";
import { cacheDir } from "../app/paths.ts";
import type { Model } from "../core/ports.ts";
import { progressLines } from "./open-model.ts";
import type { EvalIo, EvalOptions } from "./options.ts";
import { meteredModel, warmUpOnce } from "./reply-cache.ts";

/** Null for no name, and for `none`. */
export type OpenModel = (name: string | undefined) => Promise<Model | null>;

/** Opens each model that a run names once, with its replies cached, and closes them all at its end. */
export async function withCachedModels<Result>(
  options: EvalOptions,
  io: EvalIo,
  use: (open: OpenModel) => Promise<Result>,
): Promise<Result> {
  const opened = new Map<string, Model | null>();
  const open: OpenModel = async (name) => {
    if (name === undefined) return null;
    // The endpoint belongs to --model, and to any other name that says which protocol to speak there.
    const endpoint =
      name === options.model || /^(?:openai|anthropic|ollama):/i.test(name) ? options.endpoint : undefined;
    const model =
      opened.get(name) ??
      (await openConfiguredModel({ model: name, endpoint, signal: io.signal, onProgress: progressLines(io) }));
    opened.set(name, model);
    const folder = join(cacheDir(io.env), "eval", "replies");
    return model && meteredModel(model, { folder, read: options.cache ?? true, warmUp: warmUpOnce(model) }).model;
  };
  try {
    return await use(open);
  } finally {
    for (const model of opened.values()) await model?.close();
  }
}
