import { mkdir, rm, statfs } from "node:fs/promises";
import { basename, join } from "node:path";
import { AskfirstError } from "../../core/errors.ts";
import { ggufParts } from "../gguf.ts";
import { createHttpClient } from "../http.ts";
import { readLlamaConfig } from "../import/config.ts";
import { importSafetensors, parseQuant } from "../import/import.ts";
import { SHARD_INDEX, SINGLE_SHARD, shardNames } from "../import/safetensors.ts";
import { readTokenizer } from "../import/tokenizer.ts";
import type { HubName } from "../name.ts";
import { byteReporter } from "../progress.ts";
import type { ModelSettings } from "../settings.ts";
import { hubAddress } from "./address.ts";
import { HubRepo, type RemoteFile } from "./client.ts";
import { download, sizeOf } from "./download.ts";

type Job = ModelSettings & { signal: AbortSignal };

const SILENCE_MILLISECONDS = 300_000;
const PREFERRED_QUANTS = ["Q4_K_M", "Q4_0", "Q8_0"];

/** Downloads a GGUF, or safetensors and imports them. Returns the GGUF's path inside `folder`. */
export async function fetchModel(name: HubName, folder: string, job: Job): Promise<string> {
  const base = hubAddress(job.env);
  const http = createHttpClient(job.env, SILENCE_MILLISECONDS);
  try {
    const repo = new HubRepo(name.repo, base, job.env.HF_TOKEN?.trim(), http, job.signal);
    const listing = await repo.list();
    const gguf = listing ? chooseGguf(name, listing) : await findGgufByConvention(repo, name);
    if (!gguf) return await fetchSafetensors(repo, name, folder, job);
    const parts = ggufParts(gguf);
    await downloadAll(repo, await Promise.all(parts.map((part) => repo.require(part))), folder, job);
    return join(folder, basename(gguf));
  } finally {
    await http.close();
  }
}

function chooseGguf({ repo, quant }: HubName, listing: string[]): string | undefined {
  const ggufs = listing.filter(
    (file) => /\.gguf$/i.test(file) && !/mmproj|imatrix/i.test(file) && ggufParts(file)[0] === file,
  );
  ggufs.sort((a, b) => a.length - b.length);
  for (const wanted of quant ? [quant] : PREFERRED_QUANTS) {
    const match = ggufs.find((file) => new RegExp(`(^|[-._/])${wanted}(-\\d{5}-of-\\d{5})?\\.gguf$`, "i").test(file));
    if (match) return match;
  }
  if (!quant && ggufs.length === 1) return ggufs[0];
  if (ggufs.length === 0 || listing.includes(SINGLE_SHARD) || listing.includes(SHARD_INDEX)) return undefined;
  throw new AskfirstError(
    "model_unavailable",
    `${repo} has no ${quant ?? PREFERRED_QUANTS.join(" or ")} file.`,
    `Name the quantization of one of these as ${repo}:QUANT: ${ggufs.slice(0, 30).join(", ")}.`,
  );
}

/** Without a listing, OWNER/NAME-GGUF is taken to hold NAME-QUANT.gguf, in one of the usual spellings. */
async function findGgufByConvention(repo: HubRepo, name: HubName): Promise<string | undefined> {
  const stem = /\/(.+)-gguf$/i.exec(name.repo)?.[1];
  if (!stem) return undefined;
  const quant = name.quant ?? PREFERRED_QUANTS[0];
  for (const file of new Set([
    `${stem}-${quant}.gguf`,
    `${stem}-${quant}.gguf`.toLowerCase(),
    `${stem}.${quant}.gguf`,
  ])) {
    if (await repo.find(file)) return file;
  }
  throw repo.refusal();
}

async function fetchSafetensors(repo: HubRepo, name: HubName, folder: string, job: Job): Promise<string> {
  const config = await repo.find("config.json");
  if (!config) throw repo.refusal();
  const source = join(folder, "source");
  await mkdir(source, { recursive: true });
  const fetchSmall = async (file: RemoteFile | null): Promise<void> => {
    if (file) await download(repo, file, source, { signal: job.signal, onBytes: () => undefined });
  };
  // Whatever cannot be imported is refused on its small files, before gigabytes are fetched.
  await fetchSmall(config);
  const llama = await readLlamaConfig(source, name.repo);
  const quant = parseQuant(name.quant);
  for (const file of ["tokenizer.json", "tokenizer_config.json"]) await fetchSmall(await repo.require(file));
  for (const file of ["chat_template.jinja", SHARD_INDEX]) await fetchSmall(await repo.find(file));
  await readTokenizer(source, llama, name.repo);

  const shards = await Promise.all((await shardNames(source)).map((shard) => repo.require(shard)));
  await downloadAll(repo, shards, source, job);
  const target = join(folder, "model.gguf");
  const { signal, onProgress } = job;
  await importSafetensors({ source, target, name: name.repo, quant, asEncoder: name.asEncoder, signal, onProgress });
  await rm(source, { recursive: true });
  return target;
}

async function downloadAll(repo: HubRepo, files: RemoteFile[], folder: string, job: Job): Promise<void> {
  await requireSpace(files, folder);
  const total = files.reduce((sum, file) => sum + (file.bytes ?? 0), 0);
  const report = byteReporter(`Downloading ${repo.name}`, total, job.onProgress);
  let finished = 0;
  for (const file of files) {
    await download(repo, file, folder, { signal: job.signal, onBytes: (done) => report(finished + done) });
    finished += file.bytes ?? 0;
  }
}

async function requireSpace(files: RemoteFile[], folder: string): Promise<void> {
  let needed = 0;
  for (const file of files) {
    const path = join(folder, basename(file.name));
    needed += (file.bytes ?? 0) - (await sizeOf(path)) - (await sizeOf(`${path}.part`));
  }
  const disk = await statfs(folder).catch(() => null);
  // Some network file systems report no blocks at all.
  if (!disk?.blocks || needed <= disk.bavail * disk.bsize) return;
  const gigabytes = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`;
  throw new AskfirstError(
    "download_failed",
    `The download needs ${gigabytes(needed)}, and the disk has ${gigabytes(disk.bavail * disk.bsize)} free at ${folder}.`,
    "Free some space and run the command again, or set ASKFIRST_CACHE to a folder on another disk.",
  );
}
