import type { FileSource, Manifest, TextFile } from "../../project/manifest.ts";
import type { Package } from "../../project/read.ts";
import type { Import } from "../../repo/parse/imports.ts";

/** All that is known around one file. */
export interface Surround {
  root: string;
  source: FileSource;
  importer: string;
  manifests: Manifest[];
  /** The packages that its manifests declare, and those that the user has approved. */
  declared: string[];
  /** The repository's own packages. */
  own: Package[];
}

/** What one ecosystem takes an import to mean. */
export interface Rules {
  /** Top-level names that need no package. */
  standard: string[];
  /** The package that an import needs. Null for a relative one, and for the standard library. */
  packageOf(module: string): string | null;
  /** The top-level names that a package is imported by. */
  importNamesOf(dependency: string): string[];
  /** The names of the repository's own modules, as the importer sees them. */
  localNames(surround: Surround): string[];
  /** Whether importing `name` is covered by `allowed`. */
  covers(allowed: string, name: string): boolean;
  /** A slower look at an import that no name covers. */
  excuses?(surround: Surround, module: string): Promise<boolean>;
  /** Where a file can use packages otherwise than by its imports, or bind their names itself. */
  usesIn?(file: TextFile): Promise<Import[]>;
}
