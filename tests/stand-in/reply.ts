// The notation for one model response: `think().say("One moment").call("propose_card", {…})`.

/** A point where a reply waits until the test lets it go on. */
export class Gate {
  open: () => void = () => {};
  readonly opened = new Promise<void>((resolve) => {
    this.open = resolve;
  });
}

export type Item =
  | { type: "reasoning" }
  | { type: "message"; pieces: (string | Gate)[]; refusal?: boolean }
  | { type: "function_call"; name: string; arguments: string };

export interface Plan {
  items: Item[];
  ending:
    | { status: "completed" }
    | { status: "incomplete"; reason: string }
    | { status: "failed" | "error"; code: string };
  headers: Record<string, string>;
  hold?: Gate;
  chunkBytes?: number;
  cut?: { before?: string; abruptly?: boolean };
}

export class Reply {
  constructor(readonly plan: Plan = { items: [], ending: { status: "completed" }, headers: {} }) {}

  /** A message, streamed a word at a time. It waits at any gate among the pieces. */
  say(...pieces: (string | Gate)[]): Reply {
    return this.add({ type: "message", pieces });
  }

  /** A tool call. A string is sent as it is, so that it can be broken JSON. */
  call(name: string, input: unknown): Reply {
    const text = typeof input === "string" ? input : JSON.stringify(input);
    return this.add({ type: "function_call", name, arguments: text });
  }

  /** A reasoning item, which the client must send back unchanged. */
  think(): Reply {
    return this.add({ type: "reasoning" });
  }

  /** The model's own refusal. */
  refuse(text: string): Reply {
    return this.add({ type: "message", pieces: [text], refusal: true });
  }

  incomplete(reason = "max_output_tokens"): Reply {
    return this.with({ ending: { status: "incomplete", reason } });
  }

  /** Ends with `response.failed`. */
  failed(code = "server_error"): Reply {
    return this.with({ ending: { status: "failed", code } });
  }

  /** Ends with an `error` event. */
  errored(code = "server_error"): Reply {
    return this.with({ ending: { status: "error", code } });
  }

  /**
   * Stops before the first event of a type, such as `output_text.done`, or else just before the
   * final one. `abruptly` drops the connection as well.
   */
  cut(how: Plan["cut"] = {}): Reply {
    return this.with({ cut: how });
  }

  /** Sends nothing, not even a status, until the gate opens. */
  after(gate: Gate): Reply {
    return this.with({ hold: gate });
  }

  /** Writes this many bytes at a time, splitting lines and characters. */
  chunked(bytes: number): Reply {
    return this.with({ chunkBytes: bytes });
  }

  /** Adds the spend-cap headers. */
  quota(state: "ok" | "nearing" | "fallback", resets = "2099-01-05T12:00:00Z"): Reply {
    const headers = {
      "X-Writing-Tools-Quota": state,
      ...(state !== "ok" && { "X-Writing-Tools-Quota-Resets": resets }),
      ...(state === "fallback" && { "X-Writing-Tools-Model-Substituted": "gpt-6-luna" }),
    };
    return this.with({ headers });
  }

  private add(item: Item): Reply {
    return this.with({ items: [...this.plan.items, item] });
  }

  private with(change: Partial<Plan>): Reply {
    return new Reply({ ...this.plan, ...change });
  }
}

export const gate = (): Gate => new Gate();
export const say = (...pieces: (string | Gate)[]): Reply => new Reply().say(...pieces);
export const call = (name: string, input: unknown): Reply => new Reply().call(name, input);
export const think = (): Reply => new Reply().think();
export const refuse = (text: string): Reply => new Reply().refuse(text);
/** A message that holds one JSON value, as `chat_json` expects. */
export const json = (value: unknown): Reply => say(JSON.stringify(value));
/** A request that is never answered. */
export const hang = (): Reply => new Reply().after(gate());
/** A 200 with nothing in it. */
export const silence = (): Reply => new Reply().cut({ before: "created" });
