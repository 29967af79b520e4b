import { type LlamaModel, type Token, TokenBias } from "node-llama-cpp";
import type { ImportRule } from "../core/ports.ts";
import { forbiddenImport, nameJudge } from "./import-mask.ts";

/** So far above any logit that only the raised tokens can be drawn, with their odds among each other unchanged. */
const RAISED = { logit: 200 };
/** Past this many, the check of the finished patch takes over. */
const MAX_REWINDS = 8;

const vocabularies = new WeakMap<LlamaModel, [Token, string][]>();

function vocabularyOf(model: LlamaModel, context: Token[]): [Token, string][] {
  const known =
    vocabularies.get(model) ??
    [...model.iterateAllTokens()]
      .filter((token) => !model.isSpecialToken(token))
      .map((token): [Token, string] => [token, model.detokenize([token], false, context)])
      .filter(([, text]) => text !== "");
  vocabularies.set(model, known);
  return known;
}

/**
 * Keeps one reply from importing a package that the rule does not allow. Masking the whole vocabulary at every step
 * would be slow, so the reply runs freely until such an import is written, goes back to its name, and is masked there.
 */
export class ImportMask {
  /** The names that the model tried to import. */
  readonly masked: string[] = [];
  readonly #model: LlamaModel;
  readonly #rule: ImportRule;
  readonly #start: string;
  readonly #context: Token[];
  /** The name being written under the mask, from this token of the output on. */
  #strict: { from: number; judge: ReturnType<typeof nameJudge> } | null = null;
  #checked: number;

  /** `start` is the prefill, and `context` the last tokens of the input. */
  constructor(model: LlamaModel, rule: ImportRule, start: string, context: Token[]) {
    this.#model = model;
    this.#rule = rule;
    this.#start = start;
    this.#context = context;
    this.#checked = start.length;
  }

  /** The bias for the token that follows `output`. */
  biasAfter(output: Token[]): TokenBias {
    const bias = TokenBias.for(this.#model);
    if (!this.#strict) return bias;
    const { from, judge } = this.#strict;
    const written = this.#textOf(output).slice(this.#textOf(output.slice(0, from)).length);
    if (written !== "" && judge(written) !== "open") {
      this.#strict = null;
      return bias;
    }
    const vocabulary = vocabularyOf(this.#model, this.#context);
    return bias.set(
      vocabulary.flatMap(([token, text]) => (judge(written + text) === "barred" ? [] : [token])),
      RAISED,
    );
  }

  /** How many tokens of `output` to keep, if it has just imported what it may not. */
  rewind(output: Token[], isFinished: boolean): number | null {
    if (this.masked.length >= MAX_REWINDS) return null;
    const text = this.#textOf(output);
    const found = forbiddenImport(isFinished ? `${text}\n` : text, this.#rule, this.#checked);
    if (!found) {
      this.#checked = Math.max(this.#checked, text.lastIndexOf("\n") + 1);
      return null;
    }
    let from = output.length - 1;
    while (from > 0 && this.#textOf(output.slice(0, from)).length > found.start) from--;
    const lead = text.slice(this.#textOf(output.slice(0, from)).length, found.start);
    this.#strict = { from, judge: nameJudge(lead, this.#rule) };
    this.masked.push(found.name);
    return from;
  }

  #textOf(output: Token[]): string {
    return this.#start + this.#model.detokenize(output, false, this.#context);
  }
}
