import { z } from "zod";
import { createHttpClient, networkReason } from "../../model/http.ts";
import { canonicalName, type Ecosystem } from "../../project/manifest.ts";

/** Each ecosystem's base URL, and the setting that names it. */
export type Registries = Record<Ecosystem, { url: string | undefined; setting: string }>;

export type Listing =
  | { state: "not checked"; reason: string }
  | { state: "missing" }
  /** `created` is in milliseconds. A proof is a hash or a signature that the registry lists; none is verified here. */
  | { state: "listed"; created: number | null; proofs: string[] };

type Facts = Omit<Extract<Listing, { state: "listed" }>, "state">;

interface Protocol {
  path(name: string): string;
  accept: string;
  /** Null for a name without releases. Throws on a reply that is not the registry's. */
  read(body: string): Facts | null;
}

const TIMEOUT_MILLISECONDS = 10_000;
const MAX_BYTES = 64 * 2 ** 20;
const DAY = 24 * 60 * 60 * 1000;
const YOUNG_DAYS = 90;
const SAFE_NAME = /^@?\w[\w.~-]*(\/\w[\w.~-]*)*$/;

const dist = z
  .object({ integrity: z.unknown(), shasum: z.unknown(), signatures: z.unknown(), attestations: z.unknown() })
  .partial();
const npmPackage = z.object({
  name: z.string(),
  time: z.object({ created: z.string().optional() }).optional(),
  versions: z.record(z.string(), z.object({ dist: dist.optional() })).optional(),
  "dist-tags": z.object({ latest: z.string().optional() }).optional(),
});
const pythonFile = z.object({
  hashes: z.record(z.string(), z.string()),
  "upload-time": z.string().nullish(),
  provenance: z.unknown().optional(),
});
const crateVersion = z.object({ vers: z.string(), cksum: z.string().optional(), pubtime: z.string().nullish() });

function factsOf(times: (string | null | undefined)[], proofs: Record<string, unknown>): Facts {
  const known = times.map((time) => Date.parse(time ?? "")).filter(Number.isFinite);
  return {
    created: known.length > 0 ? known.reduce((a, b) => Math.min(a, b)) : null,
    proofs: Object.keys(proofs).filter((proof) => [proofs[proof]].flat().some(Boolean)),
  };
}

