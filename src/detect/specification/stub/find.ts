import { toWords } from "../../cues.ts";
import { findStated, type Stated } from "../../examples.ts";
import { findSignature } from "../../signature.ts";
import { linesOf, sentencesOf } from "../sentences.ts";
import { type Declaration, findDeclarations } from "./declarations.ts";

export interface Stub {
  language: Declaration["language"];
  name: string;
  params: string[];
  /** The annotated type of the result, or "". */
  returns: string;
  sentences: string[];
  /** The sentences as words, without the function's name. */
  words: string;
  exampleLines: string[];
  examples: Stated[];
}

const ASKS_FOR_BODY = /\b(?:implement\w*|complet\w+|finish|fill|write|solve|add|create|code|body)\b/i;
const ASKS_OTHERWISE = /\b(?:why|explain|rename|refactor|review|tests? for|Traceback)\b|@(?:abstractmethod|overload)/i;
const CODE_LINE =
  /^(?:$|import |from \S+ import |```|#|\/\/|@|class |export |type |interface |[})\];]|(?:const |let )?[\w.$]+(?:: \S+)? ?[=(])/;
const EXAMPLE_HEADING = /^(?:@|for |some |here are some )?(?:examples?|e\.g\.|usage|doctests?)(?: ?#?\d+)? ?[:.,]?$/i;
const LABELLED_EXAMPLE =
  /^(?:>>>|\.\.\. |assert\b|@example|#|(?:input|output|result)\b ?[:=] ?(?:\w+ ?=|[-\d"'[({]|true|false|none)|explanation ?:|for \w+ ?= ?\S)/i;
const OPENS_WITH_CALL = /^(?:[-*] |(?:for )?example[:,]? |e\.g\.,? )?`?[\w$]+ ?\((?:[^a-z]|\w+[,)=]|true|false)/i;
const LEADING_NAME = /^(?!(?:This|It|There|Input|Function)\b)[\w$]+(?= (?:takes|is a function)\b)/;
const ONLY_A_REMINDER = /^(?:todo|fixme|your code)\b.*$/i;
const CALL = /(?<![\w$.])[A-Za-z_$][\w$]{2,40}(?=\([-\d"'[({])/g;

function splitDoc(doc: string): { prose: string[]; exampleLines: string[] } {
  const prose: string[] = [];
  const exampleLines: string[] = [];
  let isOutput = false;
  for (const line of linesOf(doc)) {
    const isCall = OPENS_WITH_CALL.test(line) && !/^\w+ \(/.test(line.replace(/^\w+ \([-\d"'[]/, ""));
    const isExample: boolean =
      line !== "" && (isOutput || isCall || LABELLED_EXAMPLE.test(line) || !/[a-z]{2}/i.test(line));
    if (isExample) exampleLines.push(line);
    prose.push(isExample || EXAMPLE_HEADING.test(line) ? "" : line);
    isOutput = line.startsWith(">>>") && !/==|=>|➞/.test(line);
  }
  return { prose, exampleLines };
}

/** A name that is also a plain word, such as `median`, is masked only where it is used as a name. */
function masked(sentence: string, name: string): string {
  const isPlainWord = /^[a-z]+$/.test(name);
  return sentence
    .replace(LEADING_NAME, "function")
    .replace(/(?<=(function |`)?)(?<![\w$])[\w$]+(?=(\()?)/g, (word, before, after) =>
      word === name && (!isPlainWord || before || after) ? "function" : word,
    );
}

function isWanted(text: string, declarations: Declaration[], stub: Declaration, name: string): boolean {
  const between = [...declarations, { start: text.length }].map(({ start }, at) =>
    text.slice(declarations[at - 1]?.end ?? 0, start),
  );
  const lines = linesOf(between.join("\n"));
  const request = lines.filter((line) => !CODE_LINE.test(line)).join(" ");
  if (ASKS_OTHERWISE.test(lines.join(" "))) return false;
  if (request === "") return true;
  return ASKS_FOR_BODY.test(request) && (stub === declarations.at(-1) || request.includes(name));
}

/** The documented function that has no body yet, unless the words around it ask for something else. */
export function findStub(text: string): Stub | null {
  const declarations = findDeclarations(text);
  const stub = declarations.findLast(
    ({ doc, finished }) => !finished && doc !== "" && !ONLY_A_REMINDER.test(doc.trim()),
  );
  if (!stub) return null;
  const { language, header, doc } = stub;
  const signature = findSignature(header);
  const name = signature?.name ?? /([\w$]+) ?[(=<]/.exec(header)?.[1] ?? "the function";
  if (!isWanted(text, declarations, stub, name)) return null;
  const { prose, exampleLines } = splitDoc(doc);
  const sentences = sentencesOf(prose);
  // Examples often keep a name that the function had before.
  const called = doc.includes(`${name}(`) ? name : (exampleLines.join("\n").match(CALL)?.[0] ?? name);
  return {
    language,
    name,
    params: (signature?.params ?? []).filter((param) => param !== "self"),
    returns:
      /\) ?(?:->|:) ?([^:{=()]+)[:{=>; ]{0,5}$/.exec(header)?.[1]?.trim() ??
      /@returns? \{([^}]{1,40})\}/.exec(doc)?.[1] ??
      "",
    sentences,
    words: toWords(sentences.map((sentence) => masked(sentence, name).replace(/[.!?]$/, "")).join("\n")),
    exampleLines,
    examples: findStated(`${header.replace(name, () => called)}\n${doc}`, called),
  };
}
