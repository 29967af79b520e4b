import { builtinModules } from "node:module";
import { type Alias, applyAliases, readAliases } from "../../project/aliases.ts";
import type { FileSource } from "../../project/manifest.ts";
import { npmNameOf } from "../../project/npm.ts";
import type { Rules, Surround } from "./rules.ts";

const STANDARD = [...new Set(builtinModules.map(npmNameOf)), "bun"];
/** What no package can be called: a path, `#internal`, `@/x`, `~/x`, `$lib`, or a scheme such as `node:`. */
const NO_PACKAGE = /^([./#~$_]|@\/|@[^/]*$|[\w-]+:)/;

const aliasesOf = new WeakMap<FileSource, Promise<Alias[]>>();

function packageOf(written: string): string | null {
  if (/^https?:/.test(written)) return written;
  const specifier = written.replace(/^(npm|jsr):|^.*!/, "");
  const name = npmNameOf(specifier);
  return NO_PACKAGE.test(specifier) || STANDARD.includes(name) ? null : name;
}

async function isAliased({ source, importer }: Surround, module: string): Promise<boolean> {
  const aliases = aliasesOf.get(source) ?? readAliases(source);
  aliasesOf.set(source, aliases);
  const exists = (target: string): boolean => {
    const stem = target.replace(/\.[cm]?jsx?$/, "");
    return source.files.some((path) => path.startsWith(stem) && /^($|[./])/.test(path.slice(stem.length)));
  };
  // `@acme/*` also fits a misspelt package of that scope, so a pattern says nothing until a file is there.
  return applyAliases(await aliases, importer, module).some(
    ({ pattern, targets }) => !pattern.includes("*") || targets.length === 0 || targets.some(exists),
  );
}

export const NPM: Rules = {
  standard: STANDARD,
  packageOf,
  importNamesOf(dependency) {
    const typed = /^@types\/(.+)/.exec(dependency)?.[1];
    if (typed !== undefined) return [dependency, typed.replace(/^(.+)__/, "@$1/")];
    return dependency === "jest" ? [dependency, "@jest/globals"] : [dependency];
  },
  localNames: () => [],
  covers: (allowed, name) => allowed === name,
  excuses: isAliased,
};
