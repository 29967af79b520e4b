/** One file of a patch. Text is the whole file as UTF-8, with its BOM and line ends; null means no file. */
export interface FileChange {
  /** Relative to the repository's root, with forward slashes. */
  path: string;
  before: string | null;
  after: string | null;
}
