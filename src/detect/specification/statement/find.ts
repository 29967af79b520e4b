import { toWords } from "../../cues.ts";
import { countOf } from "../../head/features.ts";
import { linesOf, sentencesOf } from "../sentences.ts";

type Section = "task" | "input" | "output" | "constraints" | "samples" | "notes";

export interface Statement {
  /** The sentences or lines of each section. One that has no heading is empty. */
  sections: Record<Section, string[]>;
  /** The task as it is laid out, with the marks of its lists. */
  taskLines: string[];
  /** The prose of the task, its notes and its output. */
  sentences: string[];
  /** All but the samples, with formulas in plain signs. */
  text: string;
  words: string;
}

const HEADING =
  /^[-#*= ]{0,8}(?:(sample|example)s?(?: (?:input|output))?|(input|output|constraint|limit|note|problem|task)s?(?: format| specification| statement)?)(?: ?#?\d{1,2})?[-*= ]{0,8}(?::\*{0,2} ?(.*))?$/i;
const SECTIONS: Record<string, Section> = {
  input: "input",
  output: "output",
  constraint: "constraints",
  limit: "constraints",
  note: "notes",
};
const SIGNS: Record<string, string> = {
  le: "≤",
  leq: "≤",
  ge: "≥",
  geq: "≥",
  ne: "≠",
  neq: "≠",
  lt: "<",
  gt: ">",
  times: "×",
  in: "∈",
  notin: "∉",
  lbrace: "{",
  rbrace: "}",
  lvert: "|",
  rvert: "|",
};

const LITERAL = /^(?:\w+ ?= ?)?(?:[-\d"'[({]|true$|false$)/i;
/** Tells a section that describes the input or the output from one that only shows it. */
const DESCRIBES = /\b(?:the|an?|of|print|output|integers?|lines?)\b|[≤<]/i;
const GIVEN =
  /\b(?:[Yy]ou(?: are|'re| will be) given|[Yy]our (?:task|program|function|solution|job|goal) (?:is|should|must|will))\b|(?:^|\. )(?:Given (?:an?|two|three|the)|There (?:are|is an?) (?:[A-Znm]\b|\w+ (?:of|with) [A-Znm]\b))/m;
const ASSIGNED =
  /\b(?:[Ww]rite|[Ii]mplement) (?:an? (?:\w+ ){0,2}(?:program|function|method|class)\b|\w+\()|\b[Yy]ou will (?:write|implement|simulate)\b/;
const COURSE =
  /\b(?:(?:exercise|assignment|homework|lab|practical|problem set|tutorial sheet|programming task) #?\d|(?:this|the|this weeks?'s) (?:\w+ )?(?:exercise|assignment|homework|lab|practical)\b|coursework)|^[#* ]{0,6}(?:exercise|assignment|homework|problem \w{1,3})[:.]/im;
const SENTENCE_END = /[\w)"]\.(?:\s|$)/g;
/** Prose this long that assigns a function reads as an exercise, even with no word about a course. */
const MANY_SENTENCES = 6;
const GOAL =
  /(?:^|[.,] )(?:return|print|output|find|determine|count|compute|calculate) (?:the|an?|all|yes|how|whether|true|it|them|one|["-])|\b(?:and|should|must|then|which|function|method) (?:prints?|returns?|outputs?)\b/im;
const CONSOLE =
  /\b(?:standard (?:input|output)|(?:first|second|next|single|one) line|test cases|reads? (?:an?|two|the|\w+) (?:\w+ )?(?:integers?|numbers?|lines?))\b/i;
const BOUND = /\d ?(?:<=|≤|\\leq?) ?[A-Za-z|]/;
const PERSONAL = /\b(?:I(?:'m|'d| want| need| have| am)|[Mm]y|[Oo]ur|[Pp]lease|[Cc]an you)\b/;
const OWN_PROJECT =
  /\b(?:repo|codebase|endpoint|(?<!connected )component|button)\b|\w\.(?:py|[jt]sx?|md|json|css|go|rs|java)\b/;
const PASTED = /Traceback \(most|^\s{0,8}at \S+ \(|\w(?:Error|Exception): |^[ \t]{2,16}return\b.*[^.\n]$/m;
const LEAST_CHARACTERS = 120;
const LEAST_PROSE_CHARACTERS = 180;
const LEAST_EVIDENCE = 3;

function plainFormulas(text: string): string {
  return text
    .replace(/\\[lcv]?dots/g, "…")
    .replace(/\\(?:text|mathrm|mathit|texttt|operatorname)\{([^{}]{0,40})\}/g, "$1")
    .replace(/\\([a-z]{2,12})/g, (_, name: string) => ` ${Object.hasOwn(SIGNS, name) ? SIGNS[name] : name} `)
    .replace(/<=/g, "≤")
    .replace(/>=/g, "≥")
    .replace(/[$`]|\\[ ,()]/g, "");
}

function splitSections(lines: string[]): Statement["sections"] {
  const sections: Statement["sections"] = { task: [], input: [], output: [], constraints: [], samples: [], notes: [] };
  let current: Section = "task";
  for (const line of lines) {
    const heading = HEADING.exec(line);
    const isSample =
      heading?.[1] !== undefined || (/put$/i.test(heading?.[2] ?? "") && LITERAL.test(heading?.[3] ?? ""));
    const named: Section = isSample ? "samples" : (SECTIONS[heading?.[2]?.toLowerCase() ?? ""] ?? "task");
    // A sample has an input and an output of its own.
    const inSample: boolean = current === "samples" && (named === "input" || named === "output");
    if (heading && !inSample) current = named;
    sections[current].push(heading ? (heading[3] ?? "") : line);
  }
  return sections;
}

function isStatement(text: string, { input, output, constraints, samples }: Statement["sections"]): boolean {
  const formal = [input, output, constraints].filter((lines) => lines.some((line) => DESCRIBES.test(line))).length;
  if (text.length < (formal >= 2 ? LEAST_CHARACTERS : LEAST_PROSE_CHARACTERS)) return false;
  if (formal < 2 && PASTED.test(text)) return false;
  const has = (pattern: RegExp): number => Number(pattern.test(text));
  const posed = 2 * Math.max(has(GIVEN), has(COURSE)) + has(ASSIGNED) + has(GOAL) + has(CONSOLE) + has(BOUND);
  const shaped =
    formal + Number(samples.length > 0) + has(ASSIGNED) * Number(countOf(SENTENCE_END, text) >= MANY_SENTENCES);
  return posed > 0 && posed + shaped - has(PERSONAL) - has(OWN_PROJECT) >= LEAST_EVIDENCE;
}

/** A problem as a contest, a practice site or a course poses it. */
export function findStatement(written: string): Statement | null {
  const lines = splitSections(linesOf(plainFormulas(written)));
  if (!isStatement(written, lines)) return null;
  const filled = (section: Section): string[] => lines[section].filter(Boolean);
  const sections = {
    task: sentencesOf(lines.task),
    notes: sentencesOf(lines.notes),
    output: sentencesOf(lines.output),
    input: filled("input"),
    constraints: filled("constraints"),
    samples: filled("samples"),
  };
  const sentences = [...sections.task, ...sections.notes, ...sections.output];
  const all = [...sections.task, ...sections.notes, ...sections.input, ...sections.output, ...sections.constraints];
  return {
    sections,
    taskLines: filled("task"),
    sentences,
    text: all.join("\n"),
    words: toWords(all.map((line) => line.replace(/[.?!]$/, "")).join("\n")),
  };
}
