import { readFile } from "node:fs/promises";
import { z } from "zod";
import { AskfirstError, messageOf } from "../../core/errors.ts";

export function unsupported(name: string, reason: string): AskfirstError {
  return new AskfirstError(
    "model_unsupported",
    `${name} cannot be imported: ${reason}.`,
    "Name a GGUF build of this model instead, or serve it through an endpoint.",
  );
}

export function unreadable(path: string, cause: unknown): AskfirstError {
  const reason = cause instanceof z.ZodError ? z.prettifyError(cause).split("\n", 2).join("") : messageOf(cause);
  return new AskfirstError(
    "model_unsupported",
    `${path} is missing or damaged: ${reason}`,
    "Delete the file and download the model again, or name another model.",
    { cause },
  );
}

export async function readJson<Value>(path: string, schema: z.ZodType<Value>): Promise<Value> {
  try {
    return schema.parse(JSON.parse((await readFile(path, "utf8")).replace(/^\uFEFF/, "")));
  } catch (error) {
    throw unreadable(path, error);
  }
}
