import { findRepository } from "../git.ts";
import { type IndexOptions, openIndex } from "../index/file-index.ts";
import { workingTree } from "../sources.ts";
import { Graph } from "./graph.ts";
import { openModules } from "./modules.ts";

/** The graph of these files as they are now. Only those that changed since the last call are read. */
export async function openGraph(root: string, files: string[], options: IndexOptions = {}): Promise<Graph> {
  const index = await openIndex(await findRepository(root), files, options);
  const indexed = index.files.map(({ path }) => path);
  return new Graph(index, await openModules(workingTree(index.root, indexed)));
}
