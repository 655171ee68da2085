// Every row of the proxy's error table, by name. A cut or empty stream is a `Reply`.

import { type Answer, answer } from "./http.ts";

export function openAiError(
  status: number,
  code: string | null,
  message: string,
  type = "invalid_request_error",
): Answer {
  return answer(status, { error: { message, type, param: null, code } });
}

function proxyError(status: number, code: string, message: string): Answer {
  return answer(status, { error: { code, message }, detail: message });
}

function credentialError(status: number, detail: string): Answer {
  const headers = { "X-Writing-Tools-Error": "platform-auth" };
  return answer(status, { error: { code: "platform_auth" }, detail }, headers);
}

function capReached(code: string, message: string): Answer {
  const seconds = 3 * 60 * 60;
  const headers = {
    "Retry-After": String(seconds),
    "X-Writing-Tools-Quota": "blocked",
    "X-Writing-Tools-Quota-Resets": new Date(Date.now() + seconds * 1000).toISOString(),
  };
  return { ...proxyError(429, code, message), headers };
}

const FAILURES = {
  signed_out: () => credentialError(401, "Sign-in is required."),
  not_permitted: () => credentialError(403, "This account may not use the AI."),
  invalid_api_key: () => openAiError(401, "invalid_api_key", "The API key is not valid."),
  key_forbidden: () => openAiError(403, null, "The key may not use this model."),
  model_not_allowed: () => proxyError(400, "model_not_allowed", "That model is not allowed."),
  service_tier_not_allowed: () =>
    proxyError(400, "service_tier_not_allowed", "That service tier is not allowed."),
  background_not_allowed: () =>
    proxyError(400, "background_not_allowed", "Background mode is not allowed."),
  quota_exceeded: () => capReached("quota_exceeded", "Your allowance is used up."),
  app_quota_exceeded: () => capReached("app_quota_exceeded", "The shared allowance is used up."),
  rate_limit_exceeded: () => openAiError(429, "rate_limit_exceeded", "Too fast.", "requests"),
  slow_down: () => openAiError(429, "slow_down", "Slow down.", "rate_limit_error"),
  insufficient_quota: () =>
    openAiError(429, "billing_not_active", "The account has no credit.", "insufficient_quota"),
  context_length_exceeded: () =>
    openAiError(400, "context_length_exceeded", "The input is too long for this model."),
  invalid_encrypted_content: () =>
    openAiError(400, "invalid_encrypted_content", "The reasoning could not be decrypted."),
  model_not_found: () => openAiError(404, "model_not_found", "That model does not exist."),
  request_timeout: () => openAiError(408, null, "The request timed out."),
  conflict: () => openAiError(409, null, "The request met a conflict."),
  upstream_unreachable: () => answer(500, { detail: "The connection to OpenAI failed." }),
  upstream_empty: () => answer(502, { detail: "OpenAI's reply was empty." }),
  unavailable: () =>
    answer(503, "<html><h1>Service Unavailable</h1></html>", { "Content-Type": "text/html" }),
} satisfies Record<string, () => Answer>;

export type Failure = keyof typeof FAILURES;

/** An error, by its name or as a status and body. */
export function fail(failure: Failure | number, body: unknown = "", headers = {}): Answer {
  if (typeof failure === "number") return answer(failure, body, headers);
  const named = FAILURES[failure]();
  return { ...named, headers: { ...named.headers, ...headers } };
}
