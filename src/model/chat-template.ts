import { randomUUID } from "node:crypto";
import { Template } from "@huggingface/jinja";
import type { LlamaModel, Token } from "node-llama-cpp";
import { AskfirstError, messageOf } from "../core/errors.ts";
import type { Message } from "../core/ports.ts";

type ChatEncoder = (messages: Message[], prefill: string) => Token[];

/** Turns a conversation, and the start of its reply, into tokens by the model's own template. */
export function chatEncoder(model: LlamaModel, name: string): ChatEncoder {
  const render = renderer(model, name);
  const fence = randomUUID();

  /** A control token's spelling in someone's text must stay text, so it is fenced off and tokenized plainly. */
  const protect = (text: string): string => {
    const controls = new Set(model.tokenize(text, true).filter((token) => model.getTokenAttributes(token).control));
    const spellings = [...controls]
      .map((token) => model.detokenize([token], true).replace(/[^\w]/g, "\\$&"))
      .filter(Boolean);
    return spellings.length > 0 ? text.replace(new RegExp(spellings.join("|"), "g"), `${fence}$&${fence}`) : text;
  };

  return (messages, prefill) => {
    const text = render(messages.map(({ role, content }) => ({ role, content: protect(content) }))) + protect(prefill);
    const tokens = text
      .split(fence)
      .flatMap((part, index) => model.tokenize(part, index % 2 === 0, index > 0 ? "trimLeadingSpace" : undefined));
    const { bos, shouldPrependBosToken } = model.tokens;
    return shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;
  };
}

function renderer(model: LlamaModel, name: string): (messages: Message[]) => string {
  const source = model.fileInfo.metadata.tokenizer.chat_template;
  const unusable = (reason: string): AskfirstError =>
    new AskfirstError(
      "model_unsupported",
      `${name} ${reason}`,
      "Name an instruction-tuned model, or serve this one through an endpoint.",
    );
  if (!source) throw unusable("has no chat template.");
  let template: Template | undefined;
  const render = (messages: Message[]): string => {
    template ??= new Template(source);
    return template.render({
      messages,
      add_generation_prompt: true,
      enable_thinking: false,
      bos_token: model.tokens.bosString ?? "",
      eos_token: model.tokens.eosString ?? "",
    });
  };
  return (messages) => {
    try {
      return render(messages);
    } catch {
      try {
        return render(withoutSystemRole(messages));
      } catch (error) {
        throw unusable(`has a chat template that cannot be used: ${messageOf(error)}`);
      }
    }
  };
}

/** Some templates take only users and assistants, in strict turns. */
function withoutSystemRole(messages: Message[]): Message[] {
  const turns: Message[] = [];
  for (const message of messages) {
    const role = message.role === "system" ? "user" : message.role;
    const last = turns.at(-1);
    if (last?.role === role) last.content += `\n\n${message.content}`;
    else turns.push({ role, content: message.content });
  }
  return turns;
}
