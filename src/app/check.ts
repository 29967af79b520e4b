import { existsSync } from "node:fs";
import { AskfirstError } from "../core/errors.ts";
import type { Findings } from "../core/gap.ts";
import type { Model } from "../core/ports.ts";
import { newTask } from "../core/step.ts";
import type { Memory, Verdict } from "../core/types.ts";
import { toVerdict } from "../core/view.ts";
import { findGaps } from "../detect/gaps.ts";
import { recall } from "../memory/recall.ts";
import { openWorkspace } from "../repo/workspace.ts";
import type { CheckOptions } from "./api.ts";
import { gatewayTo } from "./gateway.ts";
import { guardPolicyOf } from "./guard-policy.ts";
import { readRequestText } from "./request.ts";
import type { Surroundings } from "./surroundings.ts";

/** Works outside a repository, stores nothing, and downloads no model that the user did not name. */
export async function check(around: Surroundings, typed: string, { kind = "prompt" }: CheckOptions): Promise<Verdict> {
  if (kind !== "prompt" && kind !== "issue") {
    throw new AskfirstError("invalid_input", `kind cannot be ${JSON.stringify(kind)}.`, "Give prompt or issue.");
  }
  if (around.options.repo !== undefined && !existsSync(around.options.repo)) around.requireRepository();
  const text = readRequestText(typed);
  const config = await around.config();
  const storage = around.repository && (await around.existingStorage());
  const memories = storage ? await storage.store.listMemories(storage.scope) : [];

  const model =
    kind === "prompt" && around.repository && config.model !== undefined ? await around.model(config) : null;
  if (model?.size === "capable") return toVerdict(await reviewed(around, model, text, memories));

  const found = findGaps({ text, kind, ledger: [] });
  const { settled } = recall(found, memories);
  if (settled.length === 0) return toVerdict(found);
  return toVerdict({ gaps: findGaps({ text, kind, ledger: settled }).gaps, settled: [...found.settled, ...settled] });
}

async function reviewed(around: Surroundings, model: Model, text: string, memories: Memory[]): Promise<Findings> {
  const { surveyWith } = await import("./effects.ts");
  const { signal, onProgress } = around.options;
  const workspace = await openWorkspace(around.requireRepository().root, { signal });
  const job = {
    state: newTask("check", { text }, { budget: 1, onQuestion: "wait", maxLines: 1, testsFirst: false, runWith: {} }),
    workspace,
    guard: guardPolicyOf(await around.config(), signal),
    model: gatewayTo(
      model,
      { log: () => Promise.resolve(), mask: around.mask, signal },
      { workspace, ledger: () => [] },
    ),
    runTests: (): Promise<never> => Promise.reject(new Error("check runs no tests")),
    testCommand: undefined,
    repairs: 0,
    report: (message: string): void => onProgress?.({ message }),
  };
  return surveyWith(job, memories);
}
