/** What each signal adds to a file's log-odds. `askfirst eval locate --fit` computes these. */
export const FITTED = {
  words: 0.6,
  titleWords: 2.72,
  symbolWords: 0.6,
  titleSymbolWords: 0.61,
  pathWords: 1.31,
  titlePathWords: 2,
  passage: 2.2,
  named: 2.08,
  module: 0.6,
  defines: 0.6,
  definesTitle: 0.79,
  definesMember: 0.71,
  innermostFrame: 0.77,
  frame: 0.6,
  phrase: 0.86,
  testNamesake: 0.6,
  testImport: 0.6,
  neighbour: 0.6,
  size: 0.6,
};

/** SWE-bench's requests seldom name their file, are no bare logs, and never change a test or a page, so these are set. */
export const FIXED = {
  namedInTitle: 9,
  innermostInLog: 6,
  calledByFailingTest: 4,
  test: -9,
  aside: -3.5,
  docs: -4,
  config: -3.5,
};

export type Signal = keyof typeof FITTED | keyof typeof FIXED;

export const WEIGHTS: Record<Signal, number> = { ...FITTED, ...FIXED };
