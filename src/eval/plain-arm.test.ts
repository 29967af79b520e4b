import { expect, it } from "vitest";
import { extractCode } from "./plain-arm.ts";

const F = "def f(x):\n    return x + 1";
const fence = (code, language = "python") => `\`\`\`${language}\n${code}\n\`\`\`\n`;
const FLUSH_DOCSTRING = 'def f(x):\n    """Add one.\n\nExample:\nf(1) == 2\n"""\n    return x + 1';

it.each([
  ["prose around a block", `Sure!\n${fence(F)}That is all.`, F],
  ["a block that is never closed", `\`\`\`python\n${F}\n`, F],
  ["a fence straight after the code", `\`\`\`python\n${F}\`\`\``, F],
  ["no block", `Here it is:\n\n${F}\n\nIt adds one.`, F],
  ["an indented block", `1. Write:\n   \`\`\`py\n   def f(x):\n       return x + 1\n   \`\`\``, F],
  ["trial calls and wrong asserts", fence(`${F}\n\ny = f("a")\nprint(y)\nassert f(1) == 3`), F],
  ["a main guard", fence(`${F}\n\nif __name__ == "__main__":\n    f(input())`), F],
  ["a reply cut off in its examples", `\`\`\`python\n${F}\n\nprint(f([1, 2,`, F],
  ["a later block that shows its use", fence(F) + fence("from mine import f"), F],
  ["helpers in an earlier block", fence("import os\nN = 1") + fence(F), `import os\n\nN = 1\n\n${F}`],
  ["a decorator", fence(`@cache\n${F}`), `@cache\n${F}`],
  ["a docstring that reaches the first column", fence(FLUSH_DOCSTRING), FLUSH_DOCSTRING],
  ["a constant over several lines", fence(`N = [\n1,\n2,\n]\n${F}`), `N = [\n1,\n2,\n]\n\n${F}`],
])("finds the code despite %s", async (_name, reply, code) => {
  expect(await extractCode(reply, "f")).toBe(code);
});
