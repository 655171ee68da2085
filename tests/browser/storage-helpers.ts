// Looking into the browser's two stores, and making them fail.

import type { Page } from "@playwright/test";
import { expect } from "../support/fixtures.ts";

export type Records = Record<string, string>;

export const expectSaved = (page: Page): Promise<void> =>
  expect(page.locator(".saved")).toHaveText("Saved");

/** Puts `changes` in IndexedDB, and returns all that it then holds. */
export function durable(page: Page, changes: Records = {}): Promise<Records> {
  return page.evaluate(async (changes) => {
    // The benchmark's compiler cannot pass a named function to the page.
    const opening = indexedDB.open("mindmap");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const database = opening.result;
    const transaction = database.transaction("records", "readwrite");
    const committed = new Promise((resolve) => transaction.addEventListener("complete", resolve));
    const store = transaction.objectStore("records");
    for (const [key, value] of Object.entries(changes)) store.put(value, key);
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    await committed;
    database.close();
    return Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]]));
  }, changes);
}

/** Goes to an empty page of the same site, where the app cannot write anything back. */
export async function leaveApp(page: Page, origin = "."): Promise<void> {
  const body = '<link rel="icon" href="data:,">';
  await page.route("**/empty", (route) => route.fulfill({ contentType: "text/html", body }), {
    times: 1,
  });
  await page.goto(`${origin}/empty`);
}

export async function clearSiteData(page: Page): Promise<void> {
  await leaveApp(page);
  await page.evaluate(async () => {
    localStorage.clear();
    sessionStorage.clear();
    await new Promise((resolve) =>
      indexedDB.deleteDatabase("mindmap").addEventListener("success", resolve),
    );
  });
  await page.goto("./");
}

export async function fillLocalStorage(page: Page): Promise<void> {
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
}

/** Aborts every write to IndexedDB, as a full disk does. Returns what ends that. */
export async function fillIndexedDb(page: Page): Promise<() => Promise<void>> {
  const restore = await page.evaluateHandle(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
    return () => {
      IDBObjectStore.prototype.put = put;
    };
  });
  return () => restore.evaluate((restore) => restore());
}

export function block(page: Page, ...names: string[]): Promise<unknown> {
  return page.addInitScript((names) => {
    for (const name of names) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  }, names);
}
