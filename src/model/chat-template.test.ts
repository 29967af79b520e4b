import { expect, it } from "vitest";
import { chatEncoder } from "./chat-template.ts";

const MESSAGES = [
  { role: "system", content: "Be brief." },
  { role: "user", content: "Hi" },
];
const TURNS = "{% for m in messages %}{{ m.role }}:{{ m.content }};{% endfor %}";

/** Each character is its own token, and ^ begins a text. */
function encode(chat_template) {
  const model = {
    fileInfo: { metadata: { tokenizer: { chat_template } } },
    tokens: { bos: "^", bosString: "^", shouldPrependBosToken: true },
    tokenize: (text) => [...text],
    getTokenAttributes: () => ({ control: false }),
  };
  return chatEncoder(model, "tiny")(MESSAGES, "So").join("");
}

it.each([TURNS, `{{ bos_token }}${TURNS}`])("begins with one BOS token under %s", (template) => {
  expect(encode(template)).toBe("^system:Be brief.;user:Hi;So");
});

it("joins the system message to the user's where the template refuses it", () => {
  const strict = `{% if messages[0].role == 'system' %}{{ raise_exception('no') }}{% endif %}${TURNS}`;
  expect(encode(strict)).toBe("^user:Be brief.\n\nHi;So");
});

it.each([undefined, "{% nonsense"])("refuses the template %j", (template) => {
  expect(() => encode(template)).toThrow(expect.objectContaining({ code: "model_unsupported" }));
});
