import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const confinement = { sandbox: true, signal: new AbortController().signal };

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "askfirst-eval-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function fileWith(content, name = "input") {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  return path;
}

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

export function scriptedModel(answer, name = "scripted") {
  const prompts = [];
  return {
    name,
    destination: "local",
    size: "small",
    contextTokens: 4096,
    prompts,
    async generate(prompt) {
      prompts.push(prompt);
      return { text: await answer(prompt), cutOff: false, tokens: { input: 1, output: 1, reused: 0 } };
    },
    async close() {},
  };
}

export const HALVE_TASK = `- id: halve
  type: numerical_precision
  request: "add halve(n) to sums.py: return half of n as an int"
  file: sums.py
  signature: halve(n)
  docstring: Return half of n as an int.
  files:
    sums.py: |
      def double(n):
          return n * 2
  topics: [round*, odd]
  readings:
    - answer: Round down.
      words: [down, floor]
      solution: |
        def halve(n):
            return n // 2
    - answer: Round up.
      intended: true
      words: [up, ceil*]
      solution: |
        def halve(n):
            if n < 0:
                raise ValueError(n)
            return (n + 1) // 2
  tests:
    - call: halve(4)
      returns: 2
    - call: halve(5)
      returns: 3
    - call: double(2)
      returns: 4
`;

export function problem(name, body, cases, more = {}) {
  const prompt = `def ${name}(x):\n    """Work on x."""\n`;
  const test_case = cases.map(([input, output, relation = "=="]) => ({ input, output, relation }));
  return { name: `Sample/${name}`, entry_point: name, prompt, solution: `${prompt}    ${body}\n`, test_case, ...more };
}
