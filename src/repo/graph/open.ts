import { findRepository, statFiles } from "../git.ts";
import { type IndexOptions, type Listing, openIndex } from "../index/file-index.ts";
import { workingTree } from "../sources.ts";
import { Graph } from "./graph.ts";
import { openModules } from "./modules.ts";

/** The graph of these files as they are now. Only those that changed since the last call are read. */
export async function openGraph(root: string, listing: Promise<Listing>, options: IndexOptions = {}): Promise<Graph> {
  const index = await openIndex(
    { root, gitDir: options.gitDir ?? (await findRepository(root)).gitDir },
    listing,
    options,
  );
  const indexed = index.files.map(({ path }) => path);
  return new Graph(index, await openModules(workingTree(index.root, indexed)));
}

export async function listingOf(root: string): Promise<Listing> {
  return { at: Date.now(), files: await statFiles(root) };
}
