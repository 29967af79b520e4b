import type { FileChange } from "../core/change.ts";
import { AskfirstError } from "../core/errors.ts";
import { type Edit, parseEdits } from "./edit-format.ts";
import { restyle } from "./restyle.ts";
import { type Outcome, searchReplace } from "./search-replace.ts";
import { plainText, reindent } from "./text-file.ts";

const FORMAT =
  "For each file write a line `FILE: path`, then `<<<<<<< SEARCH`, `=======`, `>>>>>>> REPLACE` blocks or one fenced whole file.";
/** A comment such as `# ... rest unchanged`, which would take the place of real code. */
const ELISION =
  /^(?:#|\/\/|\/\*|<!--) ?(?:(?:\.{3}|…).{0,40}\b(?:rest|existing|unchanged|same|remaining|other)\b|\(?(?:the )?rest of (?:the )?(?:file|code)|existing code\W*$)/i;

/** The changes that a reply asks for, in each file's own style, or a problem to send back to the model. */
export async function changesFromReply(
  reply: string,
  read: (path: string) => Promise<string | null>,
  wasShown: (path: string, text: string) => boolean = () => true,
): Promise<{ changes: FileChange[] } | { problem: string }> {
  const edits = parseEdits(plainText(reply));
  if (edits.length === 0) return { problem: `The reply has no edit.\n${FORMAT}` };

  const files = new Map<string, FileChange>();
  for (const edit of edits) {
    if (edit.kind === "malformed") return { problem: edit.problem };
    const { path } = edit;
    let file: FileChange;
    try {
      file = files.get(path) ?? (await read(path).then((before) => ({ path, before, after: before })));
    } catch (error) {
      if (error instanceof AskfirstError) return { problem: `${error.message} ${error.remedy}` };
      throw error;
    }
    if (edit.kind === "delete") {
      if (file.before === null && file.after === null)
        return { problem: `${path} cannot be deleted: it is not there.` };
      files.set(path, { ...file, after: null });
      continue;
    }
    if (edit.kind === "whole" && file.before?.trim() && !wasShown(path, plainText(file.before))) {
      return {
        problem: `${path} would be replaced by a model that has not seen all of it.\nUse SEARCH blocks, or a new file name.`,
      };
    }
    const outcome = edited(edit, file.after === null ? null : plainText(file.after));
    if ("problem" in outcome) return outcome;
    files.set(path, { ...file, after: restyle(file.after || file.before, outcome.text) });
  }

  const changes = [...files.values()].filter(({ before, after }) => before !== after);
  return changes.length > 0 ? { changes } : { problem: "The edits leave every file as it is. Make the change itself." };
}

function edited(edit: Extract<Edit, { kind: "whole" | "block" }>, text: string | null): Outcome {
  const { path } = edit;
  if (edit.kind === "whole") return text === null ? { text: edit.text } : rewritten(path, text, edit.text);
  const outcomes = edit.readings.map((reading) => searchReplace(path, text ?? "", reading));
  const outcome = outcomes.find((each) => "text" in each) ?? outcomes.at(-1) ?? { problem: FORMAT };
  if (text !== null || "text" in outcome) return outcome;
  return { problem: `${path} does not exist. Check the path, or create it by giving one fenced whole file.` };
}

function rewritten(path: string, old: string, text: string): Outcome {
  const oldLines = new Set(old.split("\n"));
  const elision = text.split("\n").find((line) => !oldLines.has(line) && ELISION.test(line.trim()));
  if (elision !== undefined) {
    return { problem: `${path} leaves code out at \`${elision.trim()}\`. Give every line, or use SEARCH blocks.` };
  }
  // Indentation can be misjudged in prose and data, so the version that keeps more of the old lines wins.
  const keeps = (version: string): number => version.split("\n").filter((line) => oldLines.has(line)).length;
  const converted = reindent(text, old);
  return { text: keeps(converted) >= keeps(text) ? converted : text };
}
