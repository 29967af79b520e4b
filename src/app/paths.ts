import { resolve } from "node:path";
import envPaths from "env-paths";

const platformPaths = envPaths("askfirst", { suffix: "" });

/** Holds the user's database and config. */
export function homeDir(env: NodeJS.ProcessEnv): string {
  return resolve(env.ASKFIRST_HOME || platformPaths.data);
}

/** Holds downloaded models, and anything else that can be fetched again. */
export function cacheDir(env: NodeJS.ProcessEnv): string {
  return resolve(env.ASKFIRST_CACHE || platformPaths.cache);
}
