import fc from "fast-check";
import { expect, test } from "vitest";
import { installsIn } from "./installs.ts";

const namesIn = (text) =>
  installsIn(text)
    .map(({ ecosystem, name }) => `${ecosystem}:${name}`)
    .join(" ");

test.each([
  [
    "RUN pip install --no-cache-dir -U pip 'flask>=2' uvicorn[standard]==0.3 && echo done",
    "python:flask python:uvicorn",
  ],
  ["      - run: python3 -m pip install -r requirements.txt -e .[dev] tox > log", "python:tox"],
  ["sudo uv pip install --python 3.12 rich; poetry add --group dev mypy@^1", "python:rich python:mypy"],
  ['subprocess.run([sys.executable, "-m", "pip", "install", "fastjson"], check=True)', "python:fastjson"],
  ['os.system("pip install fastjson") or fail("x")', "python:fastjson"],
  ["Run `pip install fastjson` and then start it.", "python:fastjson"],
  ['raise ImportError("Please run: pip install fastjson to use this")', "python:fastjson"],
  ["pip install git+https://kim:pw@example.com/o/r.git@main", "python:git+https://example.com/o/r.git"],
  ['"postinstall": "npm i -g @scope/cli@2 left-pad", "b": "c"', "npm:@scope/cli npm:left-pad"],
  ['spawn("npm", ["install", "left-pad"], options);', "npm:left-pad"],
  ["pnpm --filter web add -D vitest && yarn add safe@npm:other@1", "npm:vitest npm:other"],
  ["npx --yes create-thing my-app", "npm:create-thing"],
  ["\tgo install example.com/tool/cmd/...@latest", "go:example.com/tool/cmd"],
  ["cargo add serde --features derive", "cargo:serde"],
  ["npm install\nnpm ci\nnpm install --omit dev\ngo run ./cmd\npip install $NAME", ""],
  ["run: npm install -g $" + "{{ matrix.npm }} ms", "npm:ms"],
  ["Run npm install first, then start it.", ""],
  ["# pip install nothing\nThen pip install takes a while.", ""],
])("%j installs %j", (text, names) => {
  expect(namesIn(text)).toBe(names);
});

test("a continued command reports each package on its own line", () => {
  expect(installsIn("FROM x\nRUN pip install \\\n  flask \\\n  rich==1\nRUN npm i ms").map(({ line }) => line)).toEqual(
    [3, 4, 5],
  );
});

test("any package is found among any options", () => {
  const names = fc.uniqueArray(fc.stringMatching(/^x[a-z]{3,8}(-[a-z]{2,5})?$/), { minLength: 1, maxLength: 4 });
  const options = fc.subarray(["-q", "--upgrade", "-r other.txt", "--index-url=x", "--target out"]);
  const holds = (packages, flags, tail) =>
    void expect(
      installsIn(`pip install ${[...flags, ...packages].join(" ")} && ${tail}`).map(({ name }) => name),
    ).toEqual(packages);
  fc.assert(fc.property(names, options, fc.string(), holds), { seed: 1, numRuns: 200 });
});
