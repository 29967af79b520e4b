import { posix } from "node:path";
import { distance } from "fastest-levenshtein";
import type { Gap } from "../core/gap.ts";
import type { Plan, Request } from "../core/state.ts";
import type { Entry } from "../core/types.ts";
import { findSignature } from "../detect/signature.ts";
import { isTestFile } from "../testing/files.ts";
import { lineAt } from "./excerpt.ts";
import { isSource } from "./kinds.ts";
import { codeWordsOf, fileMentions, wordsOf } from "./mentions.ts";
import type { Ranked } from "./search/search.ts";
import { type Definition, languageOf, outlineOf } from "./syntax.ts";
import type { Workspace } from "./workspace.ts";

export type Target = NonNullable<Plan["target"]>;

export const TARGET_KEY = "target.file";
/** Below this, the first file is about as often wrong as right. */
const LOW_CONFIDENCE = 0.6;
/** Files that share only a stray word with the request would make a question that is beside the point. */
const LEAST_LOG_ODDS = 3;
/** A file with less than this share of the best one's chance is no rival. */
const RIVAL_SHARE = 0.1;

/** What the request alone says about where the change goes. */
export interface Location {
  /** The file that the user named or selected. It may be new. */
  path: string | null;
  target: Target | null;
  /** Set when the words fit several files, or none clearly. The first of them is used until that is answered. */
  gap: Gap | null;
}

interface Found {
  path: string;
  definition: Definition;
}

function qualifiedName({ owner, name }: Definition): string {
  return owner === null ? name : `${owner}.${name}`;
}

export async function definitionsOf(workspace: Workspace, paths: string[]): Promise<Found[]> {
  const found: Found[] = [];
  for (const path of paths.filter(languageOf)) {
    const { definitions } = await outlineOf(path, (await workspace.plain(path)) ?? "");
    found.push(...definitions.map((definition) => ({ path, definition })));
  }
  return found;
}

/** The target as it stands in the working tree. Undefined when it is yet to be written. */
export async function definitionOf(workspace: Workspace, { path, name }: Target): Promise<Definition | undefined> {
  const all = await definitionsOf(workspace, [path]);
  return all.findLast(({ definition }) => qualifiedName(definition) === name)?.definition;
}

export function targetOf({ path, definition }: Found): Target {
  return { path, name: qualifiedName(definition), signature: `${definition.name}(${definition.parameters})` };
}

/** `relevant` holds the files to look in when none is named, best first, and `failure` the output of the failing tests. */
export async function locate(
  workspace: Workspace,
  clues: { request: Request; ledger: Entry[]; relevant: Ranked[]; failure: string },
): Promise<Location> {
  const { request, ledger, relevant, failure } = clues;
  const answered = ledger.find(({ key }) => key === TARGET_KEY)?.value ?? "";
  const mentions = [...fileMentions(answered, workspace.files), ...fileMentions(request.text, workspace.files)];
  const named = mentions
    .map(({ written, matches }) => (matches.length > 0 ? matches : [written].filter(isNewSource)))
    .map((paths) => paths.filter((path) => !isTestFile(path)))
    .sort((a, b) => Number(b.some(isSource)) - Number(a.some(isSource)))
    .find((paths) => paths.length > 0);
  const misspelt = answered === "" && !request.selection ? lookalikes(named?.[0], request.text, workspace.files) : [];
  const places = request.selection ? [request.selection.path] : named && [...misspelt, ...named];

  const sources = relevant.filter(({ path }) => isSource(path));
  const all = await definitionsOf(workspace, places ?? sources.map(({ path }) => path));
  const signature = findSignature(request.text);
  const called = (name: string): Found[] => all.filter(({ definition }) => definition.name === name);
  const firstCalled = (names: string[]): Found[] => names.map(called).find((found) => found.length > 0) ?? [];
  const stubs = all.filter(({ definition }) => definition.stub);
  const inFailure = failure.length > 0 ? firstCalled([...codeWordsOf(failure), ...wordsOf(failure)]) : [];
  const fits = signature
    ? called(signature.name)
    : ([
        await selected(workspace, all, request),
        firstCalled(codeWordsOf(request.text)),
        inFailure,
        firstCalled(wordsOf(request.text)),
        places && stubs.length === 1 ? stubs : [],
      ].find((found) => found.length > 0) ?? []);

  const words = wordsOf(request.text);
  const owned = fits.filter(({ definition }) => definition.owner !== null && words.includes(definition.owner));
  const rivals = owned.length > 0 ? owned : fits;
  const fitting = [...new Set(rivals.length > 0 ? rivals.map(({ path }) => path) : (places ?? []))];
  const paths = misspelt.length > 0 ? fitting : contenders(fitting, relevant);
  const [path = null] = paths;
  const best = rivals.find((found) => found.path === path);
  const rivalFiles = paths.length > 1 ? whichFile(paths, best?.definition.name) : null;
  // Where a new function goes is cheap to undo, and failing tests show by themselves whether the place was right.
  const isUnplaced = path === null && !signature && answered === "" && request.failingCommand === undefined;
  const gap =
    named?.[0] && misspelt.length > 0
      ? newOrMisspelt(named[0], misspelt)
      : isUnplaced
        ? whichPlace(sources)
        : rivalFiles;

  if (best) {
    const present = wordsOf(best.definition.parameters);
    const wanted = signature?.params.some((name) => !present.includes(name)) ? { signature: signature.text } : {};
    return { path, gap, target: { ...targetOf(best), ...wanted } };
  }
  const isNewFunction = signature && path !== null && languageOf(path) !== null;
  return { path, gap, target: isNewFunction ? { path, name: signature.name, signature: signature.text } : null };
}

