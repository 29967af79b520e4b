import { posix } from "node:path";
import { type Alias, applyAliases, readAliases } from "../../project/aliases.ts";
import type { Ecosystem, FileSource } from "../../project/manifest.ts";
import { npmNameOf } from "../../project/npm.ts";
import { ownPackages, type Package } from "../../project/read.ts";
import { isTestFile } from "../../testing/files.ts";
import { nearest } from "../nearest.ts";
import { grammarOf, isJavaScript } from "../parse/grammar.ts";
import type { Import } from "../parse/imports.ts";

const SCRIPT_ENDINGS = ["", ".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts", ".d.ts", ".json", ".vue"];

/** Finds the files of the repository that an import means. */
export class Modules {
  readonly #files: Set<string>;
  /** By name without its extension. A package's entry file goes by its folder's name. */
  readonly #byStem = new Map<string, { path: string; stem: string }[]>();
  readonly #endings = new Map<string, string[]>();
  readonly #byFolder = new Map<string, string[]>();
  readonly #packages: Partial<Record<Ecosystem, Package[]>>;
  readonly #aliases: Alias[];

  constructor(files: string[], packages: Partial<Record<Ecosystem, Package[]>>, aliases: Alias[]) {
    this.#files = new Set(files);
    this.#packages = packages;
    this.#aliases = aliases;
    for (const path of files) {
      const stem = stemOf(path);
      append(this.#byStem, stem.slice(stem.lastIndexOf("/") + 1), { path, stem: `/${stem}` });
      if (/\.(go|java)$/.test(path)) append(this.#byFolder, posix.dirname(path), path);
    }
  }

  /** The npm packages, Go modules and crates that the repository holds. */
  get packages(): Package[] {
    return Object.values(this.#packages).flat();
  }

  resolve(importer: string, { module, names }: Pick<Import, "module" | "names">): string[] {
    const grammar = grammarOf(importer);
    if (isJavaScript(grammar)) return this.#javascript(importer, module).slice(0, 1);
    if (grammar === "go") return this.#go(module);
    if (grammar === "rust") return this.#rust(importer, module);
    if (grammar === "java") return this.#java(importer, module);
    // `from shop import cart` may name a module, or something in the package's own file.
    const inner = names.flatMap((name) => this.#python(importer, `${module.replace(/(?<!\.)$/, ".")}${name}`));
    return inner.length > 0 && inner.length === names.length ? inner : [...this.#python(importer, module), ...inner];
  }

  /** The files whose path ends in this one, give or take an extension and an entry file's name. */
  endingIn(tail: string): string[] {
    const known = this.#endings.get(tail);
    if (known) return known;
    const namesakes = this.#byStem.get(tail.slice(tail.lastIndexOf("/") + 1)) ?? [];
    const found = namesakes.filter(({ stem }) => stem.endsWith(`/${tail}`)).map(({ path }) => path);
    this.#endings.set(tail, found);
    return found;
  }

  /** Go's and Java's files see the others in their folder without importing them. */
  beside(path: string): string[] {
    return (this.#byFolder.get(posix.dirname(path)) ?? []).filter((other) => other !== path);
  }

  /** The file that a path without its extension stands for. Compiled names lead to their sources. */
  script(path: string): string[] {
    const bare = path.replace(/\.[cm]?jsx?$|\/$/, "");
    const tries = [path, bare, posix.join(bare, "index")].flatMap((start) => SCRIPT_ENDINGS.map((end) => start + end));
    return tries.filter((each) => this.#files.has(each)).slice(0, 1);
  }

  #python(importer: string, module: string): string[] {
    const [, dots = "", rest = ""] = /^(\.*)(.*)/s.exec(module) ?? [];
    const tail = rest.replaceAll(".", "/");
    if (dots !== "") {
      const stem = posix.join(importer, "../".repeat(dots.length), tail);
      return [`${stem}.py`, posix.join(stem, "__init__.py")].filter((path) => this.#files.has(path));
    }
    const importable = this.endingIn(tail).filter((path) => {
      const root = stemOf(path).slice(0, -tail.length);
      return path.endsWith(".py") && (root === "" || !this.#files.has(`${root}__init__.py`));
    });
    return importable.length > 1 ? nearest(importable, importer).slice(0, 1) : importable;
  }

  #javascript(importer: string, written: string): string[] {
    const specifier = written.replace(/\?.*/, "");
    if (specifier.startsWith(".")) return this.script(posix.join(importer, "..", specifier));
    const aliases = applyAliases(this.#aliases, importer, specifier);
    const aliased = aliases.flatMap(({ targets }) => targets.flatMap((target) => this.script(target)));
    if (aliased.length > 0) return aliased;
    const member = this.#packages.npm?.find(({ name }) => name === npmNameOf(specifier));
    if (member) {
      const inner = specifier.slice(member.name.length + 1);
      const starts = ["src", "lib", "."].map((folder) => posix.join(member.folder, folder, inner));
      return [...(inner === "" ? member.entries : []), ...starts].flatMap((path) => this.script(path));
    }
    // A bundler computes where its aliases lead, so the rest of the path has to tell.
    const isAliased = /^[@~#$]\//.test(specifier) || aliases.some(({ targets }) => targets.length === 0);
    return isAliased ? nearest(this.endingIn(stemOf(specifier.replace(/^[^/]*\//, ""))), importer) : [];
  }

  #go(module: string): string[] {
    return (this.#packages.go ?? [])
      .filter(({ name }) => `${module}/`.startsWith(`${name}/`))
      .flatMap(
        ({ name, folder }) =>
          this.#byFolder.get(posix.join(folder, `./${module.slice(name.length + 1)}`).replace(/\/$/, "")) ?? [],
      )
      .filter((path) => !isTestFile(path));
  }

  #rust(importer: string, module: string): string[] {
    const [first = "", ...rest] = module.split("::");
    const own = importer.replace(/(\/(mod|lib|main))?\.rs$/, "");
    const crate = this.#packages.cargo?.find(({ name }) => name.replaceAll("-", "_") === first);
    const starts: Record<string, string> = {
      crate: /^(.*\/)?src(?=\/)/.exec(importer)?.[0] ?? posix.dirname(importer),
      self: own,
      super: posix.dirname(own),
    };
    const start = crate ? posix.join(crate.folder, "src") : Object.hasOwn(starts, first) ? starts[first] : undefined;
    const parts =
      start === undefined ? [own, first, ...rest] : [start, ...rest.map((part) => (part === "super" ? ".." : part))];
    // The last parts may be names inside a module.
    for (let count = parts.length; count >= (start === undefined ? 2 : 1); count--) {
      const stem = posix.join(...parts.slice(0, count));
      const found = [".rs", "/mod.rs", "/lib.rs", "/main.rs"]
        .map((end) => stem + end)
        .find((path) => this.#files.has(path));
      if (found) return [found];
    }
    return [];
  }

  #java(importer: string, module: string): string[] {
    const tail = module.replaceAll(".", "/");
    // A static import, or one of a nested class, goes on past the file's name.
    const file = /^.*?\/[A-Z]\w*/.exec(tail)?.[0];
    if (file !== undefined) return nearest(this.endingIn(file), importer).slice(0, 1);
    return [...this.#byFolder].flatMap(([folder, paths]) => (`/${folder}`.endsWith(`/${tail}`) ? paths : []));
  }
}

export function stemOf(path: string): string {
  return path.replace(/(\/(__init__|index|mod))?\.\w+$/, "");
}

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Reads the build metadata that resolving needs: workspace members, Go modules, crates and path aliases. */
export async function openModules(source: FileSource): Promise<Modules> {
  const [npm, go, cargo] = await Promise.all(
    (["npm", "go", "cargo"] as const).map((each) => ownPackages(source, each)),
  );
  return new Modules(source.files, { npm, go, cargo }, await readAliases(source));
}
