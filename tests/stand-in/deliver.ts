// Puts answers on the connection, with the pauses, splits and cuts that a script asks for.

import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Answer } from "./http.ts";
import { Gate, type Plan } from "./reply.ts";
import type { Rendered } from "./wire.ts";

export function sendAnswer(response: ServerResponse, { status, body, headers }: Answer): void {
  const isText = typeof body === "string";
  const type = isText ? "text/plain" : "application/json";
  response.writeHead(status, { "Content-Type": type, ...headers });
  response.end(isText ? body : JSON.stringify(body));
}

export async function sendReply(
  response: ServerResponse,
  plan: Plan,
  { whole, stream }: Rendered,
  isStreamed: boolean,
): Promise<void> {
  await plan.hold?.opened;
  const kept = plan.cut ? stream.slice(0, cutIndex(stream, plan.cut.before ?? "final")) : stream;
  if (isStreamed) {
    response.writeHead(200, { "Content-Type": "text/event-stream", ...plan.headers });
    response.flushHeaders();
  }
  for (const part of kept) {
    if (part instanceof Gate) await part.opened;
    else if (isStreamed) await write(response, part.text, plan.chunkBytes);
  }
  if (!isStreamed) {
    const text = JSON.stringify(whole);
    response.writeHead(200, { "Content-Type": "application/json", ...plan.headers });
    const share = kept.length / stream.length;
    await write(response, text.slice(0, Math.floor(text.length * share)), plan.chunkBytes);
  }
  if (plan.cut?.abruptly) response.socket?.end();
  else response.end();
}

function cutIndex(stream: Rendered["stream"], step: string): number {
  const index = stream.findIndex((part) => !(part instanceof Gate) && part.step === step);
  if (index < 0) throw new Error(`the reply has no ${step} event to cut before`);
  return index;
}

async function write(response: ServerResponse, text: string, chunkBytes?: number): Promise<void> {
  const bytes = Buffer.from(text);
  const size = chunkBytes ?? bytes.length;
  for (let start = 0; start < bytes.length && !response.destroyed; start += size) {
    await new Promise((resolve) => response.write(bytes.subarray(start, start + size), resolve));
    // Without a pause, the pieces would reach the reader joined again.
    if (chunkBytes) await sleep(1);
  }
}
