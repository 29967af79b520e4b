import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsdown";
import { beforeAll, expect, test } from "vitest";
import { applyChanges, recoverApply } from "./apply.ts";
import { filesIn, scratchFolder, scratchRepository, side, writeFiles } from "./files.fixture.ts";

const CHANGES = [
  { path: "a é.py", before: "old a\r\n", after: "new a\r\n" },
  { path: "new/deep/b.py", before: null, after: "new b\n" },
  { path: "c.py", before: "old c\n", after: null },
  { path: "d.py", before: "old d\n", after: "new d\n" },
];
const [BEFORE, AFTER] = [side(CHANGES, "before"), side(CHANGES, "after")];
let child: string;

// Bundled once, as it is started about a hundred times.
beforeAll(async () => {
  const outDir = mkdtempSync(join(tmpdir(), "askfirst-child-"));
  const entry = { child: fileURLToPath(new URL("apply-child.fixture.ts", import.meta.url)) };
  await build({ config: false, entry, outDir, deps: { alwaysBundle: [/./] }, dts: false, logLevel: "silent" });
  child = join(outDir, "child.mjs");
  return () => rmSync(outDir, { recursive: true });
});

function run(job) {
  const { stdout, stderr } = spawnSync(process.execPath, [child], { input: JSON.stringify(job), encoding: "utf8" });
  expect(stderr).toBe("");
  return stdout === "" ? "killed" : JSON.parse(stdout);
}

/** Saves waiting for the dead process's lock to expire. */
function ageLock(repo) {
  const lock = join(repo.gitDir, "askfirst-apply.lock");
  if (existsSync(lock)) utimesSync(lock, 0, 0);
}

function killedAt(step, more = () => ({})) {
  const repo = scratchRepository(BEFORE);
  return run({ repo, changes: CHANGES, fault: "SIGKILL", step, ...more(repo) }) === "killed" ? repo : null;
}

let lastRename: number | undefined;

/** Killed with every file swapped but the last. */
function halfApplied() {
  for (let step = lastRename ?? 0; ; step++) {
    const repo = killedAt(step);
    if (existsSync(join(repo.root, "c.py"))) continue;
    lastRename = step;
    expect(filesIn(repo.root)).toEqual({ ...AFTER, "d.py": BEFORE["d.py"] });
    return repo;
  }
}

function expectWhole(repo) {
  const files = filesIn(repo.root);
  const applied = existsSync(join(repo.root, "new"));
  expect(files).toEqual(applied ? AFTER : BEFORE);
  expect(existsSync(join(repo.gitDir, "askfirst-apply"))).toBe(false);
  return applied;
}

test.each([
  ["one file system", () => ({})],
  ["a git folder on another file system", (repo) => ({ staysIn: repo.gitDir })],
])("a kill at any step leaves all or nothing, with %s", async (_, more) => {
  const outcomes = new Set();
  for (let step = 0; ; step++) {
    const repo = killedAt(step, more);
    if (!repo) break;
    ageLock(repo);
    await recoverApply(repo);
    outcomes.add(expectWhole(repo));
    await applyChanges(repo, "t1", CHANGES);
    expect(filesIn(repo.root)).toEqual(AFTER);
  }
  expect(outcomes).toEqual(new Set([false, true]));
});

test("a kill at any step of the recovery is recovered from", async () => {
  for (let step = 0, killed = true; killed; step++) {
    const repo = halfApplied();
    ageLock(repo);
    killed = run({ repo, fault: "SIGKILL", step }) === "killed";
    ageLock(repo);
    await recoverApply(repo);
    expect(expectWhole(repo)).toBe(false);
  }
});

test("recovery keeps what the user has written since", async () => {
  const repo = halfApplied();
  const edits = { "a é.py": "mine\n", "c.py": "mine too\n", "new/note": "and this\n" };
  writeFiles(repo.root, edits);
  ageLock(repo);
  await recoverApply(repo);
  expect(filesIn(repo.root)).toEqual({ ...BEFORE, ...edits });
});

test("the next apply waits out a dead process's lock, and finishes the job", async () => {
  const repo = halfApplied();
  await applyChanges(repo, "t1", CHANGES);
  expect(expectWhole(repo)).toBe(true);
});

test("a full disk at any step changes nothing, unless the patch is already in", async () => {
  let refusals = 0;
  for (let step = 0, steps = 1; step < steps; step++) {
    const repo = scratchRepository(BEFORE);
    const result = run({ repo, changes: CHANGES, fault: "ENOSPC", step });
    steps = result.code ? step + 2 : result.steps;
    expect(filesIn(repo.root)).toEqual(result.code ? BEFORE : AFTER);
    if (result.code)
      expect(result).toMatchObject({ code: "apply_failed", remedy: expect.stringMatching(/disk space/) });
    refusals += Number(Boolean(result.code));
    await recoverApply(repo);
    expect(expectWhole(repo)).toBe(!result.code);
  }
  expect(refusals).toBeGreaterThan(CHANGES.length * 2);
});

const canMount = spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "none", tmpdir()]).status === 0;

test.skipIf(!canMount)("a really full disk changes nothing", () => {
  const [source, root, copy] = [scratchRepository(BEFORE).root, scratchFolder(), scratchFolder()];
  const changes = [...CHANGES, { path: "big", before: null, after: "x".repeat(1 << 20) }];
  const script = 'mount -t tmpfs -o size=256k none "$2" && cp -a "$1/." "$2" && "$4" "$5" && cp -a "$2/." "$3"';
  const { stdout } = spawnSync(
    "unshare",
    ["-rm", "sh", "-c", script, "sh", source, root, copy, process.execPath, child],
    {
      input: JSON.stringify({ repo: { root, gitDir: join(root, ".git") }, changes }),
      encoding: "utf8",
    },
  );
  expect(JSON.parse(stdout)).toMatchObject({ code: "apply_failed", remedy: expect.stringMatching(/disk space/) });
  expect(filesIn(copy)).toEqual(BEFORE);
  expect(readdirSync(join(copy, ".git"))).toEqual(expect.not.arrayContaining(["askfirst-apply"]));
});
