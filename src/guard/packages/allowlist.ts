import { join } from "node:path";
import { canonicalName, type Ecosystem, type FileSource, type TextFile } from "../../project/manifest.ts";
import { ownPackages, type Package } from "../../project/read.ts";
import { isVendored } from "../../repo/kinds.ts";
import { grammarOf, isJavaScript } from "../../repo/parse/grammar.ts";
import { type Import, importsOf } from "../../repo/parse/imports.ts";
import { overlay, type SearchableSource } from "../../repo/sources.ts";
import { isFile } from "../../sandbox/paths.ts";
import type { ChangedFile } from "../changed.ts";
import { CARGO } from "./cargo.ts";
import { Declarations, isFixture } from "./declarations.ts";
import { GO } from "./go.ts";
import { type Install, installsIn } from "./installs.ts";
import { NPM } from "./npm.ts";
import { distributionOf, PYTHON } from "./python.ts";
import type { Rules, Surround } from "./rules.ts";

export const RULES: Record<Ecosystem, Rules> = { python: PYTHON, npm: NPM, go: GO, cargo: CARGO };

const MAX_FILES_SEARCHED = 200;
const PACKAGE_OF_COMMAND = new Map([
  ["tsc", "typescript"],
  ["biome", "@biomejs/biome"],
  ["playwright", "@playwright/test"],
  ["changeset", "@changesets/cli"],
  ["ng", "@angular/cli"],
]);

export interface AllowlistInputs {
  root: string;
  /** The files before the change, or after it: the changed ones are laid over them. */
  source: FileSource;
  /** Code whose packages count as approved. Null leaves only the manifests. */
  trusted: SearchableSource | null;
  /** Packages that the user has approved. A name may end in `*`. */
  approved: string[];
}

/** Undefined for a file whose imports are not checked. */
export function ecosystemOf(path: string): Ecosystem | undefined {
  const grammar = isVendored(path) ? undefined : grammarOf(path);
  if (isJavaScript(grammar)) return "npm";
  if (grammar === "rust") return "cargo";
  return grammar === "python" || grammar === "go" ? grammar : undefined;
}

/** A file's imports that need a package, which may be one of the repository's own. */
export async function packageImports(file: TextFile): Promise<(Import & { name: string })[]> {
  const ecosystem = ecosystemOf(file.path);
  if (ecosystem === undefined) return [];
  const { usesIn, packageOf } = RULES[ecosystem];
  return (await (usesIn ? usesIn(file) : importsOf(file.path, file.text))).flatMap((statement) => {
    const name = packageOf(statement.module);
    return name === null ? [] : [{ ...statement, name }];
  });
}

/** Which packages each file of a change may use. */
export class Allowlist {
  readonly declarations: Declarations;
  readonly #inputs: AllowlistInputs;
  readonly #source: FileSource;
  readonly #changed: ChangedFile[];
  readonly #own = new Map<Ecosystem, Promise<Package[]>>();
  readonly #surrounds = new Map<string, Promise<Surround & { names: string[] }>>();

