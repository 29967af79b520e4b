import { z } from "zod";
import type { Question } from "../core/types.ts";
import { type EverydayTask, moduleOf, solvedFiles } from "./everyday-tasks.ts";
import { type Confinement, PYTHON_SAME, pythonModule, runModule } from "./hidden-tests.ts";
import { withScratchRepo } from "./scratch-repo.ts";

export const SKIP = "skip";
const RAISES = "raises an error";
const NEGATION = /\b(no|not|never|without|non)\b|n['’]t\b/i;

/** The bench returns only failures, so the probe fails on purpose, with its finding as the message. */
const PROBE = `${PYTHON_SAME}

def matching(value: object, equal: "Callable[[object, object], bool]") -> "list[int]":
    found = []
    for index, result in enumerate(DATA["results"]):
        try:
            if result.startswith("returns ") and equal(value, ast.literal_eval(result[len("returns "):].strip())):
                found.append(index)
        except (SyntaxError, TypeError, ValueError):
            pass
    return found


def probe() -> "dict | None":
    names = vars(importlib.import_module(DATA["module"]))
    try:
        value = eval(DATA["call"], names)
    except (NameError, SyntaxError):
        return None
    except Exception as error:
        options = [index for index, result in enumerate(DATA["results"]) if result == DATA["raises"]]
        # Any other error means that the input does not fit the function, and a user would not ask for that.
        return {"result": DATA["raises"], "options": options} if options or isinstance(error, ValueError) else None
    options = matching(value, lambda a, b: repr(a) == repr(b)) or matching(value, same)
    return {"result": "returns " + repr(value), "options": options}


class Probe(unittest.TestCase):
    def test_probe(self) -> None:
        self.fail("<" + json.dumps(probe()).encode().hex() + ">")
`;
const findingSchema = z.object({ result: z.string(), options: z.array(z.number()) }).nullable();

/** Whole words, in any letter case. A closing `*` stands for any ending. */
export function mentions(text: string, phrases: string[]): boolean {
  const wordsOf = (words: string): string => (words.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join(" ");
  const padded = ` ${wordsOf(text)} `;
  return phrases.some((phrase) => padded.includes(` ${wordsOf(phrase)}${phrase.endsWith("*") ? "" : " "}`));
}

/** The code that the user has in mind. */
interface Solution {
  files: Record<string, string>;
  module: string;
}

/** What the intended solution does with the witness, and which options say so. Null if the call makes no sense. */
async function tryWitness(
  { files, module }: Solution,
  { witness, options }: Question,
  confinement: Confinement,
): Promise<z.infer<typeof findingSchema>> {
  if (!witness) return null;
  const results = options.map(({ result }) => result ?? "");
  const probe = pythonModule({ module, call: witness.input, results, raises: RAISES }, PROBE);
  const run = await withScratchRepo(files, ({ root }) => runModule(root, probe, confinement));
  const hex = /<([0-9a-f]+)>/.exec(run.cases[0]?.message ?? "")?.[1];
  return hex === undefined ? null : findingSchema.parse(JSON.parse(Buffer.from(hex, "hex").toString()));
}

/** The number of the one option whose label can only mean the intended reading. */
function optionByLabel({ intended, rivals }: EverydayTask, { options }: Question): number | null {
  const rivalWords = rivals.flatMap(({ words }) => words);
  const [number, another] = options.flatMap(({ label }, index) =>
    mentions(label, intended.words) && !mentions(label, rivalWords) && !NEGATION.test(label) ? [index + 1] : [],
  );
  return another === undefined ? (number ?? null) : null;
}

/** The option that gives the solution's result for the witness, or else that result. */
export async function answerByWitness(
  solution: Solution,
  question: Question,
  confinement: Confinement,
): Promise<string | null> {
  const finding = await tryWitness(solution, question, confinement);
  const [option, another] = finding?.options ?? [];
  return option !== undefined && another === undefined ? String(option + 1) : (finding?.result ?? null);
}

/** Answers what was asked and nothing more. */
export async function simulatedAnswer(
  task: EverydayTask,
  question: Question,
  confinement: Confinement,
): Promise<string> {
  const solution = { files: solvedFiles(task, task.intended), module: moduleOf(task.file) };
  const shown = await answerByWitness(solution, question, confinement);
  if (shown !== null) return shown;
  const wording = [question.text, ...question.options.map(({ label }) => label)];
  // A dispute is about its one input, even where its words touch the task's gap.
  if (question.key.startsWith("test.") || !wording.some((text) => mentions(text, task.topics))) return SKIP;
  return String(optionByLabel(task, question) ?? task.intended.answer);
}
