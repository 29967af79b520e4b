import { createHash } from "node:crypto";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { cacheDir } from "../app/paths.ts";
import { AskfirstError, hasCode, messageOf } from "../core/errors.ts";
import type { Model, Prompt } from "../core/ports.ts";
import { writeJson } from "../model/cache.ts";
import { forbiddenImport } from "../model/import-mask.ts";
import { canonicalJson } from "../store/chain.ts";
import { note } from "./transcript.ts";

const entrySchema = z.object({
  reply: z.object({
    text: z.string(),
    cutOff: z.boolean(),
    tokens: z.object({ input: z.number(), output: z.number(), reused: z.number() }),
    masked: z.array(z.string()).optional(),
    reasoned: z.boolean().optional(),
  }),
  milliseconds: z.number(),
  model: z.string().optional(),
});
type CacheEntry = z.infer<typeof entrySchema>;

export interface ReplyStore {
  load(name: string): Promise<CacheEntry | null>;
  save(name: string, entry: CacheEntry): Promise<void>;
}

interface ReplyCache {
  store: ReplyStore;
  /** False calls the model every time, and replaces what is cached. */
  read: boolean;
  warmUp(signal?: AbortSignal): Promise<void>;
}

interface Usage {
  calls: number;
  cachedCalls: number;
  /** What the replies took when the model wrote them, now or in an earlier run. */
  replyMilliseconds: number;
  /** What this run waited for them. */
  waitedMilliseconds: number;
}

function fileNameOf({ name, destination, contextTokens }: Model, { schema, ...prompt }: Prompt): string {
  // A schema keeps its order, because a grammar writes the fields in that order.
  const key = canonicalJson([name, destination, contextTokens, prompt, JSON.stringify(schema)]);
  return `${createHash("sha256").update(key).digest("hex")}.json`;
}

export const repliesFolder = (env: NodeJS.ProcessEnv): string => join(cacheDir(env), "eval", "replies");

/** Null for anything but a cached reply. */
export const asEntry = (value: unknown): CacheEntry | null => entrySchema.safeParse(value).data ?? null;

export function folderStore(folder: string): ReplyStore {
  return {
    async load(name) {
      try {
        return asEntry(JSON.parse(await readFile(join(folder, name), "utf8")));
      } catch {
        return null;
      }
    },
    async save(name, entry) {
      try {
        await mkdir(folder, { recursive: true });
        await writeJson(join(folder, name), entry);
      } catch (error) {
        const remedy = "Make that folder writable, or point ASKFIRST_CACHE at another.";
        throw new AskfirstError("store_unavailable", `Cannot keep a reply in ${folder}: ${messageOf(error)}`, remedy);
      }
    },
  };
}

/** A local model loads its weights at the first request. That time belongs to no arm, so a call of one token takes it. */
export function warmUpOnce(model: Model): ReplyCache["warmUp"] {
  let warm = model.destination !== "local";
  return async (signal) => {
    if (!warm) await model.generate({ messages: [{ role: "user", content: "Hello" }], maxTokens: 1 }, signal);
    warm = true;
  };
}

/** A gateway's error page says nothing about the model, so it stops the run. Further up, `bad_reply` is the model's own fault. */
function blameEndpoint(error: unknown): never {
  throw hasCode(error, "bad_reply") ? new AskfirstError("endpoint_unreachable", error.message, error.remedy) : error;
}

/** The model for one attempt at one task: counted, seeded and cached. Closing it leaves the real model open. */
export function meteredModel(model: Model, cache: ReplyCache): { model: Model; usage: Usage } {
  const usage: Usage = { calls: 0, cachedCalls: 0, replyMilliseconds: 0, waitedMilliseconds: 0 };
  const generate: Model["generate"] = async (given, signal) => {
    const started = performance.now();
    usage.calls += 1;
    note("prompt", given.messages.at(-1)?.content ?? "");
    const prompt = given.temperature && given.seed === undefined ? { ...given, seed: usage.calls } : given;
    const { imports, ...unmasked } = prompt;
    const [maskedFile, plainFile] = [fileNameOf(model, prompt), fileNameOf(model, unmasked)];
    let entry = cache.read ? await cache.store.load(plainFile) : null;
    // A mask that never has to step in changes nothing, so one reply serves with it and without.
    if (
      imports &&
      cache.read &&
      (!entry || forbiddenImport(`${entry.reply.text}\n`, imports, prompt.prefill?.text.length))
    )
      entry = await cache.store.load(maskedFile);
    if (entry) usage.cachedCalls += 1;
    else {
      await cache.warmUp(signal);
      const called = performance.now();
      entry = {
        reply: await model.generate(prompt, signal).catch(blameEndpoint),
        milliseconds: performance.now() - called,
        model: model.name,
      };
      await cache.store.save(entry.reply.masked ? maskedFile : plainFile, entry);
    }
    usage.replyMilliseconds += entry.milliseconds;
    usage.waitedMilliseconds += performance.now() - started;
    note("reply", entry.reply.text);
    return entry.reply;
  };
  return { model: withGenerate(model, generate), usage };
}

export function withGenerate(model: Model, generate: Model["generate"]): Model {
  const { name, destination, size, contextTokens, masksImports, files } = model;
  return { name, destination, size, contextTokens, masksImports, files, generate, close: async () => {} };
}
