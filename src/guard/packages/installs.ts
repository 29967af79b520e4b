import type { Ecosystem } from "../../project/manifest.ts";
import { npmNameOf } from "../../project/npm.ts";
import { originOf, parseRequirement, scriptDependencies } from "../../project/requirements.ts";

export interface Install {
  ecosystem: Ecosystem;
  name: string;
  /** The name is a command's, which a package of another name may provide. */
  isCommand: boolean;
  line: number;
}

const OPTIONS = String.raw`(?: +--?[\w=./-]+(?: [\w.@/-]+)??)*`;
const INSTALLERS: [Ecosystem, isCommand: boolean, string][] = [
  [
    "python",
    false,
    String.raw`(?:pip[\d.]*|uv pip|uv tool|pipx|pipenv)${OPTIONS} +install|(?:uv|poetry|pdm|rye)${OPTIONS} +add`,
  ],
  ["python", true, "uvx|pipx run|uv tool run"],
  [
    "npm",
    false,
    String.raw`(?:npm|pnpm|bun)${OPTIONS} +(?:install|i|add)|yarn${OPTIONS}(?: global| workspace \S+)? +add`,
  ],
  ["npm", true, "npx|bunx|(?:pnpm|yarn) dlx|npm exec"],
  ["go", false, "go +(?:get|install)"],
  ["go", true, "go +run"],
  ["cargo", false, String.raw`cargo(?: \+\S+)? +(?:add|b?install)`],
];
/** Where a command can start. In running prose it is only being talked about. */
const COMMAND_START =
  /(?:^|["'`;&|($>:=!%@{/\\[-]|\b(?:RUN|sudo|then|do|else|exec|time|[Rr]un|\w+=\S+)| -\w|["']-m)\s*$/;
const TAKES_A_VALUE =
  /^(-[rcetfiCFGw]|--(requirement|constraint|editable|target|prefix|root|src|index|index-url|extra-index-url|find-links|python|python-version|platform|no-binary|only-binary|trusted-host|cache-dir|upgrade-strategy|config-settings|timeout|retries|proxy|group|extra|extras|optional|source|registry|tag|workspace|filter|omit|include|loglevel|cwd|features|version|vers|path|branch|rev|bin|profile|rename|manifest-path))$/;
const PROSE = /^(to|and|or|for|if|in|with|first|then|before|from|the|a|it|this|is|will|as|on|failed|fails)$/i;
const NEVER_NEW = ["pip", "setuptools", "wheel", "npm"];
const ARGUMENT_LIST = /["'][^\s"']+["'](?:,\s*\[?["'][^\s"']+["'])+/g;
const LONGEST_COMMAND = 10_000;
const PATTERNS = INSTALLERS.map(([ecosystem, isCommand, words]) => ({
  ecosystem,
  isCommand,
  pattern: new RegExp(`(?<![\\w.-])(?:${words})(?=\\s)`, "g"),
}));

/** The packages that the commands in a text would fetch: in scripts, Dockerfiles, workflows, pages and programs. */
export function installsIn(text: string): Install[] {
  const found = scriptDependencies(text).map(
    ({ name, line }): Install => ({ ecosystem: "python", name, isCommand: false, line }),
  );
  let line = 1;
  for (const command of text.split(/(?<!\\)\n/)) {
    const rows = command.split("\n");
    const mayInstall = /\b(install|add|i|get|run|exec|dlx|[nb]\w+x|uvx|binstall)\b/.test(command);
    if (mayInstall && !/^\s*(#|\/\/|\*\s|\/\*)/.test(command)) {
      for (const install of installsOn(command.slice(0, LONGEST_COMMAND))) {
        const row = rows.findLastIndex((each) => each.split(/[^\w@./-]+|(?<=\w)@/).includes(install.name));
        found.push({ ...install, line: line + Math.max(row, 0) });
      }
    }
    line += rows.length;
  }
  return found;
}

function installsOn(written: string): Omit<Install, "line">[] {
  // A list of arguments reads as the command that it spells.
  const command = written
    .replaceAll("\\\n", " ")
    .replace(/\{\{[^{}]*\}\}/g, "{}")
    .replace(ARGUMENT_LIST, (list) => list.replace(/["'],\s*\[?["']/g, " "));
  return PATTERNS.flatMap(({ ecosystem, isCommand, pattern }) =>
    [...command.matchAll(pattern)].flatMap(({ 0: head, index }) => {
      const lead = command.slice(Math.max(0, index - 200), index);
      if (!COMMAND_START.test(lead)) return [];
      const names = argumentsOf(command.slice(index + head.length), isCommand).flatMap((word) =>
        nameIn(ecosystem, word),
      );
      return names.filter((name) => !NEVER_NEW.includes(name)).map((name) => ({ ecosystem, name, isCommand }));
    }),
  );
}

function argumentsOf(rest: string, firstOnly: boolean): string[] {
  const words: string[] = [];
  let skips = false;
  // A quotation mark that does not start a word closes the string that holds the command.
  for (const [, quoted, bare = "", closer] of rest.matchAll(
    /(?:\\?["']([^\s"'][^"']*?)\\?["']|([^\s"'`;&|)]+))?(["'`;&|)])?\s*/g,
  )) {
    const word = quoted ?? bare;
    if (/^(#|\d?[<>])/.test(word) || PROSE.test(word.replace(/[.,:]$/, ""))) break;
    const isValue: boolean = skips && !URL.canParse(word);
    if (word !== "") skips = TAKES_A_VALUE.test(word);
    if (word !== "" && !isValue && !word.startsWith("-"))
      words.push(word.replace(/(\\n|[.,!\]])+$/, (end) => (word.includes("[") ? end : "")));
    if (closer || /\w[.,]$/.test(word) || (firstOnly && words.length > 0)) break;
  }
  return words;
}

function nameIn(ecosystem: Ecosystem, word: string): string[] {
  if (/^(\.|\/|~|file:)|[$%{*]|\.(tgz|txt)$/.test(word)) return [];
  if (/^([\w+]+:\/\/|git@|github:)/.test(word)) return [originOf(word)];
  if (ecosystem === "python")
    return (parseRequirement(word.replace(/@[\^~\d].*|@latest/, "")) ?? []).map(({ name }) => name);
  if (ecosystem === "go") return /^[\w-]+(\.[\w-]+)+\//.test(word) ? [word.replace(/@.*|\/\.\.\..*/, "")] : [];
  const name = npmNameOf(word.replace(/^.*npm:/, ""));
  return /^(@[\w.-]+\/)?\w[\w.-]*$/.test(name) ? [name] : [];
}
