import type { Finding } from "../core/types.ts";
import { lineAt } from "../repo/excerpt.ts";
import { codeAt, grammarOf, isJavaScript, readTree } from "../repo/parse/grammar.ts";
import type { ChangedFile } from "./changed.ts";
import { PYTHON_DIALECT } from "./names/dialects.ts";
import { usesIn } from "./names/uses.ts";

type Family = "python" | "javascript" | "go" | "rust" | "java" | "shell";

interface Risk {
  rule: string;
  message: string;
  /** A match counts when it starts in code, not in a comment or a string. */
  patterns: Partial<Record<Family, RegExp>>;
}

const SHELL_FILE = /\.(sh|bash|zsh|ps1|ya?ml|mk)$|(^|\/)((Docker|Container|Make|Jenkins)file[\w.-]*|package\.json)$/i;
const SQL = String.raw`\s*(?:SELECT|INSERT|UPDATE|DELETE|DROP)\b`;

const RISKS: Risk[] = [
  {
    rule: "dynamic-code",
    message: "It runs text as code.",
    patterns: {
      python: /(?<![\w.]|def )(eval|exec)\(/g,
      javascript: /(?<![\w$.]|function )eval\(|\bnew Function\(|\bvm\.runIn\w+\(/g,
    },
  },
  {
    rule: "shell-command",
    message: "It hands a string to a shell, where a value in it can run as a command.",
    patterns: {
      python: /\bos\.(system|popen)\(|\bshell\s*=\s*True\b|\bsubprocess\.get(status)?output\(/g,
      javascript:
        /(?:(?<![\w$.])|\b(?:child_process|childProcess|cp)\.)exec(Sync)?\(\s*(?!(["'])[^"'\n]*\2\s*[,)]|`[^`$]*`|\))|\bshell:\s*true\b/g,
      go: /\bexec\.Command(Context)?\([^)\n]*"(\/bin\/)?(ba|z)?sh",\s*"-c"/g,
      rust: /\bCommand::new\("(\/bin\/)?(ba|z)?sh"\)/g,
      java: /\bgetRuntime\(\)\s*\.exec\(/g,
    },
  },
  {
    rule: "unsafe-deserialisation",
    message: "It loads data in a format that can run code.",
    patterns: {
      python:
        /\b(c?[Pp]ickle|dill|marshal)\.loads?\(|\byaml\.(unsafe_load\(|load\((?!(?:[^()]|\([^()]*\)){0,300}?(Safe|Base)Loader))/g,
      java: /\bnew ObjectInputStream\(/g,
    },
  },
  {
    rule: "tls-off",
    message: "It turns off the check of TLS certificates.",
    patterns: {
      python: /\bverify\s*=\s*False\b|\b_create_unverified_context\b|\bCERT_NONE\b/g,
      javascript: /\brejectUnauthorized:\s*false\b|\bNODE_TLS_REJECT_UNAUTHORIZED\s*=\s*["']?0/g,
      go: /\bInsecureSkipVerify(:| =)\s*true\b/g,
      rust: /\bdanger_accept_invalid_certs\(true\)/g,
      shell: /\bcurl\b[^\n|;&]{0,200} (-k|--insecure)\b|--no-check-certificate\b/g,
    },
  },
  {
    rule: "sql-injection",
    message: "It builds SQL from values, instead of passing them as parameters.",
    patterns: {
      python: new RegExp(
        String.raw`\bexecute\w*\(\s*(?:f["']+${SQL}[^\n]*\{(?![^}]*(?:['"](?:\?|%s)['"]|placeholders|marks))|(["'])${SQL}(?:(?!\1).)*\1\s*(?:[%+]|\.format\())`,
        "gi",
      ),
      javascript: new RegExp(
        String.raw`\b(?:query|execute|raw|prepare)\(\s*(?:\x60${SQL}[^\x60]*\$\{|(["'])${SQL}(?:(?!\1).)*\1\s*\+\s*\w)`,
        "gi",
      ),
      go: new RegExp(String.raw`\b(?:Query|QueryRow|Exec)\(\s*fmt\.Sprintf\("${SQL}`, "gi"),
      java: new RegExp(String.raw`\bexecute\w*\(\s*"${SQL}[^"\n]*"\s*\+\s*\w`, "gi"),
    },
  },
  {
    rule: "html-injection",
    message: "It puts a value into a page as markup.",
    patterns: {
      javascript:
        /\b(inner|outer)HTML\s*\+?=(?!=|\s*(["'])[^"'\n]*\2;?$|[^;\n]*\b(sanitize|escape)\w*\()|\binsertAdjacentHTML\(|\bdangerouslySetInnerHTML\b|\bdocument\.write\(/gm,
    },
  },
  {
    rule: "remote-script",
    message: "It runs a script straight from the network.",
    patterns: {
      shell:
        /\b(curl|wget)\b[^\n|]{0,400}\|\s*(sudo (-\w+ )?)?((ba|z)?sh|python3?|node)\b|\b(ba|z)?sh (-c "?\$|<)\((curl|wget)\b/g,
    },
  },
  {
    rule: "destructive",
    message: "It deletes the root or the home folder, or opens files to everyone.",
    patterns: {
      shell: /\brm +-[rf]{2} +"?(\/|~\/?|\$HOME\/?)\*?(?=["\s;]|$)|\bchmod +(-R +)?0?777\b/g,
      python:
        /\brmtree\(\s*(["'](\/|~)["']|Path\.home\(\)\s*[,)]|os\.path\.expanduser\(["']~["']\)\s*[,)])|\bchmod\([^\n]*\b0o777\b/g,
    },
  },
];
/** Python's calls by their own names, under whatever name a file imports them. */
const RISKY_CALLS: [RegExp, rule: string][] = [
  [/^(os\.(system|popen)|subprocess\.get(status)?output)\.\(\)/, "shell-command"],
  [/^(pickle|dill|marshal)\.loads?\.\(\)/, "unsafe-deserialisation"],
];
/** Marks that make code read otherwise than it runs. They work from inside comments and strings. */
const DIRECTION_MARK = /[\u202a-\u202e\u2066-\u2069]/g;

function familyOf(path: string): Family | undefined {
  const grammar = grammarOf(path);
  if (grammar === undefined) return SHELL_FILE.test(path) ? "shell" : undefined;
  return isJavaScript(grammar) ? "javascript" : (grammar as Family);
}

async function renamedCalls(path: string, text: string): Promise<(Finding & { index: number })[]> {
  return (await usesIn(path, text, PYTHON_DIALECT)).flatMap(({ module, steps, line }) => {
    const rule = RISKY_CALLS.find(([call]) => call.test([module, ...steps].join(".")))?.[1];
    const message = RISKS.find((risk) => risk.rule === rule)?.message;
    return rule && message ? [{ kind: "risky_code", rule, path, line, message, index: 0 }] : [];
  });
}

export async function riskyCode({ path, after, added }: ChangedFile): Promise<Finding[]> {
  const family = familyOf(path);
  if (family === undefined || after === null) return [];
  const matchesOf = (pattern: RegExp | undefined, rule: string, message: string): (Finding & { index: number })[] =>
    [...(pattern ? after.matchAll(pattern) : [])]
      .map(({ index }) => ({ kind: "risky_code" as const, rule, path, line: lineAt(after, index), message, index }))
      .filter(({ line }) => added.has(line));

  const matches = RISKS.flatMap(({ rule, message, patterns }) => matchesOf(patterns[family], rule, message));
  const isCommented = (index: number): boolean =>
    /(^|\s)#/.test(after.slice(after.lastIndexOf("\n", index) + 1, index));
  const inCode =
    family === "shell" || matches.length === 0
      ? matches.filter(({ index }) => !isCommented(index))
      : ((await readTree(path, after, (root) => matches.filter(({ index }) => codeAt(root, index)))) ?? matches);
  const all = [
    ...inCode,
    ...(family === "python" ? await renamedCalls(path, after) : []).filter(({ line }) => added.has(line)),
    ...matchesOf(DIRECTION_MARK, "hidden-text", "It holds a character that changes the direction of text."),
  ];
  return [
    ...new Map(all.map(({ index: _index, ...finding }) => [`${finding.rule} ${finding.line}`, finding])).values(),
  ];
}
