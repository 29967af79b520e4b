// Time stays linear: an unbounded repeat either starts only where its run of characters starts, or consumes that run.

export const MASK = "[MASKED]";

const TOKEN_SHAPES = [
  /(?:AKIA|ASIA)[0-9A-Z]{16}\b/,
  /gh[pousr]_[A-Za-z0-9]{20,}/,
  /github_pat_\w{20,}/,
  /glpat-[\w-]{20,}/,
  /sk-(?=[\w-]{0,60}[0-9A-Z])[\w-]{20,}/,
  /[sr]k_(?:live|test)_[A-Za-z0-9]{16,}/,
  /(?:whsec|npm|hf|gsk|shpat|dop_v1)_[A-Za-z0-9]{30,}/,
  /(?:xox[abeprs]|xapp)-[A-Za-z0-9-]{10,}/,
  /AIza[\w-]{35}/,
  /ya29\.[\w-]{20,}/,
  /pypi-AgE[\w-]{20,}/,
  /SG\.[\w-]{16,}\.[\w-]{16,}/,
  /eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*/,
];
/** A token may also follow an escaped line end, as in JSON. */
const TOKEN = new RegExp(
  String.raw`(?:(?<![\w-])|(?<=\\[nrt]))(?:${TOKEN_SHAPES.map(({ source }) => source).join("|")})`,
  "g",
);
const WEBHOOK = /(hooks\.slack\.com\/services\/|discord\.com\/api\/webhooks\/)[\w/-]{20,}/g;
const AUTHORIZATION =
  /(\bBearer (?=[\w.~+/-]{0,60}\d)|\bAuthorization["']?[:=] ?["']?(?:Bearer|Basic|Token) )[\w.~+/-]{12,}=*/gi;
const URL_PASSWORD = /(:\/\/[^\s:/"'`]{0,256}:)([^\s/"'`]{1,512})(?=@)/g;
const URL_PARAMETER = /([?&])([\w-]{1,64})=([\w.~%+/-]{8,})/g;

const KEY_HEADER = /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----/;
/** A key that was cut off has no last line, so its body also ends with the text. */
const PRIVATE_KEY = new RegExp(`(${KEY_HEADER.source})([^]*?)(?=-----(?:END|BEGIN) |$)`, "g");
const KEY_MATERIAL = /(?<!\\)[A-Za-z0-9+/]{4,}={0,2}/g;
const LONG_KEY_MATERIAL = /(?<!\\)[A-Za-z0-9+/]{40,}={0,2}/g;

/** A name, perhaps a type, and an operator. The value is only looked at, as it may hold further assignments. */
const ASSIGNMENT =
  /(?<![\w-])([\w-]{1,80})["']?\]?(?: ?: ?(?:&(?:'\w{1,10} )?)?[A-Za-z][\w[\]]{0,30}(?= =)| string(?= =))?([ \t]{0,40}(?::=|=>|=(?!=)|:)[ \t]{0,40})/g;
const QUOTED = /[brBR]?(["'`])((?:\\.|(?!\1)[^\\\r\n]){1,4096})\1/y;
const BARE = /[^\s"'`()[\]{}<>,;]+/y;
/** An unquoted value is judged by its start, and masked to its end. */
const JUDGED_CHARACTERS = 128;
/** An attribute, a type such as `Uint8Array`, or a variable such as `password2`. */
const CODE =
  /^[A-Za-z_$][\w$]*(?:[?!]?\.[A-Za-z_]\w*)+[:!]?$|^(?:[A-Z][a-z]+(?:8|16|32|64|256)?){2,}$|^\w*(?:pass|secret|token|key)[a-z]*\d?:?$/;
/** Text that stands for a secret, such as `${TOKEN}`, `<password>` or `%s`. */
const PLACEHOLDER = /^(?:\$[A-Za-z_]+$|<.*>$|%\(?\w*\)?[s%]$|\*+$|\[MASKED\])|\$\{|\$\(|^\{.*\}$/;

const SECRET_NAME =
  /(?:password|passwd|passphrase|secret|apikey|(?:^|_)credentials?|_(?:pass|pwd|pat)|(?:api|access|secret|private|signing|encryption|master|license|account|auth)_?key(?:_base)?|(?:auth|access|refresh|api|bot|session|bearer)_?token)$/;
/** Parsers have tokens and tables have keys too, so these need a value that looks random. */
const DOUBTFUL_NAME = /(?:token|_key|(?:^|_)auth|^pwd)$/;
const SECRET_VARIABLE = /(?:^|_)(?:key|token|secret|password|credentials?|auth)(?:_|$)/;
/** Defaults that are ordinary words: masking them would damage code and hide nothing. */
const COMMON_WORDS = /^(?:password|postgres|changeme|localhost|disabled|required|undefined|placeholder)$/i;
const SHORTEST_LITERAL = 6;
const SHORTEST_VARIABLE = 8;

interface Span {
  start: number;
  end: number;
}

/** The masker keeps the number of lines, so that line numbers still hold. */
export function createMasker(env: NodeJS.ProcessEnv): (text: string) => string {
  const values = secretValues(env);
  return (text) => {
    const known = values.reduce((masked, value) => masked.replaceAll(value, () => maskLines(value)), text);
    const shaped = maskShapes(known)
      .replace(AUTHORIZATION, `$1${MASK}`)
      .replace(URL_PASSWORD, (all, start: string, value: string) => (PLACEHOLDER.test(value) ? all : start + MASK))
      .replace(URL_PARAMETER, (all, start: string, name: string, value: string) =>
        isSecretPair(name, value) ? `${start}${name}=${MASK}` : all,
      );
    return maskAssignments(shaped);
  };
}

/** Only what is a secret by its very shape. */
export function maskShapes(text: string): string {
  return text.replace(PRIVATE_KEY, maskKey).replace(TOKEN, MASK).replace(WEBHOOK, `$1${MASK}`);
}

/** A copy of JSON-like data with every string masked. A field's name counts as the name of an assignment. */
export function maskDeep<T>(value: T, mask: (text: string) => string): T {
  if (typeof value === "string") return mask(value) as T;
  if (Array.isArray(value)) return value.map((item) => maskDeep(item, mask)) as T;
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  const fields = Object.entries(value).map(([name, field]) => [
    mask(name),
    typeof field === "string" && isSecretPair(name, field) ? MASK : maskDeep(field, mask),
  ]);
  return Object.fromEntries(fields) as T;
}

/** Longest first, as one value may hold another. */
function secretValues(env: NodeJS.ProcessEnv): string[] {
  return Object.entries(env)
    .flatMap(([name, raw]) => {
      const words = snakeCase(name);
      const value = raw?.trim() ?? "";
      const namesSecret = SECRET_NAME.test(words) || SECRET_VARIABLE.test(words);
      const isSetting = /_(?:file|path|dir|sock|url|name|type|method|mode)$|^git_config_key/.test(words);
      return namesSecret && !isSetting && value.length >= SHORTEST_VARIABLE && !COMMON_WORDS.test(value) ? [value] : [];
    })
    .flatMap((value) => [...new Set([value, JSON.stringify(value).slice(1, -1)])])
    .sort((a, b) => b.length - a.length);
}

function maskLines(text: string): string {
  return text.replace(/[^\r\n]+/g, MASK);
}

function maskKey(all: string, header: string, body: string, offset: number, text: string): string {
  // Code that only names the first and last lines has punctuation between them, and no long run of base64.
  const isKey = /[A-Za-z0-9+/]{40}/.test(body) || /^(?:[\sA-Za-z0-9+/=]|\\[rn])*$/.test(body.slice(0, 200));
  if (!isKey) return all;
  const closed = text.startsWith("-----END", offset + all.length);
  const material = closed ? KEY_MATERIAL : LONG_KEY_MATERIAL;
  return header + body.replace(material, (run) => (run === "MASKED" ? run : MASK));
}

function maskAssignments(text: string): string {
  let masked = "";
  let copied = 0;
  for (const { 0: lead, 1: name = "", 2: operator = "", index } of text.matchAll(ASSIGNMENT)) {
    if (index < copied || !maybeSecretName(name)) continue;
    const at = index + lead.length;
    const secret = quotedSecret(text, at, name, lead) ?? bareSecret(text, at, name, operator);
    if (!secret) continue;
    masked += text.slice(copied, secret.start) + MASK;
    copied = secret.end;
  }
  return masked + text.slice(copied);
}

function quotedSecret(text: string, at: number, name: string, lead: string): Span | null {
  const value = matchAt(QUOTED, text, at)?.[2];
  if (value === undefined || !isSecretPair(name, value)) return null;
  // In `input("Password: ") + f("x")` the quote closes a string, and code follows it.
  if (/^[\w-]+[:=] ?$/.test(lead) && /^[\s),;\]}+]/.test(value)) return null;
  return { start: QUOTED.lastIndex - value.length - 1, end: QUOTED.lastIndex - 1 };
}

/** Without quotes, a value is a literal in a shell or .env line. Elsewhere it must not look like a name. */
function bareSecret(text: string, at: number, name: string, operator: string): Span | null {
  const ahead = text.slice(at, at + JUDGED_CHARACTERS);
  const value = matchAt(BARE, ahead, 0)?.[0];
  if (value === undefined || /[()[\]{}<>,]/.test(ahead.charAt(value.length)) || !isSecretPair(name, value)) return null;
  const isShell = operator === "=" && /^(?:[A-Z0-9_]+|--.+)$/.test(name) && !/^[A-Z_]+$/.test(value);
  const isLiteral = !CODE.test(value) && (/^[^_]*[\d@#%][^_]*$/.test(value) || looksRandom(value, 20));
  return isShell || isLiteral ? { start: at, end: at + (matchAt(BARE, text, at)?.[0].length ?? 0) } : null;
}

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

function maybeSecretName(name: string): boolean {
  const words = snakeCase(name);
  return SECRET_NAME.test(words) || DOUBTFUL_NAME.test(words);
}

function isSecretPair(name: string, value: string): boolean {
  if (!maybeSecretName(name) || value.length < SHORTEST_LITERAL || PLACEHOLDER.test(value)) return false;
  if (!SECRET_NAME.test(snakeCase(name))) return looksRandom(value, 12);
  // `PASSWORD = "password"` names a field, and `"password": "Enter your password"` is a label.
  return snakeCase(value) !== snakeCase(name) && !/ (?:password|secret|token|key)\b|^password /i.test(value);
}

function looksRandom(value: string, length: number): boolean {
  return value.length >= length && !/\s/.test(value) && /\d[A-Za-z]|[A-Za-z]\d\d/.test(value);
}

function snakeCase(name: string): string {
  return name
    .replace(/([a-z0-9])([A-Z])/g, "$1_$2")
    .replaceAll("-", "_")
    .toLowerCase();
}
