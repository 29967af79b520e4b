import { posix } from "node:path";
import { hasCode } from "../../core/errors.ts";
import { isWithin } from "../../project/aliases.ts";
import { broken } from "../../project/formats.ts";
import type { Dependency, Ecosystem, FileSource, Manifest } from "../../project/manifest.ts";
import { type Format, formatOf, REQUIREMENTS, readManifest } from "../../project/read.ts";
import { lineAt } from "../../repo/excerpt.ts";
import type { ChangedFile } from "../changed.ts";

/** A Python manifest in one of these folders serves the project around it. */
const SUPPORT_FOLDERS =
  /(^|\/)(requirements|reqs|ci|docs?|tests?|testing|tools|scripts|utils|\.\w+)(\/(requirements|source))?$/i;
/** Tests keep broken manifests on purpose, and templates unfinished ones. */
const FIXTURE = /(^|\/)(_*fixtures?_*|templates?|[^/]*\{\{[^/]*|test[-_]?data|(tests?|testing|__tests__)\/[^/]+)\//i;

export function isFixture(path: string): boolean {
  return FIXTURE.test(path);
}

/** The folder whose files a manifest speaks for. */
function reachOf(path: string, { ecosystem }: Format): string {
  const folder = posix.dirname(path);
  const isProject = /(pyproject\.toml|setup\.\w+|Pipfile)$/i.test(path);
  return ecosystem === "python" && !isProject ? folder.replace(SUPPORT_FOLDERS, "") || "." : folder;
}

/** The manifests and lockfiles of a repository after a change, each read when it is first needed. */
export class Declarations {
  readonly #source: FileSource;
  readonly #changed: Map<string, ChangedFile>;
  readonly #known: { path: string; format: Format; reach: string }[];
  readonly #read = new Map<string, Promise<Manifest | null>>();
  readonly #earlier = new Map<string, Promise<Dependency[]>>();

  constructor(source: FileSource, changed: ChangedFile[]) {
    this.#source = source;
    this.#changed = new Map(changed.map((file) => [file.path, file]));
    this.#known = source.files.flatMap((path) => {
      const format = formatOf(path);
      return format ? [{ path, format, reach: reachOf(path, format) }] : [];
    });
  }

  /** The innermost folder around a file that has a manifest of its own. */
  projectOf(path: string, ecosystem: Ecosystem): string {
    const reaches = this.#around(path, ecosystem).map(({ reach }) => reach);
    return reaches.reduce((inner, reach) => (isWithin(inner, reach) ? reach : inner), ".");
  }

  /** Those that speak for a file, with the files that they include. A broken one is an error. */
  async manifestsFor(path: string, ecosystem: Ecosystem): Promise<Manifest[]> {
    const wanted = new Map(this.#around(path, ecosystem).map((each) => [each.path, each.format]));
    const manifests: Manifest[] = [];
    for (const [own, format] of wanted) {
      const manifest = await this.#manifestAt(own, format);
      if (manifest) manifests.push(manifest);
      for (const written of manifest?.includes ?? []) {
        const included = posix.join(own, "..", written);
        if (format === REQUIREMENTS) await this.#requireFile(own, written, included);
        if (!wanted.has(included)) wanted.set(included, REQUIREMENTS);
      }
    }
    return manifests;
  }

  /** What a file declared before the change. */
  earlier(path: string, now: Dependency[] = []): Promise<Dependency[]> {
    const text = this.#changed.get(path)?.before;
    if (text === undefined) return Promise.resolve(now);
    if (text === null) return Promise.resolve([]);
    const found =
      this.#earlier.get(path) ??
      readManifest({ path, text }, formatOf(path) ?? REQUIREMENTS).then(
        ({ dependencies }) => dependencies,
        // The change may be the one that mends it.
        () => now.filter(({ name }) => text.includes(name)),
      );
    this.#earlier.set(path, found);
    return found;
  }

  #around(path: string, ecosystem: Ecosystem): { path: string; format: Format; reach: string }[] {
    return this.#known.filter(({ format, reach }) => format.ecosystem === ecosystem && isWithin(reach, path));
  }

  #manifestAt(path: string, format: Format): Promise<Manifest | null> {
    const read = async (): Promise<Manifest | null> => {
      try {
        const text = await this.#source.text(path);
        return text === null ? null : await readManifest({ path, text }, format);
      } catch (error) {
        if (isFixture(path) && hasCode(error, "invalid_input")) return null;
        throw error;
      }
    };
    const manifest = this.#read.get(path) ?? read();
    this.#read.set(path, manifest);
    return manifest;
  }

  async #requireFile(path: string, written: string, included: string): Promise<void> {
    const isElsewhere = /^(\.\.\/|\/)/.test(included) || /^\/|:|\$/.test(written);
    if (isElsewhere || isFixture(path) || (await this.#source.text(included)) !== null) return;
    const text = (await this.#source.text(path)) ?? "";
    throw broken(
      path,
      lineAt(text, text.indexOf(posix.basename(written))),
      `it includes ${written}, which does not exist`,
    );
  }
}
