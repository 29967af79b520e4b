// Symbols, tokens and terms that a statement uses and never introduces.
import { keyOf, type Lead, quoted, type Signs, toLead } from "../lead.ts";
import { firstMatch } from "../sentences.ts";
import type { Statement } from "./find.ts";

const SYMBOL = /(?<![\w'"\\])(?:[B-HJ-Z](?![A-Za-z\d'"])|A(?=_))/g;
/** By custom these count the items, the queries and the test cases. */
const SIZE = /^[NQT]$/;
const COINED =
  /\b(good|bad|beautiful|valid|special|nice|balanced|happy|lucky|perfect|interesting|magic\w{0,2}|stable|safe|complete|similar|powerful|great)\b(?: (?!(?:and|for|from|that|the|when|with|are)\b)[a-z]{3,15})?/gi;
const QUANTITY =
  /\b(?:the (?=score|cost|beauty|power|strength|penalty)|(?:maximum|minimum|maximize|minimize)(?: possible| total| the)* (?!possible|total|the\b))([a-z]{4,15}?)s?\b(?= of\b|\.| that\b| among\b| over\b)/gi;
const PLAIN_QUANTITY =
  /^(?:number|value|length|size|amount|count|time|total|element|integer|distance|difference|area|product|index|sum|one|answer|digit|height|frequency|price|weight|profit)$/;
/** A name is given, and the sentence ends before its condition. */
const BARE_NAMING =
  /^(?!.*\b(?:if|when|that|which|whose|where|with|such)\b)(?:An? .{1,40} is (?:called|said to be|considered)|(?:We call|Call|We define|Define) (?:an?|the) \w+(?: \w+)?) (?:an? )?([a-z-]{3,20})\.$/;
const BARE_QUALITY = /^An? [a-z]{3,15}(?: [A-Za-z])? is (?:an? )?(?!given)([a-z]{4,20})\.$/;
/** Where the question puts the property that it counts, or the amount that it adds up. */
const ASKED =
  /\b(?:number of|[Cc]ount the|how many) ([a-z]{3,15}(?:ful|ed|ic|al|ous|ive|ble|y|nt)) (?!is\b|has\b)[a-z]{2,15}s\b|\bsum of the ([a-z]{3,15}[^\Ws])s of\b/g;
const PLAIN_PROPERTY =
  /^(?:different|possible|positive|negative|consecutive|adjacent|empty|total|equal|additional|required|selected|connected|ordered|unordered|binary|decimal|real|natural|element|identical|unused|completed)$/;
/** Terms of art that statements usually define, since usage varies or readers may not know them. */
const TERM_OF_ART =
  /\b(?:(?:odd|even|simple|hamiltonian|euler(?:ian)?) (?:cycle|path|tour)|inversion(?: number)?|mex|popcount|palindrom(?:e|ic)|bipartite|diameter(?= of (?:a|the) (?:tree|graph))|connected component|spanning tree|independent set|matching(?= of| in)|centroid|isomorphic|convex hull|lexicographic(?:al)?(?:ly)? (?:order|small(?:er|est)|larg(?:er|est))|(?:correct|valid|regular|balanced) (?:parenthesis|bracket) (?:sequence|string)|arithmetic (?:progression|sequence)|geometric (?:progression|sequence)|edit distance|hamming distance|anagram|cyclic shift|digit sum|perfect square|square number|leap year|xor)(?=s?\b)/gi;
/** A single letter that the task hands over, as in "an integer k". */
const HANDED = /\b(?:integers?|numbers?|strings?|and) ([b-hk-zB-HK-Z])(?=[.,]| and\b)/g;
const TOKEN =
  /(?<=\b(?:or|and|of|is|either|characters?) |, )(?:["'][^\w\s]["']|[#@*?<>^+-](?=[ ,.]))(?=[,.]| (?:or|and)\b|$)/gm;

const MAX_TERMS = 12;
const STEM = 4;

function isDefined(term: string, text: string): boolean {
  const near = "[^.\\n]{0,70}";
  const patterns = [
    `\\b(?:call(?:ed)?|defin\\w+|considered|said|say|let|denote\\w*|as the|has an?|have an?|with an?)\\b${near}\\b${term}`,
    `\\b${term}s?\\b${near}\\b(?:if|when|is|are|means?|equals?|defined)\\b`,
    `\\b${term}s? (?:of )?(?:\\d|[a-z]\\b)`,
  ];
  return new RegExp(patterns.join("|"), "i").test(text);
}

function undefinedTerm(pattern: RegExp, { sentences, text }: Statement): string | undefined {
  const uses = new Map(
    [...sentences.join("\n").matchAll(pattern)].map(([phrase, term = ""]) => [
      term.toLowerCase(),
      pattern === COINED ? phrase : term,
    ]),
  );
  return [...uses].slice(0, MAX_TERMS).find(([term]) => !PLAIN_QUANTITY.test(term) && !isDefined(term, text))?.[1];
}

/** The question names a property or an amount that nothing before it has brought up. */
function unintroduced({ sections: { task, notes } }: Statement): string | undefined {
  const prose = [...task, ...notes].join("\n");
  return [...prose.matchAll(ASKED)]
    .slice(0, MAX_TERMS)
    .map(([, property, amount]) => property ?? amount ?? "")
    .find(
      (term) =>
        !PLAIN_PROPERTY.test(term) && !PLAIN_QUANTITY.test(term) && prose.split(term.slice(0, STEM)).length === 2,
    );
}

function undefinedArt({ sentences }: Statement): string | undefined {
  const terms = sentences.join("\n").match(TERM_OF_ART) ?? [];
  const explains = (sentence: string, term: string): boolean =>
    sentence.includes(term.slice(0, 2 * STEM)) &&
    /\b(?:defin\w+|called|said|means?|denotes?|[Hh]ere|that is|i\.e|only if|is an? \w+ (?:that|which|of|in))\b|^What is|^An? [^,]{1,40} is /.test(
      sentence,
    );
  return terms.slice(0, MAX_TERMS).find((term) => !sentences.some((sentence) => explains(sentence, term)));
}

/** A character that the input may hold, and of which the task never says what it stands for. */
function unexplainedToken({ text, sentences }: Statement): string | undefined {
  const tokens = new Set(text.match(TOKEN)?.map((token) => token.replace(/^["'](.)["']$/, "$1")));
  const explaining = sentences.filter((sentence) =>
    /\b(?:if|means?|represents?|denotes?|indicates?|stands?|where|when|replace\w*)\b|[#@*?<>^+-]["']? (?:is|for|moves|marks) /i.test(
      sentence,
    ),
  );
  const mentions = (sentence: string, token: string): boolean =>
    sentence.split(" ").some((word) => word.replace(/^["'(]|["']?[,.:;)]?$/g, "") === token);
  return [...tokens].find((token) => !explaining.some((sentence) => mentions(sentence, token)));
}

/** A symbol that the task gives and never comes back to. */
function unusedSymbol({ sections: { task, notes, output } }: Statement): string | undefined {
  const prose = [...task, ...notes, ...output].join(" ");
  const given = task.filter((sentence) => /\bgiven\b/i.test(sentence)).join(" ");
  const uses = (symbol: string): number => prose.split(/[^A-Za-z']+/).filter((word) => word === symbol).length;
  return [...given.matchAll(HANDED)]
    .map(([, symbol = ""]) => symbol)
    .find((symbol) => !/n/i.test(symbol) && uses(symbol) === 1);
}

function meaningLead(phrase: string, open: number, ask: string): Lead {
  return toLead({
    key: keyOf("rubric", `meaning of ${/[a-z]/i.test(phrase) ? phrase : "character"}`),
    type: "terminology",
    open,
    ask,
    readings: [
      ["The usual meaning", `${quoted(phrase)} has the meaning that is usual in such problems.`],
      ["It does not matter", `${quoted(phrase)} puts no further condition on the answer.`],
    ],
  });
}

export function termSigns(statement: Statement): Signs {
  const { task, notes, input, output, constraints } = statement.sections;
  const symbolsOf = (...parts: string[][]): string[] => parts.flat().join("\n").match(SYMBOL) ?? [];
  const told = new Set([
    ...symbolsOf(
      task,
      notes,
      output,
      input.filter((line) => /[a-z]{3} [a-z]{2,} /.test(line)),
    ),
    ...(/\bA\b/.test(task.join(" ")) ? ["A"] : []),
  ]);
  const untold = symbolsOf(input, constraints).find((symbol) => !told.has(symbol) && !SIZE.test(symbol));
  const unused = unusedSymbol(statement);
  const term =
    firstMatch(BARE_NAMING, statement.sentences)?.[1] ??
    firstMatch(BARE_QUALITY, statement.sentences)?.[1] ??
    unintroduced(statement) ??
    undefinedTerm(COINED, statement) ??
    undefinedTerm(QUANTITY, statement);
  const art = undefinedArt(statement);
  const token = unexplainedToken(statement);
  const leads: Lead[] = [];
  if (untold)
    leads.push(
      meaningLead(
        untold,
        0.5,
        `What does ${quoted(untold)} in the input represent, and how does it affect the answer?`,
      ),
    );
  if (unused)
    leads.push(
      meaningLead(unused, 0.5, `What is the given ${quoted(unused)} used for, and which condition does it set?`),
    );
  if (term) leads.push(meaningLead(term, 0.7, `How exactly is ${quoted(term)} defined in this problem?`));
  if (art) leads.push(meaningLead(art, 0.2, `How exactly is ${quoted(art)} defined in this problem?`));
  if (token)
    leads.push(
      meaningLead(
        token,
        0.6,
        `What does the character ${token === "?" ? "question mark" : quoted(token)} in the input represent?`,
      ),
    );
  return {
    measures: {
      symbolUnexplained: Number(Boolean(untold ?? unused ?? token)),
      termUndefined: Number(Boolean(term)),
    },
    leads,
  };
}
