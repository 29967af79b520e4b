import type { Message } from "../core/ports.ts";
import type { Snippet } from "../core/types.ts";
import type { Lines } from "../repo/excerpt.ts";
import { factsOf } from "../repo/index/entry.ts";
import { passagesOf, toSnippet } from "../repo/search/snippets.ts";
import type { Workspace } from "../repo/workspace.ts";

/** Lines of a repository's file that a prompt shows. */
export interface Source extends Lines {
  path: string;
}

/** A message that says which code it shows, so that the log can list it. */
export interface SourcedMessage extends Message {
  sources?: Source[];
}

type ShownSnippet = Snippet & { partly?: true };

/** The snippets that these lines are part of. */
export async function snippetsOf(workspace: Workspace, sources: Source[]): Promise<ShownSnippet[]> {
  const snippets: ShownSnippet[] = [];
  for (const path of new Set(sources.map((source) => source.path))) {
    const text = (await workspace.plain(path)) ?? "";
    const shown = sources.filter((source) => source.path === path);
    const passages = passagesOf(path, text, (await factsOf(path, text))?.symbols ?? []);
    for (const passage of passages) {
      const overlapping = shown.filter(({ from, to }) => from <= passage.to && passage.from <= to);
      const isWhole = overlapping.some(({ from, to }) => from <= passage.from && passage.to <= to);
      if (overlapping.length > 0) snippets.push({ ...toSnippet(passage), ...(isWhole ? {} : { partly: true }) });
    }
  }
  return snippets;
}
