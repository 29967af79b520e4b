import { readFileSync } from "node:fs";
import { z } from "zod";
import type { FileChange } from "../../core/change.ts";
import { cannotRunTests } from "../../core/errors.ts";
import type { TestRun } from "../../core/ports.ts";
import type { Finding, GuardReport } from "../../core/types.ts";
import { packageFile } from "../../package-root.ts";
import { npmNameOf } from "../../project/npm.ts";
import { languageOf } from "../../repo/syntax.ts";
import type { ChangedFile } from "../changed.ts";
import { type Allowlist, RULES } from "../packages/allowlist.ts";
import { JAVASCRIPT_DIALECT, PYTHON_DIALECT } from "./dialects.ts";
import { type Use, usesIn } from "./uses.ts";

/** Runs a command in the sandbox, on the change plus these files. */
export type Inspect = (files: FileChange[], command: string) => Promise<TestRun>;

/** What an inspector reads. `added` lets a type checker find uses that `uses` cannot follow. */
interface Inquiry {
  path: string;
  added: number[];
  uses: Use[];
}

const FOLDER = ".askfirst-names";
const MARK = "askfirst-names ";
const INSPECTORS = {
  python: {
    ecosystem: "python",
    dialect: PYTHON_DIALECT,
    script: "inspect_names.py",
    program: process.platform === "win32" ? "python" : "python3",
  },
  javascript: { ecosystem: "npm", dialect: JAVASCRIPT_DIALECT, script: "inspect-names.mjs", program: "node" },
} as const;
type Inspector = (typeof INSPECTORS)[keyof typeof INSPECTORS];

const answer = z.object({
  missing: z.array(
    z.object({ path: z.string(), line: z.number(), owner: z.string(), name: z.string(), near: z.array(z.string()) }),
  ),
  unloadable: z.array(z.object({ module: z.string(), reason: z.string() })),
});

/** Checks that the names which a change takes from installed packages and the standard library exist. */
export async function checkNames(changed: ChangedFile[], allowlist: Allowlist, inspect: Inspect): Promise<GuardReport> {
  const report: GuardReport = { findings: [], notChecked: [] };
  for (const [language, inspector] of Object.entries(INSPECTORS)) {
    const inquiries: Inquiry[] = [];
    for (const file of changed.filter(({ path, added }) => added.size > 0 && languageOf(path) === language)) {
      const uses = await foreignUses(file, inspector, allowlist);
      const isUsed = uses.some(({ line, steps }) => file.added.has(line) && steps.some((step) => step !== "()"));
      const mayBeTyped = uses.length > 0 && /\.[cm]?tsx?$/i.test(file.path);
      if (isUsed || mayBeTyped)
        inquiries.push({
          path: file.path,
          added: [...file.added],
          uses: uses.filter(({ line }) => file.added.has(line)),
        });
    }
    if (inquiries.length === 0) continue;
    const { findings, notChecked } = await ask(inspector, inquiries, inspect);
    report.findings.push(...findings);
    report.notChecked.push(...notChecked);
  }
  return report;
}

/** The repository's own modules are left to its tests, and a package that is not allowed is never loaded. */
async function foreignUses(
  { path, after }: ChangedFile,
  { ecosystem, dialect }: Inspector,
  allowlist: Allowlist,
): Promise<Use[]> {
  const rules = RULES[ecosystem];
  const uses = await usesIn(path, after ?? "", dialect);
  const foreign = new Set<string>();
  for (const module of new Set(uses.map((use) => use.module))) {
    const name = rules.packageOf(module);
    if (name === null) {
      if (module.startsWith("node:") || rules.standard.includes(npmNameOf(module))) foreign.add(module);
    } else if (
      !(await allowlist.isOwn(path, ecosystem, { module, name })) &&
      (await allowlist.allowsImport(path, ecosystem, { module, name }))
    )
      foreign.add(module);
  }
  return uses.filter(({ module }) => foreign.has(module));
}

async function ask({ script, program }: Inspector, inquiries: Inquiry[], inspect: Inspect): Promise<GuardReport> {
  const unchecked = (reason: string): GuardReport => ({
    findings: [],
    notChecked: [
      `The names that ${inquiries.map(({ path }) => path).join(", ")} takes from packages were not checked: ${reason}`,
    ],
  });
  const files = [
    { path: `${FOLDER}/${script}`, before: null, after: readFileSync(packageFile(`runners/${script}`), "utf8") },
    { path: `${FOLDER}/inquiries.json`, before: null, after: JSON.stringify(inquiries) },
  ];
  let run: TestRun;
  try {
    run = await inspect(files, `${program} ${FOLDER}/${script}`);
  } catch (error) {
    if (cannotRunTests(error)) return unchecked(error.message);
    throw error;
  }
  const printed = run.output.split("\n").findLast((line) => line.startsWith(MARK));
  const { data } = answer.safeParse(parseOrNull(printed?.slice(MARK.length)));
  if (!data)
    return unchecked(
      run.ended === "exited" ? "loading them ended the inspection." : "loading them ran past the limits.",
    );
  const findings = data.missing.map(({ path, line, owner, name, near }): Finding => {
    const message = `${owner} has no ${name}.${near.length > 0 ? ` It has ${near.join(", ")}.` : ""}`;
    return { kind: "dependency", rule: "missing-name", name: `${owner}.${name}`, path, line, message };
  });
  return {
    findings: [
      ...new Map(
        findings.map((each) => [`${each.path} ${each.name?.replace(/.*\./, "")}`, each] as const).reverse(),
      ).values(),
    ].reverse(),
    notChecked: data.unloadable.map(
      ({ module, reason }) => `The names taken from ${module} were not checked: ${reason}.`,
    ),
  };
}

function parseOrNull(json = ""): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
