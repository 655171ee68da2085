// A scripted Writing Tools backend at /api, and a plain OpenAI-compatible server at /v1.

import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { text as readText } from "node:stream/consumers";
import { type Listening, listen } from "../support/listen.ts";
import { sendAnswer, sendReply } from "./deliver.ts";
import { fail, openAiError } from "./failures.ts";
import { type Answer, answer, type Json, NOT_FOUND, type Received } from "./http.ts";
import { type Launch, Launcher } from "./launcher.ts";
import { OAuth } from "./oauth.ts";
import { plainPath, providerRefusal } from "./providers.ts";
import { Reply } from "./reply.ts";
import { checkChatRequest, checkResponsesRequest, Malformed } from "./validate.ts";
import { renderChat, renderResponse } from "./wire.ts";

/** The answer to one model request, or a function that works it out from the request. */
export type Step = Reply | Answer | ((request: Received) => Reply | Answer);

const MODEL_PATH = /^\/(api\/openai|v1)\/(responses|chat\/completions)$/;
const EXPOSED_HEADERS = [
  "Retry-After",
  "X-Writing-Tools-Error",
  "X-Writing-Tools-Quota",
  "X-Writing-Tools-Quota-Resets",
  "X-Writing-Tools-Model-Substituted",
];

export class StandIn {
  /** With sign-in off, /api serves requests that have no token, and has no OAuth. */
  signIn = false;
  /** Whether the writer's account may use the AI. */
  permitted = true;
  /** The key that /v1 demands, if any. */
  apiKey?: string;
  /** The models that /v1 lists. */
  models = ["gpt-5.6-terra"];
  /** The context that Ollama reports for them. */
  context = 8192;
  cors = true;
  /** Answers model requests once the script has run out. */
  otherwise?: Step;

  /** Every request but preflights, in order. */
  readonly received: Received[] = [];
  /** Why requests were malformed or had no scripted answer. Any of these fails a test. */
  readonly faults: string[] = [];
  readonly launcher = new Launcher();
  readonly oauth: OAuth;

  private readonly steps: Step[] = [];
  private readonly issued: Json[][] = [];
  private server!: Listening;

  private constructor(
    /** The app's address, which is also the only registered `redirect_uri`. */
    readonly app: string,
    /** The API base as the app knows it. */
    readonly base: string,
  ) {
    this.oauth = new OAuth(app, base);
  }

  static async start({
    app = "http://localhost:5181/",
    base = "http://localhost:8000/api",
    port = 0,
  } = {}): Promise<StandIn> {
    const standIn = new StandIn(app, base);
    standIn.server = await listen(createServer(standIn.handler), port);
    return standIn;
  }

  /** Where it really listens. */
  get origin(): string {
    return this.server.origin;
  }

  get v1(): string {
    return `${this.origin}/v1`;
  }

  /** The requests for a model's reply, in order. */
  get requests(): Received[] {
    return this.received.filter(({ path }) => MODEL_PATH.test(path));
  }

  /** Queues one answer for each coming model request. */
  script(...steps: Step[]): void {
    this.steps.push(...steps);
  }

  /** The address that the launcher opens. A `bound` launch adds `wt_api` and binds the origin. */
  launch({ bound = false, ...launch }: Launch & { bound?: boolean } = {}): string {
    const origin = bound ? new URL(this.app).origin : undefined;
    const fragment = new URLSearchParams({ wt_grant: this.launcher.grant({ origin, ...launch }) });
    if (bound) fragment.set("wt_api", this.base);
    return `${this.app}#${fragment}`;
  }

  /** Ends every token, without the app's knowledge. */
  expireTokens(): void {
    this.launcher.tokens.clear();
    this.oauth.tokens.clear();
  }

  close(): Promise<void> {
    return this.server.close();
  }

  readonly handler = (incoming: IncomingMessage, response: ServerResponse): void => {
    this.handle(incoming, response).catch((error: Error) => {
      // A client may leave in the middle of its own request.
      if (!incoming.complete) return;
      this.faults.push(error.message);
      const { status, code } = error instanceof Malformed ? error : { status: 400, code: null };
      sendAnswer(response, openAiError(status, code, error.message));
    });
  };

