import { rmSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { folderWith, git, link, repositoryWith, write } from "../testing/repository.fixture.ts";
import { filesMentioning, findRepository, listFiles } from "./git.ts";

afterEach(() => vi.unstubAllEnvs());

function committed(files: Record<string, string>) {
  const root = repositoryWith(files);
  git(root, "add", ".");
  git(root, "commit", "-m", "first");
  return root;
}

it("finds the repository from a subfolder, a link and a worktree, whatever GIT_DIR says", async () => {
  const root = committed({ "sub/a": "" });
  const elsewhere = folderWith();
  link(elsewhere, "link", join(root, "sub"));
  git(root, "worktree", "add", join(elsewhere, "tree"));
  vi.stubEnv("GIT_DIR", join(repositoryWith(), ".git"));
  const expected = { root, gitDir: join(root, ".git"), commonDir: join(root, ".git") };
  expect(await findRepository(join(root, "sub"))).toEqual(expected);
  expect(await findRepository(join(elsewhere, "link"))).toEqual(expected);
  expect(await findRepository(join(elsewhere, "tree"))).toMatchObject({
    root: join(elsewhere, "tree"),
    commonDir: expected.commonDir,
  });
});

it("refuses a plain folder, a missing one and a missing git", async () => {
  const folder = folderWith();
  await expect(findRepository(folder)).rejects.toMatchObject({ code: "not_a_repository" });
  await expect(findRepository(join(folder, "absent"))).rejects.toThrow("is not a folder");
  vi.stubEnv("PATH", folder);
  await expect(findRepository(folder)).rejects.toThrow("git is not installed");
});

it("lists the files as they are now, with a submodule's", async () => {
  const root = committed({ ".gitignore": "*.log", "gone.py": "", "é b.py": "" });
  git(root, "-c", "protocol.file.allow=always", "submodule", "add", committed({ "in.py": "needle" }), "vendor");
  rmSync(join(root, "gone.py"));
  write(root, { "new.py": "", "x.log": "" });
  expect(await listFiles(root)).toEqual([".gitignore", ".gitmodules", "new.py", "vendor/in.py", "é b.py"]);
  expect(await filesMentioning(root, ["needle"])).toEqual(["vendor/in.py"]);
});

it("searches for whole words as plain text, in any number", async () => {
  const root = repositoryWith({ a: "a.c", b: "abc", c: "x --help", d: "total_sum", e: "total\0", f: "(total)" });
  const filler = Array.from({ length: 250 }, (_, n) => `absent${n}`);
  expect(await filesMentioning(root, ["a.c", "--help", ...filler, "total"])).toEqual(["a", "c", "f"]);
  expect(await filesMentioning(root, ["", " ", "a\nb"])).toEqual([]);
});
