// Choices that the text offers and does not make, such as "the smallest or largest prime".
import type { GapType } from "../../core/types.ts";
import { scaled } from "../head/features.ts";
import { blend, dot, vectorOf } from "../meaning/vectors.ts";
import { quote } from "../wording.ts";
import { keyOf, type Lead, QUOTED_WORDS, quoted, quotedAround, type Readings, type Signs, toLead } from "./lead.ts";
import { isDeciding, rivalry } from "./opposites.ts";

type Kind = "rivals" | "numbers" | "siblings" | "other" | "listing";

interface Choice {
  kind: Kind;
  type: GapType;
  options: string[];
  before: string;
  after: string;
}

const OPEN: Record<Kind, number> = { rivals: 0.95, numbers: 0.75, siblings: 0.65, other: 0.45, listing: 0 };
const SIBLING_SIMILARITY = 0.35;
const MAX_CHOICES = 8;
const MAX_OPTIONS = 3;
const LABEL_WORDS = 5;
/** A reading keeps this many words on each side of its alternative. */
const REACH = 50;
const LONGEST_OPTION = 4;
/** What follows "or" in a set phrase, or in a fallback such as "or 0 if there is none". */
const IDIOM =
  /^(?:not|equals?|vi[cs]e|so|otherwise|else|if|false|none|null|(?:print|returns?|output) (?:-?\d+|none|null|false)|\S+ (?:if|when))\b/;
/** "3 or more" and "at or before" are bounds, but "more or less" is a choice. */
const BOUND =
  /^(?:more|fewer|less|higher|lower|greater|larger|smaller|longer|shorter|taller|older|younger|later|earlier|above|below|before|after|under|over)$/;
/** After these, the alternatives are all allowed, and none has to be picked. */
const LISTING =
  /\b(?:either|whether|contains?|containing|consists? of|consisting of|(?:can|may|might|could) (?:\w+ )?be|one of|neither|not|no|takes|accepts?|such as)\b(?:(?!\breturn)[^.;:]){0,32}$/i;
const NUMBER = /^(?:-?\d+(?:\.\d+)?|zero|one|two|three|four|five|six|seven|eight|nine|ten)$/;
const ARTICLE = /^(?:a|an|the|its)$/;

