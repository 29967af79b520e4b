import { toWords } from "./cues.ts";
import { findStated, type Stated } from "./examples.ts";
import type { Language } from "./literal.ts";
import type { Signature } from "./signature.ts";

/** A request, read once for all the catalogue's entries. */
export interface Request {
  language: Language;
  signature: Signature | null;
  examples: Stated[];
  /** The function's name, as words. */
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
  /^(?:explain|describe|review|show me|tell me|look at|read|run|rerun|commit|push|rebase|install|upgrade|bump|lint|document|rename|move|inline|refactor|reformat|profile|speed up|test|debug|(?:delete|remove) (?:the )?(?:unused|old|dead))\b|^(?:add|write|fix|update|improve|create)(?: (?:a|an|the|some|more|missing|failing|unit|few))* (?:tests?|docs?|docstrings?|jsdoc|comments?|type (?:hints?|annotations?|errors?)|types|typos?|logging|readme|imports?|lint\w*)\b/;
const NO_QUESTIONS = /\b(?:just do it|(?:dont|do not) ask|no questions)\b/;

/** False for questions, chat, follow-ups and chores, which leave no behaviour to decide. */
export function asksForBehaviour(text: string): boolean {
  // Underscores are kept, so that `run_length(s)` or `is_prime(n)` at the start is not read as a verb.
  const words = toWords(text.replace(/[\w$]{1,80}\(/g, "name(")).replace(POLITENESS, "");
  return ![QUESTION, FOLLOW_UP, CHORE, NO_QUESTIONS].some((pattern) => pattern.test(words));
}

export function guessLanguage(text: string): Language {
  if (/\.py\b|\bpython\b|\bdef \w+\(/i.test(text)) return "python";
  const javascript = /\.[cm]?[jt]sx?\b|\b(?:javascript|typescript|node|js|ts)\b|\bconst \w+ =/i;
  return javascript.test(text) || /\b[a-z]+[A-Z]\w{0,60}\(/.test(text) ? "javascript" : "python";
}

export function readRequest(text: string, signature: Signature | null, language: Language): Request {
  const name = toWords(signature?.name ?? "");
  const prose = toWords(signature ? text.replaceAll(signature.text, " ").replaceAll(`${signature.name}(`, " (") : text);
  const params = toWords(signature?.params.join(" ") ?? "");
  const examples = signature ? findStated(text, signature.name) : [];
  return { language, signature, examples, name, prose, words: signature ? `${name} ; ${params} ; ${prose}` : prose };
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

const EMPTY_SECTION =
  /^(?:#{1,6} .{1,80}|\*\*.{1,80}\*\*:?)\r?\n\s{0,20}(?:_No response_\s{0,20})?(?=^#{1,6} |^\*\*|(?![\s\S]))/gm;
