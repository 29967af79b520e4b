// Puts the request's own words into an entry's question.
import type { CatalogueEntry } from "./catalogue.ts";
import { type Cues, toWords } from "./cues.ts";
import type { Request } from "./request.ts";

const QUOTED_WORDS = 10;
const QUOTED_CHARACTERS = 90;
const CLAUSE_END = /[,;:!?\n]+(?:\s|$)|\.(?:\s|$)|\n/;
const NUMBER = /(?<![\w.])\d+(?:[.,]\d+)*%?(?![\w])/g;

/** A part of a user's text, safe to stand between quotation marks in one sentence. */
export function quote(text: string, around = 0): string {
  const words = text
    .replace(/[\p{C}“”?!]+/gu, " ")
    .trim()
    .split(/\s+/);
  const from = Math.max(0, Math.min(around - 3, words.length - QUOTED_WORDS));
  const kept = [...words.slice(from, from + QUOTED_WORDS).join(" ")];
  const cut = from + QUOTED_WORDS < words.length || kept.length > QUOTED_CHARACTERS;
  return `${from > 0 ? "…" : ""}${kept
    .slice(0, QUOTED_CHARACTERS)
    .join("")
    .replace(/[.,;:]+$/, "")}${cut ? "…" : ""}`;
}

/** The clause that raised the entry, and the place of the raising words in it. */
function raisingClause(entry: CatalogueEntry, { text }: Request, cues: Cues): { clause: string; at: number } {
  const clauses = text.split(CLAUSE_END).filter((clause) => /\w/.test(clause));
  for (const clause of clauses) {
    const [first] = cues.find(entry.when, toWords(clause))?.split(" ") ?? [];
    if (first)
      return {
        clause,
        at: clause
          .trim()
          .split(/\s+/)
          .findIndex((word) => toWords(word).includes(first)),
      };
  }
  return { clause: clauses.find((clause) => clause.split(" ").length > 3) ?? text, at: 0 };
}

function firstUsed(choices: string[], words: string): string | undefined {
  const padded = ` ${words} `;
  return choices.find((choice) => {
    const singular = toWords(choice).replace(/s$/, "");
    return ["", "s", "es"].some((ending) => padded.includes(` ${singular}${ending} `));
  });
}

/** The entry's question. Where no slot takes a word from the request, it quotes the clause that raised it. */
export function questionFor(entry: CatalogueEntry, request: Request, cues: Cues): string {
  const { signature, words } = request;
  const { clause, at } = raisingClause(entry, request, cues);
  const parameter = toWords(signature?.params[0] ?? "");
  const fill = (slot: string): [own: string | undefined, otherwise: string] => {
    switch (slot) {
      case "name":
        return [signature?.name, "it"];
      case "items":
        return [/^[a-z ]{3,30}[^su]s$/.test(parameter) ? parameter : undefined, "items"];
      case "people":
        return [cues.find("$people", words)?.replace(/(?<!s|people)$/, "s"), "records"];
      case "cue":
        return [cues.find(entry.when, words), "this"];
      case "number":
        return [(clause.match(NUMBER) ?? request.text.match(NUMBER))?.[0], "the number"];
      default: {
        const choices = slot.split("|");
        return [firstUsed(choices, words), choices[0] ?? ""];
      }
    }
  };
  let ownWords = false;
  const question = entry.ask.replace(/\{([^{}]+)\}/g, (_, slot: string) => {
    const [own, otherwise] = fill(slot);
    ownWords ||= own !== undefined;
    return own ?? otherwise;
  });
  if (ownWords || signature || entry.in === "issues") return question;
  return `For “${quote(clause, at)}”, ${question.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase())}`;
}
