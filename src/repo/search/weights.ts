/** What each signal adds to a file's log-odds. `askfirst eval locate --fit` computes these. */
export const FITTED = {
  words: 1.83,
  titleWords: 1.67,
  symbolWords: 0.8,
  titleSymbolWords: 0.87,
  pathWords: 0.8,
  titlePathWords: 1.79,
  passage: 2.13,
  named: 2.17,
  module: 0.8,
  defines: 0.8,
  definesTitle: 1.15,
  definesMember: 0.99,
  innermostFrame: 0.8,
  frame: 0.8,
  phrase: 0.8,
  testNamesake: 0.8,
  testImport: 0.55,
  neighbour: 0.55,
  size: 0.8,
};

/** SWE-bench's requests seldom name their file, are long, are no bare logs, and never change a test or a page, so these are set. */
export const FIXED = {
  namedInTitle: 9,
  moduleInBrief: 4,
  innermostInLog: 6,
  calledByFailingTest: 4,
  test: -9,
  aside: -3.5,
  docs: -4,
  config: -3.5,
};

export type Signal = keyof typeof FITTED | keyof typeof FIXED;

export const WEIGHTS: Record<Signal, number> = { ...FITTED, ...FIXED };
