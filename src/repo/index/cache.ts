import { randomUUID } from "node:crypto";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { crc32 } from "node:zlib";
import type { IndexEntry } from "./entry.ts";

/** Raise it whenever a file would get another entry or kind. It seeds the checksum, so any other version reads as damaged. */
const VERSION = 1;
const CHECKSUM_BYTES = 4;

/** Empty when the cache is missing, damaged or of another version: all of it can be made again. */
export function loadEntries(file: string): IndexEntry[] {
  try {
    const bytes = readFileSync(file);
    const body = bytes.subarray(0, -CHECKSUM_BYTES);
    return crc32(body, VERSION) === bytes.readUInt32LE(body.length) ? (deserialize(body) as IndexEntry[]) : [];
  } catch {
    return [];
  }
}

export function saveEntries(file: string, entries: IndexEntry[]): void {
  const draft = `${file}.${randomUUID()}.tmp`;
  const body = serialize(entries);
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(body, VERSION));
  try {
    writeFileSync(draft, body);
    writeFileSync(draft, checksum, { flag: "a" });
    renameSync(draft, file);
  } catch {
    // A read-only or full disk only makes the next search slower.
    rmSync(draft, { force: true });
  }
}
