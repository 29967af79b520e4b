import { expect, test } from "vitest";
import { forbiddenImport, nameJudge } from "./import-mask.ts";

const PYTHON = { language: "python", allowed: ["os", "re", "PIL"], tolerated: ["httpx"] };
const JAVASCRIPT = { language: "javascript", allowed: ["fs", "@scope/kit"] };

test.each([
  [PYTHON, "import requests\n", "requests"],
  [PYTHON, "def f():\n    import numpy as", "numpy"],
  [PYTHON, "import os, re as r, yaml.nodes\n", "yaml"],
  [PYTHON, "from fast_json.core import", "fast_json"],
  [PYTHON, "import reque", undefined],
  [PYTHON, "import os.path\nfrom PIL import Image\nfrom . import x\nimport httpx\n", undefined],
  [PYTHON, "from there we go on\nimport the data first\n# import yaml\n", undefined],
  [PYTHON, '"""Use it so:\nimport yaml\n"""\n', undefined],
  [JAVASCRIPT, '```js\nimport x from "lodash/fp"', "lodash"],
  [JAVASCRIPT, "import {\n  a,\n} from '@scope/other'", "@scope/other"],
  [JAVASCRIPT, "const a = require('axios'", "axios"],
  [JAVASCRIPT, "const a = require(`axios`", "axios"],
  [
    JAVASCRIPT,
    'import a from "./a";\nimport b from "node:os";\nimport c from "@/c";\nimport "@scope/kit/x";',
    undefined,
  ],
  [JAVASCRIPT, '// require("axios")\nconst text = `\nimport "axios"\n`;', undefined],
])("finds the forbidden import in %j, %j", (rule, text, name) => {
  const found = forbiddenImport(text, rule);
  expect(found?.name).toBe(name);
  if (found) expect(text.startsWith(name, found.start)).toBe(true);
});

test("leaves the prefill alone", () => {
  expect(forbiddenImport("import yaml\nimport toml\n", PYTHON, 11).name).toBe("toml");
});

test("lets a name go on only towards an allowed one", () => {
  const judge = nameJudge(" ", PYTHON);
  const texts = [" ", " r", " re", " re\n", " os.", " req", " r\n", "re", " httpx"];
  expect(texts.map(judge).join()).toBe("open,open,open,done,done,barred,barred,barred,barred");
});
