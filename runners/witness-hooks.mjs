// Loads a repository's modules as its bundler or test runner would: without extensions, and with their types removed.
import { readFileSync } from "node:fs";
import nodeModule from "node:module";
import { fileURLToPath } from "node:url";

const ENDINGS = [".ts", ".tsx", ".js", ".jsx", ".mjs", "/index.ts", "/index.js"];

export async function resolve(specifier, context, next) {
  const guesses = specifier.startsWith(".")
    ? [specifier.replace(/js(x?)$/, "ts$1"), ...ENDINGS.map((ending) => specifier + ending)]
    : [];
  let failure;
  for (const each of [specifier, ...guesses]) {
    try {
      return await next(each, context);
    } catch (error) {
      failure ??= error;
    }
  }
  throw failure;
}

/** By the first compiler that the repository or Node has. */
function withoutTypes(source, path) {
  const require = nodeModule.createRequire(path);
  const compilers = [
    () => require("esbuild").transformSync(source, { loader: path.endsWith("x") ? "tsx" : "ts" }).code,
    () => {
      const compilerOptions = { module: "esnext", target: "es2022", jsx: "react-jsx" };
      return require("typescript").transpileModule(source, { fileName: path, compilerOptions }).outputText;
    },
    () => nodeModule.stripTypeScriptTypes(source, { mode: "transform" }),
  ];
  for (const compile of compilers) {
    try {
      return compile();
    } catch {
      // It is not installed, or the next one would fail too.
    }
  }
  throw new Error(`Nothing here compiles ${path}.`);
}

export function load(url, context, next) {
  if (!url.startsWith("file:") || url.includes("/node_modules/")) return next(url, context);
  const path = fileURLToPath(url);
  const source = readFileSync(path, "utf8");
  const loaded = (text) => ({ format: "module", source: text, shortCircuit: true });
  if (/\.([cm]?ts|[jt]sx)$/.test(path)) return loaded(withoutTypes(source, path));
  return path.endsWith(".js") && /^(import|export)\s/m.test(source) ? loaded(source) : next(url, context);
}
