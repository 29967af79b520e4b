import type { Node } from "web-tree-sitter";
import { codeAt, lineOf, readTree } from "../../repo/parse/grammar.ts";
import { type Import, importsIn } from "../../repo/parse/imports.ts";
import type { Rules } from "./rules.ts";

const STANDARD = "std core alloc proc_macro test crate self super clippy rustfmt diagnostic".split(" ");
const TYPE = /^([A-Z$]|([iu](8|16|32|64|128|size)|f32|f64|bool|char|str)$)/;
/** The first name of a path such as `serde_json::from_str`. */
const PATH_START = /(?<![\w.$#]|::)[a-z_]\w*(?=::[^<])/g;

const fold = (name: string): string => name.replace(/[-_]/g, "").toLowerCase();

function isInUse(node: Node | null): boolean {
  return node !== null && (node.type === "use_declaration" || isInUse(node.parent));
}

/** Rust needs no `use` to name a crate, and a `use` may start at any name that the file has bound. */
function usesIn(root: Node, code: string): Import[] {
  const imports = importsIn(root, code, "rust");
  const bound = new Set([
    ...[...code.matchAll(/\b(?:mod|as) (\w+)/g)].map(([, name]) => name),
    ...imports.filter(({ module }) => module.includes("::")).map(({ module }) => module.replace(/.*::/, "")),
  ]);
  // A glob, or a `use` inside a macro, binds names that cannot be seen from here.
  const isOpen = imports.some(({ names }) => names.includes("*"));
  const inMacros = [...code.matchAll(/\buse [^;]{1,2000};/g)].flatMap(
    ([use]) => use.match(/(?<=::|[{,]\s*)\w+/g) ?? [],
  );
  const paths = [...code.matchAll(PATH_START)].flatMap(({ 0: module, index }) => {
    const token = isOpen || inMacros.includes(module) ? null : codeAt(root, index);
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
  usesIn: async ({ path, text }) => (await readTree(path, text, usesIn)) ?? [],
};
