import { createHash } from "node:crypto";
import { appendFile, mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { openNamedEncoder } from "../app/models.ts";
import { cacheDir } from "../app/paths.ts";
import type { Encoder } from "../core/ports.ts";
import { progressLines } from "../eval/open-model.ts";
import type { EvalIo } from "../eval/options.ts";

/** A line is whole only with its closing mark, so one that an interruption cut short is encoded again. */
const LINE = /^([\da-f]{32}) ([\w+/=]+);$/gm;

const digestOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 32);

/** The encoder, with each result kept on disk, so that a long run resumes. */
export async function withCachedEncodings(encoder: Encoder, cacheDir: string): Promise<Encoder> {
  const folder = join(cacheDir, "encodings");
  await mkdir(folder, { recursive: true });
  const path = join(folder, `${digestOf(encoder.name)}.txt`);
  const stored = await readFile(path, "utf8").catch(() => "");
  const known = new Map([...stored.matchAll(LINE)].map(([, digest = "", data = ""]) => [digest, data]));
  return {
    name: encoder.name,
    close: () => encoder.close(),
    async encode(text) {
      const digest = digestOf(text);
      const data = known.get(digest);
      if (data !== undefined) return new Float32Array(Uint8Array.from(Buffer.from(data, "base64")).buffer);
      const vector = await encoder.encode(text);
      const written = Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength).toString("base64");
      known.set(digest, written);
      await appendFile(path, `\n${digest} ${written};`);
      return vector;
    },
  };
}

export async function withEncoder<Result>(
  name: string,
  io: EvalIo,
  use: (encoder: Encoder) => Promise<Result>,
): Promise<Result> {
  const encoder = await openNamedEncoder(name, { signal: io.signal, onProgress: progressLines(io) });
  try {
    return await use(await withCachedEncodings(encoder, cacheDir(io.env)));
  } finally {
    await encoder.close();
  }
}
