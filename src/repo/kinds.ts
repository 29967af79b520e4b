import { isSecretFile } from "../guard/secret-files.ts";
import { isTestFile } from "../testing/files.ts";

/** `aside` is code that the product does not run: examples, benchmarks and the documentation's own. */
export type FileKind = "source" | "test" | "aside" | "docs" | "config";

const CODE =
  /\.(py|pyx|[cm]?[jt]sx?|go|rs|java|kt|rb|php|cs|swift|scala|c|cc|cpp|h|hpp|sh|lua|pl|exs?|dart|vue|svelte)$/i;
const VENDORED =
  /(^|\/)(node_modules|bower_components|site-packages|_?vendor(ed)?|third[_-]?party|3rdparty|cextern|\.yarn|\.?venv|Pods)\//i;
const GENERATED =
  /(^|\/)dist\/|^(build|out|target)\/|[.-]min\.(js|css)$|\.(map|snap|lock)$|(^|\/)(package-lock\.json|pnpm-lock\.yaml|go\.sum)$/i;
const DATA =
  /\.(png|jpe?g|gif|ico|svg|webp|pdf|woff2?|[ot]tf|eot|mp[34]|zip|gz|bz2|xz|tar|jar|wasm|so|dll|exe|pyc|class|bin|np[yz]|[ct]sv|dat|log|mo|pot?|ipynb|jsonl)$/i;
const DOCS = /\.(mdx?|rst|adoc|txt)$|(^|\/)(README|CHANGE\w+|LICEN[CS]E|AUTHORS|NEWS)$/i;
const ASIDE =
  /^(docs?|examples?|samples?|demos?|bench(es|marks?)?|asv_bench|tutorials?)\/|\/(examples|benchmarks)\/|\.d\.ts$/i;

export function isCode(path: string): boolean {
  return CODE.test(path);
}

export function isVendored(path: string): boolean {
  return VENDORED.test(path);
}

/** Someone else's code, or a program's output. */
function isForeign(path: string): boolean {
  return VENDORED.test(path) || GENERATED.test(path);
}

export function isSource(path: string): boolean {
  return CODE.test(path) && !isForeign(path) && !/\.d\.ts$/i.test(path) && !isTestFile(path);
}

/** Null for a file that is never searched. */
export function kindOf(path: string): FileKind | null {
  if (isForeign(path) || DATA.test(path) || isSecretFile(path)) return null;
  if (isTestFile(path)) return "test";
  if (CODE.test(path)) return ASIDE.test(path) ? "aside" : "source";
  return DOCS.test(path) && !/requirements|CMakeLists/i.test(path) ? "docs" : "config";
}
