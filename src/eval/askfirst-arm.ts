import type { RunOptions } from "../app/api.ts";
import { createSession } from "../app/session.ts";
import type { Parts } from "../app/surroundings.ts";
import type { Model } from "../core/ports.ts";
import { toVerdict } from "../core/view.ts";
import { converse, type User } from "./conversation.ts";
import { type Confinement, type Score, scoreRepo } from "./hidden-tests.ts";
import type { Exercise } from "./plain-arm.ts";
import type { Attempt } from "./runner.ts";
import { withScratchRepo } from "./scratch-repo.ts";
import { noteTestRun } from "./transcript.ts";

interface Assignment extends Pick<Exercise, "files"> {
  /** A unittest module, or else what scores the patched repository. */
  hiddenTests: string | ((root: string) => Promise<Score>);
}

/** The patch is applied and scored whatever its status. */
export function attemptWithAskfirst(
  { files, hiddenTests }: Assignment,
  { request, user, parts, options }: { request: string; user: User | null; parts?: Parts; options?: RunOptions },
  model: Model,
  confinement: Confinement,
): Promise<Attempt> {
  return withScratchRepo(files, async ({ root, home }) => {
    const started = performance.now();
    let score: number | undefined;
    const listeners: Parts = {
      onFindings(findings) {
        score ??= toVerdict(findings).score;
      },
      onTestRun: noteTestRun,
    };
    const session = await createSession(
      { repo: root, user: "eval", ...confinement },
      { ...listeners, ...parts, model, home },
    );
    try {
      const { task, userMilliseconds, ...asked } = await converse(session, request, user, options);
      const common = {
        milliseconds: performance.now() - started - userMilliseconds,
        ...asked,
        score,
        ledger: task.ledger,
      };
      if (!task.patch?.diff) return { passed: false, status: "none", reason: task.error?.message, ...common };
      const { status, valuesFrom, reason, diff } = task.patch;
      await session.apply(task.id, { force: true });
      const scored = typeof hiddenTests === "string" ? scoreRepo(root, hiddenTests, confinement) : hiddenTests(root);
      return { ...(await scored), status, valuesFrom, reason, ...common, diff };
    } finally {
      await session.close();
    }
  });
}
