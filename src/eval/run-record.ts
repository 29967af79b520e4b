import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadConfig } from "../app/config.ts";
import type { Model } from "../core/ports.ts";
import { packageFile, packageVersion } from "../package-root.ts";
import { MAX_CONTEXT_CHARACTERS } from "../patch/function/brief.ts";
import { LEAST_SHARE, MAX_FILES } from "../patch/survey.ts";
import { FILES_IN_DETAIL, SNIPPETS_A_FILE } from "../repo/search/search.ts";
import { MAX_LINES } from "../repo/search/snippets.ts";
import { WEIGHTS } from "../repo/search/weights.ts";
import type { EvalIo } from "./options.ts";

export interface ModelRecord extends Pick<Model, "name" | "size" | "contextTokens"> {
  sha256: string;
  /** A hosted model's weights cannot be seen. */
  hashOf: "file" | "name";
}

/** What a run's rows depend on, beside its tasks. `prompts`, `weights` and `catalogue` are hashes of those folders. */
export interface RunRecord {
  command: string;
  version: string;
  seed: number | null;
  model: ModelRecord | null;
  /** Those of the arms that have their own. */
  models?: Record<string, ModelRecord>;
  prompts: string;
  weights: string;
  catalogue: string;
  settings: Record<string, unknown>;
  retrieval: { weights: Record<string, number>; limits: Record<string, number> };
}

async function hashFiles(paths: string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const path of paths) for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

export async function hashFolder(folder: string): Promise<string> {
  const hash = createHash("sha256");
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    hash.update(`${await (entry.isDirectory() ? hashFolder(path) : hashFiles([path]))} ${entry.name}\n`);
  }
  return hash.digest("hex");
}

export async function recordOfModel({ name, size, contextTokens, files }: Model): Promise<ModelRecord> {
  const sha256 = files ? await hashFiles(files) : createHash("sha256").update(name).digest("hex");
  return { name, size, contextTokens, sha256, hashOf: files ? "file" : "name" };
}

export async function recordOfModels(models: Map<string, Model>): Promise<Record<string, ModelRecord>> {
  return Object.fromEntries(
    await Promise.all([...models].map(async ([arm, model]) => [arm, await recordOfModel(model)])),
  );
}

export const argsOf = ({ args }: EvalIo): string[] => args ?? process.argv.slice(2);

/** An endpoint's address may hold a key in its query. */
function quoted(word: string): string {
  const safe = word.replace(/(https?:\/\/)(?:[^/@]*@)?([^?]*).*/s, "$1$2");
  return /^[\w@%+=:,./-]+$/.test(safe) ? safe : `'${safe.replaceAll("'", "'\\''")}'`;
}

/** An attempt has an empty home, so only the environment's settings reach it. */
export function configOfAttempts(env: NodeJS.ProcessEnv, sandbox = true): ReturnType<typeof loadConfig> {
  const home = join(tmpdir(), `askfirst-no-home-${process.pid}`);
  return loadConfig({ flags: { sandbox }, env, repoRoot: null, home });
}

export async function recordOfRun(model: Model | null, seed: number | undefined, io: EvalIo): Promise<RunRecord> {
  const config = await configOfAttempts(io.env);
  const { budget, sensitivity, maxLines, testsFirst, repairs, testTimeout, testMemory } = config;
  const { head, encoder, allowPackages, scan } = config;
  return {
    command: ["askfirst", ...argsOf(io)].map(quoted).join(" "),
    version: packageVersion(),
    seed: seed ?? null,
    model: model && (await recordOfModel(model)),
    prompts: await hashFolder(packageFile("prompts")),
    weights: await hashFolder(packageFile("weights")),
    catalogue: await hashFolder(packageFile("catalogue")),
    settings: {
      budget,
      sensitivity,
      maxLines,
      testsFirst,
      repairs,
      testTimeout,
      testMemory,
      head,
      encoder,
      allowPackages,
      scan,
    },
    retrieval: {
      weights: WEIGHTS,
      limits: {
        files: MAX_FILES,
        leastShare: LEAST_SHARE,
        filesInDetail: FILES_IN_DETAIL,
        snippetsAFile: SNIPPETS_A_FILE,
        snippetLines: MAX_LINES,
        smallModelCharacters: MAX_CONTEXT_CHARACTERS,
      },
    },
  };
}
