import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../src/testing/repository.fixture.ts";
import { project } from "./cli.fixture.ts";

test("wrong usage names the help that lists the command's own options", async () => {
  const { value } = await project().json(["eval", "livecodebench", "x", "--nn", "3"]);
  expect(value.error.remedy).toContain("See `askfirst eval livecodebench --help`.");
});

test("unused flags are named, and a wrong path leaves the results as they were", async () => {
  const out = folderWith({ "summary.json": "{}" });
  const args = ["eval", "guard", "absent", "--workers", "--profile", "quick", "--n", "1", "--out", out];
  const { code, stderr } = await project().text(args);
  expect([code, stderr.match(/--\w+(?= has no effect)/g)]).toEqual([2, ["--profile", "--workers"]]);
  expect(readdirSync(out)).toEqual(["summary.json"]);
});
