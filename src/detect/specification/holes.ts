// Sentences that break off, or from whose middle something has gone.
import { keyOf, type Lead, quotedAround, type Signs, toLead } from "./lead.ts";
import { firstMatch } from "./sentences.ts";

/** Lower case only, since a capital such as A is a symbol. */
const BREAKS_OFF =
  /\b(?:the|an|and|or|but|if|where|whose|which|when|than|such that|from|into|without|at|modulo|its|their|every|(?<!in )between|(?:that|which) (?:is|are)|(?:should|must|will) be|returns?|(?:is|are) (?:below|above)|(?:number|sum|list|product|length|count|consists?|consisting|multiple) of|(?:equal|according|up|is|has|have|need) to|(?:sorted|divided|divisible|separated|multiplied) by|(?:starts?|ends?|it|them) with|(?:returns?|find) the (?:closest|nearest|largest|smallest)|the given)[.,]?$/;
const HOLE =
  /\b(?:(?:the|an) (?:the|of|in|to|is|are|and|that|from|with|by|for|if|which)|(?:[Rr]eturns?|[Ff]ind|[Pp]rint|of) of|(?:of|from|with|by|than|between) (?:and|is|are)|(?:is|are|and|has|have|with) than|(?:is|are) (?:or equal|to the number))\b(?![-'])|\b(?:is|are|the|of|than|modulo|least|most|exactly|equals|be) ?, (?:and|then|or|print|return|of)\b|\b(?:the|modulo|an|least|most|exactly|than) ?[,;)]|[^<>=!\s] ?[=≤≥] ?(?:[,;]|\.?$)|\( \)(?= [a-z])|,,|, ?\.$/;
const OPEN = { breaksOff: 0.9, hole: 0.8 };

function leadFor(found: RegExpExecArray, open: number, ask: (words: string) => string): Lead {
  const [from, to] = [found.index, found.index + found[0].length];
  const words = quotedAround(found.input, from, to, to === found.input.length ? 7 : 4);
  return toLead({
    key: keyOf("wording", words.split(" ").slice(-4).join(" ")),
    type: /\bmodulo\b/.test(found[0]) ? "units" : "behavior",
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
      leadFor(hole, OPEN.hole, (words) => `What exactly does ${words} mean, as a word or value seems to be missing?`),
    );
  return { measures: { breaksOff: Number(brokenOff !== null), hole: Number(hole !== null) }, leads };
}
