import { briefOf } from "../function/brief.ts";
import { moduleStyleOf } from "../function/modules.ts";
import { testFileFor } from "../function/test-file.ts";
import type { Job, Runner, TestDraft } from "../job.ts";
import { restyle } from "../restyle.ts";

/** The user's examples as a test, written without a model, once one of them is the chosen result of a witness. */
export async function chosenTest(job: Job, { framework }: Runner): Promise<TestDraft | null> {
  const { workspace, state } = job;
  const { target, witnessed = [] } = state.plan ?? {};
  if (!target || !framework || !state.examples.some(({ call }) => witnessed.includes(call))) return null;
  const brief = await briefOf(job, target);
  const file = testFileFor(workspace, brief, framework, await moduleStyleOf(workspace, target.path));
  const { examples } = brief;
  if (typeof file === "string" || examples.length < state.examples.length) return null;
  const after = restyle(null, file.render(examples));
  return { reply: after, changes: [{ path: file.path, before: null, after }], valuesFrom: "user", examples };
}
