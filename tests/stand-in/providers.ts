// The habits of other model servers, from their documents and their users' reports. The stand-in
// takes them on when the browser's router sends it a request for one of their addresses.

import { type Answer, answer, NOT_FOUND, type Received } from "./http.ts";

interface Provider {
  address: string;
  hasResponses: boolean;
  /** Its answer to a request for a reply that it would not take. */
  refusal?: (request: Received) => Answer | undefined;
}

const error = (status: number, message: string): Answer => answer(status, { error: { message } });

function firstOf({ body }: Received, ...fields: string[]): string | undefined {
  return fields.find((field) => field in body);
}

export const PROVIDERS = {
  OpenAI: { address: "https://api.openai.com/v1", hasResponses: true },
  Anthropic: {
    address: "https://api.anthropic.com/v1",
    hasResponses: false,
    refusal({ headers, text }) {
      if (!headers["anthropic-dangerous-direct-browser-access"]) {
        return error(401, "A request from a browser needs a header that allows it.");
      }
      if (text.includes('"maxItems"')) return error(400, "response_format: no maxItems.");
    },
  },
  Gemini: {
    address: "https://generativelanguage.googleapis.com/v1beta/openai",
    hasResponses: false,
    refusal(request) {
      const field = firstOf(request, "store", "prompt_cache_key");
      if (field) return answer(400, [{ error: { code: 400, message: `Unknown name ${field}` } }]);
    },
  },
  OpenRouter: { address: "https://openrouter.ai/api/v1", hasResponses: true },
  Groq: {
    address: "https://api.groq.com/openai/v1",
    hasResponses: true,
    refusal(request) {
      const { messages, stream, response_format } = request.body;
      const field = firstOf(request, "prompt_cache_key", messages ? "store" : "include");
      if (field) return error(400, `The property ${field} is unsupported.`);
      if (stream && response_format) return error(400, "A schema cannot be streamed.");
    },
  },
  Mistral: {
    address: "https://api.mistral.ai/v1",
    hasResponses: false,
    refusal(request) {
      const field = firstOf(request, "store", "prompt_cache_key", "stream_options");
      const detail = [{ type: "extra_forbidden", loc: ["body", field] }];
      if (field) return answer(422, { object: "error", message: { detail } });
    },
  },
  Ollama: { address: "http://localhost:11434/v1", hasResponses: true },
} satisfies Record<string, Provider>;

function providerAt(host = ""): Provider | undefined {
  return Object.values(PROVIDERS).find(({ address }) => new URL(address).host === host);
}

/** The path that the plain server at /v1 has for a provider's path. */
export function plainPath(host: string | undefined, path: string): string {
  const provider = providerAt(host);
  return provider ? path.replace(new URL(provider.address).pathname, "/v1") : path;
}

export function providerRefusal(request: Received): Answer | undefined {
  const provider = providerAt(request.headers.host);
  if (provider?.hasResponses === false && request.path.endsWith("/responses")) return NOT_FOUND;
  return provider?.refusal?.(request);
}
