import { posix } from "node:path";
import { hasCode } from "../core/errors.ts";
import { isVendored } from "../repo/kinds.ts";
import { parseJson, stringsIn, type Table, tableAt } from "./formats.ts";
import type { FileSource } from "./manifest.ts";

/** A rule that turns a JavaScript specifier into a path, for the files below `folder`. */
export interface Alias {
  folder: string;
  /** With at most one `*`. */
  pattern: string;
  /** From the repository's root. Empty where a bundler's config computes them. */
  targets: string[];
}

const COMPILER_CONFIG = /(^|\/)[jt]sconfig[\w.-]*\.json$/i;
const BUNDLER_CONFIG =
  /(^|\/)((vite|vitest|webpack|rollup|rspack|babel|metro|svelte|nuxt|next|astro|craco)[\w.-]*\.config[\w.]*\.[cm]?[jt]s|\.babelrc(\.\w+)?)$/i;
const MAX_EXTENDS = 8;

/** From tsconfig.json and jsconfig.json, `imports` in package.json, and the `alias` tables of bundlers. */
export async function readAliases(source: FileSource): Promise<Alias[]> {
  const aliases: Alias[] = [];
  for (const path of source.files) {
    const read = readerOf(path);
    if (read && !isVendored(path)) aliases.push(...(await read(source, path)));
  }
  return aliases;
}

function readerOf(path: string): ((source: FileSource, path: string) => Promise<Alias[]>) | undefined {
  if (COMPILER_CONFIG.test(path)) return compilerAliases;
  if (path === "package.json" || path.endsWith("/package.json")) return packageAliases;
  return BUNDLER_CONFIG.test(path) ? bundlerAliases : undefined;
}

/** Empty when it is missing or broken: an alias that is not known can only cause a finding, never hide one. */
async function jsonAt(source: FileSource, path: string): Promise<Table> {
  try {
    return parseJson({ path, text: (await source.text(path)) ?? "{}" }, true);
  } catch (error) {
    if (hasCode(error, "invalid_input", "too_large")) return {};
    throw error;
  }
}

async function compilerAliases(source: FileSource, path: string): Promise<Alias[]> {
  let base: string | undefined;
  let paths: { table: Table; folder: string } | undefined;
  const chain = [path];
  for (const config of chain) {
    const json = await jsonAt(source, config);
    const [options, folder] = [tableAt(json, "compilerOptions"), posix.dirname(config)];
    if (typeof options.baseUrl === "string") base ??= posix.join(folder, options.baseUrl);
    if (options.paths) paths ??= { table: tableAt(options.paths), folder };
    for (const parent of stringsIn(json.extends).filter((name) => name.startsWith("."))) {
      if (chain.length < MAX_EXTENDS) chain.push(posix.join(folder, parent.replace(/(\.json)?$/, ".json")));
    }
  }
  const folder = posix.dirname(path);
  return [
    ...Object.entries(paths?.table ?? {}).map(([pattern, targets]) => ({
      folder,
      pattern,
      targets: stringsIn(targets).map((target) => posix.join(base ?? paths?.folder ?? folder, target)),
    })),
    ...(base === undefined ? [] : [{ folder, pattern: "*", targets: [posix.join(base, "*")] }]),
  ];
}

async function packageAliases(source: FileSource, path: string): Promise<Alias[]> {
  const folder = posix.dirname(path);
  return Object.entries(tableAt(await jsonAt(source, path), "imports")).map(([pattern, target]) => ({
    folder,
    pattern,
    targets: stringsIn([target, Object.values(tableAt(target))]).map((each) => posix.join(folder, each)),
  }));
}

async function bundlerAliases(source: FileSource, path: string): Promise<Alias[]> {
  const text = (await source.text(path)) ?? "";
  const tables = [...text.matchAll(/\balias["']?\s*[:=]\s*\{([^{}]*(?:\{[^{}]*\}[^{}]*)*)\}/g)];
  const keys = tables.flatMap(([, body = ""]) => [...body.matchAll(/(?:^|,)\s*["']?([\w@~$#/.-]+?)\$?["']?\s*:/gm)]);
  return [...keys, ...text.matchAll(/\bfind:\s*["']([^"'\n]+)["']/g)].flatMap(([, name = ""]) =>
    [name, `${name.replace(/\/$/, "")}/*`].map((pattern) => ({ folder: posix.dirname(path), pattern, targets: [] })),
  );
}

export function isWithin(folder: string, path: string): boolean {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}

/** The aliases that fit a specifier in this file, each with the paths that it gives. */
export function applyAliases(aliases: Alias[], importer: string, specifier: string): Alias[] {
  return aliases.flatMap((alias) => {
    const [start = "", end] = alias.pattern.split("*");
    const fits = end === undefined ? specifier === start : specifier.startsWith(start) && specifier.endsWith(end);
    if (!fits || !isWithin(alias.folder, importer)) return [];
    const middle = specifier.slice(start.length, specifier.length - (end?.length ?? 0));
    return [{ ...alias, targets: alias.targets.map((target) => target.replace("*", () => middle)) }];
  });
}
