import { createHash } from "node:crypto";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { AskfirstError } from "../core/errors.ts";
import { cached, modelsDir, readCached } from "./cache.ts";
import { ggufParts, inspectGguf, type Weights } from "./gguf.ts";
import { formatHubName, type HubName } from "./name.ts";
import type { ModelSettings } from "./settings.ts";

/** A model that runs in this process. */
export interface LocalSource {
  name: string;
  /** What `prepare` does when the weights are not there. */
  firstUse: string;
  /** Null until it is prepared. Never uses the network. */
  peek(): Promise<Weights | null>;
  prepare(): Promise<Weights>;
}

export function hubSource(hub: HubName, settings: ModelSettings): LocalSource {
  const name = formatHubName(hub);
  const stored = `${name.toLowerCase().replace(/[/:]/g, "+")}${hub.asEncoder ? "+encoder" : ""}`;
  const folder = join(modelsDir(settings.cacheDir), stored);
  return {
    name,
    firstUse: `downloaded into ${folder}`,
    peek: () => readCached(folder),
    prepare: () =>
      cached(folder, settings, async (signal) => {
        const { fetchModel } = await import("./hub/fetch-model.ts");
        return fetchModel(hub, folder, { ...settings, signal });
      }),
  };
}

export async function pathSource(path: string, settings: ModelSettings): Promise<LocalSource> {
  const found = await stat(path).catch(() => null);
  if (!found) throw noModelAt(path, "it does not exist");
  if (!found.isDirectory()) {
    if (!found.isFile()) throw noModelAt(path, "it is not a file or a folder");
    return /\.safetensors$/i.test(path) ? pathSource(dirname(path), settings) : ggufSource(path);
  }
  const files = await readdir(path).catch(() => {
    throw noModelAt(path, "the folder cannot be read");
  });
  if (files.some((file) => file.endsWith(".safetensors"))) return safetensorsSource(path, files, settings);
  const [gguf, ...others] = files.filter((file) => /\.gguf$/i.test(file) && ggufParts(file)[0] === file);
  if (gguf && others.length === 0) return ggufSource(join(path, gguf));
  throw noModelAt(path, gguf ? "it holds several GGUF files" : "it holds no GGUF or safetensors file");
}

function noModelAt(path: string, reason: string): AskfirstError {
  return new AskfirstError(
    "model_unavailable",
    `No model can be read at ${path}: ${reason}.`,
    "Give the path of one GGUF file, or of a folder with config.json, the tokenizer's files and safetensors.",
  );
}

function ggufSource(path: string): LocalSource {
  const inspect = (): Promise<Weights> => inspectGguf(path);
  return { name: path, firstUse: "read in place", peek: inspect, prepare: inspect };
}

async function safetensorsSource(source: string, files: string[], settings: ModelSettings): Promise<LocalSource> {
  const folder = join(modelsDir(settings.cacheDir), `imported-${await fingerprint(source, files)}`);
  return {
    name: source,
    firstUse: `imported into ${folder}`,
    peek: async () => {
      const { readLlamaConfig } = await import("./import/config.ts");
      await readLlamaConfig(source, source);
      return readCached(folder);
    },
    prepare: () =>
      cached(folder, settings, async (signal) => {
        const { importSafetensors } = await import("./import/import.ts");
        const target = join(folder, "model.gguf");
        await importSafetensors({ source, target, name: basename(source), signal, onProgress: settings.onProgress });
        return target;
      }),
  };
}

/** Changes when the folder's model does, so that retrained weights are imported again. */
async function fingerprint(folder: string, files: string[]): Promise<string> {
  const hash = createHash("sha256").update(await realpath(folder));
  for (const file of files.filter((each) => /\.(safetensors|json|jinja)$/.test(each)).sort()) {
    const facts = await stat(join(folder, file)).catch(() => null);
    hash.update(`\0${file}\0${facts?.size}\0${facts?.mtimeMs}`);
  }
  return hash.digest("hex").slice(0, 16);
}
