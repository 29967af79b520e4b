import { sendJson } from "../server.fixture.ts";

/** The wire formats of the two hosted APIs. */
export const APIS = {
  openai: {
    path: "/v1/chat/completions",
    schemaOf: (body) => body.response_format?.json_schema?.schema,
    keyOf: (headers) => headers.authorization?.replace("Bearer ", ""),
    reply: (response, { text, cutOff = false, input = 12, output = 3, reused = 0 }) =>
      sendJson(response, 200, {
        id: "chatcmpl-1",
        choices: [
          { index: 0, message: { role: "assistant", content: text }, finish_reason: cutOff ? "length" : "stop" },
        ],
        usage: { prompt_tokens: input, completion_tokens: output, prompt_tokens_details: { cached_tokens: reused } },
      }),
    refuse: (response, status, message, headers) => sendJson(response, status, { error: { message } }, headers),
    overflow: "This model's maximum context length is 4096 tokens. However, you requested 9000 tokens.",
  },
  anthropic: {
    path: "/v1/messages",
    schemaOf: (body) => body.output_config?.format?.schema ?? body.tools?.[0].input_schema,
    keyOf: (headers) => headers["x-api-key"],
    reply: (response, { text, cutOff = false, input = 12, output = 3, reused = 0 }, request) => {
      const tool = request?.body.tools?.[0];
      sendJson(response, 200, {
        type: "message",
        id: "msg_1",
        content: [
          tool ? { type: "tool_use", id: "t1", name: tool.name, input: JSON.parse(text) } : { type: "text", text },
        ],
        stop_reason: cutOff ? "max_tokens" : tool ? "tool_use" : "end_turn",
        usage: { input_tokens: input - reused, output_tokens: output, cache_read_input_tokens: reused },
      });
    },
    refuse: (response, status, message, headers) =>
      sendJson(response, status, { type: "error", error: { type: "api_error", message } }, headers),
    overflow: "prompt is too long: 9000 tokens > 4096 maximum",
  },
};
