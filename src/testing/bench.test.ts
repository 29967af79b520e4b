import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { packageFile } from "../package-root.ts";
import { sandboxStatus } from "../sandbox/status.ts";
import { Mirror } from "./mirror.ts";
import { benchFor, change, folderWith, git, link, repositoryWith, write } from "./repository.fixture.ts";

afterEach(() => vi.unstubAllEnvs());

const scratchIn = (folder: string) => readdirSync(folder).filter((name) => name.startsWith("askfirst-scratch"));
const isRunning = (marker: string) => spawnSync("ps", ["-eo", "args"], { encoding: "utf8" }).stdout.includes(marker);
const uniqueSleep = () => `sleep 600.${Math.floor(Math.random() * 1e9)}`;
const until = (condition: () => boolean) => vi.waitUntil(condition, { timeout: 60_000, interval: 100 });

describe("the scratch copy", () => {
  it("holds uncommitted work, but no ignored file, secret file or link that leads out", async () => {
    const root = repositoryWith({ "a.txt": "old", "gone.txt": "", ".gitignore": "*.log", "run.sh": "" });
    git(root, "add", ".");
    git(root, "commit", "-m", "first");
    write(root, { "a.txt": "edited", "new é.txt": "", "x.log": "", ".env": "PLANTED" });
    rmSync(join(root, "gone.txt"));
    chmodSync(join(root, "run.sh"), 0o755);
    link(root, "inside", join(root, "a.txt"));
    link(root, "outside", folderWith({ file: "" }));
    link(root, "alias", ".env");
    const bench = await benchFor(root);
    expect((await bench.run([], { command: "ls -A; cat inside" })).output).toBe(
      ".gitignore\na.txt\ninside\nnew é.txt\nrun.sh\nedited",
    );
    const changes = [change("run.sh", "cat inside"), change("a.txt", "patched")];
    expect((await bench.run(changes, { command: "./run.sh" })).output).toBe("patched");
  });

  it("forgets what earlier runs did, and rewrites nothing else", async () => {
    const outside = folderWith({ "b.txt": "untouched" });
    const root = repositoryWith({ "a.txt": "aaa", "sub/b.txt": "b", "locked/c.txt": "c", "same.txt": "" });
    const bench = await benchFor(root);
    const stamp = "node -p 'fs.statSync(`same.txt`).ctimeMs'";
    const mess = `cp -p a.txt t; printf xxx >a.txt; touch -r t a.txt; rm -r sub; ln -s "${outside}" sub; chmod 0 locked`;
    const first = await bench.run([change("extra/d.txt", "d")], { command: `${mess}; touch "$TMPDIR/t"; ${stamp}` });
    const second = await bench.run([], { command: `cat a.txt sub/* locked/*; ls; ls "$TMPDIR"; ${stamp}` });
    expect(second.output).toBe(`aaabca.txt\nlocked\nsame.txt\nsub\n${first.output}`);
    expect(readFileSync(join(outside, "b.txt"), "utf8")).toBe("untouched");
    write(root, { "a.txt": "edited since" });
    const third = await bench.run([change("sub/b.txt", null)], { command: "cat a.txt; test ! -e sub/b.txt" });
    expect(third).toMatchObject({ ok: true, output: "edited since" });
  });

  it("reaches any wanted state from any other", () => {
    const path = fc.tuple(fc.array(fc.constantFrom("a", "é b"), { maxLength: 2 }), fc.constantFrom("a", "x"));
    const paths = path.map(([folders, name]) => [...folders, name].join("/"));
    const state = fc.array(fc.tuple(paths, fc.constantFrom("", "\uFEFFone\r\n", "two")), { maxLength: 6 });
    const root = folderWith();
    const mirror = new Mirror(root);
    const holds = fc.property(state, (pairs) => {
      const files = new Map(pairs.filter(([name]) => !pairs.some(([other]) => other.startsWith(`${name}/`))));
      mirror.sync(new Map([...files].map(([name, text]) => [name, { kind: "text", text, mode: 0o644 }])));
      const found = readdirSync(root, { recursive: true, encoding: "utf8" })
        .filter((name) => statSync(join(root, name)).isFile())
        .map((name) => [name, readFileSync(join(root, name), "utf8")] as const);
      expect(new Map(found)).toEqual(files);
    });
    fc.assert(holds, { seed: 1 });
  });

  it.each(["../x", "/x", "a//b", ".git/config", "node_modules/dep/index.js"])(
    "refuses a change to %s",
    async (path) => {
      const root = repositoryWith({ "node_modules/dep/index.js": "original", "a.txt": "a" });
      const bench = await benchFor(root);
      await expect(bench.run([change(path, "x")], { command: "true" })).rejects.toMatchObject({
        code: "invalid_input",
      });
      expect((await bench.run([], { command: "cat node_modules/dep/index.js" })).output).toBe("original");
    },
  );

  it("keeps runs that were started together apart, and reports each", async () => {
    const onRun = vi.fn();
    const bench = await benchFor(repositoryWith(), { onRun });
    const runs = await Promise.all(["1", "2"].map((text) => bench.run([change("a", text)], { command: "cat a" })));
    expect(runs.map((run) => run.output)).toEqual(["1", "2"]);
    const times = { milliseconds: expect.any(Number), testMilliseconds: expect.any(Number) };
    expect(onRun.mock.calls).toEqual(Array(2).fill([{ command: "cat a", ended: "exited", ok: true, ...times }]));
  });

  it("is removed on close, and after a kill, which also ends the tests", async () => {
    const root = repositoryWith({ "wait.sh": uniqueSleep() });
    const marker = readFileSync(join(root, "wait.sh"), "utf8");
    const temporary = folderWith();
    vi.stubEnv("TMPDIR", temporary);
    const script = `import { openBench } from "${pathToFileURL(packageFile("src/testing/bench.ts"))}";
      const bench = await openBench({ root: process.argv[1], sandbox: true, timeoutSeconds: 90, memoryMb: 512 });
      await bench.run([], { command: "sh wait.sh" });`;
    const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script, root]);
    onTestFinished(() => void child.kill("SIGKILL"));
    await until(() => isRunning(marker));
    child.kill("SIGKILL");
    await once(child, "exit");
    await until(() => !isRunning(marker));
    expect(scratchIn(temporary)).toHaveLength(1);
    await (await benchFor(root)).close();
    expect(scratchIn(temporary)).toEqual([]);
  });
});

