/** What each signal adds to a file's log-odds. `askfirst eval locate --fit` computes these. */
export const FITTED = {
  words: 3,
  titleWords: 1,
  symbolWords: 1,
  titleSymbolWords: 1,
  pathWords: 1,
  titlePathWords: 1,
  passage: 2,
  named: 2,
  module: 1,
  defines: 1,
  definesTitle: 1,
  definesMember: 1,
  innermostFrame: 1,
  frame: 1,
  phrase: 1,
  testNamesake: 1,
  testImport: 0.5,
  neighbour: 0.5,
  size: 1,
  entryFile: 0,
};

/** SWE-bench's requests seldom name their file and never change a test or a page, so these cannot be fitted on it. */
export const FIXED = {
  namedInTitle: 9,
  test: -6,
  aside: -3.5,
  docs: -4,
  config: -3.5,
};

export type Signal = keyof typeof FITTED | keyof typeof FIXED;

export const WEIGHTS: Record<Signal, number> = { ...FITTED, ...FIXED };
