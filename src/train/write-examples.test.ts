import { mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../testing/repository.fixture.ts";
import { writeOut } from "./write-examples.ts";

test("a failed write leaves no draft, and an old draft does not make a private file public", async () => {
  const folder = folderWith({ "own.jsonl.part": "left by a killed run" });
  mkdirSync(join(folder, "taken"));
  await expect(writeOut(join(folder, "taken"), "rows")).rejects.toThrow("Cannot write");
  await writeOut(join(folder, "own.jsonl"), "rows", 0o600);
  expect(readdirSync(folder).sort()).toEqual(["own.jsonl", "taken"]);
  expect(statSync(join(folder, "own.jsonl")).mode & 0o077).toBe(0);
});
