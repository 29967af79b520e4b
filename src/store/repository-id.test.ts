import { readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gitIn, scratchFolder, scratchRepository, writeFiles } from "../patch/files.fixture.ts";
import { findRepository } from "../repo/git.ts";
import { repositoryId } from "./repository-id.ts";

const idAt = async (folder) => repositoryId(await findRepository(folder), { create: false });

test("is made once, however many ask at the same time", async () => {
  const repo = scratchRepository();
  const entries = readdirSync(repo.gitDir);
  expect(await idAt(repo.root)).toBeNull();
  expect(readdirSync(repo.gitDir)).toEqual(entries);
  const ids = await Promise.all(Array.from({ length: 12 }, () => repositoryId(repo, { create: true })));
  expect(new Set(ids)).toEqual(new Set([await idAt(repo.root)]));
  expect(readdirSync(repo.gitDir)).toHaveLength(entries.length + 1);
});

test("is shared by worktrees and survives a move, but not a clone", async () => {
  const [repo, elsewhere] = [scratchRepository(), scratchFolder()];
  const [worktree, clone, moved] = ["worktree", "clone", "moved"].map((name) => join(elsewhere, name));
  const id = await repositoryId(repo, { create: true });
  gitIn(repo.root, ["commit", "--allow-empty", "-m", "First"]);
  gitIn(repo.root, ["worktree", "add", worktree]);
  gitIn(repo.root, ["clone", ".", clone]);
  expect([await idAt(worktree), await idAt(clone)]).toEqual([id, null]);
  renameSync(repo.root, moved);
  expect(await idAt(moved)).toBe(id);
});

test("a damaged id is reported, not replaced", async () => {
  const repo = scratchRepository();
  writeFiles(repo.gitDir, { "askfirst-id/id": "" });
  await expect(repositoryId(repo, { create: true })).rejects.toMatchObject({ code: "store_unavailable" });
});