const bare = (token = ""): string => token.toLowerCase().replace(/^[("'`[]{1,3}|[)"'`\],.;:?!]{1,4}$/g, "");

function similarity(a: string, b: string): number {
  const [first, second] = [vectorOf(a), vectorOf(b)];
  return first && second ? dot(blend([first]), blend([second])) : 0;
}

/** How many words each side of "or" takes. Parallel phrases share a first or a last word, or open with rivals. */
function spans(words: string[], at: number): [left: number, right: number] {
  if (rivalry(words[at - 1] ?? "", words[at + 1] ?? "")) return [1, 1];
  for (let size = 2; size <= Math.min(LONGEST_OPTION, at, words.length - at - 1); size++) {
    const [first = "", second = ""] = [words[at - size], words[at + 1]];
    if (first === second || words[at - 1] === words[at + size] || rivalry(first, second)) return [size, size];
  }
  return [1, ARTICLE.test(words[at + 1] ?? "") && at + 2 < words.length ? 2 : 1];
}

function classify(options: string[], before: string): Pick<Choice, "kind" | "type"> {
  const [first = [], second = []] = options.map((option) => option.split(" ").map(bare));
  const [a = "", b = ""] = [
    first.find((word) => !second.includes(word)),
    second.find((word) => !first.includes(word) && !ARTICLE.test(word)),
  ];
  const type = rivalry(a, b);
  const areLiterals = options.every((option) => /^["'`]/.test(option));
  // "The larger of a or b" names its inputs.
  const areVariables = options.every((option) => /^[a-z]\d?$/i.test(option));
  if (areLiterals || areVariables) return { kind: "listing", type: "behavior" };
  if (LISTING.test(before)) return { kind: type ? "other" : "listing", type: type ?? "behavior" };
  if (type) return { kind: "rivals", type };
  if (NUMBER.test(a) && NUMBER.test(b)) return { kind: "numbers", type: "behavior" };
  const areSiblings = isDeciding(a) || isDeciding(b) || similarity(a, b) >= SIBLING_SIMILARITY;
  return { kind: areSiblings ? "siblings" : "other", type: "behavior" };
}

function offersChoice(words: string[], at: number): boolean {
  const [previous = "", next = ""] = [words[at - 1], words[at + 1]];
  if (words[at] !== "or" || previous === "or" || next === "or" || IDIOM.test(words.slice(at + 1, at + 3).join(" ")))
    return false;
  return !BOUND.test(next) || [previous, words[at - 2] ?? ""].some((word) => rivalry(word, next));
}

function* choicesIn(sentence: string): Generator<Choice> {
  const tokens = sentence.split(" ");
  const words = tokens.map(bare);
  for (let at = 1, found = 0; at < tokens.length - 1 && found < MAX_CHOICES; at++) {
    if (!offersChoice(words, at)) continue;
    const [left, right] = spans(words, at);
    let [from, to] = [at - left, at + 1 + right];
    const parts = [tokens.slice(from, at), tokens.slice(at + 1, to)];
    while (left === 1 && tokens[at - 1]?.endsWith(",") && tokens[from - 1]?.endsWith(","))
      parts.unshift(tokens.slice(--from, from + 1));
    for (; offersChoice(words, to) && to + right < tokens.length; to += 1 + right)
      parts.push(tokens.slice(to + 1, to + 1 + right));
    const written = parts.map((part) => part.join(" "));
    const opening = /^\(*/.exec(written[0] ?? "")?.[0] ?? "";
    const closing = /[),.;:?!]{0,3}$/.exec(written.at(-1) ?? "")?.[0] ?? "";
    const options = [...new Set(written.map((option) => option.replace(/^\(+|[),.;:?!]{1,3}$/g, "")))].filter(
      (option) => /[\p{L}\p{N}\p{S}]/u.test(option),
    );
    const before = [...tokens.slice(Math.max(0, from - REACH), from), opening].join(" ");
    const after = [closing, ...tokens.slice(to, to + REACH)].join(" ");
    if (options.length > 1) yield { ...classify(options, before), options, before, after };
    at = to - 1;
    found++;
  }
}

function asSentence(text: string): string {
  const clean = text
    .replace(/\p{C}/gu, " ")
    .trim()
    .replace(/[.,;:?!]$/, "");
  // The first word may be a name in code, whose case matters.
  return `${clean.replace(/^[a-z](?=[a-z]+ )/, (letter) => letter.toUpperCase())}.`;
}

function leadFor({ kind, type, options: all, before, after }: Choice): Lead {
  const options = all.slice(-MAX_OPTIONS);
  const offered = all.join(" or ");
  const room = Math.max(1, Math.min(3, (QUOTED_WORDS - offered.split(" ").length) >> 1));
  const context = quotedAround(before + offered + after, before.length, before.length + offered.length, room, room);
  const named = options.map(quoted);
  const readings: Readings = options.map((option) => [
    quote(option).split(" ", LABEL_WORDS).join(" ").trim(),
    asSentence(before.replace(/\beither $/i, "") + option + after),
  ]);
  const ask = `In ${context}, which is meant: ${named.slice(0, -1).join(", ")} or ${named.at(-1)}?`;
  return toLead({ key: keyOf("either", options.join(" ")), type, open: OPEN[kind], ask, readings });
}

export function alternativeSigns(sentences: string[]): Signs {
  const choices = sentences
    .flatMap((sentence) => (/ or /i.test(sentence) ? [...choicesIn(sentence)] : []))
    .filter(({ kind }) => kind !== "listing")
    .slice(0, MAX_CHOICES);
  const has = (...kinds: Kind[]): number => Number(choices.some(({ kind }) => kinds.includes(kind)));
  return {
    measures: {
      orRivals: has("rivals"),
      orSiblings: has("rivals", "numbers", "siblings"),
      orChoices: scaled(choices.length, 3),
    },
    leads: choices.map(leadFor),
  };
}
