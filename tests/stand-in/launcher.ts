// The launcher's grants and tokens, and the study log that those tokens may write to.

import { randomUUID } from "node:crypto";
import { type Answer, answer, type Json, type Received } from "./http.ts";

const OUTPUT_KEYS = ["result", "generation", "response"];
const DOCUMENT_KEYS = ["prompt", "docContext", "message", "target"];
const DROPPED_KEYS = {
  usage: [...OUTPUT_KEYS, ...DOCUMENT_KEYS],
  ai_output: DOCUMENT_KEYS,
  document: [] as string[],
};

export interface Launch {
  /** A string stands for a document with the cursor at its end. */
  doc?: Json;
  scopes?: string[];
  consent?: "none" | keyof typeof DROPPED_KEYS;
  /** Makes it a Bound grant, which only this origin can spend. */
  origin?: string;
  /** Seconds for which the grant, and then its token, lasts. */
  grantLifetime?: number;
  tokenLifetime?: number;
}

type Grant = Launch & { scopes: string[]; ends: number };

const DEAD_TOKEN = answer(401, { detail: "The token is missing, expired or revoked." });

export class Launcher {
  /** The entries that consent let through, as they were stored. */
  readonly log: Json[] = [];
  readonly tokens = new Map<string, Grant>();
  private readonly grants = new Map<string, Grant>();
  private readonly spent = new Set<Grant>();

  grant(launch: Launch): string {
    const id = `wtg_${randomUUID()}`;
    const { doc = null, scopes = ["openai:chat", "doc:read"], grantLifetime = 120 } = launch;
    this.grants.set(id, {
      ...launch,
      doc: typeof doc === "string" ? { beforeCursor: doc, selectedText: "", afterCursor: "" } : doc,
      scopes,
      ends: Date.now() + grantLifetime * 1000,
    });
    return id;
  }

  /** The grant behind a token that is still good. */
  holder(token = ""): Grant | undefined {
    const grant = this.tokens.get(token);
    return grant && grant.ends > Date.now() ? grant : undefined;
  }

  exchange({ body, headers }: Received): Answer {
    if (!body?.grant_id) return answer(400, { detail: "grant_id is required." });
    const refuse = (error: string): Answer => answer(400, { detail: "Grant refused.", error });
    const grant = this.grants.get(body.grant_id);
    if (!grant) return refuse("not_found");
    if (this.spent.has(grant)) return refuse("already_used");
    if (grant.ends <= Date.now()) return refuse("expired");
    if (grant.origin && grant.origin !== headers.origin) return refuse("origin_mismatch");

    this.spent.add(grant);
    const { scopes, doc, consent = "usage", tokenLifetime = 3600 } = grant;
    const token = `wtk_${randomUUID()}`;
    this.tokens.set(token, { ...grant, ends: Date.now() + tokenLifetime * 1000 });
    return answer(200, {
      access_token: token,
      token_type: "bearer",
      expires_in: tokenLifetime,
      client_id: "mindmap",
      scopes,
      user: { id: "writer", loggingConsent: consent },
      doc,
    });
  }

  document({ token }: Received): Answer {
    const grant = this.holder(token);
    if (!grant) return DEAD_TOKEN;
    if (!grant.scopes.includes("doc:read")) return answer(403, { detail: "doc:read is needed." });
    return answer(200, { doc: grant.doc });
  }

  revoke({ token = "" }: Received): Answer {
    if (!token.startsWith("wtk_")) return DEAD_TOKEN;
    return answer(200, { revoked: this.tokens.delete(token) });
  }

  record({ token, body }: Received): Answer {
    const grant = this.holder(token);
    if (!grant) return DEAD_TOKEN;
    if (typeof body?.event !== "string") return answer(400, { detail: "event is required." });
    const { consent = "usage" } = grant;
    if (consent !== "none") {
      const kept = Object.entries(body).filter(([key]) => !DROPPED_KEYS[consent].includes(key));
      this.log.push(Object.fromEntries(kept));
    }
    return answer(200, { message: "Logged." });
  }
}
