import { importsOfEntry, symbolsOfEntry } from "../index/entry.ts";
import type { FileIndex, IndexedFile } from "../index/file-index.ts";
import { hashOf } from "../index/terms.ts";
import { isCode } from "../kinds.ts";
import { grammarOf } from "../parse/grammar.ts";
import type { Import } from "../parse/imports.ts";
import { append, type Modules, stemOf } from "./modules.ts";

/** Code that lives with the tests and is none. */
const HELPER = /(^|\/)(__init__|conf|conftest|setup)\.\w+$|(^|\/)(roots|_*fixtures?_*|test[-_]?data|__mocks__)\//;
const SPARE_TRIES = 3;
const MAX_REEXPORTS = 4;
const ENTRY_FILE = /(^|\/)(__init__\.py|index\.\w+|(lib|mod)\.rs)$/;

interface Edge {
  names: string[];
  targets: string[];
}

/** `cart` for `test_cart.py`, `cart.test.ts`, `cart_test.go` and `CartTest.java`. */
export function subjectOf(testPath: string): string {
  const name = stemOf(testPath).replace(/.*\//, "");
  return name.replace(/^(unit)?test[_-]|[._-](tests?|spec)$|(?<=\w)(Tests?|IT)$|^Test(?=[A-Z])/, "");
}

/** How the repository's files bear on each other. Edges are resolved when they are first asked for. */
export class Graph {
  readonly index: FileIndex;
  readonly modules: Modules;
  readonly #edges = new Map<string, Edge[]>();
  readonly #definers = new Map<string, string[]>();
  #importers: Map<string, string[]> | undefined;
  #tests: { file: IndexedFile; subject: string }[] | undefined;

  constructor(index: FileIndex, modules: Modules) {
    this.index = index;
    this.modules = modules;
  }

  /** The files that an import leads to, and those that define what it takes from them. */
  follow(importer: string, statement: Pick<Import, "module" | "names">): string[] {
    return this.#through({ names: statement.names, targets: this.modules.resolve(importer, statement) });
  }

  importsOf(path: string): string[] {
    return [...new Set(this.#edgesOf(path).flatMap((edge) => this.#through(edge)))].filter((other) => other !== path);
  }

  importersOf(path: string): string[] {
    if (!this.#importers) {
      this.#importers = new Map();
      for (const file of this.index.files) {
        for (const target of this.importsOf(file.path)) append(this.#importers, target, file.path);
      }
    }
    return this.#importers.get(path) ?? [];
  }

  /** The source files that a test is named after: of several, those that it imports or is closest to. */
  namesakesOf(test: string): string[] {
    const named = this.modules
      .endingIn(subjectOf(test))
      .filter((path) => this.index.byPath.get(path)?.kind === "source" && isCode(path));
    if (named.length < 2) return named;
    const folders = new Set(test.split("/"));
    const imported = this.importsOf(test);
    const fit = (path: string): number =>
      Number(imported.includes(path)) + path.split("/").reduce((sum, part) => sum + (folders.has(part) ? 1 : -0.1), 0);
    const best = Math.max(...named.map(fit));
    return named.filter((path) => fit(path) === best);
  }

  /** The files that a test exercises: its namesakes, what it imports, and in Go its own package. */
  coveredBy(test: string): string[] {
    const own = grammarOf(test) === "go" ? this.modules.beside(test) : [];
    const reached = new Set([...this.namesakesOf(test), ...this.importsOf(test), ...own]);
    return [...reached].filter((path) => this.index.byPath.get(path)?.kind !== "test");
  }

  /** The tests that exercise a file, those named after it first. With a limit, only the likeliest are tried. */
  testsOf(path: string, limit = Number.POSITIVE_INFINITY): string[] {
    this.#tests ??= this.index.files
      .filter((file) => file.kind === "test" && isCode(file.path) && !HELPER.test(file.path))
      .map((file) => ({ file, subject: subjectOf(file.path) }));
    const [name = "", folder = name] = stemOf(path).split("/").reverse();
    const own = this.index.byPath.get(path);
    const names = own ? symbolsOfEntry(own).flatMap((symbol) => (symbol.owner === null ? [symbol.name] : [])) : [];
    // Resolving every test's imports is slow, and most of them do not even spell a word that could lead here.
    const words = [name, ...(/\.(go|java)$/.test(path) ? [folder] : []), ...names].map((word) =>
      word.replace(/\W/g, "."),
    );
    const leadsHere = new RegExp(`\\b(${words.join("|")})\\b`);
    const namesakes = this.#tests.filter(({ subject }) => subject === name);
    const beside = this.modules.beside(path);
    const likely = new Set(namesakes.map(({ file }) => file.path));
    for (const { file } of this.#tests) {
      if (likely.size >= limit + SPARE_TRIES) break;
      if (beside.includes(file.path) || leadsHere.test(file.imports)) likely.add(file.path);
    }
    return [...likely].filter((test) => this.coveredBy(test).includes(path)).slice(0, limit);
  }

  #edgesOf(path: string): Edge[] {
    let edges = this.#edges.get(path);
    if (!edges) {
      const file = this.index.byPath.get(path);
      const imports = file ? importsOfEntry(file) : [];
      edges = imports.map((each) => ({ names: each.names, targets: this.modules.resolve(path, each) }));
      this.#edges.set(path, edges);
    }
    return edges;
  }

  #through({ names, targets }: Edge): string[] {
    const entries = targets.filter((target) => ENTRY_FILE.test(target));
    return [...targets, ...entries.flatMap((entry) => names.flatMap((name) => this.#definersOf(entry, name, 0)))];
  }

  /** A package's entry file mostly passes on names that are defined elsewhere. */
  #definersOf(path: string, name: string, depth: number): string[] {
    const key = `${path}\0${name}`;
    const known = this.#definers.get(key);
    if (known) return known;
    if (name === "*" || depth > MAX_REEXPORTS) return [];
    const passedOn = (): string[] =>
      this.#edgesOf(path)
        .filter(({ names }) => names.includes(name) || (names.includes("*") && ENTRY_FILE.test(path)))
        .flatMap(({ targets }) => targets.flatMap((target) => this.#definersOf(target, name, depth + 1)));
    const found = this.index.byPath.get(path)?.hashes.includes(hashOf("defines", name)) ? [path] : passedOn();
    this.#definers.set(key, found);
    return found;
  }
}
