import { lineAt } from "../repo/excerpt.ts";
import { readTree } from "../repo/parse/grammar.ts";
import {
  broken,
  expectOneOf,
  expectShape,
  isTable,
  parseJson,
  parseToml,
  parseYaml,
  stringsIn,
  type Table,
  tableAt,
} from "./formats.ts";
import type { Contents, Dependency, TextFile } from "./manifest.ts";
import { indexAt, originOf, parseRequirement } from "./requirements.ts";

const NAMES_REQUIREMENTS = /requi|extras|deps|depend/i;

function lenient(requirements: string[]): Dependency[] {
  return requirements.flatMap((requirement) => parseRequirement(requirement) ?? []);
}

function strict({ path, text }: TextFile, requirements: string[]): Dependency[] {
  return requirements.flatMap((requirement) => {
    const found = parseRequirement(requirement);
    if (found) return found;
    const line = lineAt(text, Math.max(text.indexOf(requirement), 0));
    throw broken(path, line, `${JSON.stringify(requirement.slice(0, 80))} is not a requirement`);
  });
}

/** Poetry and Pipenv map each name to a version, or to a table that may name a URL. */
function named(table: unknown): Dependency[] {
  return Object.entries(tableAt(table))
    .filter(([name]) => name !== "python")
    .map(([name, value]) => {
      const [url] = stringsIn(["git", "url", "file"].map((key) => tableAt(value)[key]));
      return url === undefined ? { name } : { name, source: originOf(url) };
    });
}

function indexes(list: unknown): Dependency[] {
  return [list].flat().flatMap((index) => stringsIn(isTable(index) ? index.url : index).flatMap(indexAt));
}

export function readPyproject(file: TextFile): Contents {
  const toml = parseToml(file);
  const [project, tool] = [tableAt(toml, "project"), tableAt(toml, "tool")];
  const [poetry, uv] = [tableAt(tool, "poetry"), tableAt(tool, "uv")];
  expectShape(file, project, "dependencies", "list");
  expectShape(file, project, "optional-dependencies", "table");
  expectShape(file, poetry, "dependencies", "table");
  const standard = [
    project.dependencies,
    tableAt(toml, "build-system").requires,
    Object.values(tableAt(project, "optional-dependencies")),
    Object.values(tableAt(toml, "dependency-groups")),
  ];
  const ofTools = [
    uv["dev-dependencies"],
    Object.values(tableAt(tool, "pdm", "dev-dependencies")),
    Object.values(tableAt(tool, "hatch", "envs")).map((env) => [
      tableAt(env).dependencies,
      tableAt(env)["extra-dependencies"],
    ]),
  ];
  const groups = Object.values(tableAt(poetry, "group")).map((group) => tableAt(group).dependencies);
  const dynamic = tableAt(tool, "setuptools", "dynamic");
  const fromFiles = [dynamic.dependencies, ...Object.values(tableAt(dynamic, "optional-dependencies"))];
  return {
    name: stringsIn([project.name, poetry.name])[0],
    dependencies: [
      ...strict(file, stringsIn(standard)),
      ...lenient(stringsIn(ofTools)),
      ...[poetry.dependencies, poetry["dev-dependencies"], ...groups, uv.sources].flatMap(named),
      ...[poetry.source, uv.index, uv["index-url"], uv["extra-index-url"]].flatMap(indexes),
    ],
    includes: stringsIn(fromFiles.map((entry) => tableAt(entry).file)),
    entries: stringsIn([
      tableAt(tool, "pytest", "ini_options").pythonpath,
      tableAt(tool, "setuptools", "packages", "find").where,
      tableAt(tool, "setuptools", "package-dir")[""],
    ]),
  };
}

export function readPipfile(file: TextFile): Contents {
  const toml = parseToml(file);
  expectShape(file, toml, "packages", "table");
  const groups = Object.entries(toml).filter(([key]) => !["source", "requires", "scripts", "pipenv"].includes(key));
  return { dependencies: [...groups.flatMap(([, group]) => named(group)), ...indexes(toml.source)] };
}

export function readPipfileLock(file: TextFile): Contents {
  const json = parseJson(file);
  expectOneOf(file, json, ["default", "develop", "_meta"]);
  return { dependencies: Object.entries(json).flatMap(([key, group]) => (key === "_meta" ? [] : named(group))) };
}