describe.each([true, false])("limits (sandbox: %s)", (sandbox) => {
  it("ends a test that hangs, and names it", async () => {
    const test = `import subprocess, unittest
class A(unittest.TestCase):
    def test_a(self):
        subprocess.run("${uniqueSleep()}".split())`;
    const bench = await benchFor(repositoryWith({ "test_a.py": test }), { sandbox, timeoutSeconds: 4 });
    const run = await bench.run([], { framework: "unittest", files: ["test_a.py"] });
    expect(run).toMatchObject({ ok: false, ended: "timeout", cases: [{ message: "Error: the test did not finish" }] });
    await until(() => !isRunning(/sleep [\d.]+/.exec(test)?.[0] ?? ""));
  });

  it("ends every process on an abort, and those left behind by a normal exit", async () => {
    const marker = uniqueSleep();
    const bench = await benchFor(repositoryWith({ "wait.sh": `${marker} & ${marker}` }), { sandbox });
    const abort = new AbortController();
    const run = bench.run([], { command: "sh wait.sh" }, abort.signal);
    await until(() => isRunning(marker));
    abort.abort();
    await expect(run).rejects.toMatchObject({ code: "interrupted" });
    expect((await bench.run([], { command: `${marker} &` })).ok).toBe(true);
    await until(() => !isRunning(marker));
  });

  it("ends a test that floods its output", async () => {
    const root = repositoryWith({ "test_a.py": "def test_a():\n    while True:\n        print('x' * 9999)\n" });
    const run = await (await benchFor(root, { sandbox })).run([], { framework: "pytest", files: ["test_a.py"] });
    expect(run).toMatchObject({ ok: false, ended: "output_limit" });
    expect(run.output.length).toBeLessThan(65_000);
  });

  it.runIf(process.platform === "linux")("caps memory", async () => {
    const bench = await benchFor(repositoryWith(), { sandbox, memoryMb: 200 });
    expect((await bench.run([], { command: "python3 -c 'bytearray(20_000_000)'" })).ok).toBe(true);
    expect((await bench.run([], { command: "python3 -c 'bytearray(300_000_000)'" })).output).toContain("MemoryError");
  });

  it("passes no variable on", async () => {
    vi.stubEnv("PLANTED_TOKEN", "planted");
    const run = await (await benchFor(repositoryWith(), { sandbox })).run([], { command: "env" });
    expect(run.output).toContain("PATH=");
    expect(run.output).not.toContain("planted");
  });
});

