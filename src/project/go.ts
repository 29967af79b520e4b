import { broken } from "./formats.ts";
import type { Contents, Dependency, TextFile } from "./manifest.ts";

const DIRECTIVES = [
  "module",
  "go",
  "toolchain",
  "godebug",
  "require",
  "exclude",
  "replace",
  "retract",
  "tool",
  "ignore",
];

export function readGoMod({ path, text }: TextFile): Contents {
  const dependencies: Dependency[] = [];
  let name: string | undefined;
  let block: { directive: string; line: number } | null = null;
  for (const [index, line] of text.split("\n").entries()) {
    const words = line.replace(/\/\/.*/, "").match(/[()]|[^\s()"]+/g) ?? [];
    if (words.length === 0) continue;
    if (block && words[0] === ")") {
      block = null;
      continue;
    }
    const [directive = "", module = "", ...rest]: string[] = block ? [block.directive, ...words] : words;
    const fault = (problem: string): Error => broken(path, index + 1, problem);
    if (!DIRECTIVES.includes(directive)) throw fault(`${JSON.stringify(directive)} is no directive of go.mod`);
    if (module === "(") block = rest[0] === ")" ? null : { directive, line: index + 1 };
    else if (directive === "module") name = module;
    else if (directive === "require") {
      if (rest.length !== 1) throw fault("a requirement is a module and its version");
      dependencies.push({ name: module });
    } else if (directive === "replace") {
      const source = rest.includes("=>") ? rest[rest.indexOf("=>") + 1] : undefined;
      if (source === undefined) throw fault("a replacement is two modules with => between them");
      dependencies.push(/^[./]/.test(source) || source === module ? { name: module } : { name: module, source });
    }
  }
  if (block) throw broken(path, block.line, "this block is never closed");
  if (name === undefined && text.trim() !== "") throw broken(path, 1, "there is no module line");
  return { name, dependencies };
}
