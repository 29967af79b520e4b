import { z } from "zod";
import { AskfirstError } from "../../core/errors.ts";
import { type HttpClient, networkReason } from "../http.ts";
import { stopIfAborted } from "../interrupt.ts";

export interface RemoteFile {
  name: string;
  url: string;
  bytes?: number;
  sha256?: string;
  /** Changes when the content does. */
  version: string;
}

const REFUSALS = [401, 403, 404, 410, 451];
const MAX_REDIRECTS = 5;
const listingSchema = z.object({ siblings: z.array(z.object({ rfilename: z.string() })) });

/** One repository on the hub or a mirror. A refusal is `model_unavailable`; a fault that may pass is `download_failed`. */
export class HubRepo {
  readonly name: string;
  private readonly base: string;
  private readonly token: string | undefined;
  private readonly http: HttpClient;
  private readonly signal: AbortSignal;

  constructor(name: string, base: string, token: string | undefined, http: HttpClient, signal: AbortSignal) {
    this.name = name;
    this.base = base;
    this.token = token;
    this.http = http;
    this.signal = signal;
  }

  /** Null where there is no listing: mirrors may serve files alone. */
  async list(): Promise<string[] | null> {
    const response = await this.request(`${this.base}/api/models/${this.name}`, {});
    const listing = listingSchema.safeParse(await response.json().catch(() => null));
    return listing.success ? listing.data.siblings.map((file) => file.rfilename) : null;
  }

  /** Null when the hub lacks or refuses the file. */
  async find(name: string): Promise<RemoteFile | null> {
    const url = `${this.base}/${this.name}/resolve/main/${name.split("/").map(encodeURIComponent).join("/")}`;
    let next = url;
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const { status, ok, headers } = await this.request(next, { method: "HEAD", redirect: "manual" });
      if (REFUSALS.includes(status)) return null;
      const location = status < 400 && headers.get("location");
      if (!ok && !location) throw this.fault(status);
      if (!location || headers.has("x-linked-size")) return { name, url, ...fileFacts(headers) };
      next = new URL(location, next).href;
    }
    throw this.fault(508);
  }

  async require(name: string): Promise<RemoteFile> {
    const file = await this.find(name);
    if (!file) throw this.refusal(name);
    return file;
  }

  /** The response is 206 when it starts at `offset`, and 200 when the server sends the whole file. */
  async read(file: RemoteFile, offset: number): Promise<Response> {
    const response = await this.request(file.url, {}, offset > 0 ? { range: `bytes=${offset}-` } : {});
    if (response.ok) return response;
    await response.body?.cancel();
    if (response.status === 416 && offset > 0) return this.read(file, 0);
    throw REFUSALS.includes(response.status) ? this.refusal(file.name) : this.fault(response.status);
  }

  refusal(file?: string): AskfirstError {
    return new AskfirstError(
      "model_unavailable",
      `${this.host} does not serve ${file ? `${file} of ` : ""}${this.name}.`,
      "Check the name. A gated or private model needs HF_TOKEN, and a mirror (HF_ENDPOINT) must carry the model.",
    );
  }

  private get host(): string {
    return new URL(this.base).host;
  }

  private fault(status: number): AskfirstError {
    const message = `${this.host} answered HTTP ${status} for ${this.name}.`;
    return new AskfirstError("download_failed", message, "Run the command again later: the download resumes.");
  }

  private async request(url: string, init: RequestInit, extra: Record<string, string> = {}): Promise<Response> {
    const headers: Record<string, string> = { "accept-encoding": "identity", ...extra };
    if (this.token && new URL(url).origin === new URL(this.base).origin) headers.authorization = `Bearer ${this.token}`;
    try {
      return await this.http.fetch(url, { ...init, headers, signal: this.signal });
    } catch (error) {
      stopIfAborted(this.signal);
      const reason = this.token ? networkReason(error).replaceAll(this.token, "[token]") : networkReason(error);
      throw new AskfirstError(
        "download_failed",
        `Could not reach ${this.host} to download ${this.name}: ${reason}`,
        "Check the connection, HF_ENDPOINT and HTTPS_PROXY (a company's certificate goes in NODE_EXTRA_CA_CERTS), or give --model a path.",
      );
    }
  }
}

function fileFacts(headers: Headers): Omit<RemoteFile, "name" | "url"> {
  const size = headers.get("x-linked-size") ?? headers.get("content-length");
  const tag = (headers.get("x-linked-etag") ?? headers.get("etag") ?? "").replace(/^W\/|"/g, "");
  // Only the hub's own tag is the content's hash. A storage server's may look like one too.
  const fromHub = headers.has("x-linked-etag") || headers.has("x-repo-commit");
  return {
    bytes: Number(size) || undefined,
    sha256: fromHub && /^[0-9a-f]{64}$/.test(tag) ? tag : undefined,
    version: `${tag}:${size}`,
  };
}