// Each attempt also runs without the sandbox, which shows that it would succeed.
describe.each([true, false])("isolation (sandbox: %s)", (sandbox) => {
  it.each(["port", "socket file"])("connects to our own server's %s only without it", async (kind) => {
    const root = repositoryWith({ "node_modules/dep/index.js": "" });
    const server = createServer((socket) => socket.end());
    // node_modules is readable in the sandbox, so only the ban on sockets is in the way.
    server.listen(kind === "port" ? { host: "127.0.0.1", port: 0 } : { path: join(root, "node_modules", "s") });
    await once(server, "listening");
    onTestFinished(() => void server.close());
    const address = server.address();
    const target = typeof address === "string" ? { path: address } : { host: "127.0.0.1", port: address?.port };
    const script = change("connect.cjs", `require("net").connect(${JSON.stringify(target)}, () => process.exit(0));`);
    const run = await (await benchFor(root, { sandbox })).run([script], { command: "node connect.cjs" });
    expect(run.ok, run.output).toBe(!sandbox);
  });

  it("reads the home folder and the original's secret files only without it", async () => {
    const home = folderWith({ "notes.txt": "home,", ".pyenv/version": "toolchain," });
    const root = repositoryWith({ ".env": "secret" });
    vi.stubEnv("HOME", home);
    const command = `cat "${home}/notes.txt" "${home}/.pyenv/version" "${root}/.env" .env 2>/dev/null`;
    const run = await (await benchFor(root, { sandbox })).run([], { command });
    expect(run.output).toBe(sandbox ? "toolchain," : "home,toolchain,secret");
  });

  it("writes outside the scratch copy only without it", async () => {
    const root = repositoryWith({ "node_modules/dep/index.js": "" });
    const targets = [join(folderWith(), "x"), join(root, "x"), join(root, "node_modules/dep/x")];
    const command = targets.map((path) => `touch "${path}"`).join("; ");
    await (await benchFor(root, { sandbox })).run([], { command });
    expect(targets.map((path) => existsSync(path))).toEqual(Array(3).fill(!sandbox));
  });
});

describe("sandboxStatus", () => {
  it("finds the sandbox", async () => {
    expect(await sandboxStatus()).toEqual({ available: true });
  });

  it.runIf(process.platform === "linux")("gives a remedy when bubblewrap is missing or refused", async () => {
    const programs = folderWith();
    vi.stubEnv("PATH", programs);
    expect(await sandboxStatus()).toMatchObject({ available: false, remedy: expect.stringContaining("apt install") });
    write(programs, { bwrap: "#!/bin/sh\necho 'bwrap: no permission' >&2; exit 1" });
    chmodSync(join(programs, "bwrap"), 0o755);
    vi.stubEnv("PATH", `${programs}:/usr/bin:/bin`);
    expect(await sandboxStatus()).toMatchObject({ reason: expect.stringContaining("bwrap: no permission") });
    vi.resetModules();
    const { openBench } = await import("./bench.ts");
    await expect(openBench({ root: programs, sandbox: true, timeoutSeconds: 9, memoryMb: 99 })).rejects.toMatchObject({
      code: "sandbox_unavailable",
      remedy: expect.stringContaining("--no-sandbox"),
    });
  });
});
