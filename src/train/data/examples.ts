import { AskfirstError } from "../../core/errors.ts";
import type { Example } from "../example.ts";
import { benchmarkExamples } from "./benchmarks.ts";
import { everydayExamples } from "./everyday.ts";
import { writtenIssueExamples } from "./issues.ts";
import { writtenTaskExamples } from "./tasks.ts";

export interface DataOptions {
  benchmarks?: string;
  located?: string;
}

/** All training examples: from the package's own data, and from the benchmarks where they are given. */
export async function buildExamples({ benchmarks, located }: DataOptions): Promise<Example[]> {
  if (located !== undefined && benchmarks === undefined)
    throw new AskfirstError("invalid_input", "--located holds no issue's text.", "Give --benchmarks too.");
  return [
    ...(await everydayExamples()),
    ...(await writtenTaskExamples()),
    ...(await writtenIssueExamples()),
    ...(benchmarks === undefined ? [] : await benchmarkExamples(benchmarks, located)),
  ];
}
