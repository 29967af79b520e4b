import { posix } from "node:path";
import type { Workspace } from "../../repo/workspace.ts";

export type ModuleStyle = "esm" | "commonjs";

/** By the file's own code, then its extension, then the nearest package.json. */
export async function moduleStyleOf(workspace: Workspace, path: string): Promise<ModuleStyle> {
  const text = (await workspace.plain(path)) ?? "";
  if (/^(import|export)\b/m.test(text) || /\.(mjs|[cm]?tsx?)$/i.test(path)) return "esm";
  if (/^(module\.)?exports\b|\brequire\(/m.test(text) || /\.cjs$/i.test(path)) return "commonjs";
  for (let folder = posix.dirname(path); ; folder = posix.dirname(folder)) {
    const manifest = await workspace.plain(posix.join(folder, "package.json"));
    if (manifest !== null || folder === ".") return /"type"\s*:\s*"module"/.test(manifest ?? "") ? "esm" : "commonjs";
  }
}

/** CommonJS text that also exports `name`. */
export function exported(text: string, name: string): string {
  const list = /^(module\.exports\s*=\s*\{)(\s*)/m;
  if (!list.test(text)) return `${text}\nmodule.exports.${name} = ${name};\n`;
  return text.replace(list, (_, opening: string, space: string) => `${opening}${space}${name},${space || " "}`);
}

export function isExported(text: string, name: string): boolean {
  const word = name.replaceAll("$", "\\$");
  const forms = [
    `^export (async )?(function\\*?|const|let) ${word}\\b`,
    `^(export|module\\.exports\\s*=)\\s*\\{[^}]*\\b${word}\\b`,
    `^(module\\.)?exports\\.${word}\\b`,
  ];
  return new RegExp(forms.join("|"), "m").test(text);
}

/** The dotted name that imports a Python file, or null if it has none. */
export function pythonModuleOf(path: string, files: string[]): string | null {
  const inSource = path.startsWith("src/") && !files.includes("src/__init__.py");
  const parts = path
    .replace(/(\/__init__)?\.py$/i, "")
    .split("/")
    .slice(inSource ? 1 : 0);
  return parts.every((part) => /^[\p{L}_][\p{L}\d_]*$/u.test(part)) ? parts.join(".") : null;
}
