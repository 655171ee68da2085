import { createHash } from "node:crypto";
import { test as base, expect } from "@playwright/test";
import { fail } from "./failures.ts";
import type { Json } from "./http.ts";
import { call, gate, hang, say, silence, think } from "./reply.ts";
import { StandIn } from "./stand-in.ts";

const test = base.extend<{ standIn: StandIn }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern.
  standIn: async ({}, use) => {
    const standIn = await StandIn.start();
    await use(standIn);
    await standIn.close();
  },
});

const hello = { role: "user", content: "Hello" };

function post(standIn: StandIn, path: string, body: object, headers = {}, signal?: AbortSignal) {
  return fetch(standIn.origin + path, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
    signal,
  });
}

function ask(standIn: StandIn, fields = {}, token?: string, signal?: AbortSignal) {
  const body = { model: "gpt-5.6-terra", store: false, input: [hello], ...fields };
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return post(standIn, "/api/openai/responses", body, headers, signal);
}

async function events(response: Promise<Response>): Promise<Json[]> {
  const lines = (await (await response).text()).match(/(?<=^data: )\{.*/gm) ?? [];
  return lines.map((line) => JSON.parse(line));
}

test("a streamed reply has the protocol's events, however it is split", async ({ standIn }) => {
  standIn.script(think().say("Café now").call("propose_card", { text: "é" }).chunked(97));
  const seen = await events(ask(standIn, { stream: true }));
  expect(seen.map(({ type }) => type.replace("response.", "")).join(" ")).toBe(
    "created in_progress output_item.added output_item.done " +
      "output_item.added content_part.added output_text.delta output_text.delta " +
      "output_text.done content_part.done output_item.done output_item.added " +
      "function_call_arguments.delta function_call_arguments.done output_item.done completed",
  );
  expect(seen.at(-1).response.output).toMatchObject([
    { type: "reasoning" },
    { phase: "commentary", content: [{ text: "Café now" }] },
    { name: "propose_card", arguments: '{"text":"é"}' },
  ]);
});

test("a reply can end badly in each way", async ({ standIn }) => {
  const hi = say("Hi");
  for (const [reply, last] of [
    [hi.cut(), "response.output_item.done"],
    [hi.cut({ before: "output_text.done" }), "response.output_text.delta"],
    [hi.incomplete(), "response.incomplete"],
    [hi.failed(), "response.failed"],
    [hi.errored(), "error"],
    [silence(), undefined],
  ] as const) {
    standIn.script(reply);
    expect((await events(ask(standIn, { stream: true }))).at(-1)?.type).toBe(last);
  }
  standIn.script(hi.cut({ abruptly: true }), hang());
  await expect(events(ask(standIn, { stream: true }))).rejects.toThrow("terminated");

  const stop = new AbortController();
  const hung = ask(standIn, {}, undefined, stop.signal);
  await expect.poll(() => standIn.requests.length).toBe(8);
  stop.abort();
  await expect(hung).rejects.toThrow("aborted");
  await expect.poll(() => standIn.requests[7].aborted).toBe(true);
});

test("a broken history or a loose schema is refused", async ({ standIn }) => {
  standIn.script(think().call("look", {}));
  const [reasoning, made] = (await (await ask(standIn)).json()).output;
  const output = { type: "function_call_output", call_id: made.call_id, output: "ok" };
  const parameters = { type: "object", properties: { a: { type: "string" } } };
  const closed = { ...parameters, additionalProperties: false };
  const tool = { type: "function", name: "look", strict: true };
  for (const [fields, cause] of [
    [{ store: true }, "store must be false"],
    [{ input: [reasoning, made] }, "no output was found"],
    [{ input: [output] }, "no call was found"],
    [{ input: [made, output] }, "without its reasoning"],
    [{ input: [{ ...reasoning, encrypted_content: undefined }] }, "was not found"],
    [{ input: [{ ...reasoning, encrypted_content: "sealed" }] }, "could not be decrypted"],
    [{ tools: [{ ...tool, parameters }] }, "additionalProperties"],
    [{ tools: [{ ...tool, parameters: closed }] }, "every property"],
  ] as const) {
    expect((await (await ask(standIn, fields)).json()).error.message).toContain(cause);
    expect(standIn.faults.pop()).toContain(cause);
  }
  standIn.otherwise = say("Fine");
  const tools = [{ ...tool, parameters: { ...closed, required: ["a"] } }];
  expect((await ask(standIn, { tools, input: [reasoning, made, output] })).status).toBe(200);
  expect((await ask(standIn, { input: [{ ...made, id: undefined }, output] })).status).toBe(200);
});

test("chat completions are served at /v1, behind its key", async ({ standIn }) => {
  standIn.apiKey = "key";
  standIn.otherwise = call("look", { at: "the map" });
  const chat = (fields: object, key = "key") => {
    const body = { model: "small", store: false, messages: [hello], ...fields };
    return post(standIn, "/v1/chat/completions", body, { Authorization: `Bearer ${key}` });
  };
  expect((await chat({}, "wrong")).status).toBe(401);
  expect((await (await chat({})).json()).choices[0].finish_reason).toBe("tool_calls");
  const chunks = await events(chat({ stream: true }));
  const pieces = chunks.map((chunk) => chunk.choices[0]?.delta.tool_calls?.[0].function.arguments);
  expect(pieces.join("")).toBe('{"at":"the map"}');
  expect(chunks.at(-1)).toMatchObject({ choices: [], usage: {} });
});

test("errors and allowances carry their headers", async ({ standIn }) => {
  const held = gate();
  standIn.script(fail("quota_exceeded"), say("Hi").quota("fallback").after(held));
  const blocked = await ask(standIn);
  expect([blocked.status, blocked.headers.get("Retry-After")]).toEqual([429, "10800"]);
  held.open();
  expect((await ask(standIn)).headers.get("X-Writing-Tools-Model-Substituted")).toBe("gpt-6-luna");
  const placeholder = await ask(standIn, {}, "placeholder");
  expect(placeholder.headers.get("X-Writing-Tools-Error")).toBe("platform-auth");
});

test("a bound grant is spent once, by its origin, and logs by consent", async ({ standIn }) => {
  const fragment = new URLSearchParams(standIn.launch({ bound: true, doc: "Hi" }).split("#")[1]);
  expect(fragment.get("wt_api")).toBe(standIn.base);
  const exchange = async (Origin: string) => {
    const body = { grant_id: fragment.get("wt_grant") };
    return (await post(standIn, "/api/handoff/exchange", body, { Origin })).json();
  };
  expect((await exchange("http://localhost:1")).error).toBe("origin_mismatch");
  const { access_token, doc } = await exchange("http://localhost:5181");
  expect(doc.beforeCursor).toBe("Hi");
  expect((await exchange("http://localhost:5181")).error).toBe("already_used");

  const headers = { Authorization: `Bearer ${access_token}` };
  await post(standIn, "/api/log", { event: "sent", message: "private" }, headers);
  expect(standIn.launcher.log).toEqual([{ event: "sent" }]);
  standIn.expireTokens();
  expect((await ask(standIn, {}, access_token)).status).toBe(401);
});

test("sign-in needs the right verifier, and a code works once", async ({ standIn }) => {
  standIn.signIn = true;
  standIn.otherwise = say("Hi");
  const client = {
    client_id: "writing-tools-mindmap",
    redirect_uri: standIn.app,
    resource: "http://localhost:8000",
  };
  const authorize = async () => {
    const query = new URLSearchParams({
      ...client,
      response_type: "code",
      scope: "openai:chat",
      code_challenge: createHash("sha256").update("right").digest("base64url"),
      code_challenge_method: "S256",
    });
    const address = `${standIn.origin}/api/auth/oauth2/authorize?${query}`;
    const back = (await fetch(address, { redirect: "manual" })).headers.get("Location");
    return new URL(String(back)).searchParams.get("code") ?? "";
  };
  const redeem = async (code: string, code_verifier: string) => {
    const fields = { ...client, grant_type: "authorization_code", code, code_verifier };
    const request = { method: "POST", body: new URLSearchParams(fields) };
    return (await fetch(`${standIn.origin}/api/auth/oauth2/token`, request)).json();
  };

  expect((await redeem(await authorize(), "wrong")).error).toBe("invalid_request");
  const code = await authorize();
  const { access_token } = await redeem(code, "right");
  expect((await redeem(code, "right")).error).toBe("invalid_grant");
  expect((await ask(standIn)).status).toBe(401);
  expect((await ask(standIn, {}, access_token)).status).toBe(200);
});
