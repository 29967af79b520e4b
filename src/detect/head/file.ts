import { readFileSync, statSync } from "node:fs";
import { z } from "zod";
import { AskfirstError, messageOf } from "../../core/errors.ts";
import { packageFile } from "../../package-root.ts";
import { FORMS } from "../observe.ts";
import type { Head } from "./head.ts";
import type { Linear } from "./linear.ts";

const VERSION = 1;
const MAX_MEGABYTES = 64;
const LARGEST = 32_767;
export const HEAD_FILES = { instant: "head.json", model: "model-head.json" };

const signals = z.record(z.string(), z.number());
const linearSchema = z.object({
  labels: z.array(z.string()).min(1),
  /** One a line. */
  features: z.string(),
  /** For each label, the size of a step in `weights`, which are 16-bit integers in base64. */
  steps: z.array(z.number()),
  weights: z.string(),
});
const partSchema = linearSchema.extend({ calibration: z.record(z.string(), signals) });
const fileSchema = z.object({
  version: z.literal(VERSION),
  encoder: z.string().nullable(),
  matching: z.object({ about: signals, open: signals }),
  parts: z.partialRecord(z.enum(FORMS), partSchema),
  pointer: linearSchema.optional(),
});
type StoredLinear = z.infer<typeof linearSchema>;

function mapParts<From, To>(parts: Partial<Record<string, From>>, convert: (part: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(parts).flatMap(([form, part]) => (part ? [[form, convert(part)]] : [])));
}

function storeLinear({ labels, rows, weights }: Linear): StoredLinear {
  const largest = labels.map(() => Number.MIN_VALUE);
  for (const [at, weight] of weights.entries())
    largest[at % labels.length] = Math.max(largest[at % labels.length] ?? 0, Math.abs(weight));
  const steps = largest.map((weight) => weight / LARGEST);
  const whole = Int16Array.from(weights, (weight, at) => Math.round(weight / (steps[at % labels.length] || 1)));
  const features = [...rows.keys()].join("\n");
  return { labels, features, steps, weights: Buffer.from(whole.buffer).toString("base64") };
}

function loadLinear({ labels, features, steps, weights: stored }: StoredLinear): Linear {
  const bytes = Buffer.from(stored, "base64");
  const whole = new Int16Array(bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.length));
  const names = features === "" ? [] : features.split("\n");
  if (
    steps.length !== labels.length ||
    whole.length % labels.length > 0 ||
    whole.length <= names.length * labels.length
  )
    throw new Error("its weights do not fit its features");
  const weights = new Float32Array(whole.length);
  for (let at = 0; at < whole.length; at++) weights[at] = (whole[at] ?? 0) * (steps[at % steps.length] ?? 0);
  return { labels, rows: new Map(names.map((name, row) => [name, row])), weights };
}

export function headText({ encoder, matching, parts, pointer }: Head): string {
  const stored = {
    parts: mapParts(parts, ({ linear, calibration }) => ({ ...storeLinear(linear), calibration })),
    pointer: pointer && storeLinear(pointer),
  };
  return `${JSON.stringify({ version: VERSION, encoder, matching, ...stored }, null, 1)}\n`;
}

export function readHead(path: string): Head {
  try {
    if (statSync(path).size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is over ${MAX_MEGABYTES} MB`);
    const stored: unknown = JSON.parse(readFileSync(path, "utf8").trim());
    const { data, error } = fileSchema.safeParse(stored, { jitless: true });
    if (error) throw new Error(`its ${error.issues[0]?.path.join(".") || "content"} is not what this version reads`);
    const parts = mapParts(data.parts, (part) => ({ linear: loadLinear(part), calibration: part.calibration }));
    return { ...data, parts, pointer: data.pointer && loadLinear(data.pointer) };
  } catch (error) {
    const remedy = "Write it again with `askfirst train head`, or remove the `head` setting.";
    throw new AskfirstError("invalid_config", `The head ${path} cannot be used: ${messageOf(error)}.`, remedy);
  }
}

const shipped = new Map<string, Head>();

export function shippedHead(depth: keyof typeof HEAD_FILES): Head {
  const head = shipped.get(depth) ?? readHead(packageFile(`weights/${HEAD_FILES[depth]}`));
  shipped.set(depth, head);
  return head;
}
