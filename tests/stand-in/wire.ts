// Writes a scripted reply as the Responses and Chat Completions APIs would.

import { randomUUID } from "node:crypto";
import type { Json, Received } from "./http.ts";
import { Gate, type Item, type Plan } from "./reply.ts";

export interface Event {
  /** The event's type without `response.`; the last one of a reply is `final`. */
  step: string;
  text: string;
}

/** One reply, both whole and as a stream. */
export interface Rendered {
  whole: Json;
  stream: (Event | Gate)[];
}

type Draft = { type: string; [field: string]: unknown } | Gate;

const ERROR_MESSAGE = "The model could not finish.";

const newId = (prefix: string): string => `${prefix}_${randomUUID().replaceAll("-", "")}`;
const tokens = (text: string): number => Math.ceil(text.length / 4);
const textOf = (pieces: (string | Gate)[]): string =>
  pieces.filter((piece) => typeof piece === "string").join("");

function deltas<T>(pieces: (string | Gate)[], wrap: (delta: string) => T): (T | Gate)[] {
  return pieces.flatMap<T | Gate>((piece) =>
    piece instanceof Gate ? [piece] : piece.split(/(?<= )/).map(wrap),
  );
}

/** An output item in its final form, its first form, and the events between the two. */
function outputItem(item: Item, isLastWord: boolean): [Json, Json, Draft[]] {
  if (item.type === "reasoning") {
    const done = { id: newId("rs"), ...item, summary: [], encrypted_content: newId("sealed") };
    return [done, { ...done, encrypted_content: done.encrypted_content.slice(0, 12) }, []];
  }
  if (item.type === "function_call") {
    const done = { id: newId("fc"), call_id: newId("call"), ...item, status: "completed" };
    const events = [
      ...deltas([item.arguments], (delta) => ({ type: "function_call_arguments.delta", delta })),
      { type: "function_call_arguments.done", arguments: item.arguments },
    ];
    return [done, { ...done, arguments: "", status: "in_progress" }, events];
  }
  const [type, field] = item.refusal ? ["refusal", "refusal"] : ["output_text", "text"];
  const part = { type, [field]: textOf(item.pieces), ...(!item.refusal && { annotations: [] }) };
  const phase = isLastWord ? "final_answer" : "commentary";
  const message = { id: newId("msg"), type: "message", role: "assistant", phase };
  const events = [
    { type: "content_part.added", content_index: 0, part: { ...part, [field]: "" } },
    ...deltas(item.pieces, (delta) => ({ type: `${type}.delta`, content_index: 0, delta })),
    { type: `${type}.done`, content_index: 0, [field]: textOf(item.pieces) },
    { type: "content_part.done", content_index: 0, part },
  ];
  const added = { ...message, status: "in_progress", content: [] };
  return [{ ...message, status: "completed", content: [part] }, added, events];
}

export function renderResponse({ items, ending }: Plan, request: Received): Rendered {
  const isLastWord = !items.some((item) => item.type === "function_call");
  const parts = items.map((item) => outputItem(item, isLastWord));
  const output = parts.map(([done]) => done);
  const [input_tokens, output_tokens] = [tokens(request.text), tokens(JSON.stringify(items))];
  const begun = {
    id: newId("resp"),
    object: "response",
    model: request.body.model,
    status: "in_progress",
    output: [],
    usage: null,
    error: null,
    incomplete_details: null,
  };
  const whole = {
    ...begun,
    status: ending.status === "error" ? "failed" : ending.status,
    output,
    usage: {
      input_tokens,
      input_tokens_details: { cached_tokens: 0, cache_write_tokens: 0 },
      output_tokens,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: input_tokens + output_tokens,
    },
    ...("code" in ending && { error: { code: ending.code, message: ERROR_MESSAGE } }),
    ...("reason" in ending && { incomplete_details: { reason: ending.reason } }),
  };

  const drafts: Draft[] = [
    { type: "created", response: begun },
    { type: "in_progress", response: begun },
    ...parts.flatMap(([done, added, events], output_index) => [
      { type: "output_item.added", output_index, item: added },
      ...events.map((event) =>
        event instanceof Gate ? event : { ...event, item_id: done.id, output_index },
      ),
      { type: "output_item.done", output_index, item: done },
    ]),
    ending.status === "error"
      ? { type: "error", code: ending.code, message: ERROR_MESSAGE, param: null }
      : { type: ending.status, response: whole },
  ];
  let sequence = 0;
  const stream = drafts.map((draft) => {
    if (draft instanceof Gate) return draft;
    const type = draft.type === "error" ? "error" : `response.${draft.type}`;
    const data = JSON.stringify({ ...draft, type, sequence_number: sequence++ });
    const step = draft === drafts.at(-1) ? "final" : draft.type;
    return { step, text: `event: ${type}\ndata: ${data}\n\n` };
  });
  return { whole, stream };
}

export function renderChat({ items, ending }: Plan, request: Received): Rendered {
  const head = { id: newId("chatcmpl"), model: request.body.model };
  const event = (step: string, data: object): Event => ({
    step,
    text: `data: ${JSON.stringify({ ...head, object: "chat.completion.chunk", ...data })}\n\n`,
  });
  const chunk = (step: string, delta: object, finish_reason: string | null = null): Event =>
    event(step, { choices: [{ index: 0, delta, finish_reason }] });

  const message: Json = { role: "assistant", content: null, refusal: null };
  const stream: Rendered["stream"] = [chunk("created", { role: "assistant" })];
  for (const item of items) {
    if (item.type === "message") {
      const field = item.refusal ? "refusal" : "content";
      message[field] = (message[field] ?? "") + textOf(item.pieces);
      stream.push(...deltas(item.pieces, (text) => chunk("delta", { [field]: text })));
    } else if (item.type === "function_call") {
      const { name, arguments: input } = item;
      const call = { id: newId("call"), type: "function", function: { name, arguments: input } };
      message.tool_calls ??= [];
      const index = message.tool_calls.push(call) - 1;
      const piece = (part: object): Event => chunk("delta", { tool_calls: [{ index, ...part }] });
      stream.push(piece({ ...call, function: { name, arguments: "" } }));
      stream.push(...deltas([input], (text) => piece({ function: { arguments: text } })));
    }
  }

  if ("code" in ending) {
    const whole = { error: { code: ending.code, message: ERROR_MESSAGE } };
    return { whole, stream: [...stream, event("final", whole)] };
  }
  let finish_reason = message.tool_calls ? "tool_calls" : "stop";
  if ("reason" in ending) finish_reason = ending.reason.replace("max_output_tokens", "length");
  const usage = {
    prompt_tokens: tokens(request.text),
    completion_tokens: tokens(JSON.stringify(items)),
    prompt_tokens_details: { cached_tokens: 0 },
  };
  stream.push(chunk("final", {}, finish_reason), event("usage", { choices: [], usage }));
  stream.push({ step: "done", text: "data: [DONE]\n\n" });
  const choices = [{ index: 0, message, finish_reason }];
  return { whole: { ...head, object: "chat.completion", choices, usage }, stream };
}
