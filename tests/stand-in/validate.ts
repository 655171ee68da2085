// Refuses the requests that OpenAI would refuse, and those that break the client's own promises:
// nothing stored, strict schemas, and reasoning sent back unchanged.

import type { Json } from "./http.ts";

export class Malformed extends Error {
  constructor(
    message: string,
    readonly status = 400,
    readonly code: string | null = null,
  ) {
    super(message);
  }
}

function need(condition: unknown, message: string, status?: number, code?: string): void {
  if (!condition) throw new Malformed(message, status, code);
}

/** `issued` holds the output of each earlier response. */
export function checkResponsesRequest(body: Json, issued: Json[][]): void {
  checkCommon(body, body?.reasoning?.effort);
  need(!body.previous_response_id, "previous_response_id names a response that was not stored");
  for (const tool of body.tools ?? []) {
    need(tool.type === "function" && !tool.function, "a tool must be a flat function");
    checkNamedSchema(tool, tool.parameters);
  }
  const format = body.text?.format;
  if (format?.type === "json_schema") checkNamedSchema(format, format.schema);
  if (typeof body.input === "string") return;

  need(Array.isArray(body.input) && body.input.length > 0, "input must hold at least one item");
  const waiting = new Set<string>();
  const ids = new Set<string>();
  for (const item of body.input) {
    const type = item.type ?? "message";
    if (type === "message") checkMessage(item);
    else if (type === "reasoning") checkReasoning(item, issued);
    else if (type === "function_call") {
      need(item.call_id && item.name, "a function_call needs a call_id and a name");
      need(typeof item.arguments === "string", "a function_call's arguments must be a string");
      waiting.add(item.call_id);
    } else {
      need(type === "function_call_output", `${type} is not a type of input item`);
      need(typeof item.output === "string", "a function_call_output's output must be a string");
      need(waiting.delete(item.call_id), `no call was found for the output ${item.call_id}`);
    }
    if (item.id) checkId(item.id, ids, issued);
  }
  need(waiting.size === 0, `no output was found for the call ${[...waiting]}`);
}

export function checkChatRequest(body: Json): void {
  checkCommon(body, body?.reasoning_effort);
  need(Array.isArray(body.messages) && body.messages.length > 0, "messages must not be empty");
  for (const tool of body.tools ?? []) {
    need(tool.type === "function" && tool.function, "a tool must be a nested function");
    checkNamedSchema(tool.function, tool.function.parameters);
    need(
      !body.model.startsWith("gpt-5.6") || body.reasoning_effort === "none",
      "function tools need a reasoning_effort of none with this model",
    );
  }
  const format = body.response_format;
  if (format?.type === "json_schema") {
    checkNamedSchema(format.json_schema, format.json_schema?.schema);
  } else if (format?.type === "json_object") {
    need(/json/i.test(JSON.stringify(body.messages)), "a message must ask for JSON");
  }

  const waiting = new Set<string>();
  for (const { role, content, tool_calls, tool_call_id } of body.messages) {
    need(content != null || tool_calls, "a message needs content");
    if (role === "tool") {
      need(waiting.delete(tool_call_id), `no call was found for the output ${tool_call_id}`);
      continue;
    }
    checkRole(role);
    if (waiting.size > 0) break;
    for (const call of tool_calls ?? []) waiting.add(call.id);
  }
  need(waiting.size === 0, `no output was found for the call ${[...waiting]}`);
}

function checkCommon(body: Json, effort: unknown): void {
  need(typeof body?.model === "string" && body.model, "the body must be JSON that names a model");
  // Chat Completions stores nothing unless asked.
  need(body.store === false || (body.messages && !body.store), "store must be false");
  if (body.model.startsWith("gpt-5.6")) {
    need(effort !== "minimal", "this model has no minimal reasoning effort");
    need(!("temperature" in body || "top_p" in body), "this model takes no temperature or top_p");
  }
  need(
    !/^gpt-(4|5($|-|\.[0-5]\b))/.test(body.model) ||
      !JSON.stringify(body).includes('"prompt_cache_breakpoint":'),
    "this model takes no prompt_cache_breakpoint",
  );
}

function checkRole(role: string): void {
  need(["user", "assistant", "developer", "system"].includes(role), `${role} is not a role`);
}

function checkMessage({ role, content, id, status }: Json): void {
  checkRole(role);
  if (typeof content === "string") return;
  need(Array.isArray(content), "a message's content must be a string or an array");
  need(role !== "assistant" || (id && status), "an output message needs its id and status");
  const types = role === "assistant" ? ["output_text", "refusal"] : ["input_text"];
  for (const part of content) {
    need(types.includes(part.type), `a message from the ${role} cannot hold ${part.type}`);
  }
}

function checkReasoning(item: Json, issued: Json[][]): void {
  need(item.encrypted_content, `the item ${item.id} was not found, as nothing is stored`, 404);
  need(Array.isArray(item.summary), "a reasoning item needs its summary");
  const isOurs = issued.flat().some((sent) => sent.encrypted_content === item.encrypted_content);
  need(isOurs, "the reasoning could not be decrypted", 400, "invalid_encrypted_content");
}

function checkId(id: string, earlier: Set<string>, issued: Json[][]): void {
  need(!earlier.has(id), `the item ${id} appears twice`);
  earlier.add(id);
  const output = issued.find((items) => items.some((item) => item.id === id)) ?? [];
  const place = output.findIndex((item) => item.id === id);
  const reasoning = output.slice(0, place).findLast((item) => item.type === "reasoning");
  need(!reasoning || earlier.has(reasoning.id), `the item ${id} came without its reasoning item`);
}

function checkNamedSchema(owner: Json, schema: Json): void {
  need(/^[\w-]{1,64}$/.test(owner?.name ?? ""), `${owner?.name} is not a valid name`);
  need(owner.strict === true, `${owner.name} must be strict`);
  need(schema?.type === "object", `the schema of ${owner.name} must be an object`);
  checkStrict(schema, owner.name);
}

function checkStrict(schema: Json, path: string): void {
  need(schema.type || schema.anyOf || schema.$ref, `${path} needs a type`);
  need(!schema.oneOf && !schema.allOf, `${path} may use anyOf, but not oneOf or allOf`);
  const types = [schema.type].flat();
  need(!types.includes("array") || schema.items, `${path} needs items`);
  if (types.includes("object")) {
    need(schema.additionalProperties === false, `${path} needs additionalProperties: false`);
    const [names, required] = [Object.keys(schema.properties ?? {}), [...(schema.required ?? [])]];
    need(String(names.sort()) === String(required.sort()), `${path} must require every property`);
  }
  const inner = { ...schema.properties, ...schema.$defs, ...schema.anyOf };
  for (const [name, child] of Object.entries(inner)) checkStrict(child, `${path}.${name}`);
  if (schema.items) checkStrict(schema.items, `${path}[]`);
}
