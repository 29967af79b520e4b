import fc from "fast-check";
import { expect, test } from "vitest";
import { formatOf, readManifest } from "./read.ts";

const read = (path, text) => readManifest({ path, text }, formatOf(path));
const namesIn = async (path, text) =>
  (await read(path, text)).dependencies.map(({ name, source }) => (source ? `${name}<${source}` : name)).join(" ");

const SOUND = [
  [
    "requirements/dev.txt",
    `# tools
-r base.txt
--extra-index-url https://kim:pw@mirror.example/simple
Django>=4.2,<5 ; python_version > "3.8"  # web
uvicorn[standard] == 0.30.* \\
    --hash=sha256:abc
-e git+https://example.com/o/tool.git@v1#egg=tool
kit @ https://example.com/kit.zip
-e .[dev]
./wheels/local.whl
`,
    "https://mirror.example/simple<index Django uvicorn tool<git+https://example.com/o/tool.git kit<https://example.com/kit.zip",
  ],
  [
    "pyproject.toml",
    `[build-system]
requires = ["hatchling"]
[project]
dependencies = ["httpx>=1"]
optional-dependencies = { yaml = ["PyYAML"] }
[dependency-groups]
dev = ["pytest", { include-group = "lint" }]
[tool.uv]
dev-dependencies = ["ruff"]
[tool.hatch.envs.default]
dependencies = ["coverage"]
[tool.poetry.dependencies]
python = "^3.9"
rich = { git = "https://example.com/rich.git" }
[tool.poetry.group.docs.dependencies]
sphinx = "*"
`,
    "httpx hatchling PyYAML pytest ruff coverage rich<https://example.com/rich.git sphinx",
  ],
  [
    "setup.cfg",
    "[options]\npython_requires = >=3.9\ninstall_requires =\n    numpy>=1  # arrays\n\n    attrs\n[options.extras_require]\nplot = matplotlib\n",
    "numpy attrs matplotlib",
  ],
  [
    "setup.py",
    'BASE = ["six>=1"]\nsetup(name="x", install_requires=BASE, keywords=["no"], extras_require={"dev": ["mock"]})',
    "six mock",
  ],
  [
    "Pipfile",
    '[packages]\nflask = "*"\n[dev-packages]\npytest = "*"\n[requires]\npython_version = "3"\n',
    "flask pytest",
  ],
  ["docs/requirements.txt", "Login\nThe system must log in users.\nIt must be quick about it.\n", ""],
  ["Pipfile.lock", '{"_meta": {"hash": {}}, "default": {"flask": {}}, "develop": {"pytest": {}}}', "flask pytest"],
  ["uv.lock", 'version = 1\n[[package]]\nname = "anyio"\n[[package]]\nname = "idna"\n', "anyio idna"],
  ["poetry.lock", '[[package]]\nname = "anyio"\n[metadata]\nlock-version = "2.0"\n', "anyio"],
  [
    "environment.yml",
    "dependencies:\n  - python=3.12\n  - pip\n  - conda-forge::numpy=1.26\n  - pip:\n      - rich\n",
    "numpy rich",
  ],
  [
    "package.json",
    '{"dependencies": {"a": "^1", "b": "npm:@x/other@2", "c": "kim/c#main"},\n"devDependencies": {"@t/d": "1"},\n"overrides": {"e": "1", "f": "npm:g@1"}}',
    "a b<@x/other c<kim/c @t/d f<g",
  ],
  [
    "package-lock.json",
    '{"lockfileVersion": 3, "packages": {"": {}, "node_modules/a": {}, "node_modules/a/node_modules/@s/b": {}}}',
    "a @s/b",
  ],
  [
    "deno.json",
    '{"imports": {"ms": "npm:ms@2", "@std/path": "jsr:@std/path@1", "own/": "./src/"}}',
    "ms @std/path<jsr:@std/path",
  ],
  ["npm-shrinkwrap.json", '{"lockfileVersion": 1, "dependencies": {"a": {"dependencies": {"b": {}}}}}', "a b"],
  [
    "pnpm-lock.yaml",
    "lockfileVersion: '9.0'\npackages:\n  '@s/a@1.0.0': {}\n  /b/1.0.0: {}\n  /c@1.0.0(d@2): {}\n",
    "@s/a b c",
  ],
  [
    "yarn.lock",
    '# yarn lockfile v1\n\n"@s/a@^1", "@s/a@^1.2":\n  version "1.2.0"\n  dependencies:\n    b "^1"\n\nb@^1:\n  version "1.0.0"\n',
    "@s/a @s/a b",
  ],
  ["web/yarn.lock", '__metadata:\n  version: 8\n\n"a@npm:^1, a@npm:^1.2":\n  version: 1.2.0\n', "a a"],
  [
    "go.mod",
    "module example.com/m\ngo 1.22\nrequire example.com/a v1.0.0\nrequire (\n\texample.com/b v0.1.0 // indirect\n)\nreplace example.com/a => example.com/fork v1.0.1\n",
    "example.com/a example.com/b example.com/a<example.com/fork",
  ],
  [
    "Cargo.toml",
    '[dependencies]\nserde = "1"\njson = { package = "serde_json" }\n[target."cfg(unix)".dev-dependencies]\nlibc = "0"\n[workspace.dependencies]\nlog = "0"\n',
    "serde json<serde_json log libc",
  ],
  ["Cargo.lock", 'version = 4\n[[package]]\nname = "itoa"\n', "itoa"],
];

