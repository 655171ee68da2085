// Sign-in by authorization code with PKCE, for a writer who is already signed in to the backend.

import { createHash, randomBytes, randomUUID } from "node:crypto";
import { type Answer, answer, type Received } from "./http.ts";

const CLIENT = "writing-tools-mindmap";
const SCOPE = "openai:chat";
const CODE_LIFETIME = 10 * 60 * 1000;

const refusal = (status: number, error: string): Answer =>
  answer(status, { error, error_description: `The request was refused: ${error}.` });

export class OAuth {
  /** Sends the writer back with this error, such as `access_denied`, in place of a code. */
  refuseWith?: string;
  /** Seconds for which a new token lasts. */
  tokenLifetime = 43_200;
  /** When each token ends, in Unix milliseconds. */
  readonly tokens = new Map<string, number>();
  private readonly codes = new Map<string, { challenge: string; ends: number }>();

  constructor(
    private readonly app: string,
    private readonly base: string,
  ) {}

  accepts(token = ""): boolean {
    return (this.tokens.get(token) ?? 0) > Date.now();
  }

  authorize({ query }: Received): Answer {
    const asked = Object.fromEntries(query);
    if (asked.client_id !== CLIENT || asked.redirect_uri !== this.app) {
      return answer(400, "Unknown client or redirect_uri.");
    }
    const error = this.refuseWith ?? this.faultIn(asked);
    const code = randomUUID();
    if (!error) {
      this.codes.set(code, { challenge: asked.code_challenge, ends: Date.now() + CODE_LIFETIME });
    }
    const result = new URLSearchParams(
      error ? { error, error_description: `Sign-in failed: ${error}.` } : { code },
    );
    result.set("state", asked.state ?? "");
    result.set("iss", `${this.base}/auth`);
    return answer(302, "", { Location: `${this.app}?${result}` });
  }

  token({ body, headers }: Received): Answer {
    const isForm = headers["content-type"]?.startsWith("application/x-www-form-urlencoded");
    if (!isForm || body.grant_type !== "authorization_code") return refusal(400, "invalid_request");
    if (body.client_id !== CLIENT) return refusal(401, "invalid_client");
    if (body.resource !== this.resource) return refusal(400, "invalid_target");
    const code = this.codes.get(body.code);
    this.codes.delete(body.code);
    if (!code || code.ends <= Date.now() || body.redirect_uri !== this.app) {
      return refusal(401, "invalid_grant");
    }
    const challenge = createHash("sha256").update(String(body.code_verifier)).digest("base64url");
    if (challenge !== code.challenge) return refusal(401, "invalid_request");
    return answer(200, this.issue());
  }

  /** A token reply. The token has a JWT's shape, but its signature is random. */
  issue(): { access_token: string; expires_at: number; [field: string]: unknown } {
    const iat = Math.floor(Date.now() / 1000);
    const exp = iat + this.tokenLifetime;
    const parties = { sub: "writer", aud: this.resource, azp: CLIENT, iss: `${this.base}/auth` };
    const claims = { ...parties, scope: SCOPE, sid: randomUUID(), iat, exp };
    const token = [JSON.stringify({ alg: "EdDSA" }), JSON.stringify(claims), randomBytes(64)]
      .map((part) => Buffer.from(part).toString("base64url"))
      .join(".");
    this.tokens.set(token, exp * 1000);
    const lifetime = { expires_in: this.tokenLifetime, expires_at: exp };
    return { access_token: token, token_type: "Bearer", ...lifetime, scope: SCOPE };
  }

  private get resource(): string {
    return new URL(this.base).origin;
  }

  private faultIn(asked: Record<string, string>): string | undefined {
    if (asked.response_type !== "code") return "unsupported_response_type";
    if (asked.scope !== SCOPE) return "invalid_scope";
    if (asked.resource !== this.resource) return "invalid_target";
    const hasChallenge = /^[\w-]{43}$/.test(asked.code_challenge ?? "");
    if (!hasChallenge || asked.code_challenge_method !== "S256") return "invalid_request";
  }
}