  constructor(inputs: AllowlistInputs, changed: ChangedFile[]) {
    this.#inputs = inputs;
    this.#changed = changed;
    this.#source = overlay(inputs.source, new Map(changed.map(({ path, after }) => [path, after])));
    this.declarations = new Declarations(this.#source, changed);
  }

  /** What is declared for a file, and `names`: all that it may import apart from the standard library. */
  around(path: string, ecosystem: Ecosystem): Promise<Surround & { names: string[] }> {
    const key = `${ecosystem} ${path}`;
    const surround = this.#surrounds.get(key) ?? this.#survey(path, ecosystem);
    this.#surrounds.set(key, surround);
    return surround;
  }

  async allowsImport(
    path: string,
    ecosystem: Ecosystem,
    { module, name }: { module: string; name: string },
  ): Promise<boolean> {
    const { covers, excuses } = RULES[ecosystem];
    if (this.isApproved(ecosystem, name)) return true;
    const surround = await this.around(path, ecosystem);
    if (surround.names.some((allowed) => covers(allowed, name))) return true;
    return (await excuses?.(surround, module)) || this.#isInUse(path, ecosystem, name);
  }

  /** Whether an import means the repository's own code. */
  async isOwn(
    path: string,
    ecosystem: Ecosystem,
    { module, name }: { module: string; name: string },
  ): Promise<boolean> {
    const { covers, importNamesOf, localNames, excuses } = RULES[ecosystem];
    const surround = await this.around(path, ecosystem);
    const own = [...surround.own.flatMap((each) => importNamesOf(each.name)), ...localNames(surround)];
    return (
      own.some((each) => covers(each, name)) || ((await excuses?.({ ...surround, declared: [] }, module)) ?? false)
    );
  }

  async allowsInstall(path: string, { ecosystem, name, isCommand }: Install): Promise<boolean> {
    const { root, declared, own, manifests } = await this.around(path, ecosystem);
    const known = [...declared, ...own.map((each) => each.name)].map((each) => canonicalName(ecosystem, each));
    const wanted = canonicalName(ecosystem, name);
    const isKnown = known.some((each) => each === wanted || (ecosystem === "go" && GO.covers(each, wanted)));
    const isProvided =
      [...manifests, ...own].some(({ commands }) => commands?.includes(name)) ||
      known.includes(PACKAGE_OF_COMMAND.get(name) ?? "") ||
      isFile(join(root, "node_modules", ".bin", name));
    if (isKnown || (isCommand && ecosystem === "npm" && isProvided) || this.isApproved(ecosystem, name)) return true;
    return this.#isInUse(path, ecosystem, name, "installs");
  }

  /** Approving a module approves the distribution that is known for it. */
  isApproved(ecosystem: Ecosystem, name: string): boolean {
    const { covers } = RULES[ecosystem];
    const wanted = canonicalName(ecosystem, name);
    return this.#inputs.approved.some((written) => {
      const approved = canonicalName(ecosystem, written);
      if (approved.endsWith("*")) return wanted.startsWith(approved.slice(0, -1));
      return (
        approved === wanted || covers(written, name) || (ecosystem === "python" && distributionOf(written) === wanted)
      );
    });
  }

  async #survey(importer: string, ecosystem: Ecosystem): Promise<Surround & { names: string[] }> {
    const { root, approved } = this.#inputs;
    const source = this.#source;
    const rules = RULES[ecosystem];
    const manifests = await this.declarations.manifestsFor(importer, ecosystem);
    // What the change adds to a manifest is reported there. What it adds to a lockfile alone approves nothing.
    const lists = manifests.map(({ path, isLock, dependencies }) =>
      isLock ? this.declarations.earlier(path, dependencies) : Promise.resolve(dependencies),
    );
    const named = (await Promise.all(lists))
      .flat()
      .flatMap(({ name, source: from }) => (from === "index" ? [] : [name]));
    const declared = [...new Set([...named, ...approved])];

    const packages = this.#own.get(ecosystem) ?? ownPackages(source, ecosystem);
    this.#own.set(ecosystem, packages);
    const own = (await packages).filter(({ folder }) => isFixture(importer) || !isFixture(`${folder}/`));
    const surround = { root, source, importer, manifests, declared, own };
    const provided = [...declared, ...own.map(({ name }) => name)].flatMap(rules.importNamesOf);
    return { ...surround, names: [...provided, ...rules.localNames(surround)] };
  }

  /** A package that the project's code already imports or installs is not new, whatever the manifests say. */
  async #isInUse(path: string, ecosystem: Ecosystem, name: string, only?: "installs"): Promise<boolean> {
    const { trusted } = this.#inputs;
    if (trusted === null) return false;
    const { covers, importNamesOf } = RULES[ecosystem];
    const project = this.declarations.projectOf(path, ecosystem);
    const vouches = async (file: TextFile): Promise<boolean> => {
      const isApart = isFixture(file.path) && !isFixture(path);
      if (isApart || this.declarations.projectOf(file.path, ecosystem) !== project) return false;
      const installed = installsIn(file.text).filter((install) => install.ecosystem === ecosystem);
      const imported = only || ecosystemOf(file.path) !== ecosystem ? [] : await packageImports(file);
      const names = [
        ...installed.flatMap((each) => [each.name, ...(only ? [] : importNamesOf(each.name))]),
        ...imported.map((each) => each.name),
      ];
      return names.some((each) => covers(each, name));
    };
    // The changed files speak only as they were, or two of them could vouch for each other.
    for (const file of this.#changed) {
      if (file.before?.includes(name) && (await vouches({ path: file.path, text: file.before }))) return true;
    }
    const holders = (await trusted.mentioning(name)).filter(
      (other) => other !== path && !this.#changed.some((file) => file.path === other),
    );
    const isCode = (other: string): number => Number(ecosystemOf(other) === ecosystem);
    for (const other of holders.sort((a, b) => isCode(b) - isCode(a)).slice(0, MAX_FILES_SEARCHED)) {
      if (!isVendored(other) && (await vouches({ path: other, text: (await trusted.text(other)) ?? "" }))) return true;
    }
    return false;
  }
}
