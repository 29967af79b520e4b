import { isTestFile } from "../../testing/files.ts";
import type { Graph } from "../graph/graph.ts";
import { append, stemOf } from "../graph/modules.ts";
import type { IndexedFile } from "../index/file-index.ts";
import { termsOfWord } from "../index/terms.ts";
import { isCode, isSource } from "../kinds.ts";
import type { Clues } from "./clues.ts";
import type { Evidence } from "./evidence.ts";
import { idfOf, type Postings } from "./lexical.ts";
import { filesDefining, filesWithPhrases } from "./ripgrep.ts";
import type { Signal } from "./weights.ts";

/** All that one query works with. */
export interface Inquiry {
  graph: Graph;
  clues: Clues;
  postings: Postings;
  evidence: Evidence;
}

const IMPLICATED_TESTS = 6;
const LEADING_FILES = 3;
const NAMES_IN_A_REASON = 3;
/** Words in a file of middling size. */
const TYPICAL_LENGTH = 1000;

/** The keys under which the index may hold a definition of this name. */
export function definitionKeys(name: string): string[] {
  return name.includes(".") ? [name] : [name, `.${name}`];
}

export function noteWords({ clues, postings, evidence }: Inquiry): void {
  evidence.noteScaled("words", postings.bm25("word", clues.terms), "its words match");
  evidence.noteScaled("titleWords", postings.bm25("word", clues.titleTerms), "its words match");
  evidence.noteScaled("symbolWords", postings.bm25("symbolWord", clues.terms), "the names that it defines match");
  evidence.noteScaled(
    "titleSymbolWords",
    postings.bm25("symbolWord", clues.titleTerms),
    "the names that it defines match",
  );
}

/** A word in the file's own name counts for more than one in its folders, and a rare one for more than a common one. */
export function notePaths({ graph, clues, postings, evidence }: Inquiry): void {
  const { files } = graph.index;
  const folders = new Map<string, string[]>();
  const wanted = (terms: string[]): string[] => terms.filter((term) => clues.terms.has(term));
  const holders = new Map<string, { path: string; share: number }[]>();
  for (const { path } of files.filter((file) => clues.mayMatch.test(file.path))) {
    const stem = stemOf(path);
    const cut = stem.lastIndexOf("/") + 1;
    const [folder, name] = [stem.slice(0, cut), stem.slice(cut)];
    const inFolder = folders.get(folder) ?? wanted(folder.split("/").flatMap(termsOfWord));
    folders.set(folder, inFolder);
    // An entry file has only its folder's name.
    const inName = clues.mayMatch.test(name) ? termsOfWord(name) : [];
    const own = path.startsWith(`${stem}/`) ? [] : inName;
    for (const term of new Set([...wanted(inName), ...inFolder])) {
      append(holders, term, { path, share: own.includes(term) ? own.length ** -0.5 : 0.4 });
    }
  }
  const scoresFor = (terms: Map<string, number>): Map<string, number> => {
    const scores = new Map<string, number>();
    for (const [term, repeats] of terms) {
      const list = holders.get(term) ?? [];
      const weight = Math.sqrt(idfOf(list.length, files.length) * postings.weightOf("word", term, repeats));
      for (const { path, share } of list) scores.set(path, (scores.get(path) ?? 0) + weight * share);
    }
    return scores;
  };
  evidence.noteScaled("pathWords", scoresFor(clues.terms), "its path matches");
  evidence.noteScaled("titlePathWords", scoresFor(clues.titleTerms), "its path matches");
}

export function noteMentions({ graph, clues, evidence }: Inquiry): void {
  const note = (signal: Signal, mentions: string[][]): void => {
    for (const paths of mentions)
      for (const path of paths) evidence.note(path, signal, paths.length ** -0.5, "the text names it");
  };
  note("named", clues.mentions);
  // In a log, a test that is named says what fails, not what is to change.
  note(
    "namedInTitle",
    clues.titleMentions.filter((paths) => !clues.isLog || !paths.some(isTestFile)),
  );
  for (const module of clues.modules) {
    const parts = module.split(".");
    for (let count = parts.length; count > 0; count--) {
      const paths = graph.modules.endingIn(parts.slice(0, count).join("/")).filter(isCode);
      const reason = `the text names the module ${parts.slice(0, count).join(".")}`;
      for (const path of paths) evidence.note(path, "module", 1 / paths.length, reason);
      if (clues.isBrief) for (const path of paths) evidence.note(path, "moduleInBrief", 1 / paths.length, reason);
      if (paths.length > 0) break;
    }
  }
  // `LT02` or `CartService` in the title is as good as the file's name.
  const stems = [...clues.titleNames].filter((name) => /\p{L}\d|\p{Ll}\p{Lu}|[^_]_[^_]/u.test(name));
  note(
    "named",
    stems.map((name) => graph.modules.endingIn(name).filter(isSource)),
  );
}

export function noteFrames({ clues, evidence }: Inquiry): void {
  const seen: string[] = [];
  for (const { paths, line, function: name } of clues.frames) {
    if (seen.includes(paths[0] ?? "")) continue;
    const reason = `the trace passes through ${line === null ? "it" : `line ${line}`}${name ? ` in ${name}` : ""}`;
    for (const path of paths) {
      evidence.note(path, "frame", (1 + seen.length) ** -0.5 / paths.length, reason);
      if (seen.length > 0 || isTestFile(path)) continue;
      evidence.note(path, "innermostFrame", 1 / paths.length, reason);
      if (clues.isLog) evidence.note(path, "innermostInLog", 1 / paths.length, reason);
    }
    if (!paths.some(isTestFile)) seen.push(paths[0] ?? "");
  }
}

