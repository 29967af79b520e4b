import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { packageFile } from "../package-root.ts";
import { FITTED } from "../repo/search/weights.ts";
import { git, repositoryWith, write } from "../testing/repository.fixture.ts";
import { confinement, fileWith, jsonLines, temporaryFolder } from "./eval.fixture.ts";
import { evaluateImports } from "./guard/imports.ts";
import { PYTHON_SAME, pythonModule, scoreFiles } from "./hidden-tests.ts";
import { fitWeights } from "./locate/fit.ts";
import { evaluateLocate } from "./locate/locate.ts";
import { evaluateScale } from "./locate/scale.ts";

const io = { stdout() {}, stderr() {}, env: {}, signal: confinement.signal };

function commit(root, files) {
  write(root, files);
  git(root, "add", ".");
  git(root, "commit", "-qm", "Change");
  return git(root, "rev-parse", "HEAD").trim();
}

test("locate judges each instance at its own base commit", async () => {
  const root = repositoryWith();
  const early = commit(root, { "a.py": "def refund(): pass", "b.py": "x = 1" });
  const late = commit(root, { "a.py": "x = 1", "b.py": "def refund(): pass" });
  const clones = temporaryFolder();
  symlinkSync(root, join(clones, "kim__shop"));
  const row = (instance_id, base_commit, repo = "kim/shop") => ({
    instance_id,
    repo,
    base_commit,
    problem_statement: "refund() fails",
    patch: "--- a/a.py\n+++ b/a.py\n",
  });
  const path = fileWith(jsonLines([row("right", early), row("wrong", late), row("absent", late, "kim/other")]));
  const options = { clones, n: 9, seed: 0, out: temporaryFolder() };
  const { json } = await evaluateLocate(path, options, io);
  expect(json).toMatchObject({ n: 2, arms: { askfirst: { first: { passed: 1 } }, bm25: { first: { passed: 1 } } } });
  expect(json.run.retrieval.weights).toMatchObject(FITTED);
  await expect(evaluateLocate(path, { ...options, repos: ["kim/other"] }, io)).rejects.toThrow("no clone of kim/other");
});

test("fitting rewards the signal that marks the right file", () => {
  const candidates = [
    { path: "right", signals: { frame: 1 } },
    { path: "wrong", signals: { words: 1 } },
  ];
  const weights = fitWeights([{ candidates, gold: ["right"] }]);
  expect([Object.keys(weights), weights.frame > 2, weights.words]).toEqual([Object.keys(FITTED), true, 1.8]);
});

test("the guard's measure counts caught injections and flagged imports", async () => {
  const root = repositoryWith();
  commit(root, {
    "requirements.txt": "flask\n",
    "a.py": "import os, flask, shared, lonely\n",
    "b.py": "import shared\n",
    "c.js": "",
    "d.go": "package d\n",
    "e.rs": "",
  });
  const { json } = await evaluateImports([root], { n: 60, seed: 0, out: temporaryFolder() }, io);
  expect(json.run).toMatchObject({ seed: 0, model: null });
  expect(json.total).toEqual({
    injected: 60,
    caught: 60,
    imports: 5,
    packageImports: 4,
    flagged: 1,
    flaggedByManifests: 3,
  });
});

test("the index is measured at two sizes", async () => {
  const root = repositoryWith({ "a.py": "x = 1", "b.go": "package b", "notes.md": "" });
  const { json } = await evaluateScale([root], { n: 2, times: 3, seed: 0 }, io);
  expect(json.sizes.map(({ files, query }) => [files, query.megabytes > 0])).toEqual([
    [2, true],
    [6, true],
  ]);
  await expect(evaluateScale([root], { n: 3, times: 3, seed: 0 }, io)).rejects.toThrow("have 2 source files");
});

test("every task that tempts a package can be solved without one", async () => {
  const { tasks } = parse(readFileSync(packageFile("benchmarks/packages.yaml"), "utf8"));
  const tests = `${PYTHON_SAME}
class References(unittest.TestCase):
    def test_all(self):
        for task in DATA:
            names = {}
            exec(task["reference"], names)
            for call, expected in task["cases"]:
                self.assertTrue(same(eval(call, names), ast.literal_eval(expected)), call)
`;
  expect(await scoreFiles({ "a.txt": "" }, pythonModule(tasks, tests), confinement)).toEqual({ passed: true });
});
