// Keeps a whole build for use without a network.
//
// The page comes from the network whenever it can, so a reload gets the newest version. Every file
// that a page's code needs has a hash in its path, so no cache can give it another build's. A new
// worker can therefore take over at once, and an open tab notices nothing.

/** @type {{ id: string, files: [path: string, integrity: string][] }} Filled in by the build. */
const BUILD = { id: "", files: [] };
/** Milliseconds to wait for the network before using what is kept. */
const NETWORK_TIMEOUT = 3000;
const HASHED = /^[a-z]+-[0-9a-f]{12,}/;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
/** A cache has the name of the lock that start.js holds in each tab of its build. */
const cacheName = `${home} ${BUILD.id}`;

worker.addEventListener("install", (event) => {
  // A page that the network gives first need not pass through here.
  const route = {
    condition: { requestMode: "navigate" },
    source: "race-network-and-fetch-handler",
  };
  /** @type {{ addRoutes?: (route: object) => void }} */ (event).addRoutes?.(route);
  event.waitUntil(keepBuild());
});
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const [path] = request.url.slice(home.length).split(/[?#]/);
  if (path === "" || path === "index.html") {
    event.respondWith(newest(event, home));
  } else if (HASHED.test(path)) {
    event.respondWith(kept(path).then((response) => response ?? fetch(request)));
  } else if (BUILD.files.some(([file]) => file === path)) {
    event.respondWith(newest(event, path));
  }
});

/** Keeps every file or none, so a deploy that is half done leaves the last worker in charge. */
async function keepBuild() {
  const page = await fetch(home, { cache: "no-cache" });
  // Some hosts add to a page, so it is known by its id and not by a hash.
  if (!(await page.clone().text()).includes(BUILD.id)) throw new Error("another build's page");
  const cache = await caches.open(cacheName);
  await cache.addAll(
    BUILD.files.map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })),
  );
  await cache.put(home, page);
  await worker.skipWaiting();
}

async function takeOver() {
  // For browsers without routes: they then ask for the page while this worker is still waking.
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
  const { held = [] } = await navigator.locks.query();
  const inUse = [cacheName, ...held.map((lock) => lock.name)];
  for (const name of await caches.keys()) {
    if (name.startsWith(`${home} `) && !inUse.includes(name)) await caches.delete(name);
  }
}

/**
 * @param {FetchEvent} event Its address may hold a sign-in code, so its answer is never stored.
 * @param {string} path
 */
async function newest(event, path) {
  const fetched = (async () => (await event.preloadResponse) ?? fetch(event.request))();
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT));
  const response = await Promise.race([fetched, timeout]).catch(() => undefined);
  if (response && response.status < 500) return response;
  return (await kept(path, cacheName)) ?? fetched;
}

/**
 * @param {string} path
 * @param {string} [cacheName] By default, any build's.
 */
function kept(path, cacheName) {
  return caches.match(path, { cacheName, ignoreVary: true });
}
