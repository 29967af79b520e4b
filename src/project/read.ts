import { posix } from "node:path";
import { hasCode } from "../core/errors.ts";
import { isVendored } from "../repo/kinds.ts";
import { readCargoToml } from "./cargo.ts";
import { refuseConflicts } from "./formats.ts";
import { readGoMod } from "./go.ts";
import type { Contents, Ecosystem, FileSource, Manifest, TextFile } from "./manifest.ts";
import { readBunLock, readDenoJson, readPackageJson, readPackageLock, readPnpmLock, readYarnLock } from "./npm.ts";
import {
  readCondaEnvironment,
  readIni,
  readPipfile,
  readPipfileLock,
  readPyproject,
  readSetupScript,
  readTomlLock,
} from "./python.ts";
import { readRequirements } from "./requirements.ts";

export interface Format {
  ecosystem: Ecosystem;
  isLock: boolean;
  read(file: TextFile): Contents | Promise<Contents>;
}

const manifest = (ecosystem: Ecosystem, read: Format["read"]): Format => ({ ecosystem, isLock: false, read });
const lock = (ecosystem: Ecosystem, read: Format["read"]): Format => ({ ecosystem, isLock: true, read });

export const REQUIREMENTS = manifest("python", readRequirements);

const BY_NAME = new Map<string, Format>([
  ["pyproject.toml", manifest("python", readPyproject)],
  ["setup.cfg", manifest("python", readIni)],
  ["tox.ini", manifest("python", readIni)],
  ["setup.py", manifest("python", readSetupScript)],
  ["pipfile", manifest("python", readPipfile)],
  ["environment.yml", manifest("python", readCondaEnvironment)],
  ["environment.yaml", manifest("python", readCondaEnvironment)],
  ["pipfile.lock", lock("python", readPipfileLock)],
  ["uv.lock", lock("python", readTomlLock)],
  ["poetry.lock", lock("python", readTomlLock)],
  ["pdm.lock", lock("python", readTomlLock)],
  ["pylock.toml", lock("python", readTomlLock)],
  ["package.json", manifest("npm", readPackageJson)],
  ["deno.json", manifest("npm", readDenoJson)],
  ["deno.jsonc", manifest("npm", readDenoJson)],
  ["package-lock.json", lock("npm", readPackageLock)],
  ["npm-shrinkwrap.json", lock("npm", readPackageLock)],
  ["pnpm-lock.yaml", lock("npm", readPnpmLock)],
  ["yarn.lock", lock("npm", readYarnLock)],
  ["bun.lock", lock("npm", readBunLock)],
  ["go.mod", manifest("go", readGoMod)],
  ["cargo.toml", manifest("cargo", readCargoToml)],
  ["cargo.lock", lock("cargo", readTomlLock)],
]);
const REQUIREMENTS_FILE =
  /(^|\/)([\w.]+[-_.])?(requirements|constraints)([-_.][\w.-]+)?\.(txt|in|pip)$|(^|\/)(requirements|reqs)\/[^/]+\.(txt|in)$/i;

/** Undefined for a file that is no manifest or lockfile of this repository's. */
export function formatOf(path: string): Format | undefined {
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  const isRequirements = /\.(txt|in|pip)$/.test(name) && !/^(readme|licen)/.test(name) && REQUIREMENTS_FILE.test(path);
  const format = BY_NAME.get(name) ?? (isRequirements ? REQUIREMENTS : undefined);
  return format && !isVendored(path) ? format : undefined;
}

/** A broken file is an `invalid_input` error that names its line. */
export async function readManifest(file: TextFile, { ecosystem, isLock, read }: Format): Promise<Manifest> {
  refuseConflicts(file);
  return { path: file.path, ecosystem, isLock, ...(await read(file)) };
}

export interface Package {
  name: string;
  /** From the repository's root, which is `.`. */
  folder: string;
  /** From the repository's root. */
  entries: string[];
  commands: string[];
}

/** The packages that the repository itself holds, such as a workspace's members. Broken manifests are passed over. */
export async function ownPackages(source: FileSource, ecosystem: Ecosystem): Promise<Package[]> {
  const packages: Package[] = [];
  for (const path of source.files) {
    const format = formatOf(path);
    if (format?.ecosystem !== ecosystem || format.isLock || format === REQUIREMENTS) continue;
    try {
      const { name, entries = [], commands = [] } = await format.read({ path, text: (await source.text(path)) ?? "" });
      const folder = posix.dirname(path);
      if (name) packages.push({ name, folder, entries: entries.map((entry) => posix.join(folder, entry)), commands });
    } catch (error) {
      if (!hasCode(error, "invalid_input", "too_large")) throw error;
    }
  }
  return packages;
}
