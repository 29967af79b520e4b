import { toWords } from "./cues.ts";
import { findStated, type Stated } from "./examples.ts";
import type { Language } from "./literal.ts";
import type { Signature } from "./signature.ts";
import { opening } from "./small-talk.ts";

/** A request, read once for all the catalogue's entries. */
export interface Request {
  /** As typed. */
  text: string;
  language: Language;
  signature: Signature | null;
  /** The annotated type of the result. */
  returns?: string;
  /** Whether the request changes a function that is already written. */
  exists: boolean;
  examples: Stated[];
  /** The function's name, as a sentence of words. */
  name: string;
  /** The text without the signature, as words. */
  prose: string;
  /** The name, the parameters and the prose. */
  words: string;
}

const CHANGE =
  /^(?:(?:change|update|modify|extend|edit|adjust|tweak|rewrite)(?: \w+){0,2} function call|(?:make|have|let) function call \w+|function call (?:currently|crashes|fails|is (?:slow|broken|wrong)|should also))\b/;
const RETURN_ANNOTATION =
  /^(?: ?-> ?(\w+(?:\[[\w[\], |]{0,60}\])?(?: ?\| ?None)?)|: ((?:number|string|boolean)(?:\[\]){0,2}))/;

export function guessLanguage(text: string): Language {
  if (/\.py\b|\bpython\b|\bdef \w+\(/i.test(text)) return "python";
  const javascript = /\.[cm]?[jt]sx?\b|\b(?:javascript|typescript|node|js|ts)\b|\bconst \w+ =/i;
  return javascript.test(text) || /\b[a-z]+[A-Z]\w{0,60}\(/.test(text) ? "javascript" : "python";
}

function returnAnnotation(text: string, signature: Signature): RegExpExecArray | null {
  const at = text.indexOf(signature.text);
  return at < 0 ? null : RETURN_ANNOTATION.exec(text.slice(at + signature.text.length));
}

export function readRequest(text: string, signature: Signature | null, language: Language): Request {
  if (!signature) {
    const words = toWords(text);
    return { text, language, signature, exists: false, examples: [], name: "", prose: words, words };
  }
  const annotation = returnAnnotation(text, signature);
  const name = `${toWords(signature.name)} ;`;
  const prose = toWords(
    text
      .replace(signature.text + (annotation?.[0] ?? ""), " ")
      .replaceAll(signature.text, " ")
      .replaceAll(`${signature.name}(`, " ("),
  );
  return {
    text,
    language,
    signature,
    returns: annotation?.[1] ?? annotation?.[2],
    exists: CHANGE.test(opening(text)),
    examples: findStated(text, signature.name),
    name,
    prose,
    words: `${name} ${toWords(signature.params.join(" "))} ; ${prose}`,
  };
}