test.each(SOUND)("reads %s", async (path, text, names) => {
  expect(await namesIn(path, text)).toBe(names);
});

test.each([
  ["requirements.txt", "flask\\\n ==1\nrequests = 2\n", 3],
  ["pyproject.toml", '[project]\nname = "x"\ndependencies = ["a" "b"]\n', 3],
  ["pyproject.toml", '[project]\nname = "x"\ndependencies = "a"\n', 3],
  ["pyproject.toml", '[project]\ndependencies = [\n  "a",\n  "b c",\n]\n', 4],
  ["setup.cfg", "[options]\ninstall_requires =\nnumpy\n", 3],
  ["uv.lock", 'version = 1\n[[package]]\nname = "a"\n[[package]]\nversion = "1"\n', 4],
  ["poetry.lock", "", 1],
  ["package.json", '{\n  "dependencies": {\n    "a": "1",\n  }\n}', 4],
  ["package.json", '{\n  "dependencies": ["a"]\n}', 2],
  ["package-lock.json", '{\n  "lockfileVersion": 3,\n  "packages": {\n', 3],
  ["package-lock.json", "", 1],
  ["package-lock.json", "[]", 1],
  ["pnpm-lock.yaml", "lockfileVersion: 9\npackages:\n\ta@1: {}\n", 3],
  ["pnpm-lock.yaml", "lockfileVersion: 9\n<<<<<<< HEAD\n", 2],
  ["yarn.lock", 'a@^1:\n  version "1"\nnonsense\n', 3],
  ["yarn.lock", 'a@^1:\n  version "1"\nb@^1:\n', 3],
  ["yarn.lock", 'a@^1:\n  version "1"\n  resolved "https://exa', 3],
  ["go.mod", "module m\nrequire (\n\texample.com/a v1\n", 2],
  ["go.mod", "module m\nrequire example.com/a\n", 2],
  ["Cargo.lock", '[[package]]\nname = "a\n', 2],
])("a broken %s is named with its line (%#)", async (path, text, line) => {
  await expect(read(path, text)).rejects.toMatchObject({
    code: "invalid_input",
    message: expect.stringContaining(`${path}:${line}: `),
  });
});

test("a damaged file gives names or an error with a line that it has, and nothing else", async () => {
  const damaged = fc.tuple(fc.constantFrom(...SOUND), fc.nat(400), fc.nat(20), fc.string({ maxLength: 3 }));
  const holds = async ([[path, sound], at, length, noise]) => {
    const text = sound.slice(0, at % sound.length) + noise + sound.slice((at % sound.length) + length);
    const outcome = await read(path, text).catch((error) => error);
    if (!(outcome instanceof Error))
      return void expect(outcome.dependencies.every(({ name }) => typeof name === "string")).toBe(true);
    expect(outcome).toMatchObject({ code: "invalid_input" });
    expect(Number(/:(\d+): /.exec(outcome.message)[1])).toBeLessThanOrEqual(text.split("\n").length);
  };
  await fc.assert(fc.asyncProperty(damaged, holds), { seed: 1, numRuns: 1500 });
});
