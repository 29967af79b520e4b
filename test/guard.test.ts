import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { sendJson, serve } from "../src/model/server.fixture.ts";
import { git, write } from "../src/testing/repository.fixture.ts";
import { project } from "./cli.fixture.ts";

import { diffOf } from "./guard.fixture.ts";

describe("the registry", () => {
  const yesterday = new Date(Date.now() - 25 * 3600 * 1000).toISOString();
  const PAGES = {
    "/npm/@s%2Fold": {
      name: "@s/old",
      time: { created: "2015-03-01T00:00:00Z" },
      "dist-tags": { latest: "1.0.0" },
      versions: { "1.0.0": { dist: { integrity: "sha512-x", signatures: [{}] } } },
    },
    "/npm/garbled": { hello: "world" },
    "/simple/pyyaml/": { files: [{ hashes: { sha256: "x" }, "upload-time": yesterday }] },
    "/go/example.com/!kim/kit/@latest": { Version: "v1.0.0" },
    "/crates/se/rd/serde-kit": { vers: "1.0.0", cksum: "x" },
  };
  const CHANGES = {
    "a.js": 'import "@s/old";\nimport "gone";\nimport "garbled";\nimport "locked";\n',
    "b.py": "import yaml\n",
    "c.go": 'package c\nimport "example.com/Kim/kit/sub"\n',
    "d.rs": "use serde_kit::x;\n",
  };

  async function withRegistry(isOn) {
    const server = await serve(({ url }, response) =>
      sendJson(response, url in PAGES ? 200 : url.endsWith("locked") ? 401 : 404, PAGES[url] ?? {}),
    );
    const settings = {
      REGISTRY_CHECK: String(isOn),
      NPM_REGISTRY: `${server.url}/npm`,
      PYTHON_INDEX: `${server.url}/simple/`,
      GO_PROXY: `${server.url}/go`,
      CARGO_INDEX: `${server.url}/crates`,
    };
    const env = Object.fromEntries(Object.entries(settings).map(([name, value]) => [`ASKFIRST_${name}`, value]));
    return {
      server,
      run: async (more = {}) =>
        (await project().json(["guard"], { input: diffOf({}, CHANGES), env: { ...env, ...more } })).value,
    };
  }

  test("is asked nothing unless the user turns it on", async () => {
    const { server, run } = await withRegistry(false);
    expect((await run()).findings).toHaveLength(7);
    expect(server.requests).toEqual([]);
  });

  test("gives existence, age and proofs, and says when it cannot answer", async () => {
    const { server, run } = await withRegistry(true);
    const { findings, notChecked } = await run();
    expect(
      findings.map(({ message }) => message.replace(/.*declares it\. /, "").replace(/127[\d.:]+\d/, "HOST")),
    ).toEqual([
      "The registry has it: first published 2015-03-01; with hashes and signatures.",
      "The registry has no such package.",
      "Registry: not checked (HOST: its reply is not a package's description).",
      "Registry: not checked (HOST answered 401).",
      "The registry has it: only 1 day old; with hashes; no signatures listed.",
      "The registry has it: age not checked; no hashes or signatures listed.",
      "The registry has it: age not checked; with hashes; no signatures listed.",
    ]);
    expect(notChecked).toHaveLength(2);
    expect(server.requests.every(({ method }) => method === "GET")).toBe(true);

    await server.close();
    const unanswered = await run({ ASKFIRST_CARGO_INDEX: "" });
    expect(unanswered.notChecked).toHaveLength(7);
    expect(unanswered.findings.at(-1).message).toContain("not checked (cargoIndex names no registry)");
  });

  test.each(["registryCheck: true", "npmRegistry: http://127.0.0.1:1", "scan: false"])(
    "a repository cannot set %s",
    async (line) => {
      const { code, value } = await project({ ".askfirst.yaml": line }).json(["guard"], { input: "" });
      expect([code, value.error.code]).toEqual([2, "invalid_config"]);
    },
  );
});

describe("the command", () => {
  test("checks what is staged, not the working tree, and prints SARIF", async () => {
    const { root, json, text } = project({ "my app/a.py": "import made_up\n" });
    git(root, "add", ".");
    write(root, { "my app/a.py": "", "requirements.txt": "made_up\n" });
    expect(await json(["guard", "--staged"])).toMatchObject({
      code: 1,
      value: { findings: [{ kind: "dependency", name: "made_up", path: "my app/a.py", line: 1 }] },
    });
    const { code, stdout } = await text(["guard", "--staged", "--sarif"]);
    const [{ results, tool }] = JSON.parse(stdout).runs;
    expect([code, tool.driver.rules[results[0].ruleIndex].id]).toEqual([1, results[0].ruleId]);
    expect(results[0].locations[0].physicalLocation).toMatchObject({
      artifactLocation: { uri: "my%20app/a.py" },
      region: { startLine: 1 },
    });
    expect(await json(["guard", "--staged", "--allow", "made_up"])).toEqual({
      code: 0,
      value: { findings: [], notChecked: [] },
    });
  });

  test("as a pre-commit hook, it sees what `git commit -a` stages", async () => {
    const { root, home } = project();
    git(root, "add", ".");
    git(root, "commit", "-qm", "Start");
    const command = JSON.parse(readFileSync("package.json", "utf8")).bin.askfirst;
    write(root, {
      "hooks/pre-commit": `#!/bin/sh\nexec "${process.execPath}" "${join(process.cwd(), command)}" guard --staged\n`,
      "stats.py": "import made_up\n",
    });
    git(root, "add", "--chmod=+x", "hooks");
    git(root, "checkout", "hooks");
    vi.stubEnv("ASKFIRST_HOME", home);
    expect(() => git(root, "-c", "core.hooksPath=hooks", "commit", "-am", "Change")).toThrow(
      /stats.py:1: dependency: made_up/,
    );
    vi.unstubAllEnvs();
  });

  test("a broken diff exits 2 with its line", async () => {
    const { code, value } = await project().json(["guard"], { input: "--- a/x\n+++ b/x\n@@ -1 +1,2 @@\n a\n" });
    expect([code, value.error.message]).toEqual([2, "The diff, line 3: the diff ends before this hunk does."]);
  });
});
