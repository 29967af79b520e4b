import { chmodSync, existsSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { applyChanges, recoverApply } from "./apply.ts";
import { anyChanges, filesIn, scratchFolder, scratchRepository, side, writeFiles } from "./files.fixture.ts";

const edit = (path, after = "new") => ({ path, before: "old", after });

test("writes exactly the changes, and leaves nothing behind", () => {
  const property = fc.asyncProperty(anyChanges, async (changes) => {
    const repo = scratchRepository({ ...side(changes, "before"), bystander: "same" });
    const inGit = readdirSync(repo.gitDir);
    await applyChanges(repo, "t1", changes);
    expect(filesIn(repo.root)).toEqual({ ...side(changes, "after"), bystander: "same" });
    expect(readdirSync(repo.gitDir)).toEqual(inGit);
  });
  return fc.assert(property, { seed: 5, numRuns: 40 });
});

test.each([
  ["edited", { b: "old\r\n" }, edit("b")],
  ["deleted", {}, edit("b")],
  ["created", { b: "" }, { path: "b", before: null, after: "new" }],
  ["replaced by a folder", { "b/c": "old" }, edit("b")],
  ["edited before its deletion", { b: "mine" }, edit("b", null)],
])("a file %s since the patch stops all of it", async (_, files, change) => {
  const repo = scratchRepository({ a: "old", ...files });
  await expect(applyChanges(repo, "t1", [edit("a"), change])).rejects.toMatchObject({
    code: "file_changed",
    message: expect.stringMatching(/^b changed/),
    remedy: expect.stringContaining("askfirst resume t1"),
  });
  expect(filesIn(repo.root)).toEqual({ a: "old", ...files });
});

test("applying again writes nothing", async () => {
  const repo = scratchRepository({ a: "new" });
  const { ino, mtimeMs } = statSync(join(repo.root, "a"));
  await applyChanges(repo, "t1", [edit("a"), edit("gone", null)]);
  expect(statSync(join(repo.root, "a"))).toMatchObject({ ino, mtimeMs });
});

test.skipIf(process.platform === "win32").each([0o755, 0o600, 0o444, 0o666])("keeps mode %i", async (mode) => {
  const repo = scratchRepository({ a: "old" });
  chmodSync(join(repo.root, "a"), mode);
  await applyChanges(repo, "t1", [edit("a")]);
  expect(statSync(join(repo.root, "a")).mode & 0o777).toBe(mode);
});

test("writes through a link, and deletes only the link", async () => {
  const repo = scratchRepository({ "src/a": "old" });
  const link = join(repo.root, "link");
  symlinkSync("src/a", link);
  await expect(applyChanges(repo, "t1", [edit("link"), edit("src/a", "other")])).rejects.toThrow(/twice/);
  await applyChanges(repo, "t1", [edit("link")]);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  await applyChanges(repo, "t1", [{ path: "link", before: "new", after: null }]);
  expect(existsSync(link)).toBe(false);
  expect(filesIn(repo.root)).toEqual({ "src/a": "new" });
});

test("never writes outside the working tree", async () => {
  const [repo, outside] = [scratchRepository({ a: "old" }), scratchFolder()];
  symlinkSync(outside, join(repo.root, "out"));
  for (const path of ["out/x", join(outside, "x"), ".git/x"]) {
    const applying = applyChanges(repo, "t1", [edit("a"), { path, before: null, after: "x" }]);
    await expect(applying).rejects.toMatchObject({ code: "invalid_input" });
  }
  expect([filesIn(repo.root), filesIn(outside)]).toEqual([{ a: "old" }, {}]);
});

test("a path used as both file and folder changes nothing", async () => {
  const repo = scratchRepository({ a: "old" });
  const created = ["n/x", "n"].map((path) => ({ path, before: null, after: "x" }));
  await expect(applyChanges(repo, "t1", [edit("a"), ...created])).rejects.toMatchObject({ code: "apply_failed" });
  expect(readdirSync(repo.root).sort()).toEqual([".git", "a"]);
  expect(filesIn(repo.root)).toEqual({ a: "old" });
});

test("of two rival patches at once, one goes in whole", async () => {
  const repo = scratchRepository({ a: "old", b: "old" });
  const results = await Promise.allSettled(
    ["0", "1"].map((text) => applyChanges(repo, text, [edit("a", text), edit("b", text)])),
  );
  const winner = results.findIndex(({ status }) => status === "fulfilled");
  expect(results[1 - winner].reason.code).toBe("file_changed");
  expect(filesIn(repo.root)).toEqual({ a: `${winner}`, b: `${winner}` });
});

test("a journal that cannot be read is kept, with a remedy", async () => {
  const repo = scratchRepository({ a: "old" });
  writeFiles(repo.gitDir, { "askfirst-apply/swapping.json": '{"version":2}' });
  await expect(recoverApply(repo)).rejects.toMatchObject({
    code: "apply_failed",
    remedy: expect.stringMatching(/Upgrade/),
  });
  expect(existsSync(join(repo.gitDir, "askfirst-apply/swapping.json"))).toBe(true);
});
