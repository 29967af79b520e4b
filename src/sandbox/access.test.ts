import { execFileSync } from "node:child_process";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { folderWith, link } from "../testing/repository.fixture.ts";
import { accessFor } from "./access.ts";
import { quote } from "./launch.ts";

afterEach(() => vi.unstubAllEnvs());

it("hides the home folder, and opens only the toolchain in it", () => {
  const home = folderWith({ ".cargo/bin/cargo": "", ".cargo/credentials.toml": "", "notes/a.txt": "" });
  const root = folderWith();
  link(root, "way-home", home);
  vi.stubEnv("HOME", home);
  vi.stubEnv("PATH", [home, join(home, "notes"), join(home, ".cargo/bin")].join(":"));
  const { hidden, readable } = accessFor(root, [home, root, join(root, "way-home")], []);
  expect(hidden).toEqual(expect.arrayContaining([home, root]));
  expect(readable.filter((path) => path.startsWith(home) || path.startsWith(root))).toEqual([join(home, ".cargo/bin")]);
});

it("quotes any word so that the shell gives it back", () => {
  const words = fc.sample(fc.string({ unit: fc.constantFrom(..."a é'\"\\$`!*?;&|<>(){}[]#~=\n\t-") }), {
    seed: 1,
    numRuns: 300,
  });
  const output = execFileSync("/bin/sh", ["-c", `printf '%s\\0' ${words.map(quote).join(" ")}`], { encoding: "utf8" });
  expect(output.split("\0").slice(0, -1)).toEqual(words);
});
