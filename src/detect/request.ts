import { toWords } from "./cues.ts";
import { findStated, type Stated } from "./examples.ts";
import type { Language } from "./literal.ts";
import type { Signature } from "./signature.ts";

/** A request, read once for all the catalogue's entries. */
export interface Request {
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

const QUESTION =
  /^(?:what|whats|why|when|where|which|who|is|are|does|did|was|should (?:i|we)|how(?! (?:do i|to|can i) (?:write|implement)))\b/;
const FOLLOW_UP =
  /^(?:yes|yeah|yep|no|nope|thanks|thank you|continue|go on|go ahead|proceed|try again|still|again|same|that|thats|it|its|this (?:is|still|does|doesnt|works)|you|looks|great|perfect|undo|revert)\b/;
const POLITENESS = /^(?:(?:;|hi|hey|hello|ok|okay|so|now|also|please|pls|just|(?:can|could|would) (?:you|we)|lets) )+/;
const CHORE =
  /^(?:explain|describe|review|show me|tell me|look at|read|run|rerun|commit|push|rebase|install|upgrade|bump|lint|document|rename|move|inline|refactor|reformat|profile|speed up|test|debug|fix|(?:delete|remove) (?:the )?(?:unused|old|dead))\b|^(?:add|write|update|improve|create)(?: (?:a|an|the|some|more|missing|failing|unit|few))* (?:tests?|docs?|docstrings?|jsdoc|comments?|type (?:hints?|annotations?|errors?)|types|typos?|logging|readme|imports?|lint\w*)\b/;
const CHANGE =
  /^(?:(?:change|update|modify|extend|edit|adjust|tweak|rewrite)(?: \w+){0,2} function call|(?:make|have|let) function call \w+|function call (?:currently|crashes|fails|is (?:slow|broken|wrong)|should also))\b/;
const RETURN_ANNOTATION =
  /^(?: ?-> ?(\w+(?:\[[\w[\], |]{0,60}\])?(?: ?\| ?None)?)|: ((?:number|string|boolean)(?:\[\]){0,2}))/;
const EMPTY_SECTION =
  /^(?:#{1,6} .{1,80}|\*\*.{1,80}\*\*:?)\r?\n\s{0,20}(?:_No response_\s{0,20})?(?=^#{1,6} |^\*\*|(?![\s\S]))/gm;

/** The words after any greeting. Calls are masked, so that `run_length(s)` at the start is not read as a verb. */
function opening(text: string): string {
  return toWords(text.replace(/(?<![\w$])[\w$]+\([^()]{0,200}\)/g, " function call ")).replace(POLITENESS, "");
}

/** False for questions, chat, follow-ups and chores, which leave no behaviour to decide. */
export function asksForBehaviour(text: string): boolean {
  const words = opening(text);
  return ![QUESTION, FOLLOW_UP, CHORE].some((pattern) => pattern.test(words));
}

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
    return { language, signature, exists: false, examples: [], name: "", prose: words, words };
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

/** An issue's words, with a marker word for each kind of evidence that punctuation carries. */
export function issueWords(text: string): string {
  const markers: [string, RegExp][] = [
    ["codeblock", /```|^ {4}\S|>>> |^\$ \w|\w\([^()\n]{0,80}\)/m],
    ["numberedsteps", /^[ \t]{0,8}2[.)] /m],
    ["errormessage", /Traceback|[a-z](?:Error|Exception)\b|\b(?:error|fatal|panic): |^ {1,8}at \S/im],
    ["versionnumber", /\d\.\d/],
    ["attachment", /https?:\/\/|!\[/],
  ];
  // A template's comments and empty headings name every topic and answer none.
  const written = text.replace(/<!--[\s\S]*?(?:-->|$)/g, "").replace(EMPTY_SECTION, "");
  const found = markers.filter(([, pattern]) => pattern.test(written)).map(([marker]) => marker);
  return [toWords(written), ...found].join(" ; ");
}
