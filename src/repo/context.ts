import { isTestFile } from "../testing/files.ts";
import { filesMentioning } from "./git.ts";
import { codeWordsOf, fileMentions, wordsOf } from "./mentions.ts";
import type { Workspace } from "./workspace.ts";

const MAX_FILES = 8;
/** A word in more files than this says little about where the change goes. */
const MAX_FILES_A_WORD = 12;
const MAX_SEARCHES = 12;
const CODE = /\.(py|[cm]?[jt]sx?|go|rs|java|kt|rb|php|cs|swift|scala|c|cc|cpp|h|hpp|sh|lua|pl|exs?|dart|vue|svelte)$/i;
const GENERATED = /(^|\/)(node_modules|vendor|dist|build)\/|\.min\.js$|\.d\.ts$/;

export function isSource(path: string): boolean {
  return CODE.test(path) && !GENERATED.test(path) && !isTestFile(path);
}

/** The files that bear on a text, best first: those it names, those that hold its code words, then by name. */
export async function relevantFiles(workspace: Workspace, text: string): Promise<string[]> {
  const { root, files } = workspace;
  const scores = new Map<string, number>();
  const add = (paths: string[], points: number): void => {
    for (const path of paths) scores.set(path, (scores.get(path) ?? 0) + points / paths.length);
  };

  for (const { matches } of fileMentions(text, files)) add(matches, 100);
  const sources = files.filter(isSource);
  const searchable = new Set(sources);
  const searches = codeWordsOf(text).slice(0, MAX_SEARCHES);
  for (const found of await Promise.all(searches.map((word) => filesMentioning(root, [word])))) {
    const holders = found.filter((path) => searchable.has(path));
    if (holders.length <= MAX_FILES_A_WORD) add(holders, 10);
  }
  const stems = new Set(wordsOf(text).map(stemOf));
  const named = sources.filter((path) => stems.has(stemOf(path.replace(/^.*\/|\.[^.]*$/g, ""))));
  if (named.length <= MAX_FILES_A_WORD) add(named, 3);
  if (sources.length <= MAX_FILES) add(sources, 0.1);

  return [...scores]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_FILES)
    .map(([path]) => path);
}

function stemOf(word: string): string {
  return word.toLowerCase().replace(/(ing|s)$/, "");
}

/** These paths, those that share the most folders with `near` first. */
export function nearest(paths: string[], near: string): string[] {
  const folders = near.split("/").slice(0, -1);
  const shared = (path: string): number => {
    const parts = path.split("/").slice(0, -1);
    const differsAt = folders.findIndex((folder, index) => parts[index] !== folder);
    return (differsAt < 0 ? folders.length : differsAt) - parts.length / 100;
  };
  return paths
    .map((path) => ({ path, closeness: shared(path) }))
    .sort((a, b) => b.closeness - a.closeness)
    .map(({ path }) => path);
}
