import { expectShape, parseToml, stringsIn, tableAt } from "./formats.ts";
import type { Contents, Dependency, TextFile } from "./manifest.ts";

const SECTIONS = ["dependencies", "dev-dependencies", "build-dependencies", "dev_dependencies", "build_dependencies"];

export function readCargoToml(file: TextFile): Contents {
  const toml = parseToml(file);
  expectShape(file, toml, "dependencies", "table");
  const holders = [toml, toml.workspace, ...Object.values(tableAt(toml, "target"))];
  const tables = [
    ...holders.flatMap((holder) => SECTIONS.map((section) => tableAt(holder, section))),
    ...Object.values(tableAt(toml, "patch")),
  ];
  return {
    name: stringsIn([tableAt(toml, "lib").name, tableAt(toml, "package").name])[0],
    dependencies: tables
      .flatMap((table) => Object.entries(tableAt(table)))
      .map(([name, value]): Dependency => {
        const [source] = stringsIn([tableAt(value).git, tableAt(value).package]);
        return source === undefined || source === name || "path" in tableAt(value) ? { name } : { name, source };
      }),
  };
}
