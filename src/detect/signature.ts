export interface Signature {
  name: string;
  /** Bare names, without annotations, defaults or stars. */
  params: string[];
  /** `name(params as written)`. */
  text: string;
}

interface Candidate extends Signature {
  start: number;
  end: number;
  defined: boolean;
}

const MAX_PARAMS_LENGTH = 600;
const MAX_CANDIDATES = 2000;
const OPENING =
  /(?<![\w$])(?:(def|function\*?)[ \t]+([A-Za-z_$][\w$]*)(?:<[^<>()\n]{1,80}>)?[ \t]*|(const|let|var)[ \t]+([A-Za-z_$][\w$]*)[ \t]*=[ \t]*(?:async[ \t]*)?(?:function[ \t]*)?|([A-Za-z_$][\w$]*)(?:<[^<>()\n]{1,80}>)?)\(/g;
const PARAM = /^(?:\*{1,2}|\.{3})?([A-Za-z_$][\w$]*)\??\s*(?:[:=][\s\S]+)?$/;
const TYPED_PARAM = /^(?:int|long|float|double|bool|boolean|char|str|string|String)(?:\[\])? ([A-Za-z_]\w*)$/;
const CONSTANT = /^(?:True|False|None|true|false|null|undefined)$/;
const NOT_A_NAME =
  /^(?:if|elif|for|while|switch|catch|return|function|async|def|and|or|not|in|assert|print|len|int|str|require|import|expect|O|feat|fix|chore|docs)$/;
const ASKING =
  /\b(?:add|write|create|implement|make|need|want|define|build|fix|change|update|extend|finish|complete|function|helper|method|called|named)\b[^.;\n(]{0,30}$/i;
const USING = /\b(?:use|uses|using|calls?|calling|like|via|with|from|than|of|after|before|beside|next to)\s+[`'"]?$/i;
const PLACEHOLDER = /^(?:pass|\.{3}|raise NotImplemented.*|throw new Error\(.*implement.*|[{};]*)$/i;

/** Splits at top-level commas, up to the bracket that closes the list. */
function splitParams(text: string, from: number): { parts: string[]; end: number } | null {
  const parts: string[] = [];
  let depth = 0;
  let quote = "";
  let start = from;
  for (let at = from; at < Math.min(text.length, from + MAX_PARAMS_LENGTH); at++) {
    const character = text.charAt(at);
    if (quote) {
      if (character === "\\") at++;
      else if (character === quote) quote = "";
    } else if ("\"'".includes(character)) quote = character;
    else if ("([{<".includes(character)) depth++;
    else if (depth === 0 && ",)".includes(character)) {
      parts.push(text.slice(start, at).trim());
      start = at + 1;
      if (character === ")") return { parts: parts.filter(Boolean), end: start };
    } else if (")]}".includes(character) || (character === ">" && !"=-".includes(text.charAt(at - 1)))) depth--;
  }
  return null;
}

function readCandidate(text: string, opening: RegExpExecArray): Candidate | null {
  const name = opening[2] ?? opening[4] ?? opening[5] ?? "";
  const list = NOT_A_NAME.test(name) ? null : splitParams(text, opening.index + opening[0].length);
  if (!list) return null;
  const defined = opening[5] === undefined;
  if (opening[3] && !/^[^\n;]{0,80}?(?:=>|\{)/.test(text.slice(list.end, list.end + 90))) return null;
  const written = list.parts.map((part) => TYPED_PARAM.exec(part)?.[1] ?? part.replace(/\s*\n\s*/g, " "));
  const params: string[] = [];
  for (const part of written) {
    if (part === "*" || part === "/") continue;
    const param = PARAM.exec(part)?.[1];
    if (!param || CONSTANT.test(param)) return null;
    params.push(param);
  }
  const start = opening.index;
  if (!defined && !isProseSignature(text, start, name, params)) return null;
  return { name, params, text: `${name}(${written.join(", ")})`, start, end: list.end, defined };
}

/** Tells `chunk(items)` from a method call and from an optional plural such as "file(s)". */
function isProseSignature(text: string, start: number, name: string, params: string[]): boolean {
  if (text.charAt(start - 1) === ".") return false;
  if (!/^[a-z]+$/i.test(name) || !/^(?:s|es)$/.test(params.join())) return true;
  const before = text.slice(Math.max(0, start - 24), start);
  return /(?:^|`|\b(?:add|write|implement|function|helper|need|create|called|named)(?: an?)? )$/i.test(before);
}

function isUnfinished(body: string): boolean {
  return body
    .replace(/"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|\/\*[\s\S]*?(?:\*\/|$)/g, "")
    .replace(/^(?:[^\n{]*\{|[^\n:]*:|[^\n]*)/, "")
    .split("\n")
    .every((line) => PLACEHOLDER.test(line.replace(/(?:#|\/\/|```).*/, "").trim()));
}

/** The function that a request asks to write or change. */
export function findSignature(text: string): Signature | null {
  const candidates: Candidate[] = [];
  let tried = 0;
  for (const opening of text.matchAll(OPENING)) {
    if (++tried > MAX_CANDIDATES) break;
    const candidate = readCandidate(text, opening);
    if (candidate) candidates.push(candidate);
  }
  const before = ({ start }: Candidate): string => text.slice(Math.max(0, start - 60), start);
  const definitions = candidates.filter(({ defined }) => defined);
  const mentions = candidates.filter((candidate) => !candidate.defined && !USING.test(before(candidate)));
  const asked = mentions.find((candidate) => ASKING.test(before(candidate)));
  const unfinished = definitions.findLast(({ end }, index) =>
    isUnfinished(text.slice(end, definitions[index + 1]?.start)),
  );
  const askedDefinition = asked && (definitions.findLast(({ name }) => name === asked.name) ?? asked);
  const chosen = unfinished ?? askedDefinition ?? definitions.at(-1) ?? mentions[0];
  return chosen ? { name: chosen.name, params: chosen.params, text: chosen.text } : null;
}

/** Each parameter's annotation and default as written, or "" where it has neither. */
export function paramDetails(signature: Signature): string[] {
  const parts = splitParams(signature.text, signature.text.indexOf("(") + 1)?.parts ?? [];
  return parts.map((part) => part.replace(/^[\w$]+\??\s*/, ""));
}
