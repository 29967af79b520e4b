// Texts that are no request for behaviour, or that an English head cannot judge.
import { toWords } from "./cues.ts";
import { countOf } from "./head/features.ts";
import { vectorOf } from "./meaning/vectors.ts";

const wordSet = (words: string): Set<string> => new Set(words.split(" "));

const ENGLISH = wordSet(
  "the and to of for with that this it is are be should on from when can please add make each by not into we our my you",
);
/** Small words of other languages in Latin letters, where they are no English words. */
const FOREIGN = wordSet(
  "el los las del una que por para con como pero cuando crea agrega añade función les des une est dans pour avec sur pas " +
    "qui ajoute fonction der das und ist nicht eine einen mit für von auf nach bitte soll füge uma não com dos função " +
    "che della gli nel sono het een voor niet naar och för att nie się jest dla według bir için ile göre yang dan untuk " +
    "dengan tolong của và các cho không de la le et en por il di",
);
const ACKNOWLEDGING = wordSet(
  "yes yeah yep yup y no nope ok okay k sure thanks thank thx ty you great good nice perfect cool awesome fine lgtm " +
    "looks sounds works worked working done now it that this is thats its continue go on ahead proceed next please " +
    "pls do keep going try again retry to me all so much very well hi hello hey hmm and lets right correct exactly ;",
);
const LEAVE_IT = /^(?:keep|leave)(?: \w+){1,3}(?: ;)?$/;
const PASTED_ERROR =
  /^Traceback \(most recent|^\s+at \S.{0,200}:\d+|^\s*(?:Uncaught )?[\w.]{0,80}(?:Error|Exception)(?: \[\w+\])?: |^npm (?:ERR!|error) |^(?:error|fatal|panic)(?:\[\w+\]| TS\d+)?: /m;
const QUESTION =
  /^(?:what|whats|why|where|which|who|(?:when|how) (?:is|are|does|did|do|can|should|would|to|come|many|much|long)|is|are|does|did|was|do (?:we|i|you)|should (?:i|we)|explain)\b(?! (?:i )?(?:write|implement))/;
const FOLLOW_UP =
  /^(?:yes|yeah|yep|no|nope|thanks|thank you|continue|go on|go ahead|proceed|try again|still|again|same|that|thats|it|its|this (?:is|still|does|doesnt|works)|you|looks|great|perfect|undo|revert)\b/;
const POLITENESS = /^(?:(?:;|hi|hey|hello|ok|okay|so|now|also|please|pls|just|(?:can|could|would) (?:you|we)|lets) )+/;
const CHORE =
  /^(?:describe|review|show me|tell me|look at|read|run|rerun|commit|push|rebase|install|upgrade|bump|lint|document|rename|move|inline|refactor|reformat|profile|speed up|test|debug|fix|(?:delete|remove) (?:the )?(?:unused|old|dead))\b|^(?:add|write|update|improve|create)(?: (?:a|an|the|some|more|missing|failing|unit|few))* (?:tests?|docs?|docstrings?|jsdoc|comments?|type (?:hints?|annotations?|errors?)|types|typos?|logging|readme|imports?|lint\w*)\b/;
const OPENING_CHARACTERS = 400;

/** The words after any greeting. Calls are masked, so that `run_length(s)` at the start is not read as a verb. */
export function opening(text: string): string {
  const start = text.trimStart().slice(0, OPENING_CHARACTERS);
  return toWords(start.replace(/(?<![\w$])[\w$]+\([^()]{0,200}\)/g, " function call ")).replace(POLITENESS, "");
}

/** Politeness and a full stop say nothing of what is left open. */
export function withoutManners(text: string): string {
  return text
    .trim()
    .replace(/^(?:(?:hi|hey|hello|please|pls|(?:can|could|would) (?:you|we))[ ,]{1,3}){1,4}/i, "")
    .replace(/(?:[ ,]{1,3}(?:please|pls))?[.!?]{0,3}$/i, "");
}

export function isAcknowledgement(words: string): boolean {
  return LEAVE_IT.test(words) || words.split(" ").every((word) => word === "" || ACKNOWLEDGING.has(word));
}

export function hasPastedError(text: string): boolean {
  return PASTED_ERROR.test(text);
}

export function mentionsFile(text: string): boolean {
  return /(?:^|\s)@[\w./]/.test(text);
}

export function isForeign(text: string): boolean {
  const prose = text.replace(/```[\s\S]*?(?:```|$)|"[^"\n]{0,80}"/g, " ");
  const latin = countOf(/\p{Script=Latin}/gu, prose);
  // One sign of these scripts says as much as several letters.
  const other = countOf(/\p{L}/gu, prose) - latin + 2 * countOf(/[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}]/gu, prose);
  if (other > latin / 3) return true;
  const words = toWords(prose.replace(/\S*[_(./]\w\S*/g, " ")).match(/\p{L}{2,}/gu) ?? [];
  const count = (test: (word: string) => boolean): number => words.filter(test).length;
  const [english, foreign] = [count((word) => ENGLISH.has(word)), count((word) => FOREIGN.has(word))];
  const unknown = count((word) => vectorOf(word) === undefined);
  return (foreign > english && foreign + unknown > 1) || (english === 0 && unknown > 2 && unknown > words.length / 2);
}

/** How a text opens. The head weighs these; each alone rules out a match by name, and a general question. */
export function mannerOf(text: string): Record<"question" | "followUp" | "chore", boolean> {
  const words = opening(text);
  return { question: QUESTION.test(words), followUp: FOLLOW_UP.test(words), chore: CHORE.test(words) };
}
