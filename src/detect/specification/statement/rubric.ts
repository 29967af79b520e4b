// What a whole statement has, and the question to ask where it lacks that.
import { type Draft, quoted, quotedAround } from "../lead.ts";
import type { Statement } from "./find.ts";
import {
  aimlessAmount,
  announcesNothing,
  answersWithoutLayout,
  bareResult,
  linesWithoutContent,
  noGoal,
  oneOutcome,
  outputDrifts,
  partsWithoutLayout,
  shortList,
  valuesWithoutLayout,
  verdictWithoutWords,
} from "./lacks.ts";

interface Check extends Omit<Draft, "key" | "ask"> {
  lacks: (statement: Statement) => string | undefined;
  ask: (words: string) => string;
}

export const RUBRIC: Record<string, Check> = {
  goal: {
    lacks: noGoal,
    type: "behavior",
    open: 0.8,
    ask: () => "What exactly should the program compute and output?",
    readings: [
      ["The final state", "The answer is the state after all the steps described."],
      ["A count", "The answer is the number of things that meet the conditions."],
    ],
  },
  objective: {
    lacks: aimlessAmount,
    type: "behavior",
    open: 0.85,
    ask: (words) => `Does ${quoted(words)} ask for the minimum possible value, the maximum, or any valid one?`,
    readings: [
      ["The minimum", "The answer is the minimum over all valid choices."],
      ["The maximum", "The answer is the maximum over all valid choices."],
      ["Any valid one", "The value of any valid choice is accepted."],
    ],
  },
  input_format: {
    lacks: ({ sections: { input, output } }) =>
      (input.length === 0 && output.length > 0) || input.at(-1)?.endsWith(":") ? "" : undefined,
    type: "collection_semantics",
    open: 0.8,
    ask: () => "How is the input formatted, and which values come on which line?",
    readings: [
      ["Sizes first, then values", "The input has the sizes on its first line, and the values after them."],
      ["One value per line", "The input has one value on each line."],
    ],
  },
  announced: {
    lacks: announcesNothing,
    type: "output_format",
    open: 0.8,
    ask: (words) => `What format or rule should follow ${quotedAround(words, words.length, words.length, 8)}?`,
    readings: [
      ["The usual one", "What is announced and not given is the format or rule that is usual for such a task."],
      ["Nothing more", "No further format or rule applies."],
    ],
  },
  short_list: {
    lacks: shortList,
    type: "behavior",
    open: 0.85,
    ask: (words) => `What is missing from the list of ${quoted(words)}, which has fewer items than that?`,
    readings: [
      ["None is missing", "The list is whole, and the count above it is wrong."],
      ["The counterpart", "The missing item is the counterpart of the one before it."],
    ],
  },
  lines: {
    lacks: linesWithoutContent,
    type: "output_format",
    open: 0.8,
    ask: (words) => `For ${quoted(words)}, what should each line contain, and in what order?`,
    readings: [
      ["One answer each", "Each line holds the answer to one query or case, in the order of the input."],
      ["Number and answer", "Each line holds the number of a query or case, and then its answer."],
    ],
  },
  result: {
    lacks: bareResult,
    type: "output_format",
    open: 0.75,
    ask: (words) => `What exactly should be output for ${quoted(words)}, and in what format?`,
    readings: [
      ["The final value only", "Only the final value is output, on one line."],
      ["One value per line", "Each value of the result is output on a line of its own."],
    ],
  },
  layout: {
    lacks: answersWithoutLayout,
    type: "output_format",
    open: 0.8,
    ask: () => "Should the answers to the queries be printed on separate lines, or on one line separated by spaces?",
    readings: [
      ["One per line", "Each answer is printed on its own line, in order."],
      ["On one line", "All the answers are printed on one line, separated by spaces."],
    ],
  },
  many_values: {
    lacks: valuesWithoutLayout,
    type: "output_format",
    open: 0.65,
    ask: (words) =>
      `For ${quoted(words)}, in what order and format should the values be printed, on one line or on separate lines?`,
    readings: [
      ["On one line", "The values are printed on one line in the order named, separated by spaces."],
      ["One per line", "The values are printed in the order named, each on its own line."],
    ],
  },
  parts: {
    lacks: partsWithoutLayout,
    type: "output_format",
    open: 0.6,
    ask: (words) => `For ${quoted(words)}, should the values be printed on one line or on separate lines?`,
    readings: [
      ["On one line", "The values are printed on one line in the order named, separated by spaces."],
      ["One per line", "The values are printed in the order named, each on its own line."],
    ],
  },
  other_outcome: {
    lacks: oneOutcome,
    type: "output_format",
    open: 0.7,
    ask: (words) => `What exactly should be output in the other case, when ${quoted(words)} does not apply?`,
    readings: [
      ["The opposite word", "In the other case, the output is the opposite word or value, spelt the same way."],
      ["Nothing", "In the other case, nothing is output."],
    ],
  },
  first_outcome: {
    lacks: ({ sections: { output } }) => (/^otherwise\b/i.test(output[0] ?? "") ? output[0] : undefined),
    type: "output_format",
    open: 0.8,
    ask: (words) => `What should be output in the case that comes before ${quoted(words)}?`,
    readings: [
      ["Minus one", "When there is no answer, the output is -1."],
      ["The word No", "When there is no answer, the output is No."],
    ],
  },
  verdict_words: {
    lacks: verdictWithoutWords,
    type: "output_format",
    open: 0.8,
    ask: (words) => `What exact words should be output for each outcome of ${quoted(words)}?`,
    readings: [
      ["Yes or No", "The output is Yes or No, spelt exactly so."],
      ["true or false", "The output is true or false, in lower case."],
    ],
  },
  output: {
    lacks: outputDrifts,
    type: "output_format",
    open: 0.4,
    ask: (words) => `For ${quoted(words)}, what exactly should be output, and in what format?`,
    readings: [
      ["Only the answer", "Only the answer is output, with no other text."],
      ["A count, then values", "The number of values is output first, and then the values."],
    ],
  },
  output_section: {
    lacks: ({ sections: { input, output } }) => (input.length > 0 && output.length === 0 ? "" : undefined),
    type: "output_format",
    open: 0.8,
    ask: () => "What should the program print, and in what format?",
    readings: [
      ["One value per line", "Each value of the answer is printed on its own line."],
      ["On one line", "The answer is printed on one line, with spaces between values."],
    ],
  },
};