const PROTOCOLS: Record<Ecosystem, Protocol> = {
  npm: {
    path: (name) => name.replace("/", "%2F"),
    accept: "application/json",
    read(body) {
      const { time, versions = {}, "dist-tags": tags } = npmPackage.parse(JSON.parse(body));
      const latest = versions[tags?.latest ?? ""] ?? Object.values(versions).at(-1);
      const { integrity, shasum, signatures, attestations } = latest?.dist ?? {};
      return latest
        ? factsOf([time?.created], { hashes: integrity ?? shasum, signatures, provenance: attestations })
        : null;
    },
  },
  python: {
    path: (name) => `${canonicalName("python", name)}/`,
    accept: "application/vnd.pypi.simple.v1+json, text/html;q=0.1",
    read(body) {
      if (body.trimStart().startsWith("<")) {
        // A proxy's sign-in page has links too.
        if (!/<a [^>]*\.(whl|tar\.gz|zip|egg)\b/i.test(body)) throw new Error("its page lists no release");
        return factsOf([], { hashes: /#(sha\d+|md5)=/.test(body), provenance: body.includes("data-provenance") });
      }
      const { files } = z.object({ files: z.array(pythonFile) }).parse(JSON.parse(body));
      const proofs = { hashes: Object.values(files.at(-1)?.hashes ?? {}), provenance: files.at(-1)?.provenance };
      return files.length > 0
        ? factsOf(
            files.map((file) => file["upload-time"]),
            proofs,
          )
        : null;
    },
  },
  go: {
    path: (name) => `${name.replace(/[A-Z]/g, (letter) => `!${letter.toLowerCase()}`)}/@latest`,
    accept: "application/json",
    read(body) {
      z.object({ Version: z.string() }).parse(JSON.parse(body));
      return factsOf([], {});
    },
  },
  cargo: {
    path(written) {
      const name = written.toLowerCase();
      if (name.length > 3) return `${name.slice(0, 2)}/${name.slice(2, 4)}/${name}`;
      return name.length === 3 ? `3/${name[0]}/${name}` : `${name.length}/${name}`;
    },
    accept: "*/*",
    read(body) {
      const versions = body
        .trim()
        .split("\n")
        .map((line) => crateVersion.parse(JSON.parse(line)));
      return factsOf(
        versions.map(({ pubtime }) => pubtime),
        { hashes: versions.at(-1)?.cksum },
      );
    },
  },
};

/** The names that an import may be listed under: a Go import goes on past its module, and Rust spells `-` as `_`. */
function spellingsOf(ecosystem: Ecosystem, name: string): string[] {
  if (ecosystem === "cargo") return [...new Set([name, name.replaceAll("_", "-")])];
  const parts = name.split("/");
  return ecosystem === "go" && parts.length > 1
    ? parts.slice(1).map((_, cut) => parts.slice(0, parts.length - cut).join("/"))
    : [name];
}

/** Asks for a package's description only. Nothing is downloaded or installed. */
export async function lookUp(
  { ecosystem, name }: { ecosystem: Ecosystem; name: string },
  { registries, env, signal }: { registries: Registries; env: NodeJS.ProcessEnv; signal?: AbortSignal | undefined },
): Promise<Listing> {
  const { url, setting } = registries[ecosystem];
  if (url === undefined || !/^https?:/.test(url) || !URL.canParse(url))
    return { state: "not checked", reason: `${setting} names no registry` };
  if (!SAFE_NAME.test(name)) return { state: "not checked", reason: "no registry lists such a name" };
  const base = new URL(url.replace(/\/*$/, "/"));
  const { path, accept, read } = PROTOCOLS[ecosystem];
  const client = createHttpClient(env, TIMEOUT_MILLISECONDS);
  try {
    const login = Buffer.from(decodeURIComponent(`${base.username}:${base.password}`)).toString("base64");
    const headers = { accept, ...(base.username ? { authorization: `Basic ${login}` } : {}) };
    for (const spelling of spellingsOf(ecosystem, name)) {
      const stop = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MILLISECONDS), ...(signal ? [signal] : [])]);
      const response = await client.fetch(`${base.origin}${base.pathname}${path(spelling)}`, { headers, signal: stop });
      if (response.status === 404 || response.status === 410) continue;
      if (!response.ok) return { state: "not checked", reason: `${base.host} answered ${response.status}` };
      const facts = read(await textOf(response));
      if (facts) return { state: "listed", ...facts };
    }
    return { state: "missing" };
  } catch (error) {
    signal?.throwIfAborted();
    const isGarbled = error instanceof SyntaxError || error instanceof z.ZodError;
    return {
      state: "not checked",
      reason: `${base.host}: ${isGarbled ? "its reply is not a package's description" : networkReason(error)}`,
    };
  } finally {
    await client.close();
  }
}

async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error("its reply is too large");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

export function describeListing(listing: Listing, now = Date.now()): string {
  if (listing.state === "not checked") return `Registry: not checked (${listing.reason}).`;
  if (listing.state === "missing") return "The registry has no such package.";
  const { created, proofs } = listing;
  const days = created === null ? null : Math.max(0, Math.floor((now - created) / DAY));
  const isYoung = days !== null && days < YOUNG_DAYS;
  const since = isYoung
    ? `only ${days} ${days === 1 ? "day" : "days"} old`
    : `first published ${new Date(created ?? 0).toISOString().slice(0, 10)}`;
  const lacking = ["hashes", "signatures"].filter(
    (proof) => !proofs.includes(proof) && !(proof === "signatures" && proofs.includes("provenance")),
  );
  const facts = [
    days === null ? "age not checked" : since,
    ...(proofs.length > 0 ? [`with ${proofs.join(" and ")}`] : []),
    ...(lacking.length > 0 ? [`no ${lacking.join(" or ")} listed`] : []),
  ];
  return `The registry has it: ${facts.join("; ")}.`;
}