/** Of files that the words fit equally, those that the rest of the evidence leaves standing, best first. */
function contenders(paths: string[], relevant: Ranked[]): string[] {
  const chanceOf = (path: string): number => relevant.find((file) => file.path === path)?.score ?? 0;
  const best = Math.max(0, ...paths.map(chanceOf));
  return paths.filter((path) => chanceOf(path) >= best * RIVAL_SHARE).sort((a, b) => chanceOf(b) - chanceOf(a));
}

/** The question for a request that names no place, when the search cannot tell a few likely files apart. */
function whichPlace(sources: Ranked[]): Gap | null {
  const likely = contenders(
    sources.slice(0, 3).map(({ path }) => path),
    sources,
  );
  const confidence = (sources[0]?.score ?? 0) / sources.reduce((sum, { score }) => sum + score, 0);
  if (likely.length < 2 || confidence >= LOW_CONFIDENCE || (sources[0]?.logOdds ?? 0) < LEAST_LOG_ODDS) return null;
  return { ...whichFile(likely, undefined), text: "Which file should this change go in?" };
}

/** Names such as Node.js are products, not files to make. */
function isNewSource(written: string): boolean {
  return isSource(written) && !/^\/|\.\.|^(node|next|nuxt|vue|react|express|three|d3|chart)\.js$/i.test(written);
}

/** Files whose name is one slip away from that of a file that does not exist. */
function lookalikes(path: string | undefined, request: string, files: string[]): string[] {
  if (path === undefined || files.includes(path) || /\b(create|new (file|module))\b/i.test(request)) return [];
  const { name, ext } = posix.parse(path);
  const letters = (word: string): string => [...word].sort().join("");
  const isSlip = (other: string): boolean =>
    distance(name, other) === 1 || (distance(name, other) === 2 && letters(name) === letters(other));
  if (name.length < 4) return [];
  return files.filter((file) => isSource(file) && file.endsWith(ext) && isSlip(posix.parse(file).name)).slice(0, 2);
}

function newOrMisspelt(path: string, existing: string[]): Gap {
  return { ...whichFile([...existing, path], undefined), text: `There is no ${path} yet, so which file do you mean?` };
}

async function selected(workspace: Workspace, all: Found[], { selection }: Request): Promise<Found[]> {
  if (!selection) return [];
  const text = (await workspace.plain(selection.path)) ?? "";
  const overlapping = all.filter(
    ({ definition }) =>
      lineAt(text, definition.start) <= selection.to && lineAt(text, definition.end) >= selection.from,
  );
  return overlapping.length === 1 ? overlapping : [];
}

function whichFile(paths: string[], name: string | undefined): Gap {
  return {
    key: TARGET_KEY,
    type: "target",
    text: `Which ${name ?? "file"} do you mean?`,
    readings: paths.slice(0, 3).map((path) => ({ label: path, value: `The change goes in ${path}.` })),
    score: 0.95,
  };
}
