import type { Node } from "web-tree-sitter";
import type { FileSource } from "../../project/manifest.ts";
import { codeAt, lineOf, readTree } from "../../repo/parse/grammar.ts";
import { type Import, importsIn } from "../../repo/parse/imports.ts";
import type { Rules, Surround } from "./rules.ts";

const STANDARD = "std core alloc proc_macro test crate self super clippy rustfmt diagnostic".split(" ");
const TYPE = /^([A-Z$]|([iu](8|16|32|64|128|size)|f32|f64|bool|char|str)$)/;
/** The first name of a path such as `serde_json::from_str`. */
const PATH_START = /(?<![\w.$#]|::)[a-z_]\w*(?=::[^<])/g;

const boundIn = new WeakMap<FileSource, Promise<Set<string>>>();

const fold = (name: string): string => name.replace(/[-_]/g, "").toLowerCase();

function isInUse(node: Node | null): boolean {
  return node !== null && (node.type === "use_declaration" || isInUse(node.parent));
}

/** Read from the text, because a `use` inside a macro is not parsed. */
function boundByUse(code: string): string[] {
  return [...code.matchAll(/\buse [^;]{1,2000};/g)].flatMap(([use]) => use.match(/(?<=::|[{,]\s*)\w+/g) ?? []);
}

async function allBound(source: FileSource): Promise<Set<string>> {
  const texts = await Promise.all(source.files.filter((path) => path.endsWith(".rs")).map((path) => source.text(path)));
  return new Set(
    texts.flatMap((text) => [...boundByUse(text ?? ""), ...(text?.match(/(?<=\b(?:mod|as) )\w+/g) ?? [])]),
  );
}

/** `use super::*` brings in whatever another file of the crate has bound. */
async function comesByGlob({ source, importer }: Surround, module: string): Promise<boolean> {
  if (!/^(pub\S* )?use [^;]*\*/m.test((await source.text(importer)) ?? "")) return false;
  const bound = boundIn.get(source) ?? allBound(source);
  boundIn.set(source, bound);
  return (await bound).has(module.replace(/::.*/s, ""));
}

/** Rust needs no `use` to name a crate, and a `use` may start at any name that the file has bound. */
function usesIn(root: Node, code: string): Import[] {
  const imports = importsIn(root, code, "rust");
  const bound = new Set([
    ...[...code.matchAll(/\b(?:mod|as) (\w+)/g)].map(([, name]) => name),
    ...imports.filter(({ module }) => module.includes("::")).map(({ module }) => module.replace(/.*::/, "")),
  ]);
  // Another crate's glob binds names that cannot be seen from here.
  const isOpen = imports.some(
    ({ module, names }) => names.includes("*") && !/^(crate|self|super|std|core)\b|(^|::)[A-Z]\w*$/.test(module),
  );
  const taken = boundByUse(code);
  const paths = [...code.matchAll(PATH_START)].flatMap(({ 0: module, index }) => {
    const token = isOpen || taken.includes(module) ? null : codeAt(root, index);
    return token && !isInUse(token) ? [{ module, names: [], line: lineOf(token) }] : [];
  });
  return [...imports, ...paths].filter(({ module }) => !bound.has(module.replace(/::.*/, "")));
}

export const CARGO: Rules = {
  standard: STANDARD,
  packageOf(module) {
    const top = module.replace(/::.*/s, "");
    return STANDARD.includes(top) || TYPE.test(top) ? null : top;
  },
  importNamesOf: (dependency) => [dependency, dependency.replace(/^rust-|-rs$/, "")],
  localNames: () => [],
  covers: (allowed, name) => fold(allowed) === fold(name),
  excuses: comesByGlob,
  usesIn: async ({ path, text }) => (await readTree(path, text, usesIn)) ?? [],
};
