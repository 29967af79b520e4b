// Makes the calls that witness.mjs sends on one JavaScript or TypeScript program, and answers with a line of JSON for each.
import { createHash } from "node:crypto";
import { writeSync } from "node:fs";
import { createRequire, register } from "node:module";
import { resolve } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { createContext, runInContext } from "node:vm";

const MAX_CHARACTERS = 160;
/** A program that keeps hanging gets less time, so that its other calls are still reached soon. */
const MILLISECONDS_BY_HANGS = [250, 250, 100, 100, 30];
const ENGINE_ERRORS = ["TypeError", "RangeError", "ReferenceError", "SyntaxError", "URIError"];

const { path, name, calls } = await json(process.stdin);
const url = pathToFileURL(resolve(path)).href;
const answer = (value) => writeSync(3, `${JSON.stringify(value)}\n`);

// The engine makes its own errors without these globals, which tells a deliberate TypeError from a crash.
const deliberate = new WeakSet();
for (const kind of ENGINE_ERRORS) {
  const mark = (error) => deliberate.add(error) && error;
  globalThis[kind] = new Proxy(globalThis[kind], {
    construct: (...args) => mark(Reflect.construct(...args)),
    apply: (...args) => mark(Reflect.apply(...args)),
  });
}

function isDeliberate(error) {
  if (error?.syscall || /not implemented/i.test(error?.message)) return false;
  return deliberate.has(error) || !ENGINE_ERRORS.includes(error?.name);
}

/** Source text for plain data. Anything else gets a mark that no literal has. */
function written(value) {
  if (typeof value === "string") return JSON.stringify(value);
  if (Object.is(value, -0) || typeof value === "bigint") return `<${inspect(value)}>`;
  if (Object(value) !== value) return String(value);
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (value instanceof Set) return `new Set(${written([...value])})`;
  if (Object.getPrototypeOf(value) !== Object.prototype) return `<${inspect(value, { depth: 8 })}>`;
  const pairs = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${written(item)}`);
  return `{${pairs.join(", ")}}`;
}

let printed = "";
process.stdout.write = (text) => {
  printed += text;
  return true;
};

function outcomeOf(program, source) {
  printed = "";
  try {
    // The source was printed from parsed literals, and evaluating it makes fresh arguments.
    const args = new Function(`return [${source.slice(name.length + 1, -1)}];`)();
    const text = written(program(...args));
    const all = [text, written(args), printed].join("\n");
    const trace = createHash("sha256").update(all).digest("hex").slice(0, 8);
    return text.length <= MAX_CHARACTERS ? { text, trace } : { trace };
  } catch (error) {
    return isDeliberate(error) ? { raises: true, trace: String(error?.name).slice(0, 40) } : null;
  }
}

function tsx() {
  try {
    return /\.([cm]?ts|[jt]sx)$/.test(path) && createRequire(url).resolve("tsx");
  } catch {
    return false;
  }
}

// The repository's own tsx also knows its path aliases.
if (tsx()) await import(pathToFileURL(tsx()).href);
else register("./witness-hooks.mjs", import.meta.url);
await import(url);
answer("loaded");

const context = createContext({ run: (source) => outcomeOf(globalThis.askfirstProgram, source) });
let hangs = 0;
for (const source of calls) {
  context.source = source;
  try {
    answer(
      runInContext("run(source)", context, { timeout: MILLISECONDS_BY_HANGS[hangs] ?? MILLISECONDS_BY_HANGS.at(-1) }),
    );
  } catch {
    hangs++;
    answer(null);
  }
}
