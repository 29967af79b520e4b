import { readingLabelled } from "../core/answer.ts";
import { ASSUME_THRESHOLD, type Example, type Findings, type Gap } from "../core/gap.ts";
import type { Entry, GapType, Memory } from "../core/types.ts";

/** The answer to one of these is about one request, and would be wrong for the next. */
const ONE_OFF: GapType[] = ["target", "scope", "contradiction", "dependency"];
const ONE_OFF_KEY = /^(?:test|attempt|wording|either|rubric)\./;

export function isMemorable({ type, key }: Gap): boolean {
  return !ONE_OFF.includes(type) && !ONE_OFF_KEY.test(key);
}

/** The open gaps that the user has answered for good. A remembered option brings its example for this request. */
export function recall({ gaps }: Findings, memories: Memory[]): { settled: Entry[]; examples: Example[] } {
  const known = gaps.flatMap((gap) => {
    const memory = memories.find(({ key }) => key === gap.key);
    return memory && isMemorable(gap) && gap.score >= ASSUME_THRESHOLD
      ? [{ gap, memory, reading: readingLabelled(gap, memory.value) }]
      : [];
  });
  return {
    settled: known.map(({ gap, memory, reading }) => ({
      key: gap.key,
      ...(reading ? { value: reading.value } : { value: memory.value, question: gap.text }),
      source: "memory",
      origin: memory.id,
    })),
    examples: known.flatMap(({ reading }) => reading?.example ?? []),
  };
}
