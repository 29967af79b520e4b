import { lineAt } from "../repo/excerpt.ts";
import { broken } from "./formats.ts";
import type { Contents, Dependency, TextFile } from "./manifest.ts";

const VERSION = String.raw`(?:===?|[~!<>]=|[<>])\s*[\w.*+!\${}-]+`;
const REQUIREMENT = new RegExp(
  String.raw`^([A-Za-z\d][\w.-]*)\s*(?:\[[^\]]*\])?\s*(?:@\s*(\S+)|\(?\s*${VERSION}(?:\s*,\s*${VERSION})*\s*,?\s*\)?)?\s*(?:;.*|\s--.*)?$`,
);
const URL_START = /^(?:\w+\+)?[a-z]+:\/\/|^git(\+\w+)?@/i;
const LOCAL = /^(\.|\/|file:|[A-Za-z]:[\\/]|\$)|^[\w.-]+[\\/]|^\S+\.(whl|zip|tar\.gz)$/;
const INCLUDE = /^(?:-r|--requirement)[\s=]*(\S.*)$/;
const INDEX = /^(?:-i|-f|--index-url|--extra-index-url|--find-links)[\s=]*(\S+)/;

/** One requirement as pip reads it. Empty for a local path, and null for what is no requirement. */
export function parseRequirement(written: string): Dependency[] | null {
  const text = written.trim();
  if (URL_START.test(text) && !text.startsWith("file:")) {
    const name = /[#&]egg=([\w.-]+)/.exec(text)?.[1] ?? /\/([\w.-]+?)(\.git|-\d[^/]*)?([@#].*)?$/.exec(text)?.[1];
    return [{ name: name ?? text, source: originOf(text) }];
  }
  if (LOCAL.test(text)) return [];
  const [, name, url] = REQUIREMENT.exec(text) ?? [];
  if (name === undefined) return null;
  return [url === undefined ? { name } : { name, source: originOf(url) }];
}

/** A URL without its password and revision, which change without the package changing. */
export function originOf(url: string): string {
  return url.replace(/\/\/[^/@]*@/, "//").replace(/#.*|(?<=\/[^/@]+)@[^/]*$/g, "");
}

/** An index that packages come from counts as a dependency, since it decides what each name means. */
export function indexAt(url: string): Dependency[] {
  return URL_START.test(url) ? [{ name: originOf(url), source: "index" }] : [];
}

export function readRequirements({ path, text }: TextFile): Contents {
  // Among the documentation, a file of this name may be about what the product must do.
  const filled = text.split("\n").filter((each) => /^\s*[^\s#]/.test(each));
  const isProse =
    filled.filter((each) => /(\p{L}+ ){3}\p{L}/u.test(each.replace(/[#;].*/, ""))).length * 2 > filled.length;
  if (isProse && /(^|\/)(docs?|specs?)\//i.test(path)) return { dependencies: [] };
  const dependencies: Dependency[] = [];
  const includes: string[] = [];
  let line = 1;
  for (const joined of text.split(/(?<!\\)\n/)) {
    const content = joined
      .replaceAll("\\\n", " ")
      .replace(/(^|\s)#.*/, "")
      .replace(/^\s*(-e|--editable)[\s=]+/, "")
      .trim();
    const include = INCLUDE.exec(content)?.[1];
    if (include !== undefined) includes.push(include.replace(/^["']|["']$/g, "").replaceAll("\\", "/"));
    else if (content.startsWith("-")) dependencies.push(...indexAt(INDEX.exec(content)?.[1] ?? ""));
    else if (content !== "") {
      const found = parseRequirement(content);
      if (!found) throw broken(path, line, `${JSON.stringify(content.slice(0, 80))} is not a requirement`);
      dependencies.push(...found);
    }
    line += joined.split("\n").length;
  }
  return { dependencies, includes };
}

/** What a single script declares in its `# /// script` block, each with its line. */
export function scriptDependencies(text: string): (Dependency & { line: number })[] {
  const lines = text.includes("# /// script") ? text.split("\n") : [];
  const start = lines.indexOf("# /// script");
  const block = start < 0 ? "" : lines.slice(start, lines.indexOf("# ///", start)).join("\n");
  const list = /^# dependencies\s*=\s*\[(?:"[^"]*"|[^\]"])*/m.exec(block);
  return [...(list?.[0].matchAll(/"([^"]*)"|'([^']*)'/g) ?? [])].flatMap(({ 1: double, 2: single = "", index }) =>
    (parseRequirement(double ?? single) ?? []).map((each) => ({
      ...each,
      line: start + lineAt(block, (list?.index ?? 0) + index),
    })),
  );
}
