import type { NewPackage } from "./packages/new-packages.ts";

/** The user's settings for the guard. */
export interface GuardPolicy {
  /** Packages that need no question. */
  approved: string[];
  /** The environment whose secrets must not end up in a change. */
  env: NodeJS.ProcessEnv;
  /** Whether secrets and risky code are looked for. */
  scan: boolean;
  /** What the registry says of a package, in a sentence. Null when the user has not turned that on. */
  lookUp(wanted: Pick<NewPackage, "ecosystem" | "listedAs">): Promise<{ note: string; answered: boolean } | null>;
}
