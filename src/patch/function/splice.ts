import { wordsOf } from "../../repo/mentions.ts";
import { type Outline, outlineOf, type Statement } from "../../repo/syntax.ts";
import { reindent } from "../text-file.ts";
import type { Brief } from "./brief.ts";
import { exported, type ModuleStyle } from "./modules.ts";
import { marginAt } from "./opening.ts";

/** A prefilled reply starts below the place for imports, so the standard library's usual names are imported for it. */
const PYTHON_MODULES =
  "base64 bisect calendar collections copy csv datetime decimal fractions functools hashlib heapq itertools json math operator os random re statistics string sys textwrap time unicodedata urllib.parse uuid";
const PYTHON_MEMBERS: Record<string, string> = {
  collections: "Counter OrderedDict defaultdict deque",
  datetime: "date timedelta timezone",
  decimal: "Decimal ROUND_DOWN ROUND_HALF_EVEN ROUND_HALF_UP",
  fractions: "Fraction",
  functools: "reduce",
  itertools: "accumulate chain combinations groupby permutations zip_longest",
  math: "ceil floor gcd sqrt",
  pathlib: "Path",
  typing: "Any Callable Dict Iterable List Optional Set Tuple Union",
  "urllib.parse": "parse_qs quote unquote urlencode urlparse",
};

/** The code of a reply: its first fenced block, closed or not, or else all of it. */
export function codeOf(reply: string): string {
  const text = reply.replaceAll("\r\n", "\n");
  return /^ *```[\w+-]* *\n(.*?)(?:^ *```|$(?!.))/ms.exec(text)?.[1] ?? text;
}

/** The file with the reply's function in it, and the helpers and imports that it needs. The rest is dropped. */
export async function splice(brief: Brief, reply: string, style: ModuleStyle): Promise<string | { problem: string }> {
  const { target, name, text, existing, language } = brief;
  // A JavaScript method parses only inside a class.
  const isMethod = language === "javascript" && Boolean(existing?.owner);
  const code = isMethod ? `class _ {\n${codeOf(reply)}\n}` : codeOf(reply);
  const written = await outlineOf(target.path, code);
  const definition = written.definitions.find((each) => each.name === name);
  if (!definition || definition.stub) return { problem: `The reply has no finished function ${name}.` };

  const file = await outlineOf(target.path, text);
  const body = code.slice(definition.start, definition.end).replaceAll(`\n${marginAt(code, definition.start)}`, "\n");
  const extras = await neededStatements(brief, { code, written, body }, file);
  const textOf = (kind: Statement["kind"]): string[] =>
    extras.filter((each) => each.kind === kind).map(({ start, end }) => code.slice(start, end));
  const helpers = textOf("binding").map((helper) => reindent(helper, text));
  const gap = language === "python" ? "\n\n\n" : "\n\n";

  let after: string;
  if (existing) {
    const lead = /^export (default )?/.exec(existing.opening)?.[0] ?? "";
    const margin = marginAt(text, existing.start);
    const moved = reindent(body.replace(/^export (default )?/, ""), text).replace(/\n(?=.)/g, `\n${margin}`);
    const rewritten = `${text.slice(0, existing.start)}${lead}${moved}${text.slice(existing.end)}`;
    after = helpers.reduce((all, helper) => insertAtEnd(all, helper, gap), rewritten);
  } else {
    const comment =
      language === "javascript"
        ? (/\/\*\*(?:(?!\*\/).)*\*\/\s*$/s.exec(code.slice(0, definition.start))?.[0] ?? "")
        : "";
    const lead = language === "javascript" && style === "esm" && !body.startsWith("export ") ? "export " : "";
    after = [...helpers, reindent(`${comment}${lead}${body}`, text)].reduce(
      (all, piece) => insertAtEnd(all, piece, gap),
      text,
    );
    if (language === "javascript" && style === "commonjs") after = exported(after, name);
  }

  const known = [...file.statements, ...extras].flatMap(({ names }) => names);
  const missing = language === "python" ? await missingImports([body, ...helpers].join("\n"), [...known, name]) : [];
  return withImports(after, [...textOf("import"), ...missing], file, gap);
}

