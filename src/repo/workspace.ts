import type { FileChange } from "../core/change.ts";
import { AskfirstError, hasCode } from "../core/errors.ts";
import { isSecretFile } from "../guard/secret-files.ts";
import { plainText, readText, safePath } from "../patch/text-file.ts";
import type { Graph } from "./graph/graph.ts";
import { listingOf, openGraph } from "./graph/open.ts";
import type { IndexOptions } from "./index/file-index.ts";
import { type Search, search } from "./search/search.ts";

/** The working tree, uncommitted work included and secret files left out. Each file is read once. */
export interface Workspace {
  root: string;
  files: string[];
  /** The whole file, or null if there is none. Refuses secret files and paths that lead out. */
  read(path: string): Promise<string | null>;
  /** Without BOM or CRs. Null for anything that cannot be read as text. */
  plain(path: string): Promise<string | null>;
  /** The first call brings the index up to date. */
  graph(): Promise<Graph>;
  search(text: string): Promise<Search>;
}

export async function openWorkspace(root: string, options: IndexOptions = {}): Promise<Workspace> {
  const listing = await listingOf(root);
  const files = [...listing.files.keys()].filter((path) => !isSecretFile(path));
  const searches = new Map<string, Promise<Search>>();
  let opened: Promise<Graph> | undefined;
  const texts = new Map<string, Promise<string | null>>();

  async function load(path: string): Promise<string | null> {
    const safe = await safePath(root, path);
    if (!isSecretFile(safe)) return readText(root, safe);
    throw new AskfirstError(
      "invalid_input",
      `${safe} may hold secrets, so askfirst never opens it.`,
      "Edit it by hand.",
    );
  }

  function read(path: string): Promise<string | null> {
    const text = texts.get(path) ?? load(path);
    texts.set(path, text);
    return text;
  }

  async function plain(path: string): Promise<string | null> {
    try {
      const text = await read(path);
      return text === null ? null : plainText(text);
    } catch (error) {
      if (hasCode(error, "invalid_input", "too_large")) return null;
      throw error;
    }
  }

  function graph(): Promise<Graph> {
    opened ??= openGraph(root, Promise.resolve(listing), options);
    return opened;
  }

  function searchOnce(text: string): Promise<Search> {
    const found = searches.get(text) ?? graph().then((each) => search(each, text));
    searches.set(text, found);
    return found;
  }

  return { root, files, read, plain, graph, search: searchOnce };
}

/** Whether a file has changed since these changes were written. */
export async function isStale(workspace: Workspace, changes: FileChange[]): Promise<boolean> {
  const now = await Promise.all(changes.map(({ path }) => workspace.read(path).catch(() => undefined)));
  return changes.some(({ before }, index) => now[index] !== before);
}
