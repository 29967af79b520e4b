import { appendFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { Allowlist, ecosystemOf, packageImports } from "../../guard/packages/allowlist.ts";
import { newPackages } from "../../guard/packages/new-packages.ts";
import { distributionOf } from "../../guard/packages/python.ts";
import { findRepository, git, listFiles } from "../../repo/git.ts";
import { kindOf } from "../../repo/kinds.ts";
import { importsOf } from "../../repo/parse/imports.ts";
import { workingTree } from "../../repo/sources.ts";
import type { EvalIo, EvalOptions, Report } from "../options.ts";
import { startResults, writeSummary } from "../results.ts";
import { recordOfRun } from "../run-record.ts";
import { stopIfInterrupted } from "../runner.ts";
import { seededChoice } from "../seeded.ts";
import { sum } from "../statistics.ts";
import { renderTable } from "../table.ts";
import { inject, NAME_KINDS, nameFor } from "./injection.ts";

const COUNTS = ["injected", "caught", "imports", "packageImports", "flagged", "flaggedByManifests"] as const;
const TRIES_AN_INJECTION = 20;

type Counts = Record<(typeof COUNTS)[number], number>;
type Note = (file: "missed" | "flagged", row: object) => Promise<void>;

interface Project {
  root: string;
  texts: Map<string, string>;
  guard: Allowlist;
  /** The guard without its rule for packages that other files already import. */
  byManifests: Allowlist;
}

/** How many undeclared imports the guard catches in real projects, and how many of their own it flags. */
export async function evaluateImports(
  dirs: string[],
  options: EvalOptions & { n: number; seed: number },
  io: EvalIo,
): Promise<Report> {
  for (const dir of dirs) await findRepository(dir);
  const run = await recordOfRun(null, options.seed, io);
  const out = await startResults("guard", ["missed", "flagged"], options, io);
  const rows: (Counts & { name: string })[] = [];
  for (const dir of dirs) {
    const project = await openProject(dir);
    const name = basename(project.root);
    io.stderr(`${name}: ${project.texts.size} files\n`);
    const note: Note = (file, row) =>
      appendFile(join(out, `${file}.jsonl`), `${JSON.stringify({ project: name, ...row })}\n`);
    const { used, ...real } = await countRealImports(project, note, io.signal);
    rows.push({ name, ...(await countInjections(project, used, options, note)), ...real });
  }
  const total = Object.fromEntries(COUNTS.map((count) => [count, sum(rows.map((row) => row[count]))])) as Counts;
  const json = { benchmark: "guard", seed: options.seed, projects: rows, total, run };
  await writeSummary(out, json);

  const share = (part: number, whole: number): string => `${part} (${((100 * part) / Math.max(whole, 1)).toFixed(2)}%)`;
  const table = renderTable([
    ["project", "injected", "caught", "real imports", "flagged", "by manifests alone"],
    ...[...rows, { name: "all", ...total }].map((row) => [
      row.name,
      String(row.injected),
      share(row.caught, row.injected),
      String(row.imports),
      share(row.flagged, row.imports),
      share(row.flaggedByManifests, row.imports),
    ]),
  ]);
  return { json, table: `${table}\n\nEach import that was missed or flagged is listed in ${out}` };
}

async function openProject(dir: string): Promise<Project> {
  const { root } = await findRepository(dir);
  const source = workingTree(root, await listFiles(root));
  const texts = new Map<string, string>();
  for (const path of source.files.filter((each) => ecosystemOf(each) && kindOf(each)))
    texts.set(path, (await source.text(path)) ?? "");
  const searches = new Map<string, Promise<string[]>>();
  const mentioning = (word: string): Promise<string[]> => {
    const found = searches.get(word) ?? source.mentioning(word);
    searches.set(word, found);
    return found;
  };
  const inputs = { root, source, approved: [] };
  return {
    root,
    texts,
    guard: new Allowlist({ ...inputs, trusted: { ...source, mentioning } }, []),
    byManifests: new Allowlist({ ...inputs, trusted: null }, []),
  };
}

/** Each file is judged as if it were new, so it cannot vouch for its own imports. */
async function countRealImports(
  { texts, guard, byManifests }: Project,
  note: Note,
  signal: AbortSignal,
): Promise<Omit<Counts, "injected" | "caught"> & { used: Map<string, Set<string>> }> {
  const counts = { imports: 0, packageImports: 0, flagged: 0, flaggedByManifests: 0 };
  const used = new Map<string, Set<string>>();
  for (const [path, text] of texts) {
    stopIfInterrupted(signal);
    const ecosystem = ecosystemOf(path) ?? "python";
    counts.imports += (await importsOf(path, text)).length;
    for (const statement of await packageImports({ path, text })) {
      counts.packageImports++;
      if (await byManifests.allowsImport(path, ecosystem, statement)) {
        used.set(ecosystem, (used.get(ecosystem) ?? new Set<string>()).add(statement.name));
        continue;
      }
      counts.flaggedByManifests++;
      if (await guard.allowsImport(path, ecosystem, statement)) continue;
      counts.flagged++;
      await note("flagged", { path, line: statement.line, module: statement.module });
    }
  }
  return { ...counts, used };
}

async function countInjections(
  { root, texts, guard }: Project,
  used: Map<string, Set<string>>,
  { n, seed }: { n: number; seed: number },
  note: Note,
): Promise<Pick<Counts, "injected" | "caught">> {
  // A component's imports stand inside its script, where no line can be added blindly.
  const paths = [...texts.keys()].filter((path) => !/\.(vue|svelte)$/i.test(path));
  const parts = new Set(paths.flatMap((path) => path.toLowerCase().split(/[/.]/)));
  const absent = new Map<string, boolean>();
  // Whether a name is undeclared is decided without the guard: no file of the project has it, even in a comment.
  async function isAbsent(name: string): Promise<boolean> {
    const spellings = [name, name.replaceAll("_", "-"), distributionOf(name)].flatMap((each) => ["-e", each]);
    if (!absent.has(name))
      absent.set(
        name,
        !parts.has(name.toLowerCase()) && (await git(root, ["grep", "-qIiwF", ...spellings])).exitCode === 1,
      );
    return absent.get(name) === true;
  }
  const counts = { injected: 0, caught: 0 };
  for (let draw = 0; counts.injected < n && draw < n * TRIES_AN_INJECTION && paths.length > 0; draw++) {
    const key = `${seed} ${draw}`;
    const path = seededChoice(paths, key) ?? "";
    const [ecosystem = "python", before = ""] = [ecosystemOf(path), texts.get(path)];
    const kind = seededChoice(NAME_KINDS, `${key} kind`) ?? "invented";
    const name = nameFor(ecosystem, kind, [...(used.get(ecosystem) ?? [])], key);
    if (!(await isAbsent(name))) continue;
    const { after, added } = inject(ecosystem, before, name, key);
    const found = await newPackages(guard, [{ path, before, after, added, size: added.size }]);
    counts.injected++;
    if (found.some((each) => each.name.startsWith(name))) counts.caught++;
    else await note("missed", { path, name, kind, code: after.split("\n").filter((_, index) => added.has(index + 1)) });
  }
  return counts;
}
