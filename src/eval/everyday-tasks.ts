import { LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import { AskfirstError, messageOf } from "../core/errors.ts";
import { GAP_TYPES } from "../core/types.ts";
import { PYTHON_SAME, pythonModule } from "./hidden-tests.ts";
import { describeIssue, readInput } from "./input-files.ts";
import type { Exercise } from "./plain-arm.ts";

const REMEDY = "Correct the task file; docs/evaluation.md describes its format.";
const text = z.string().trim().min(1);
const phrases = z.array(text).min(1);
const path = z.string().regex(/^(\w[\w.-]*\/)*\w[\w.-]*$/, "expected a relative path of letters, digits, _, - and .");

const readingSchema = z.strictObject({
  answer: text,
  intended: z.enum(["true", "false"]).optional(),
  words: phrases,
  solution: text,
});
const testSchema = z
  .strictObject({ call: text, returns: text.optional(), raises: z.literal("true").optional() })
  .refine((test) => (test.returns === undefined) !== (test.raises === undefined), "give either returns or raises");
const taskSchema = z.strictObject({
  id: z.string().regex(/^[\w./-]+$/, "expected letters, digits, _, -, / and ."),
  type: z.enum(GAP_TYPES),
  request: text,
  file: path.endsWith(".py"),
  signature: text.regex(/^\w+\(.*\)/, "expected NAME(PARAMETERS)"),
  docstring: text,
  files: z.record(path, z.string()),
  topics: phrases,
  readings: z.array(readingSchema).min(2).max(3),
  tests: z.array(testSchema).min(1),
});

export type TaskReading = z.infer<typeof readingSchema>;

export interface EverydayTask extends Exercise, Omit<z.infer<typeof taskSchema>, "readings" | "tests"> {
  intended: TaskReading;
  rivals: TaskReading[];
}

const HIDDEN_TESTS = `${PYTHON_SAME}

class HiddenTest(unittest.TestCase):
    def test_calls(self) -> None:
        names = vars(importlib.import_module(DATA["module"]))
        for test in DATA["tests"]:
            if "raises" in test:
                with self.assertRaises(Exception, msg=test["call"]):
                    eval(test["call"], names)
                continue
            result = eval(test["call"], names)
            self.assertTrue(same(result, ast.literal_eval(test["returns"])), f"{test['call']} returned {result!r}")
`;

export function moduleOf(file: string): string {
  return file.replace(/\.py$/, "").replaceAll("/", ".");
}

/** The task's repository, solved by one reading. */
export function solvedFiles({ files, file }: EverydayTask, { solution }: TaskReading): Record<string, string> {
  return { ...files, [file]: `${files[file]}\n\n${solution}\n` };
}

export async function readEverydayTasks(source: string): Promise<EverydayTask[]> {
  const lineCounter = new LineCounter();
  // The failsafe schema keeps `returns: 1.0` and `returns: True` as the Python that was typed.
  const document = parseDocument(await readInput(source), { lineCounter, schema: "failsafe", prettyErrors: false });
  const faultAt = (offset: number, problem: string): AskfirstError =>
    new AskfirstError("invalid_input", `${source}:${lineCounter.linePos(offset).line || 1}: ${problem}.`, REMEDY);
  const offsetOf = (keys: PropertyKey[]): number => {
    const range = z.object({ range: z.array(z.number()) }).safeParse(document.getIn(keys, true)).data?.range;
    return range?.[0] ?? (keys.length > 0 ? offsetOf(keys.slice(0, -1)) : 0);
  };

  const [syntaxError] = document.errors;
  if (syntaxError) throw faultAt(syntaxError.pos[0], syntaxError.message);
  let value: unknown;
  try {
    value = document.toJS();
  } catch (error) {
    throw faultAt(0, messageOf(error));
  }
  const { data: tasks, error } = z.array(taskSchema, "expected a list of tasks").min(1).safeParse(value);
  if (error) throw faultAt(offsetOf(error.issues[0]?.path ?? []), describeIssue(error));

  return tasks.map(({ readings, tests, ...task }, index) => {
    const fault = (key: string, problem: string): AskfirstError => faultAt(offsetOf([index, key]), problem);
    const [intended, another] = readings.filter((reading) => reading.intended === "true");
    if (!intended || another) throw fault("readings", "exactly one reading must have `intended: true`");
    if (!Object.hasOwn(task.files, task.file)) throw fault("file", `${task.file} is not among the task's files`);
    if (tasks.findIndex(({ id }) => id === task.id) < index) throw fault("id", `the id ${task.id} is used twice`);
    return {
      ...task,
      name: task.signature.replace(/\(.*/s, ""),
      intended,
      rivals: readings.filter((reading) => reading !== intended),
      hiddenTests: pythonModule({ module: moduleOf(task.file), tests }, HIDDEN_TESTS),
    };
  });
}
