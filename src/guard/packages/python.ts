import { join, posix } from "node:path";
import { canonicalName } from "../../project/manifest.ts";
import { scriptDependencies } from "../../project/requirements.ts";
import { namesIn, textOf } from "../../sandbox/paths.ts";
import { isTestFile } from "../../testing/files.ts";
import { findPython } from "../../testing/python.ts";
import { foldersAbove } from "../../testing/tree.ts";
import { MODULES_OF, NAMESPACES, STANDARD_MODULES } from "./python-names.ts";
import type { Rules, Surround } from "./rules.ts";

const STANDARD = new Set(STANDARD_MODULES);
const MODULE_FILE = /\.(py[ixd]?|so)$/;
const SOURCE_FOLDERS = [".", "src", "lib", "python"];
/** These put their own folders on the path, in ways that no manifest shows. */
const LOOSE_TREE = /^(.*\/)?(tests?|testing|docs?|examples?|scripts?|tools|benchmarks?)\//;

const fold = (name: string): string => name.toLowerCase().replace(/[-_.]/g, "");

/** The distribution that is best known for this module. */
export function distributionOf(module: string): string {
  return [...MODULES_OF].find(([, modules]) => modules.includes(module))?.[0] ?? module;
}

function importNamesOf(dependency: string): string[] {
  const name = canonicalName("python", dependency);
  const bare = name.replace(/-(python|py|binary|headless|cpu|gpu|core|base|nightly|slim|lite)$/, "");
  const guesses = [
    name,
    bare,
    bare.replace(/^(python3?-|py-|django-|py(?!test))/, ""),
    name.replace(/^scikit-/, "sk"),
    ...NAMESPACES.filter((space) => name.startsWith(`${space}-`)),
  ];
  return [...new Set([...(MODULES_OF.get(name) ?? []), ...guesses.map((guess) => guess.replaceAll("-", "_"))])];
}

function localNames({ source, importer, manifests, own }: Surround): string[] {
  const modules = source.files.filter((path) => MODULE_FILE.test(path));
  const packages = new Set(modules.filter((path) => /(^|\/)__init__\./.test(path)).map((path) => posix.dirname(path)));
  const above = foldersAbove(importer).filter((folder) => !packages.has(folder));
  const roots = new Set([
    posix.dirname(importer),
    ...[".", ...above, ...own.map(({ folder }) => folder)].flatMap((folder) =>
      SOURCE_FOLDERS.map((sub) => posix.join(folder, sub)),
    ),
    ...manifests.flatMap(({ path, entries = [] }) => entries.map((entry) => posix.join(path, "..", entry, "x/.."))),
  ]);
  const loose = LOOSE_TREE.exec(importer)?.[0];
  const names = new Set(posix.basename(importer) === "setup.py" ? importNamesOf("setuptools") : []);
  for (const path of modules) {
    let folder = ".";
    for (const part of path.split("/")) {
      const inner = folder === "." ? part : `${folder}/${part}`;
      const startsPackage = packages.has(inner) && !isTestFile(path);
      const isNear = loose !== undefined && inner.startsWith(loose);
      if (roots.has(folder) || (!packages.has(folder) && startsPackage) || isNear) names.add(part.replace(/\..*/, ""));
      folder = inner;
    }
  }
  return [...names];
}

/** An installed distribution lists its own modules. The lists are read; nothing is imported. */
async function isInstalledUnder({ root, importer, declared }: Surround, module: string): Promise<boolean> {
  const wanted = new Set(declared.map(fold));
  const listsIt = new RegExp(`^${module.replace(/\W.*/s, "")}([/.,]|\\r?$)`, "m");
  return ((await findPython(root, importer))?.sitePackages ?? []).some((folder) =>
    namesIn(folder)
      .filter((name) => /\.(dist|egg)-info$/.test(name) && wanted.has(fold(name.replace(/(-\d.*)?\.\w+-info$/, ""))))
      .some((name) => ["top_level.txt", "RECORD"].some((list) => listsIt.test(textOf(join(folder, name, list))))),
  );
}

export const PYTHON: Rules = {
  standard: STANDARD_MODULES,
  packageOf(module) {
    const top = module.replace(/\..*/s, "");
    return top === "" || STANDARD.has(top) ? null : top;
  },
  importNamesOf,
  localNames,
  covers: (allowed, name) => allowed.toLowerCase() === name.toLowerCase(),
  async excuses(surround, module) {
    const own = scriptDependencies((await surround.source.text(surround.importer)) ?? "").flatMap(({ name }) =>
      importNamesOf(name),
    );
    return own.some((name) => fold(name) === fold(module.replace(/\..*/s, ""))) || isInstalledUnder(surround, module);
  },
};
