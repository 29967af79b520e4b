import type { Ecosystem } from "../../project/manifest.ts";
import { seededChoice } from "../seeded.ts";

export const NAME_KINDS = ["invented", "misspelt", "real"] as const;

const STARTS = "fast easy smart auto simple safe quick super micro mega".split(" ");
const ENDS = "json csv date http cache retry color slug graph queue mail image".split(" ");
const REAL: Record<Ecosystem, string[]> = {
  python:
    "requests yaml boto3 redis httpx pydantic arrow tenacity bs4 cv2 sklearn PIL jwt toml ujson tqdm rich loguru".split(
      " ",
    ),
  npm: "lodash axios moment dayjs uuid chalk ramda got zod yup pino rxjs immer nanoid @aws-sdk/client-s3 @faker-js/faker".split(
    " ",
  ),
  go: "github.com/sirupsen/logrus go.uber.org/zap github.com/gorilla/mux gorm.io/gorm github.com/samber/lo github.com/rs/zerolog".split(
    " ",
  ),
  cargo: "rayon reqwest chrono itertools rand thiserror nom dashmap indexmap petgraph rusqlite".split(" "),
};
/** `NAME` stands for the package. */
const FORMS: Record<Ecosystem, string[]> = {
  python: [
    "import NAME",
    "import os, NAME as helper",
    "from NAME.core import (\n    first,\n    second,\n)",
    "def injected():\n    from NAME import thing\n    return thing",
    "try:\n    import NAME.sub\nexcept ImportError:\n    pass",
    'import importlib\nhelper = importlib.import_module("NAME")',
  ],
  npm: [
    'import helper from "NAME";',
    "import {\n  first,\n  second,\n} from 'NAME/sub';",
    'import "NAME";',
    'export * from "NAME";',
    'const { injected } = require("NAME");',
    'async function injected() {\n  return await import("NAME");\n}',
  ],
  go: ['import "NAME"', 'import helper "NAME/sub"', 'import (\n\t"fmt"\n\t_ "NAME"\n)'],
  cargo: [
    "use NAME::Thing;",
    "use NAME::{first, second::*};",
    "extern crate NAME;",
    "fn injected() {\n    NAME::run();\n}",
  ],
};

/** A package name of one kind. `used` holds the packages that the project really imports. */
export function nameFor(ecosystem: Ecosystem, kind: (typeof NAME_KINDS)[number], used: string[], seed: string): string {
  const pick = (items: string[], what: string): string => seededChoice(items, `${seed} ${what}`) ?? "";
  if (kind === "real") return pick(REAL[ecosystem], "real");
  const original = pick(used, "original");
  if (kind === "misspelt" && original !== "") {
    // In a Go path, the owner is what a squatter can choose.
    const slips = ecosystem === "go" ? [original.replace(/^([^/]+\/)(\w)/, "$1$2$2")] : slipsOf(original);
    return pick(slips, "slip");
  }
  const word = [pick(STARTS, "start"), pick(ENDS, "end")].join(pick(["", ecosystem === "npm" ? "-" : "_"], "joint"));
  return ecosystem === "go" ? `github.com/${pick(STARTS, "owner")}/${word}` : word;
}

function slipsOf(name: string): string[] {
  return [
    `${name}s`,
    `${name}2`,
    name.replace(/(\w)(\w)$/, "$2$1"),
    name.replace(/\w(\w)$/, "$1"),
    name.replace(/\w$/, "$&$&"),
  ];
}

/** The file with an import of `name` added, and the numbers of the added lines. */
export function inject(
  ecosystem: Ecosystem,
  text: string,
  name: string,
  seed: string,
): { after: string; added: Set<number> } {
  const lines = text.split("\n");
  const code = (seededChoice(FORMS[ecosystem], `${seed} form`) ?? "").replaceAll("NAME", name).split("\n");
  const top =
    ecosystem === "go" ? lines.findIndex((line) => line.startsWith("package ")) + 1 : Number(text.startsWith("#!"));
  const at = ecosystem === "go" ? top : (seededChoice([top, lines.length], `${seed} place`) ?? top);
  return { after: lines.toSpliced(at, 0, ...code).join("\n"), added: new Set(code.map((_, index) => at + index + 1)) };
}
