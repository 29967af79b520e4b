import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import fc from "fast-check";
import { onTestFinished } from "vitest";

export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "askfirst-files-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function gitIn(root, args, input?) {
  const config = ["-c", "core.autocrlf=false", "-c", "user.name=test", "-c", "user.email=test@example.com"];
  return execFileSync("git", [...config, ...args], { cwd: root, input, encoding: "utf8", stdio: "pipe" });
}

export function scratchRepository(files = {}) {
  const root = scratchFolder();
  gitIn(root, ["init", "-q", "--template="]);
  writeFiles(root, files);
  return { root, gitDir: join(root, ".git"), commonDir: join(root, ".git") };
}

export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** Every file outside .git, by its path. */
export function filesIn(root) {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
    .filter((path) => !path.startsWith(".git/"))
    .map((path) => [path, readFileSync(join(root, path), "utf8")]);
  return Object.fromEntries(entries);
}

export function side(changes, which) {
  return Object.fromEntries(changes.filter((each) => each[which] !== null).map((each) => [each.path, each[which]]));
}

export const anyPath = fc.constantFrom("a.py", "my file.txt", "dossier é/naïve ü.ts", "x/y/z/深い.js", "it's [1].md");

const anyLine = fc.constantFrom("", " ", "a", "b", "\tc = 1", "    é ", "-- x", "++ y", "@@", "\\ z", "a\rb", "😀");

export const anyText = fc
  .record({
    bom: fc.constantFrom("", "\uFEFF"),
    lines: fc.array(fc.tuple(anyLine, fc.constantFrom("\n", "\r\n")), { maxLength: 12 }),
    last: anyLine,
  })
  .map(({ bom, lines, last }) => bom + lines.flat().join("") + last);

export const anyChanges = fc.uniqueArray(
  fc
    .record({ path: anyPath, before: fc.option(anyText), after: fc.option(anyText) })
    .filter(({ before, after }) => before !== after),
  { minLength: 1, maxLength: 4, selector: ({ path }) => path },
);
