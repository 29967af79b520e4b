import { AskfirstError } from "../core/errors.ts";
import type { Finding, GuardReport } from "../core/types.ts";
import type { ChangedFile } from "../guard/changed.ts";
import { parseDiff } from "../guard/diff/parse.ts";
import { placeDiff } from "../guard/diff/place.ts";
import { maskDeep } from "../guard/mask.ts";
import { checkNames } from "../guard/names/check.ts";
import { Allowlist } from "../guard/packages/allowlist.ts";
import { findingOf, newPackages, requireSoundManifests, uncheckedManifests } from "../guard/packages/new-packages.ts";
import type { GuardPolicy } from "../guard/policy.ts";
import { oversize, scanChange } from "../guard/scan.ts";
import type { FileSource } from "../project/manifest.ts";
import { listFiles } from "../repo/git.ts";
import { lastCommit, stagedChange, workingTree } from "../repo/sources.ts";
import { languageOf } from "../repo/syntax.ts";
import type { GuardOptions } from "./api.ts";
import type { Config } from "./config.ts";
import { guardPolicyOf } from "./guard-policy.ts";
import type { Surroundings } from "./surroundings.ts";
import { openTester } from "./tester.ts";
import { unlogged } from "./trail.ts";

const MAX_DIFF_MEGABYTES = 64;
const MAX_LOOKUPS = 50;
/** A person's word that a line is meant as it stands. It approves no package, and in a task it counts for nothing. */
const ALLOW_MARK = /askfirst: ?allow\b/i;

/** Checks a diff, or what is staged. It changes nothing and installs nothing. */
export async function guard(around: Surroundings, options: GuardOptions): Promise<GuardReport> {
  const { root } = around.requireRepository();
  const config = await around.config({ maxLines: options.maxLines });
  const policy = guardPolicyOf(config, around.options.signal);
  const { source, diff } = await changeOf(around, options);
  const changed = await placeDiff(parseDiff(diff), source);
  const approved = [...policy.approved, ...(options.allow ?? [])];
  const allowlist = new Allowlist({ root, source, trusted: lastCommit(root), approved }, changed);
  await requireSoundManifests(allowlist, changed);

  const packages = await packageReport(allowlist, changed, policy);
  const names = options.inspect === false ? null : await nameReport(around, config, allowlist, changed);
  const lines = new Map(changed.map(({ path, after }) => [path, after?.split("\n")]));
  const isMeant = ({ path, line }: Finding): boolean => ALLOW_MARK.test(lines.get(path)?.[line - 1] ?? "");
  const onLines = [...(names?.findings ?? []), ...(policy.scan ? await scanChange(changed, policy.env) : [])];
  const findings = [...packages.findings, ...onLines.filter((finding) => !isMeant(finding))];
  findings.sort((a, b) => (a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1));
  const notChecked = [...uncheckedManifests(changed), ...packages.notChecked, ...(names?.notChecked ?? [])];
  return maskDeep({ findings: [...findings, ...oversize(changed, config.maxLines)], notChecked }, around.mask);
}

async function changeOf(
  around: Surroundings,
  { diff, staged }: GuardOptions,
): Promise<{ source: FileSource; diff: string }> {
  const repository = around.requireRepository();
  if (staged && diff === undefined) return stagedChange(repository);
  if (staged || typeof diff !== "string")
    throw new AskfirstError("invalid_input", "The guard needs one change to check.", "Give either a diff or --staged.");
  if (diff.length > MAX_DIFF_MEGABYTES * 2 ** 20)
    throw new AskfirstError("too_large", `The diff is over ${MAX_DIFF_MEGABYTES} MB.`, "Check it in parts.");
  return { source: workingTree(repository.root, await listFiles(repository.root)), diff };
}

async function packageReport(allowlist: Allowlist, changed: ChangedFile[], policy: GuardPolicy): Promise<GuardReport> {
  const found = await newPackages(allowlist, changed);
  const listings = new Map<string, ReturnType<GuardPolicy["lookUp"]>>();
  const notChecked = new Set<string>();
  const findings = found.map(async (each) => {
    const key = `${each.ecosystem} ${each.listedAs}`;
    if (!listings.has(key) && listings.size < MAX_LOOKUPS) listings.set(key, policy.lookUp(each));
    const skipped = { note: `Registry: not checked (more than ${MAX_LOOKUPS} new packages).`, answered: false };
    const listing = await (listings.get(key) ?? [...listings.values()][0]?.then((first) => first && skipped));
    if (listing?.answered === false) notChecked.add(`${each.name}: ${listing.note}`);
    return findingOf(each, listing?.note);
  });
  return { findings: await Promise.all(findings), notChecked: [...notChecked].sort() };
}

async function nameReport(
  around: Surroundings,
  config: Config,
  allowlist: Allowlist,
  changed: ChangedFile[],
): Promise<GuardReport> {
  const trail = unlogged(around.mask, around.options.signal);
  const tester = openTester(around.requireRepository().root, config, trail);
  // A diff can name any path, and these files are written into the scratch copy.
  const scripts = changed.filter(({ path }) => languageOf(path) && !/^\/|(^|\/)(\.\.?|\.git|)\//i.test(path));
  const changes = scripts.map(({ path, before, after }) => ({ path, before, after }));
  try {
    return await checkNames(scripts, allowlist, (files, command) => tester.run([...changes, ...files], { command }));
  } finally {
    await tester.close();
  }
}
