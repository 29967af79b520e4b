import { AskfirstError } from "../core/errors.ts";
import { clip } from "../repo/excerpt.ts";

const NO_TESTS_FOUND =
  /^(ERROR: (file or directory )?not found|No test(s| files) found|Could not find '|Ran 0 tests in)/m;
const COMMAND_NOT_FOUND =
  /^\S*sh: (line )?(\d+: )?\S+: (command )?not found|is not recognized as an internal|No module named (pytest|unittest)$/m;

/** A mistyped command fails too, and must not pass for a failing test. */
export function requireTestsRan(output: string): void {
  if (NO_TESTS_FOUND.test(output)) {
    const remedy = "Check its paths. It runs in the repository's root, without the files that git ignores.";
    throw new AskfirstError("invalid_input", `The test command finds no tests: ${clip(output.trim(), 300)}`, remedy);
  }
  if (COMMAND_NOT_FOUND.test(output)) {
    const remedy = "Check its spelling, and that its program is installed. It runs in the repository's root.";
    throw new AskfirstError("invalid_input", `The test command cannot start: ${clip(output.trim(), 300)}`, remedy);
  }
}
