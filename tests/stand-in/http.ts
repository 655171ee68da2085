// The plain shapes of a request and of an answer that is not streamed.

import type { IncomingHttpHeaders } from "node:http";

// biome-ignore lint/suspicious/noExplicitAny: a request may hold anything, and tests look inside.
export type Json = any;

export interface Received {
  method: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  /** The body as sent. */
  text: string;
  /** The body's JSON value or form fields, if it has any. */
  body: Json;
  /** The bearer token, if one was sent. */
  token?: string;
  /** Whether the connection closed before the answer was complete. */
  aborted: boolean;
}

export interface Answer {
  status: number;
  /** A string is sent as it is; anything else, as JSON. */
  body: unknown;
  headers?: Record<string, string>;
}

export function answer(status: number, body: unknown, headers?: Answer["headers"]): Answer {
  return { status, body, headers };
}

export const NOT_FOUND = answer(404, "404 Not Found");
