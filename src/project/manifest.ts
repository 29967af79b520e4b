export type Ecosystem = "python" | "npm" | "go" | "cargo";

export interface Dependency {
  name: string;
  /** Where it comes from, when that is not the registry's package of this name: a URL, or another package. */
  source?: string;
}

/** What a manifest or a lockfile says. */
export interface Contents {
  /** The name of the package that it describes. */
  name?: string;
  dependencies: Dependency[];
  /** Further requirements files, relative to its folder. */
  includes?: string[];
  /** Folders that its code is imported from, or files that its package starts at, relative to its folder. */
  entries?: string[];
  /** The commands that its packages provide. */
  commands?: string[];
}

export interface Manifest extends Contents {
  path: string;
  ecosystem: Ecosystem;
  isLock: boolean;
}

/** A file as askfirst reads it: without BOM, with LF line ends. */
export interface TextFile {
  path: string;
  text: string;
}

/** A repository's files, in the working tree or in git's index. */
export interface FileSource {
  files: string[];
  /** Null if there is no such file. */
  text(path: string): Promise<string | null>;
}

/** One spelling for all that the ecosystem's registry takes to be the same package. */
export function canonicalName(ecosystem: Ecosystem, name: string): string {
  return ecosystem === "python" || ecosystem === "cargo" ? name.toLowerCase().replace(/[-_.]+/g, "-") : name;
}
