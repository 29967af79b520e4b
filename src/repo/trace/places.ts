import { posix } from "node:path";
import type { Package } from "../../project/read.ts";
import { append } from "../graph/modules.ts";

/** After one of these, a path is an installed package's own. */
const INSTALLED = /^.*\/(?:(?:site|dist)-packages(?:\/[^/]+\.egg)?|node_modules|pkg\/mod|registry\/src\/[^/]+)\//;
const RUNTIME =
  /\/lib\/python[\d.]*\/|\/python[\d.]*\/lib\/|^node:|^\/rustc\/|\/(go|libexec|x64)\/src\/(?![\w-]+\.\w+\/)/i;
const COMPILED = /^(?:.*\/)?(?:dist|build|lib|out)\/(?:(?:src|esm|cjs)\/)?(.*)\.[cm]?js$/;

/** Finds the repository's file for a path that was written on any machine. */
export class Places {
  readonly #byName = new Map<string, string[]>();

  readonly #packages: Pick<Package, "name" | "folder">[];

  constructor(files: string[], packages: Pick<Package, "name" | "folder">[] = []) {
    this.#packages = packages;
    for (const path of files) append(this.#byName, partsOf(path).at(-1) ?? "", path);
  }

  /** The files that fit best. None for a library's or the runtime's own file, whatever its name. */
  filesFor(written: string): string[] {
    const inPackage = INSTALLED.test(`/${written}`) ? `/${written}`.replace(INSTALLED, "") : null;
    // The repository's own package may be installed too.
    if (inPackage !== null) return this.#installed(inPackage);
    if (RUNTIME.test(written)) return [];
    const direct = this.#closest(written);
    const stem = COMPILED.exec(written)?.[1];
    const isCommitted = direct.length > 0 && (stem === undefined || direct.some((path) => !COMPILED.test(path)));
    if (isCommitted || stem === undefined) return direct;
    const sources = ["ts", "tsx", "js", "mts"].flatMap((extension) => this.#closest(`${stem}.${extension}`));
    return sources.length > 0 ? sources : direct;
  }

  #installed(inPackage: string): string[] {
    // Go and Cargo put the version into the folder's name, and Go marks capitals.
    const bare = inPackage.replace(/@v\d[^/]*|-\d+\.\d+\.\d[^/]*|!/g, "").toLowerCase();
    const own = this.#packages.find(({ name }) => bare.startsWith(`${name.toLowerCase()}/`));
    if (own) return this.filesFor(posix.join("/", own.folder, bare.slice(own.name.length + 1)));
    return this.#sharing(inPackage).flatMap(({ path, rest }) => (rest.written === 0 ? [path] : []));
  }

  #closest(written: string): string[] {
    const fits = this.#sharing(written).filter(
      ({ shared, rest }) => rest.written === 0 || rest.path === 0 || shared > 1,
    );
    const fit = ({ shared, rest }: (typeof fits)[number]): number => shared * 2 + Number(rest.path === 0);
    const best = fits.reduce((most, each) => Math.max(most, fit(each)), 0);
    return fits.filter((each) => fit(each) === best).map(({ path }) => path);
  }

  /** For each file of this name, how many last parts it shares with the path, and how many are left of both. */
  #sharing(written: string): { path: string; shared: number; rest: { written: number; path: number } }[] {
    const wanted = partsOf(written).filter((part) => part !== "..");
    return (this.#byName.get(wanted.at(-1) ?? "") ?? []).map((path) => {
      const parts = partsOf(path);
      let shared = 1;
      while (shared < parts.length && parts.at(-shared - 1) === wanted.at(-shared - 1)) shared++;
      return { path, shared, rest: { written: wanted.length - shared, path: parts.length - shared } };
    });
  }
}

/** Windows and macOS print paths in any letter case. */
function partsOf(path: string): string[] {
  return path.normalize("NFC").toLowerCase().split("/");
}
