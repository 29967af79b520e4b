import { AskfirstError } from "../../core/errors.ts";

/** The hub's or the mirror's URL, without a final slash. */
export function hubAddress(env: NodeJS.ProcessEnv): string {
  const address = env.HF_ENDPOINT?.trim() || "https://huggingface.co";
  const url = URL.canParse(address) ? new URL(address) : null;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url.href.replace(/\/+$/, "");
  throw new AskfirstError(
    "invalid_config",
    "HF_ENDPOINT is not an http or https URL without a user or password.",
    "Set it to the mirror's address, such as https://hub.example.com, and put any token in HF_TOKEN.",
  );
}
