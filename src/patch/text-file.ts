import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { AskfirstError, errnoOf, messageOf } from "../core/errors.ts";
import { safePath } from "./safe-path.ts";

export { reindent } from "./indentation.ts";
export { safePath };

const MAX_FILE_MEGABYTES = 8;
export const BOM = "\uFEFF";

/** The whole file, with its BOM and line ends, or null if there is none. */
export async function readText(root: string, path: string): Promise<string | null> {
  const bytes = await readBytes(join(root, await safePath(root, path)), path);
  if (bytes === null) return null;
  if (bytes.includes(0)) {
    const remedy = "Name a text file instead. If it is text in UTF-16, save it as UTF-8.";
    throw new AskfirstError("invalid_input", `${path} is binary, or not UTF-8.`, remedy);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new AskfirstError("invalid_input", `${path} is not UTF-8.`, "Save it as UTF-8, then try again.");
  }
}

/** Without a BOM, and with LF line ends. */
export function plainText(text: string): string {
  return withoutBom(text).replace(lineEndOf(text), "\n");
}

async function readBytes(file: string, path: string): Promise<Buffer | null> {
  try {
    const stats = await stat(file);
    if (!stats.isFile()) {
      throw new AskfirstError("invalid_input", `${path} is a folder or a special file.`, "Name an ordinary file.");
    }
    if (stats.size > MAX_FILE_MEGABYTES * 1024 * 1024) {
      const message = `${path} is larger than ${MAX_FILE_MEGABYTES} MB, the limit for one file.`;
      throw new AskfirstError("too_large", message, "Name a smaller file, or change this one by hand.");
    }
    return await readFile(file);
  } catch (error) {
    if (error instanceof AskfirstError) throw error;
    if (errnoOf(error) === "ENOENT") return null;
    const message = `${path} cannot be read: ${messageOf(error)}`;
    throw new AskfirstError("invalid_input", message, "Check the file's permissions.", { cause: error });
  }
}

export function withoutBom(text: string): string {
  return text.startsWith(BOM) ? text.slice(1) : text;
}

/** A lone CR ends a line only in a file without LF. Elsewhere it is content, as it is for git. */
export function lineEndOf(text: string): RegExp {
  return text.includes("\n") ? /((?<!\r)\r*\n)/g : /(\r)/g;
}
