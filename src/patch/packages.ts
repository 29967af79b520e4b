import type { FileChange } from "../core/change.ts";
import { approvedPackages, dependencyGap, dependencyKey } from "../core/dependency.ts";
import { hasCode } from "../core/errors.ts";
import type { Gap } from "../core/gap.ts";
import type { ImportRule } from "../core/ports.ts";
import { changedFileOf } from "../guard/changed.ts";
import { Allowlist, ecosystemOf, RULES } from "../guard/packages/allowlist.ts";
import { describePackage, type NewPackage, newPackages, packageFromImport } from "../guard/packages/new-packages.ts";
import { importsOfEntry } from "../repo/index/entry.ts";
import { workingTree } from "../repo/sources.ts";
import type { Job } from "./job.ts";

const MENTION =
  /\b(?:use|uses|using|with|via|import|install|on) (?:the )?[`"']?([\w@./-]*\w)|([\w@./-]+)[`"']? (?:library|package|module|crate)\b/gi;

export function allowlistFor({ workspace, guard, state }: Job, changes: FileChange[], also: string[] = []): Allowlist {
  const { root, files } = workspace;
  const planned = (state.plan?.files ?? []).filter((path) => !files.includes(path));
  const source = workingTree(root, [...files, ...planned]);
  const approved = [...guard.approved, ...approvedPackages(state.ledger), ...also];
  return new Allowlist({ root, source, trusted: source, approved }, changes.map(changedFileOf));
}

/** The packages that these changes bring in, and that the user has not approved. `also` may be imported too. */
export function packagesIn(job: Job, changes: FileChange[], also: string[] = []): Promise<NewPackage[]> {
  return newPackages(allowlistFor(job, changes, also), changes.map(changedFileOf));
}

/** Whether an approved package is imported by this very name. A missing part of one that is installed was made up. */
export function isApprovedModule({ guard, state }: Job, name: string): boolean {
  const approved = [...guard.approved, ...approvedPackages(state.ledger)];
  return approved.some((each) => each === name || RULES.python.importNamesOf(each).includes(name));
}

/** Words that the user may have meant as packages, such as `httpx` in "fetch it with httpx". */
function mentioned({ state }: Job): string[] {
  const answers = state.ledger.filter(({ source }) => source === "answer").map(({ value }) => value);
  const matches = [state.request.text, ...answers].flatMap((text) => [...text.matchAll(MENTION)]);
  return matches.map(([, after, before]) => (after ?? before ?? "").toLowerCase());
}

export function isMentioned(job: Job, { name, listedAs }: NewPackage): boolean {
  return mentioned(job).some((word) => word === name.toLowerCase() || word === listedAs?.toLowerCase());
}

export function isRefused({ state }: Job, { name }: Pick<NewPackage, "name">): boolean {
  return state.ledger.some(({ key }) => key === dependencyKey(name));
}

/** What a local model may import while it writes the patch. Undefined for a language that is checked only afterwards. */
export async function importRuleFor(job: Job): Promise<ImportRule | undefined> {
  const [path = ""] = job.state.plan?.files ?? [];
  const ecosystem = ecosystemOf(path);
  if (!job.model.masksImports || (ecosystem !== "python" && ecosystem !== "npm")) return undefined;
  const { standard, packageOf } = RULES[ecosystem];
  let names: string[];
  try {
    ({ names } = await allowlistFor(job, []).around(path, ecosystem));
  } catch (error) {
    // A broken manifest stops only a patch that needs it, and the check afterwards then names it.
    if (hasCode(error, "invalid_input")) return undefined;
    throw error;
  }
  const inUse = (await job.workspace.graph()).index.files
    .filter((file) => ecosystemOf(file.path) === ecosystem)
    .flatMap((file) => importsOfEntry(file).flatMap(({ module }) => packageOf(module) ?? []));
  return {
    language: ecosystem === "python" ? "python" : "javascript",
    allowed: [...new Set([...standard, ...names, ...inUse])].sort(),
    // A package that the user named is not masked, so that it becomes a question.
    tolerated: mentioned(job).filter((name) => !isRefused(job, { name })),
  };
}

/** The packages that a local model tried to import and was kept from. */
export async function maskedPackages(job: Job, names: string[]): Promise<NewPackage[]> {
  const [path = ""] = job.state.plan?.files ?? [];
  const allowlist = allowlistFor(job, []);
  const found = await Promise.all(
    [...new Set(names)].map((name) => packageFromImport(allowlist, path, { module: name, name, line: 1 })),
  );
  return found.flatMap((each) => each ?? []);
}

/** Why a draft is sent back, in words for the model. */
export function packageProblem(wanted: Pick<NewPackage, "name">[]): string {
  const names = [...new Set(wanted.map(({ name }) => name))].join(", ");
  return `Do not use ${names}, which this project does not have. Use only the standard library and the packages that it has.`;
}

export async function questionAbout(job: Job, wanted: NewPackage): Promise<Gap> {
  const listing = await job.guard.lookUp(wanted);
  const { source, closeTo } = wanted;
  const doubt = isMentioned(job, wanted) ? [] : ["The model chose this name, and it may not exist."];
  const notes = [
    ...(source === undefined ? [] : [describePackage({ ...wanted, closeTo: undefined })]),
    ...(closeTo === undefined ? [] : [`Its name is close to ${closeTo}, which is declared.`]),
    ...(listing?.answered ? [] : doubt),
    ...(listing ? [listing.note] : []),
  ];
  return dependencyGap(wanted.name, notes);
}
