import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import type { Model } from "../../core/ports.ts";
import { canonicalJson } from "../../store/chain.ts";
import type { EvalIo, ModelOptions } from "../options.ts";
import { configOfAttempts, hashFolder, type RunRecord } from "../run-record.ts";

/** A hash of each thing that a worker must share with a run. A run without a model has no `model`. */
export type Identity = Record<string, string>;

export function digest(value: unknown): string {
  return createHash("sha256").update(canonicalJson(value)).digest("hex").slice(0, 32);
}

export async function identityOf(
  run: RunRecord,
  { destination }: Model,
  { sandbox }: ModelOptions,
  { env }: EvalIo,
): Promise<Identity> {
  const config = await configOfAttempts(env, sandbox);
  const { version, prompts, weights, catalogue, retrieval, model } = run;
  return {
    // The built command is one folder of chunks, and this module is in it.
    code: digest([version, retrieval, await hashFolder(fileURLToPath(new URL(".", import.meta.url)))]),
    prompts,
    weights,
    catalogue,
    sandbox: String(config.sandbox),
    // The record leaves the test command out, since it may hold a key.
    settings: digest({ ...run.settings, testCommand: config.testCommand }),
    ...(model && { model: digest([model, destination]) }),
  };
}

/** The queue hands a job only to a worker that knows its kind, so one that differs never sees the run's tasks. */
export const jobKindOf = (identity: Identity): string => `eval_${digest(identity)}`;

export function differences(run: Identity, worker: Identity): string[] {
  return Object.keys(run).filter((part) => run[part] !== worker[part]);
}
