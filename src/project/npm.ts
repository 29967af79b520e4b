import { broken, expectOneOf, expectShape, isTable, parseJson, parseYaml, stringsIn, tableAt } from "./formats.ts";
import type { Contents, Dependency, TextFile } from "./manifest.ts";
import { originOf } from "./requirements.ts";

const SECTIONS = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];
const REMOTE = /^(git(\+\w+)?|https?|github|gitlab|bitbucket|jsr):|^[\w-]+\/[\w.-]+(#.*)?$/;

/** `@scope/name` from `@scope/name/sub` or `@scope/name@^1`. */
export function npmNameOf(specifier: string): string {
  return /^(@[^/]+\/)?[^/@?]+/.exec(specifier)?.[0] ?? specifier;
}

function dependencyOf(name: string, range: unknown): Dependency {
  if (typeof range !== "string") return { name };
  if (range.startsWith("npm:") && npmNameOf(range.slice(4)) !== name)
    return { name, source: npmNameOf(range.slice(4)) };
  return REMOTE.test(range) ? { name, source: originOf(range) } : { name };
}

/** An override that only pins a version adds nothing. One that names another source swaps the code. */
function swaps(overrides: unknown): Dependency[] {
  return Object.entries(tableAt(overrides)).flatMap(([name, value]) =>
    isTable(value) ? swaps(value) : [dependencyOf(npmNameOf(name), value)].filter(({ source }) => source),
  );
}

export function readPackageJson(file: TextFile): Contents {
  const json = parseJson(file);
  for (const section of SECTIONS) expectShape(file, json, section, "table");
  const declared = SECTIONS.flatMap((section) => Object.entries(tableAt(json, section)));
  const exported = tableAt(json, "exports")["."] ?? json.exports;
  return {
    name: stringsIn(json.name)[0],
    dependencies: [
      ...declared.map(([name, range]) => dependencyOf(name, range)),
      ...[json.overrides, json.resolutions, tableAt(json, "pnpm").overrides].flatMap(swaps),
    ],
    entries: stringsIn([json.source, exported, Object.values(tableAt(exported)), json.module, json.main]),
    commands: Object.keys(tableAt(json, "bin")),
  };
}

export function readDenoJson(file: TextFile): Contents {
  const imports = Object.entries(tableAt(parseJson(file, true), "imports"));
  const remote = imports.filter(([, target]) => !String(target).startsWith("."));
  // Unlike npm's `jsr:` ranges, these targets hold the version too.
  const unversioned = (target: unknown): string => String(target).replace(/(?<=\w)@[^/]*/, "");
  return { dependencies: remote.map(([name, target]) => dependencyOf(npmNameOf(name), unversioned(target))) };
}

export function readPackageLock(file: TextFile): Contents {
  const json = parseJson(file);
  expectOneOf(file, json, ["lockfileVersion", "packages", "dependencies"]);
  for (const key of ["packages", "dependencies"]) expectShape(file, json, key, "table");
  const nested = (holder: unknown): string[] =>
    Object.entries(tableAt(holder, "dependencies")).flatMap(([name, entry]) => [name, ...nested(entry)]);
  const packages = Object.entries(tableAt(json, "packages"));
  const installed = packages.flatMap(([path]) => /(?:.*\/)?node_modules\/(.+)/.exec(path)?.[1] ?? []);
  return {
    dependencies: [...installed, ...nested(json)].map((name) => ({ name })),
    commands: packages.flatMap(([, entry]) => Object.keys(tableAt(entry, "bin"))),
  };
}

export function readBunLock(file: TextFile): Contents {
  const json = parseJson(file, true);
  expectOneOf(file, json, ["lockfileVersion"]);
  const specifiers = Object.values(tableAt(json, "packages")).flatMap((entry) => stringsIn(entry).slice(0, 1));
  return { dependencies: specifiers.map((specifier) => ({ name: npmNameOf(specifier) })) };
}

export function readPnpmLock(file: TextFile): Contents {
  const documents = parseYaml(file);
  expectOneOf(file, documents[0] ?? {}, ["lockfileVersion"]);
  const names = documents.flatMap((lock) => {
    expectShape(file, lock, "packages", "table");
    const importers = [lock, ...Object.values(tableAt(lock, "importers"))];
    return [
      ...Object.keys(tableAt(lock, "packages")).map((key) => npmNameOf(key.replace(/^\//, ""))),
      ...importers.flatMap((importer) => SECTIONS.flatMap((section) => Object.keys(tableAt(importer, section)))),
    ];
  });
  return { dependencies: names.map((name) => ({ name })) };
}

/** Yarn 1's own format and later versions' YAML have the same outline: headers in the first column, fields below. */
export function readYarnLock({ path, text }: TextFile): Contents {
  const dependencies: Dependency[] = [];
  let unversioned = 0;
  const requireVersion = (): void => {
    if (unversioned > 0) throw broken(path, unversioned, "this package has no version");
  };
  for (const [index, raw] of text.split("\n").entries()) {
    const line = raw.trimEnd();
    if (/^\s*(#|$)/.test(line)) continue;
    const isField = /^\s/.test(line);
    const quotes = line.replaceAll('\\"', "").split('"').length - 1;
    const fits = isField ? dependencies.length > 0 && /\S[: ]/.test(line) : /^(__metadata|.+@.*):$/.test(line);
    if (!fits || quotes % 2 === 1) throw broken(path, index + 1, "this is neither a package nor a field of one");
    if (isField) {
      if (/^\s+"?version"?[: ]/.test(line)) unversioned = 0;
      continue;
    }
    requireVersion();
    unversioned = index + 1;
    for (const descriptor of line.slice(0, -1).replaceAll('"', "").split(/,\s+/))
      dependencies.push({ name: npmNameOf(descriptor) });
  }
  requireVersion();
  return { dependencies: dependencies.filter(({ name }) => name !== "__metadata") };
}
