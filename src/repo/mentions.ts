const PATH_LIKE = /[\p{L}\d_@.\\/-]+/gu;
const WORD = /[\p{L}_$][\p{L}\d_$]*/gu;
const MAX_CODE_WORDS = 40;

export interface FileMention {
  /** As written, with forward slashes. */
  written: string;
  /** The files that it can mean. Empty for a file that is yet to be made. */
  matches: string[];
}

/** The paths and file names in a request, a diff hunk or a trace, in order. */
export function fileMentions(text: string, files: string[]): FileMention[] {
  const byName = new Map<string, string[]>();
  for (const file of files) {
    const namesakes = byName.get(nameOf(file)) ?? [];
    namesakes.push(file);
    byName.set(nameOf(file), namesakes);
  }
  // A path with a space or a bracket is no single token, so it is looked for whole.
  const spaced = files.filter((file) => /[ ()[\]+&,']/.test(file) && text.includes(file));
  const rest = spaced.reduce((left, file) => left.replaceAll(file, " "), text);
  const tokens = (rest.match(PATH_LIKE) ?? []).map((token) =>
    token.replaceAll("\\", "/").replace(/^(\.\/|@)|\.$/g, ""),
  );
  const mentions = [...new Set(tokens)]
    .filter((token) => /[^./]\.\p{L}[\p{L}\d]{0,5}$|^\p{Lu}\p{Ll}+file$/u.test(token))
    .map((written) => ({ written, matches: closestFiles(written, byName.get(nameOf(written)) ?? []) }));
  return [...spaced.map((file) => ({ written: file, matches: [file] })), ...mentions];
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).toLowerCase();
}

function closestFiles(written: string, namesakes: string[]): string[] {
  const wanted = written.toLowerCase();
  const tests = [
    (file: string): boolean => file === written,
    (file: string): boolean => [wanted, wanted.replace(/^[ab]\//, "")].includes(file.toLowerCase()),
    (file: string): boolean => file.toLowerCase().endsWith(`/${wanted}`),
    (file: string): boolean => wanted.startsWith("/") && wanted.endsWith(`/${file.toLowerCase()}`),
  ];
  return tests.map((test) => namesakes.filter(test)).find((found) => found.length > 0) ?? [];
}

export function wordsOf(text: string): string[] {
  return [...new Set(text.match(WORD) ?? [])];
}

/** Words that are written like names in code: called, quoted, snake_case or camelCase. */
export function codeWordsOf(text: string): string[] {
  const marked = new Set([...text.matchAll(/(?<![\w$])[\w$]+(?=[(`])/g)].map(([word]) => word));
  return wordsOf(text)
    .filter((word) => word.length > 1 && (marked.has(word) || /[^_]_[^_]|\p{Ll}\p{Lu}/u.test(word)))
    .slice(0, MAX_CODE_WORDS);
}
