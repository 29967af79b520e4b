import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { createSession } from "../src/app/session.ts";
import { packageFile } from "../src/package-root.ts";
import { folderWith, repositoryWith } from "../src/testing/repository.fixture.ts";

const MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct";

// The limit allows for the download.
test("a real model takes the demo's request to a verified patch, for each option", { timeout: 1_200_000 }, async () => {
  const repo = repositoryWith();
  cpSync(packageFile("examples/gradebook"), repo, { recursive: true });
  const session = await createSession({ repo, model: MODEL }, { home: folderWith() });
  onTestFinished(() => session.close());

  let id = "";
  for (const option of ["1", "2", "3"]) {
    const asked = await session.run("add average(scores) to stats.py");
    expect(asked.question?.options.map(({ result }) => result)).toEqual([
      "raises an error",
      "returns 0",
      "returns None",
    ]);
    const task = await session.answer(asked.id, option);
    expect(task.patch, `option ${option}`).toMatchObject({ status: "verified", valuesFrom: "user" });
    id = task.id;
  }

  await session.apply(id);
  const unseen = "from stats import average; print(average([40, 10, 31, 20]), average([]))";
  expect(execFileSync("python3", ["-c", unseen], { cwd: repo, encoding: "utf8" }).trim()).toBe("25.25 None");
});
