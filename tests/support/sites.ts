// Serves the built sites, and routes the addresses compiled into them to servers on loopback.

import { existsSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { fileURLToPath } from "node:url";
import { type GenerateResult, generate } from "selfsigned";
import sirv from "sirv";
import { type Listening, listen } from "./listen.ts";

export type Edition = "ungated" | "production";

/** The Writing Tools API base of each site. crates/xtask/src/build.rs sets the second. */
export const BACKENDS: Record<Edition, string> = {
  ungated: "http://localhost:8000/api",
  production: "https://backend.mindmap.test/api",
};

export const PRODUCTION_APP = "https://app.mindmap.test/";

export function siteFolder(edition: Edition): string {
  const folder = fileURLToPath(new URL(`../../target/sites/${edition}`, import.meta.url));
  if (!existsSync(`${folder}/index.html`)) {
    const flag = edition === "production" ? " --production" : "";
    throw new Error(`${folder} holds no site; run \`cargo xtask browser${flag}\``);
  }
  return folder;
}

/** A plain static server's handler for a folder, which it shows under `path`. */
export function siteFiles(folder: string, path = "/"): RequestListener {
  const files = sirv(folder, { dev: true });
  return (request, response) => {
    if (!request.url?.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  };
}

/** Serves a built site on a free port. */
export function serveSite(edition: Edition = "ungated", path = "/"): Promise<Listening> {
  return listen(createServer(siteFiles(siteFolder(edition), path)));
}

let certificate: Promise<GenerateResult> | undefined;

/**
 * Starts a proxy that answers for the given addresses' hosts itself and forwards nothing.
 * Unlike Playwright's routes, it leaves streaming, CORS and TLS to the browser's network stack.
 */
export async function startRouter(routes: Record<string, RequestListener>): Promise<Listening> {
  const handlerFor = (host?: string): RequestListener | undefined =>
    Object.entries(routes).find(([address]) => new URL(address).host === host)?.[1];
  const dispatch: RequestListener = (request, response) => {
    const handler = handlerFor(request.headers.host);
    if (handler) handler(request, response);
    else response.destroy();
  };

  certificate ??= generate(undefined, { keyType: "ec", algorithm: "sha256" });
  const { private: key, cert } = await certificate;
  const secure = createSecureServer({ key, cert }, dispatch);
  const proxy = createServer(dispatch).on("connect", (request, socket) => {
    socket.on("error", () => socket.destroy());
    if (!handlerFor(request.url?.replace(/:443$/, ""))) return void socket.destroy();
    socket.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    secure.emit("connection", socket);
  });
  return listen(proxy);
}