async function neededStatements(
  { target, name }: Brief,
  reply: { code: string; written: Outline; body: string },
  file: Outline,
): Promise<Statement[]> {
  const taken = new Set([name, ...file.statements.flatMap(({ names }) => names)]);
  const used = new Set((await outlineOf(target.path, reply.body)).identifiers);
  const needed = new Set<Statement>();
  for (const word of used) {
    const statement = reply.written.statements.find(({ names }) => !taken.has(word) && names.includes(word));
    if (!statement || needed.has(statement) || bindsLocally(reply.body, word, statement)) continue;
    needed.add(statement);
    // The loop reaches these too, so a helper brings its own helpers.
    for (const inner of wordsOf(reply.code.slice(statement.start, statement.end))) used.add(inner);
  }
  return reply.written.statements.filter((statement) => needed.has(statement));
}

/** A usage example below the function often reuses the names of its parameters and variables. */
function bindsLocally(code: string, word: string, statement?: Statement): boolean {
  if (statement?.kind === "import") return false;
  const name = `(?<![\\w.$])${word.replaceAll("$", "\\$")}(?![\\w$])`;
  const assigned = `^[ \\t]+((const|let|var) )?[\\w, ]*${name}[\\w, ]*=(?!=)`;
  const parameter = `\\b(def|function) [\\w$]+\\(([^()]*,)?\\s*\\**${name}`;
  return new RegExp(
    `${assigned}|${parameter}|\\b(for|lambda) [\\w, (]*${name}[\\w, )]*( in |:)|\\b(import|as|def) (\\w+, )*${name}`,
    "m",
  ).test(code);
}

async function missingImports(code: string, known: string[]): Promise<string[]> {
  const { identifiers } = await outlineOf("reply.py", code);
  const isMissing = (word: string): boolean =>
    identifiers.has(word) && !known.includes(word) && !bindsLocally(code, word);
  const meansTheClass = /(?<![\w.])datetime(\(|\.(?!datetime|date\b|time\b|timedelta|timezone)\w)/.test(code);
  const modules = PYTHON_MODULES.split(" ").filter((module) => isMissing(module.replace(/\..*/, "")));
  const members = Object.entries(PYTHON_MEMBERS).flatMap(([module, names]) => {
    const wanted = [...names.split(" "), ...(module === "datetime" && meansTheClass ? [module] : [])].filter(isMissing);
    return wanted.length > 0 ? [`from ${module} import ${wanted.sort().join(", ")}`] : [];
  });
  return [
    ...modules.filter((module) => !(module === "datetime" && meansTheClass)).map((module) => `import ${module}`),
    ...members,
  ];
}

/** Above a closing main guard or exports block, which may use what is added. */
function insertAtEnd(text: string, code: string, gap: string): string {
  const closing = /^(if __name__ ==|module\.exports\s*=)/m.exec(text)?.index ?? text.length;
  const above = text.slice(0, closing).trimEnd();
  return `${above === "" ? "" : above + gap}${code}${closing < text.length ? gap + text.slice(closing) : "\n"}`;
}

function withImports(text: string, imports: string[], file: Outline, gap: string): string {
  if (imports.length === 0) return text;
  const firstCode = file.statements.findIndex(({ kind }) => kind === "binding");
  const last = file.statements
    .slice(0, firstCode < 0 ? undefined : firstCode)
    .findLast(({ kind }) => kind === "import");
  if (last) {
    const lineEnd = `${text}\n`.indexOf("\n", last.end);
    return `${text.slice(0, lineEnd)}\n${imports.join("\n")}${text.slice(lineEnd)}`;
  }
  // A shebang, leading comments, a module's docstring and "use strict" must stay on top.
  const preamble = /^(#.*\n+)*([rR]?("""|''')[\s\S]*?\3\n+|["']use \w+["'];?\n+)?/.exec(text)?.[0] ?? "";
  const above = preamble === "" ? "" : `${preamble.trimEnd()}\n\n`;
  return `${above}${imports.join("\n")}${gap}${text.slice(preamble.length)}`;
}
