import type { Answer } from "./answer.ts";
import type { Example, Gap } from "./gap.ts";

/** The gap between a request's examples, its first reading, and its description, the second. */
export const CONTRADICTION_KEY = "description.contradiction";

const FOR_EXAMPLES =
  /^((as|follow|use|keep|trust|go with) )?(the |my )?examples?( (is|are) (right|correct)| says?)?\W*$/i;

/** Whether the contested examples still stand. Words that do not plainly back them leave them too doubtful to test. */
export function upholdsExamples(gap: Gap, answer: Answer, given: Example | null): boolean {
  if (given) return given.expected === gap.readings[0]?.example?.expected;
  return answer.kind === "text" && FOR_EXAMPLES.test(answer.text);
}
