// Says which names that a change uses are missing from their packages. It runs in the sandbox, beside inquiries.json.
import { readFileSync, writeFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** TypeScript's codes for a property or an export that does not exist. */
const MISSING_MEMBER = [2305, 2339, 2551, 2614, 2694, 2724];

const missing = [];
const unloadable = new Map();

/** Through a file beside the importer, so that the specifier resolves as it would there. */
async function load(path, specifier) {
  const loader = join(dirname(resolve(path)), ".askfirst-load.mjs");
  writeFileSync(loader, "export default (specifier) => import(specifier);\n");
  const exports = await (await import(pathToFileURL(loader).href)).default(specifier);
  // Bundlers and `require` also offer the default export's members by name.
  return [exports, exports.default, exports.default?.default].filter((each) => each !== undefined && each !== null);
}

function namesOf(owner) {
  const names = [];
  for (let each = Object(owner); each && each !== Object.prototype; each = Object.getPrototypeOf(each)) {
    names.push(...Object.getOwnPropertyNames(each));
  }
  return names;
}

/** No instance is made, so only a class whose text could not set the name is said to lack it. */
function instancesMayHave(kind, name) {
  if (typeof kind !== "function" || !/^class\b/.test(String(kind)) || name in kind.prototype) return true;
  const setsAny = /\bthis\[|\(this\b|\bProxy\b|\bthis\.\w+\.(call|apply)\(/;
  for (let each = kind; each.prototype; each = Object.getPrototypeOf(each)) {
    if (String(each).includes(name) || setsAny.test(String(each))) return true;
  }
  return false;
}

function firstMissing(module, owners, steps) {
  // A default import is the module's default export, or for CommonJS the module itself.
  const [name, next, method] = steps[0] === "default" ? steps.slice(1) : steps;
  if (name === undefined) return null;
  if (name === "()") {
    const kind = owners.at(-1);
    return next && next !== "()" && !instancesMayHave(kind, next) ? [module, next, kind.prototype] : null;
  }
  const holder = owners.find((owner) => name in Object(owner));
  if (holder === undefined) return [module, name, owners.at(-1)];
  const isMethod = next === "()" && method && method !== "()";
  if (isMethod && !instancesMayHave(holder[name], method)) return [`${module}.${name}`, method, holder[name].prototype];
  // Other members, such as those of process.env, come and go while a program runs.
  const isCalled = next && next !== "()" && method === "()";
  return isCalled && !(next in Object(holder[name])) ? [`${module}.${name}`, next, holder[name]] : null;
}

async function inspect({ path, uses }) {
  for (const { module, steps, line } of uses) {
    if (unloadable.has(module)) continue;
    try {
      const [owner, name, holder] = firstMissing(module, await load(path, module), steps) ?? [];
      const start = name?.slice(0, 5).toLowerCase();
      const near = name ? namesOf(holder).filter((each) => each.toLowerCase().startsWith(start)) : [];
      if (name) missing.push({ path, line, owner, name, near: near.slice(0, 3) });
    } catch (error) {
      if (error?.code === "ERR_UNKNOWN_BUILTIN_MODULE") {
        missing.push({ path, line, owner: `Node ${process.versions.node}`, name: module, near: [] });
        continue;
      }
      const isAbsent = /Cannot find package/.test(error?.message);
      unloadable.set(module, isAbsent ? "it is not installed" : `Node cannot load it (${error?.code ?? error?.name})`);
    }
  }
}

/** The repository's own compiler, if it has one. It knows types, and the members of what functions return. */
function typeCheck({ path, added }) {
  let ts;
  try {
    ts = createRequire(resolve(path))("typescript");
  } catch {
    return;
  }
  if (!ts.createProgram) return;
  const config = ts.findConfigFile(dirname(resolve(path)), ts.sys.fileExists);
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} };
  const project = config && ts.getParsedCommandLineOfConfigFile(config, {}, host);
  if (!project) return;
  // Declaration files may add members to a package's types.
  const roots = [resolve(path), ...project.fileNames.filter((name) => name.endsWith(".d.ts"))];
  const program = ts.createProgram(roots, { ...project.options, noEmit: true, incremental: false });
  const [file, checker] = [program.getSourceFile(resolve(path)), program.getTypeChecker()];
  for (const { code, start } of program.getSemanticDiagnostics(file)) {
    const line = file.getLineAndCharacterOfPosition(start ?? 0).line + 1;
    if (!MISSING_MEMBER.includes(code) || !added.includes(line)) continue;
    const token = ts.getTokenAtPosition(file, start);
    const from = ts.findAncestor(token, ts.isImportDeclaration)?.moduleSpecifier;
    const holder = from ?? token.parent.expression ?? token.parent.left;
    const symbol = holder && (from ? checker.getSymbolAtLocation(from) : checker.getTypeAtLocation(holder).symbol);
    const declared = symbol?.declarations?.[0]?.getSourceFile();
    if (!declared?.fileName.includes("/node_modules/") || program.isSourceFileDefaultLibrary(declared)) continue;
    const owner =
      from?.text ?? (/^\w+$/.test(symbol.name) && !symbol.name.startsWith("__") ? symbol.name : holder.getText());
    missing.push({ path, line, owner, name: token.getText(), near: [] });
  }
}

for (const inquiry of JSON.parse(readFileSync(new URL("inquiries.json", import.meta.url), "utf8"))) {
  await inspect(inquiry);
  if (/\.[cm]?tsx?$/i.test(inquiry.path)) typeCheck(inquiry);
}
const reasons = [...unloadable].map(([module, reason]) => ({ module, reason }));
writeSync(1, `\naskfirst-names ${JSON.stringify({ missing, unloadable: reasons })}\n`);
// A package may have left timers running.
process.exit(0);
