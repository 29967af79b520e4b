// Each check gives the words that show a lack, "" for a lack that has no words, or undefined.
import { toWords } from "../../cues.ts";
import { firstMatch, LIST_MARK } from "../sentences.ts";
import type { Statement } from "./find.ts";

const GOAL =
  /\b(?:find|determine|compute|calculate|print|return|output|count|report|list|answer|how many|what is)\b.*/i;
const COMMAND =
  /(?<=^|, |so )(?:find|determine|compute|calculate|print|output|return|count|list|how many|what is)\b.*/i;
const BEST =
  /\b(?:minim|maxim|smallest|largest|shortest|longest|fewest|greatest|highest|lowest|earliest|cheapest|optimal|best|expected|probability|as (?:few|many|small|large))/i;
const FREE_CHOICE =
  /\b(?:(?:you|he|she) (?:can|may|wants? to)|choose|select|pick|split|any number of times|at most \w+ (?:times|operations)|required|needed|paths?|possible)\b/i;
const AMOUNT =
  /\b(?:find|determine|compute|calculate|print|return|output|what is) the (?:possible |total )*(?:number of (?:operations|moves|steps|times|\w+ (?:required|needed|that must))|sum|cost|price|length|weight|score|value|time|amount|distance|size)\b.*/i;
const BARE_RESULT = /^(?:print|output|return) (?:the |your )?(?:results?|output|values?|them|it|accordingly)\.?$/i;
const BARE_ANSWER = /^(?:print|output|return) (?:the |your )?(?:results?|answers?)\.?$/i;
const MANY_ANSWERS = /\b(?:each (?:query|test case|[ijk] ?=)|queries|test cases)\b/i;
const MANY_VALUES = /^(?:print|output) (?:all |them\b|the (?:\w+ )?[a-z]{2,20}[^su\W]s(?:\.|$| (?:of|that|for|in)\b))/i;
const SEVERAL_PARTS =
  /\b(?:[Ff]ind|[Dd]etermine|[Cc]ompute|[Pp]rint|[Rr]eport) (?:(?!\b(?:of|between|that|if|when|whose)\b)[^.]){1,60} and (?:the|its|their|how) [^.]{1,40}|\b[Ff]or (?:each|every) [^.]{1,50}, (?:find|determine|compute|count|report) [^.]{1,40}/;
const LAYOUT = /\b(?:lines?|spaces?|separated|format|array|list|newlines?)\b/i;
const ANNOUNCES = /\b(?:following \w+(?: \w+)?|as follows|the following|below)[:.]?$/;
const COUNTED_LIST =
  /\b(?:following )?(both|two|three|four|five)(?: of the following| following)?(?: two)? (?:conditions|operations|types|kinds|ways|actions|rules|steps)\b/;
const COUNTS: Record<string, number> = { both: 2, two: 2, three: 3, four: 4, five: 5 };
const EXACT_WORD = /\b(?:print|output|return)s? (?:["']|-?\d|[A-Z]|true|false)/i;

export const goalOf = ({ sections: { task } }: Statement): string | undefined => firstMatch(COMMAND, task)?.[0];
const stemsOf = (text: string): string[] => toWords(text).match(/\b[a-z]{5}/g) ?? [];

/** An amount is asked for that depends on a free choice, and nothing says which choice. */
export function aimlessAmount({ sentences, text }: Statement): string | undefined {
  const goals = sentences.filter(
    (sentence) => GOAL.test(sentence) || /\b(?:wants?|goal|m(?:in|ax)imi[sz]e)/.test(sentence),
  );
  const isAimed = goals.some((goal) => BEST.test(goal) || /\bmodulo\b|\b(?:over|of) (?:all|every)\b/.test(goal));
  return isAimed || !FREE_CHOICE.test(text) ? undefined : firstMatch(AMOUNT, sentences)?.[0];
}

export function announcesNothing({ sections: { task, output } }: Statement): string | undefined {
  return [task, output]
    .map((lines) => lines.at(-1) ?? "")
    .find((last) => last.endsWith(":") || (ANNOUNCES.test(last) && !/\bformat\.$/.test(last)));
}

/** The output gives the word for one outcome, and none for the other. */
export function oneOutcome({ sections: { output, task } }: Statement): string | undefined {
  const said = output.length > 0 ? output : task.slice(-1);
  const all = said.join(" ");
  const isLone =
    (all.match(/\bif\b/gi) ?? []).length === 1 &&
    !/\b(?:otherwise|else|instead|or|even if|any|multiple|considered|accepted)\b/i.test(all);
  return isLone && said.length === 1 && EXACT_WORD.test(all) ? all : undefined;
}

export function outputDrifts(statement: Statement): string | undefined {
  const output = statement.sections.output.join(" ");
  const asked = new Set(stemsOf(statement.sections.task.join(" ")));
  const echoes = stemsOf(output).some((stem) => asked.has(stem) && stem !== "print");
  return output !== "" && !echoes && !/\b(?:answers?|if|order)\b/i.test(output) && !LAYOUT.test(output)
    ? output
    : undefined;
}

/** A list has fewer items than the sentence above it announces. */
export function shortList({ taskLines }: Statement): string | undefined {
  const marks = taskLines.map((line) => Number(LIST_MARK.test(line)));
  for (const [at, line] of taskLines.entries()) {
    const [words, count = ""] = COUNTED_LIST.exec(line) ?? [];
    if (!words || !marks[at + 1]) continue;
    const items = marks.slice(at + 1).filter(Boolean).length;
    return items < (COUNTS[count] ?? 0) ? words : undefined;
  }
  return undefined;
}

export function linesWithoutContent({ sections: { output } }: Statement): string | undefined {
  return output.length === 1 ? firstMatch(/^(?:Print|Output) \S{1,8} lines\.?$/, output)?.[0] : undefined;
}

export function noGoal({ text }: Statement): string | undefined {
  return GOAL.test(text) || /\?|prints|returns/.test(text) ? undefined : "";
}

export function bareResult({ sentences }: Statement): string | undefined {
  return firstMatch(BARE_RESULT, sentences)?.[0];
}

export function answersWithoutLayout({ sections: { task, input, output } }: Statement): string | undefined {
  const said = output.join(" ");
  return said !== "" && !LAYOUT.test(said) && MANY_ANSWERS.test([...task, ...input].join(" ")) ? said : undefined;
}

export function valuesWithoutLayout({ sections: { output } }: Statement): string | undefined {
  return LAYOUT.test(output.join(" ")) ? undefined : firstMatch(MANY_VALUES, output)?.input;
}

/** The task asks for two things, or one for each of many, and the output is silent on how they are laid out. */
export function partsWithoutLayout({ sections: { task, output } }: Statement): string | undefined {
  const [said, ...more] = output;
  if (!said || more.length > 0 || LAYOUT.test(said) || /\b(?:if|order)\b/i.test(said)) return undefined;
  return firstMatch(SEVERAL_PARTS, [said, ...task.slice(-2)])?.[0];
}

export function verdictWithoutWords(statement: Statement): string | undefined {
  const goal = goalOf(statement) ?? "";
  const isVerdict =
    /^determine (?:whether|if|who|which)\b/i.test(goal) &&
    statement.sections.output.every((line) => BARE_ANSWER.test(line));
  return isVerdict && !/\b(?:yes|true|-1)\b/i.test(statement.text) ? goal : undefined;
}