  private async handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (this.cors) allowAnyOrigin(incoming, response);
    if (incoming.method === "OPTIONS") return void response.writeHead(204).end();
    const request = await receive(incoming, response);
    this.received.push(request);
    if (request.method !== "POST" || !MODEL_PATH.test(request.path)) {
      return sendAnswer(response, this.route(request));
    }

    const step = this.refusal(request) ?? providerRefusal(request) ?? this.nextStep(request);
    if (!(step instanceof Reply)) return sendAnswer(response, step);
    const render = isChat(request) ? renderChat : renderResponse;
    const rendered = render(step.plan, request);
    this.issued.push(rendered.whole.output ?? []);
    await sendReply(response, step.plan, rendered, request.body.stream === true);
  }

  private route(request: Received): Answer {
    switch (`${request.method} ${request.path}`) {
      case "GET /api/ping":
        return answer(200, { timestamp: new Date().toISOString(), gitCommit: "stand-in" });
      case "POST /api/handoff/exchange":
        return this.launcher.exchange(request);
      case "GET /api/handoff/doc":
        return this.launcher.document(request);
      case "POST /api/handoff/revoke":
        return this.launcher.revoke(request);
      case "POST /api/log":
        return this.launcher.record(request);
      case "GET /api/auth/oauth2/authorize":
        return this.signIn ? this.oauth.authorize(request) : NOT_FOUND;
      case "POST /api/auth/oauth2/token":
        return this.signIn ? this.oauth.token(request) : NOT_FOUND;
      case "GET /v1/models": {
        const data = this.models.map((id) => ({ id, object: "model" }));
        return this.refusal(request) ?? answer(200, { object: "list", data });
      }
      case "GET /api/ps": {
        const models = this.models.map((name) => ({ name, context_length: this.context }));
        return answer(200, { models });
      }
      default:
        return NOT_FOUND;
    }
  }

  private refusal({ path, token, headers }: Received): Answer | undefined {
    if (path.startsWith("/v1/")) {
      return this.apiKey && token !== this.apiKey ? fail("invalid_api_key") : undefined;
    }
    const isKnown = this.oauth.accepts(token) || this.launcher.holder(token);
    if (!isKnown && (this.signIn || "authorization" in headers)) return fail("signed_out");
    return this.permitted ? undefined : fail("not_permitted");
  }

  private nextStep(request: Received): Reply | Answer {
    if (isChat(request)) checkChatRequest(request.body);
    else checkResponsesRequest(request.body, this.issued);
    const step = this.steps.shift() ?? this.otherwise;
    if (!step) throw new Error(`model request ${this.requests.length} has no scripted answer`);
    return typeof step === "function" ? step(request) : step;
  }
}

function isChat({ path }: Received): boolean {
  return path.endsWith("/chat/completions");
}

function allowAnyOrigin({ headers }: IncomingMessage, response: ServerResponse): void {
  response.setHeader("Access-Control-Allow-Origin", "*");
  response.setHeader("Access-Control-Allow-Methods", "GET, POST");
  response.setHeader(
    "Access-Control-Allow-Headers",
    headers["access-control-request-headers"] ?? "",
  );
  response.setHeader("Access-Control-Expose-Headers", EXPOSED_HEADERS.join(", "));
}

async function receive(incoming: IncomingMessage, response: ServerResponse): Promise<Received> {
  const { method = "GET", url = "/", headers } = incoming;
  const { pathname, searchParams: query } = new URL(url, "http://stand-in");
  const path = plainPath(headers.host, pathname);
  const text = await readText(incoming);
  const token = headers.authorization?.match(/^Bearer (.+)$/i)?.[1];
  const body = parseBody(text, headers["content-type"]);
  const request = { method, path, query, headers, text, body, token, aborted: false };
  response.on("close", () => {
    request.aborted = !response.writableEnded;
  });
  return request;
}

function parseBody(text: string, type = ""): Json {
  if (type.startsWith("application/json") && text) return JSON.parse(text);
  if (type.includes("form-urlencoded")) return Object.fromEntries(new URLSearchParams(text));
}