/** uv.lock, poetry.lock, pdm.lock, pylock.toml and Cargo.lock all list tables with a name. */
export function readTomlLock(file: TextFile): Contents {
  const toml = parseToml(file);
  expectOneOf(file, toml, ["package", "packages", "version", "metadata"]);
  expectShape(file, toml, "package", "list");
  const packages = [toml.package ?? toml.packages ?? []].flat();
  const headers = [...file.text.matchAll(/^\[\[packages?\]\]/gm)];
  return {
    dependencies: packages.map((entry, index) => {
      const { name } = tableAt(entry);
      if (typeof name === "string") return { name };
      throw broken(file.path, lineAt(file.text, headers[index]?.index ?? 0), "this package has no name");
    }),
  };
}

/** setup.cfg and tox.ini. */
export function readIni(file: TextFile): Contents {
  const values: { section: string; key: string; lines: string[] }[] = [];
  let section: string | undefined;
  for (const [index, line] of file.text.split("\n").entries()) {
    if (/^\s*([#;]|$)/.test(line)) continue;
    const header = /^\[(.+)\]/.exec(line)?.[1];
    const [, key, value = ""] = /^\s*([^=:]+?)\s*[=:](.*)/.exec(line) ?? [];
    const open = values.at(-1);
    if (header !== undefined) section = header.trim().toLowerCase();
    else if (/^\s/.test(line) && open && open.section === section) open.lines.push(line);
    else if (section !== undefined && key !== undefined)
      values.push({ section, key: key.toLowerCase(), lines: [value] });
    else throw broken(file.path, index + 1, "this is neither a [section] nor a setting in one");
  }
  const lines = values
    .filter(({ section, key }) => section.endsWith("extras_require") || /^(\w+[_-]requires?|deps)$/.test(key))
    .filter(({ key }) => !key.startsWith("python"))
    .flatMap((value) => value.lines)
    .map((line) => line.replace(/\s#.*/, "").trim());
  return {
    name: values.find(({ section, key }) => section === "metadata" && key === "name")?.lines[0]?.trim(),
    // tox puts conditions before a requirement, as in `py38: mock`.
    dependencies: lenient(lines.map((line) => line.replace(/^[\w{}!,-]+:\s+(?!.*\.txt$)/, ""))),
    includes: lines.flatMap(
      (line) => /^(?:file:|-r)\s*(?:\{toxinidir\}\/)?([^{}]+)$/.exec(line)?.[1]?.split(/\s*,\s*/) ?? [],
    ),
  };
}

/** It is read, never run: the strings under names such as `install_requires`. */
export async function readSetupScript({ path, text }: TextFile): Promise<Contents> {
  const requirements = await readTree(path, text, (root) => {
    const settings = root
      .descendantsOfType(["assignment", "augmented_assignment", "keyword_argument", "pair"])
      .map(({ namedChildren: [name, ...value] }) => ({ name: name?.text ?? "", value }));
    const direct = settings.filter(({ name }) => NAMES_REQUIREMENTS.test(name) && !/python/i.test(name));
    const variables = direct
      .flatMap(({ value }) => value.flatMap((part) => part.descendantsOfType("identifier")))
      .map((node) => node.text);
    return settings
      .filter((setting) => direct.includes(setting) || variables.includes(setting.name))
      .flatMap(({ value }) => value.flatMap((part) => part.descendantsOfType("string_content")))
      .filter((string) => /^(list|tuple|set)$/.test(string.parent?.parent?.type ?? ""))
      .map((string) => string.text);
  });
  return { name: /\bname\s*=\s*["']([\w.-]+)["']/.exec(text)?.[1], dependencies: lenient(requirements ?? []) };
}

export function readCondaEnvironment(file: TextFile): Contents {
  const [environment = {} as Table] = parseYaml(file);
  const entries = [environment.dependencies ?? []].flat();
  const conda = stringsIn(entries).flatMap((entry) => /^(?:[\w-]+::)?([\w.-]+)/.exec(entry)?.[1] ?? []);
  const pip = stringsIn(entries.map((entry) => tableAt(entry).pip));
  return { dependencies: lenient([...conda, ...pip]).filter(({ name }) => name !== "python" && name !== "pip") };
}
