import { openConfiguredModel } from "../app/models.ts";
import { AskfirstError } from "../core/errors.ts";
import type { Model } from "../core/ports.ts";
import type { Progress } from "../core/types.ts";
import type { EvalIo, ModelOptions } from "./options.ts";

export async function withModel<Result>(
  { repo, model: name, endpoint }: ModelOptions,
  { signal, stderr }: EvalIo,
  use: (model: Model) => Promise<Result>,
): Promise<Result> {
  let shown = "";
  const onProgress = ({ message }: Progress): void => {
    if (message !== shown) stderr(`${message}\n`);
    shown = message;
  };
  const model = await openConfiguredModel({ repo, model: name, endpoint, signal, onProgress });
  if (!model) throw new AskfirstError("invalid_input", "A measurement needs a model.", "Name one with --model.");
  try {
    return await use(model);
  } finally {
    await model.close();
  }
}
