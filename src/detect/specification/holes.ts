// Sentences that break off, or from whose middle something has gone.
import { type Draft, keyOf, type Lead, QUOTED_WORDS, quotedAround, type Signs, toLead } from "./lead.ts";
import { firstMatch } from "./sentences.ts";

/** Lower case only, since a capital such as A is a symbol. */
const BREAKS_OFF =
  /\b(?:the|an|and|or|but|if|where|whose|which|when|than|such that|(?<!\b(?:it|he|she|they|you|we) \w{1,20} )(?:from|into|at)|without|modulo|its|their|every|(?<!in )between|(?:that|which) (?:is|are)|(?:should|must|will) be|returns?|(?:is|are) (?:below|above)|(?:number|sum|list|product|length|count|consists?|consisting|multiple) of|(?:equal|according|up|is|has|have|need) to|(?:sorted|divided|divisible|separated|multiplied) by|(?:starts?|ends?|it|them) with|(?:returns?|find) the (?:closest|nearest|largest|smallest)|the given)[.,]?$/;
const HOLE =
  /\b(?:(?:the|an) (?:the|of|in|to|is|are|and|that|from|with|by|for|if|which)|(?:[Rr]eturns?|[Ff]ind|[Pp]rint|of) of|(?:of|from|with|by|than|between) (?:and|is|are)|(?:is|are|and|has|have|with) than|(?:is|are) (?:or equal|to the number))\b(?![-'])|\b(?:is|are|the|of|than|modulo|least|most|exactly|equals|be) ?, (?:and|then|or|print|return|of)\b|\b(?:the|modulo|an|least|most|exactly|than) ?[,;)]|[^<>=!\s] ?[=≤≥] ?(?:[,;]|\.?$)|\( \)(?= [a-z])|,,|, ?\.$/;
/** A condition that names symbols and says nothing of them, as in "such that A_i". */
const EMPTY_CONDITION =
  /\b(?:such that|only if|[Ii]f|satisfying|as long as) ((?:[A-Za-z](?![A-Za-z])|[\d_[\](){}+ ]|,(?! [a-z]{2})|\b(?:and|or)\b){1,40})(?=\.?$|, (?:then|print|the)\b)/;
const OPEN = { breaksOff: 0.9, hole: 0.8 };
const MODULUS: Omit<Draft, "open"> = {
  key: "spec.modulus",
  type: "units",
  ask: "Which modulus should be used where the answer is taken modulo some number?",
  readings: [
    ["Modulo 998244353", "The answer is given modulo 998244353."],
    ["Modulo 10^9 + 7", "The answer is given modulo 1000000007."],
  ],
};

function leadFor(found: RegExpExecArray, open: number, ask: (words: string) => string): Lead {
  const [from, to] = [found.index, found.index + found[0].length];
  const room = Math.max(0, QUOTED_WORDS - found[0].split(" ").length);
  const after = to >= found.input.length - 1 ? 0 : room >> 1;
  const words = quotedAround(found.input, from, to, room - after, after);
  if (/\bmodulo\b/.test(found[0])) return toLead({ ...MODULUS, open });
  return toLead({
    key: keyOf("wording", words.split(" ").slice(-4).join(" ")),
    type: "behavior",
    open,
    ask: ask(words),
    readings: [
      ["The usual rule", `What is missing from ${words} is the rule that is usual for such a task.`],
      ["Nothing is missing", `Nothing is missing from ${words}, and no further condition applies.`],
    ],
  });
}

export function holeSigns(sentences: string[]): Signs {
  const brokenOff = firstMatch(BREAKS_OFF, sentences);
  const hole = firstMatch(HOLE, sentences);
  const leads: Lead[] = [];
  if (brokenOff)
    leads.push(
      leadFor(brokenOff, OPEN.breaksOff, (words) => `What exact condition or value should complete ${words}?`),
    );
  if (hole)
    leads.push(
      leadFor(hole, OPEN.hole, (words) => `What word or value is missing from ${words}, and what does it mean?`),
    );
  const condition = firstMatch(EMPTY_CONDITION, sentences);
  if (condition)
    leads.push(leadFor(condition, OPEN.hole, (words) => `In ${words}, what is the exact condition that must hold?`));
  return { measures: { breaksOff: Number(brokenOff !== null), hole: Number(Boolean(hole ?? condition)) }, leads };
}
