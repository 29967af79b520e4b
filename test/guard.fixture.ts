import { expect } from "vitest";
import { unifiedDiff } from "../src/patch/diff.ts";
import { git, write } from "../src/testing/repository.fixture.ts";
import { sessionOn } from "./session.fixture.ts";

export const diffOf = (files, changes) =>
  unifiedDiff(Object.entries(changes).map(([path, after]) => ({ path, before: files[path] ?? null, after })));

/** The report on a change, which must be the same before the change is applied and after. */
export async function reportOn(files, changes, options = {}, prepare = () => {}) {
  const { root, session } = await sessionOn({ ".gitignore": "node_modules\n.venv\n", ...files }, "none", []);
  git(root, "add", ".");
  git(root, "commit", "-qm", "Start");
  prepare(root);
  const guard = () => session.guard({ diff: diffOf(files, changes), inspect: false, ...options });
  const report = await guard();
  write(root, Object.fromEntries(Object.entries(changes).filter(([, after]) => after !== null)));
  if (!options.inspect) expect(await guard()).toEqual(report);
  return report;
}

export const flagged = async (...args) =>
  (await reportOn(...args)).findings.map(({ path, line, name, rule }) => `${path}:${line} ${name ?? rule}`);