/** Shares each clue's points among the files that it fits. */
function noteShared(
  { evidence }: Inquiry,
  signal: Signal,
  clues: { label: string; points: number; paths: string[] }[],
  verb: string,
): void {
  const earned = new Map<string, { label: string; points: number }[]>();
  for (const { label, points, paths } of clues)
    for (const path of paths) append(earned, path, { label, points: points / paths.length });
  for (const [path, shares] of earned) {
    const labels = shares.sort((a, b) => b.points - a.points).map(({ label }) => label);
    const total = shares.reduce((sum, { points }) => sum + points, 0);
    evidence.note(path, signal, Math.log2(1 + total), `${verb} ${labels.slice(0, NAMES_IN_A_REASON).join(", ")}`);
  }
}

/** The files of a sort that something speaks for so far, best first. */
function bestOf({ graph, evidence }: Inquiry, isWanted: (file: IndexedFile) => boolean): string[] {
  return evidence.ranked().flatMap(({ path }) => {
    const file = graph.index.byPath.get(path);
    return file && isWanted(file) ? [path] : [];
  });
}

export async function noteDefinitions(inquiry: Inquiry): Promise<void> {
  const { graph, clues, postings } = inquiry;
  const { root, byPath } = graph.index;
  const sought = [...clues.names].flatMap(([name, sureness]) =>
    sureness === 1 || clues.titleNames.has(name) ? [name] : [],
  );
  const holders = new Set(sought.flatMap((name) => postings.holders("word", termsOfWord(name)[0] ?? "")));
  const unparsed = bestOf(inquiry, (file) => !file.parsed && isCode(file.path) && holders.has(file));
  const grepped = await filesDefining(root, unparsed, sought);

  const definitions = [...clues.names].map(([label, points]) => {
    const indexed = definitionKeys(label).flatMap((key) => postings.holders("defines", key).map(({ path }) => path));
    const all = [...new Set([...indexed, ...(grepped.get(label) ?? [])])];
    const inSources = all.filter((path) => byPath.get(path)?.kind === "source");
    return { label, points, paths: inSources.length > 0 ? inSources : all };
  });
  const plain = definitions.filter(({ label }) => !label.includes("."));
  const inTitle = plain.filter(({ label }) => clues.titleNames.has(label));
  const members = definitions.filter(({ label }) => label.includes("."));
  noteShared(inquiry, "defines", plain, "it defines");
  noteShared(inquiry, "definesTitle", inTitle, "it defines");
  noteShared(inquiry, "definesMember", members, "it defines");
}

export function noteCalls(inquiry: Inquiry, names: string[]): void {
  const definers = (name: string): string[] =>
    definitionKeys(name)
      .flatMap((key) => inquiry.postings.holders("defines", key))
      .flatMap(({ path, kind }) => (kind === "source" ? [path] : []));
  const calls = names.map((label) => ({ label, points: 1, paths: definers(label) }));
  noteShared(inquiry, "calledByFailingTest", calls, "the failing test calls");
}

export async function notePhrases(inquiry: Inquiry): Promise<void> {
  const files = bestOf(inquiry, ({ kind }) => kind !== "test");
  const found = await filesWithPhrases(inquiry.graph.index.root, files, inquiry.clues.phrases);
  const phrases = [...found].map(([phrase, paths]) => ({ label: JSON.stringify(phrase), points: 1, paths }));
  noteShared(inquiry, "phrase", phrases, "it holds");
}

/** Tests speak a user's words more than the code does, and the graph leads from them to the code. */
export function noteTests({ graph, clues, evidence }: Inquiry): void {
  const pointed = new Set(
    [...clues.frames.map(({ paths }) => paths), ...clues.mentions].filter((paths) => paths.length <= 2).flat(),
  );
  const tests = evidence.ranked().filter(({ path }) => graph.index.byPath.get(path)?.kind === "test" && isCode(path));
  const implicated = [
    ...tests.filter(({ path }) => pointed.has(path)),
    ...tests.filter(({ path }) => !pointed.has(path)),
  ];
  for (const [rank, { path: test, signals }] of implicated.slice(0, IMPLICATED_TESTS).entries()) {
    const weight = (pointed.has(test) ? 1 : (signals.words ?? 0)) / (1 + rank);
    const reason = `${test} tests it`;
    const covered = graph.coveredBy(test);
    for (const path of graph.namesakesOf(test)) evidence.note(path, "testNamesake", weight, reason);
    for (const path of covered) evidence.note(path, "testImport", weight / Math.sqrt(covered.length), reason);
  }
}

/** A fault often lies one import below the place where it shows. */
export function noteNeighbours({ graph, evidence }: Inquiry): void {
  const leading = evidence.ranked().filter(({ path }) => !isTestFile(path));
  for (const [rank, { path: importer }] of leading.slice(0, LEADING_FILES).entries()) {
    const imported = graph.importsOf(importer);
    for (const path of imported)
      evidence.note(path, "neighbour", 1 / (1 + rank) / Math.sqrt(imported.length), `${importer} imports it`);
  }
}

/** What holds of a file whatever the text says. Only files with other evidence get it. */
export function notePriors({ graph, evidence }: Inquiry): void {
  for (const path of evidence.newPaths()) {
    const { kind = "source", length = 0 } = graph.index.byPath.get(path) ?? {};
    if (kind !== "source") evidence.note(path, kind, 1);
    evidence.note(path, "size", Math.log10(1 + length / TYPICAL_LENGTH));
  }
}
