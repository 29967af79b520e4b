/** A value written in Python's or JavaScript's spelling. Numbers keep their digits, so nothing is rounded. */
export type Literal =
  | { kind: "number"; digits: string }
  | { kind: "string"; value: string }
  | { kind: "boolean"; value: boolean }
  | { kind: "null" | "undefined" }
  | { kind: "list" | "tuple" | "set"; items: Literal[] }
  | { kind: "dict"; pairs: [Literal, Literal][] };

export interface Argument {
  keyword?: string;
  value: Literal;
}

/** What was read, and the index just past it. */
export interface Parsed<T> {
  value: T;
  end: number;
}

const MAX_DEPTH = 32;
const NUMBER = /[-+]?(?:(?:0|[1-9]\d*(?:_\d+)*)(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d{1,3})?(?![\w]|\.\d)/y;
const WORD = /[A-Za-z_$][\w$]*/y;
const KEYWORD = /([A-Za-z_]\w*)\s*=(?![=>])/y;
const BARE_KEY = /([A-Za-z_$][\w$]*)\s*(?=:)/y;
const CODE_POINT = /x([\da-fA-F]{2})|u([\da-fA-F]{4})|u\{([\da-fA-F]{1,5})\}|U(000[\da-fA-F]{5})|(0)(?!\d)/y;
const SPACE = /\s*/y;
const QUOTES = new Map([
  ['"', '"'],
  ["'", "'"],
  ["“", "”"],
  ["‘", "’"],
]);
const ESCAPES = new Map(
  Object.entries({ n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", v: "\v", "\\": "\\", '"': '"', "'": "'" }),
);
const CONSTANTS = new Map<string, Literal>([
  ["True", { kind: "boolean", value: true }],
  ["true", { kind: "boolean", value: true }],
  ["False", { kind: "boolean", value: false }],
  ["false", { kind: "boolean", value: false }],
  ["None", { kind: "null" }],
  ["null", { kind: "null" }],
  ["undefined", { kind: "undefined" }],
]);

/** Each method returns null where the text is not what it reads. */
class Reader {
  readonly text: string;
  at: number;

  constructor(text: string, at: number) {
    this.text = text;
    this.at = at;
  }

  match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  take(token: string): boolean {
    this.match(SPACE);
    if (!this.text.startsWith(token, this.at)) return false;
    this.at += token.length;
    return true;
  }

  separated<T>(close: string, read: () => T | null): T[] | null {
    const items: T[] = [];
    while (!this.take(close)) {
      const item = read();
      if (item === null) return null;
      items.push(item);
      if (!this.take(",")) return this.take(close) ? items : null;
    }
    return items;
  }

  literal(depth: number): Literal | null {
    if (depth > MAX_DEPTH) return null;
    if (this.take("[")) return this.collection("list", "]", depth);
    if (this.take("(")) return this.parenthesised(depth);
    if (this.take("{")) return this.braced(depth);
    if (this.take("set()") || this.take("new Set()")) return { kind: "set", items: [] };
    if (this.take("new Set([") || this.take("set([")) {
      const set = this.collection("set", "]", depth);
      return set && this.take(")") ? set : null;
    }
    const quote = QUOTES.get(this.text.charAt(this.at));
    if (quote) return this.string(quote);
    const number = this.match(NUMBER)?.[0];
    if (number) return { kind: "number", digits: number.replace(/^\+|_/g, "").replace(/^(-?)\./, "$10.") };
    return CONSTANTS.get(this.match(WORD)?.[0] ?? "") ?? null;
  }

  argument(): Argument | null {
    const keyword = this.match(KEYWORD)?.[1];
    const value = this.literal(0);
    return value && (keyword ? { keyword, value } : { value });
  }

  collection(kind: "list" | "tuple" | "set", close: string, depth: number): Literal | null {
    const items = this.separated(close, () => this.literal(depth + 1));
    return items && { kind, items };
  }

  parenthesised(depth: number): Literal | null {
    if (this.take(")")) return { kind: "tuple", items: [] };
    const first = this.literal(depth + 1);
    if (!first || this.take(")")) return first;
    const rest = this.take(",") ? this.separated(")", () => this.literal(depth + 1)) : null;
    return rest && { kind: "tuple", items: [first, ...rest] };
  }

  braced(depth: number): Literal | null {
    const members = this.separated("}", (): [Literal, Literal?] | null => {
      const bare = this.match(BARE_KEY)?.[1];
      const key: Literal | null = bare
        ? (CONSTANTS.get(bare) ?? { kind: "string", value: bare })
        : this.literal(depth + 1);
      if (!key) return null;
      if (!this.take(":")) return [key];
      const value = this.literal(depth + 1);
      return value && [key, value];
    });
    if (!members) return null;
    const pairs = members.filter((member): member is [Literal, Literal] => member.length === 2);
    if (pairs.length === members.length) return { kind: "dict", pairs };
    return pairs.length === 0 ? { kind: "set", items: members.map(([item]) => item) } : null;
  }

  string(close: string): Literal | null {
    let value = "";
    this.at++;
    for (;;) {
      const character = this.text.charAt(this.at++);
      if (character === close) return { kind: "string", value };
      if (character === "" || character === "\n") return null;
      const meant = character === "\\" ? this.escape() : character;
      if (meant === null) return null;
      value += meant;
    }
  }

  /** An escape that the two languages read differently, such as `\d`, is refused. */
  escape(): string | null {
    const code = this.match(CODE_POINT)?.slice(1).find(Boolean);
    if (code) return String.fromCodePoint(Number.parseInt(code, 16));
    return ESCAPES.get(this.text.charAt(this.at++)) ?? null;
  }
}

/** The literal that starts at `at`, after any white space. */
export function parseLiteral(text: string, at = 0): Parsed<Literal> | null {
  const reader = new Reader(text, at);
  const value = reader.literal(0);
  return value && { value, end: reader.at };
}

/** The parenthesised literal arguments that start at `at`. */
export function parseArguments(text: string, at = 0): Parsed<Argument[]> | null {
  const reader = new Reader(text, at);
  const value = reader.take("(") ? reader.separated(")", () => reader.argument()) : null;
  return value && { value, end: reader.at };
}

/** Equal for literals that hold the same value, whatever the spelling, the kind of sequence or the order of keys. */
export function fingerprint(literal: Literal): string {
  switch (literal.kind) {
    case "number":
      return /^-?\d{16,}$/.test(literal.digits) ? literal.digits : String(Number(literal.digits));
    case "string":
    case "boolean":
      return JSON.stringify(literal.value);
    case "null":
    case "undefined":
      return "null";
    case "list":
    case "tuple":
      return `[${literal.items.map(fingerprint).join()}]`;
    case "set":
      return `<${literal.items.map(fingerprint).sort().join()}>`;
    case "dict":
      return `{${literal.pairs
        .map((pair) => pair.map(fingerprint).join(":"))
        .sort()
        .join()}}`;
  }
}
