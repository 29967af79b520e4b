import type { TraceSummary } from "../../core/types.ts";
import { sieveFor, termsOf, termsOfWord } from "../index/terms.ts";
import { isCode } from "../kinds.ts";
import { framesIn, logLines } from "../trace/frames.ts";
import type { Places } from "../trace/places.ts";
import { type PlacedFrame, placeFrames } from "../trace/summary.ts";

/** What a text says about where its change goes. The title is its first line. */
export interface Clues {
  terms: Map<string, number>;
  mayMatch: RegExp;
  titleTerms: Map<string, number>;
  /** Names from code, and `Owner.name` pairs, each with how surely it is one. */
  names: Map<string, number>;
  titleNames: Set<string>;
  /** Dotted paths that may be modules. */
  modules: string[];
  /** The text is so short that all of it is meant, as a title is. */
  isBrief: boolean;
  /** The files that it names outside a trace. Each list holds what one name can mean. */
  mentions: string[][];
  titleMentions: string[][];
  frames: PlacedFrame[];
  /** The text is a trace or a test run, with few words around it. */
  isLog: boolean;
  /** Runs of words from error messages and quotations, which the code that prints them must hold. */
  phrases: string[];
}

const LONGEST_TITLE = 300;
const MAX_NAMES = 300;
const MAX_MODULES = 100;
const MAX_PHRASES = 60;
const PHRASE_WORDS = 4;
const MAX_SENTENCES_IN_A_LOG = 1;
const SENTENCE = /^\p{Lu}\p{Ll}*( [\p{L}'`,()._-]+){5}/u;
const PLAIN_TITLE = /^(?!Traceback|Run |FAIL|ERROR|thread '|Exception in|panic:)[\p{L}`]/u;
const PLAIN_WORD = 0.2;
const NAME = /[\p{L}_$][\p{L}\d_$]*(?:(?:\.|::|#)[\p{L}_$][\p{L}\d_$]*)*/gu;
const PATH = /[\p{L}\d_@.\\/:~-]+/gu;
const PAGE_NAME = /\b(readme|changelog)\b(?!\.\w)/gi;
const MESSAGE = /\w(?:Error|Exception|Warning):? (.+)|^E {3}(.+)|\b(?:panic|error|warning): (.+)|"([^"]+)"|“([^”]+)”/gi;
const COMMON_WORDS = new Set(
  `a about above after all also am an and any are as at be because been before being below but by can could did do does
  doing don for from had has have he hello here hi how however i if in into is it its just like me might more most my no
  not of on only or other our out over please same see seems she should since so some such than thank thanks that the
  their them then there these they think this those through to too under up us use used using very want was we were what
  when where which while who why will with would you your bug issue problem expected actual behavior behaviour describe
  description reproduce steps version versions example following currently instead fix fixes add make change github com
  https http www`
    .split(/\s+/)
    .flatMap(termsOfWord),
);

export function cluesIn(text: string, places: Places, trace: TraceSummary | null): Clues {
  // Issue templates explain themselves in comments.
  const said = text.replace(/<!--.{0,4000}?-->/gs, "").trim();
  const lines = logLines(said);
  const written = framesIn(lines);
  const traceRows = new Set(written.map(({ row }) => row));
  const prose = said.split(/\r\n?|\n/).filter((_, row) => !traceRows.has(row) || (row === 0 && written.length === 1));
  const sentences = lines.filter(
    (line, row) => row > 0 && SENTENCE.test(line) && !line.includes(trace?.assertion ?? "\0"),
  );
  const isLog = trace !== null && sentences.length <= MAX_SENTENCES_IN_A_LOG;
  const first = lines[0]?.slice(0, LONGEST_TITLE) ?? "";
  // A log's first line is a banner, and what failed says more.
  const title = isLog && !PLAIN_TITLE.test(first) ? `${trace.test ?? ""} ${trace.assertion ?? ""}` : first;
  const body = prose.join("\n");
  const dotted = new Set(
    (body.match(NAME) ?? []).filter((name) => /[.:]/.test(name) && !isCode(name.replace(/::.*/, ""))),
  );
  const terms = tellingTerms(said);
  return {
    terms,
    mayMatch: sieveFor(terms.keys()),
    titleTerms: tellingTerms(title),
    names: namesIn(body),
    titleNames: new Set(namesIn(title).keys()),
    modules: [...dotted].slice(0, MAX_MODULES).map((name) => name.replaceAll("::", ".")),
    mentions: mentionsIn(body, places),
    titleMentions: mentionsIn(title, places),
    frames: placeFrames(written, places),
    isLog,
    isBrief: said.length <= LONGEST_TITLE,
    phrases: phrasesIn(lines),
  };
}

function tellingTerms(text: string): Map<string, number> {
  return new Map([...termsOf(text)].filter(([term]) => !COMMON_WORDS.has(term)));
}

function namesIn(text: string): Map<string, number> {
  const names = new Map<string, number>();
  const note = (name: string, sureness: number): void => {
    if (names.has(name) || sureness === 1 || names.size < MAX_NAMES)
      names.set(name, Math.max(sureness, names.get(name) ?? 0));
  };
  for (const { 0: chain, index } of text.matchAll(NAME)) {
    const parts = chain.split(/\.|::|#/);
    const isMarked = parts.length > 1 || /[(`]/.test(text.charAt(index + chain.length));
    for (const [position, part] of parts.entries()) {
      const looksLikeCode = isMarked || /[^_]_[^_]|\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}|^_/u.test(part);
      if (looksLikeCode || !termsOfWord(part).every((term) => COMMON_WORDS.has(term)))
        note(part, looksLikeCode ? 1 : PLAIN_WORD);
      if (position > 0) note(`${parts[position - 1]}.${part}`, 1);
    }
  }
  return names;
}

function mentionsIn(text: string, places: Places): string[][] {
  const tokens = (text.replace(PAGE_NAME, "$&.md $&.rst $&.txt").match(PATH) ?? [])
    .filter((token) => token.length < LONGEST_TITLE)
    .map((token) => token.replace(/\\+/g, "/").replace(/^(\.\/|@)|(::.*|:[\d:-]*|\.)$/g, ""))
    .filter((token) => /[^./]\.\p{L}[\p{L}\d]{0,5}$|^\p{Lu}\p{Ll}+file$/u.test(token));
  return [...new Set(tokens)].map((token) => places.filesFor(token)).filter((paths) => paths.length > 0);
}

/** A message has values filled in at unknown places, so each short run of its words is looked for by itself. */
function phrasesIn(lines: string[]): string[] {
  const messages = lines.flatMap((line) => [...line.matchAll(MESSAGE)].map((match) => match.slice(1).join("")));
  const phrases = messages
    .flatMap((message) => message.match(/[\p{L}_-]+(?:,? [\p{L}_-]+)+/gu) ?? [])
    .flatMap((run) => {
      const words = run.split(" ");
      const starts = Math.max(1, words.length - PHRASE_WORDS + 1);
      const windows = Array.from({ length: starts }, (_, start) => words.slice(start, start + PHRASE_WORDS).join(" "));
      return words.length >= 3 ? windows : [];
    });
  return [...new Set(phrases)].slice(0, MAX_PHRASES);
}
