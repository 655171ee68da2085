// The first script of the page. It asks for the app's wasm at once, and loads each chunk of
// src/runtime/on_demand.rs when the app calls for it.

/** @type {{ wasm: string, chunks: Record<string, string[]> }} Filled in by the build. */
const APP = { wasm: "", chunks: {} };

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();
/** @type {Map<string, Promise<WebAssembly.Instance>>} */
const instances = new Map();

/** The service worker's copy comes straight from its cache, which is quicker. @param {string} path */
async function siteFile(path) {
  const kept = navigator.serviceWorker?.controller && caches.match(path, { ignoreVary: true });
  return (await kept) || fetch(path);
}

/**
 * A failure is forgotten, so that the next call tries again.
 * @template T
 * @param {Map<string, Promise<T>>} made
 * @param {string} path
 * @param {() => Promise<T>} make
 */
function once(made, path, make) {
  const making = made.get(path) ?? make();
  made.set(path, making);
  making.catch(() => made.delete(path));
  return making;
}

/**
 * @param {string} path A file's, or the name of a small module that the first wasm holds.
 * @returns {Promise<WebAssembly.Module>}
 */
function compile(path) {
  return once(modules, path, async () => {
    if (path.endsWith(".wasm")) return WebAssembly.compileStreaming(siteFile(path));
    const [section] = WebAssembly.Module.customSections(await compile(APP.wasm), path);
    return WebAssembly.compile(section);
  });
}

/**
 * The functions that the splitter has the app import. Each reports to an entry of the app's table.
 * @param {() => WebAssembly.Exports} appExports
 */
function chunkLoaders(appExports) {
  /** @param {string} path */
  const link = (path) =>
    once(
      instances,
      path,
      async () => new WebAssembly.Instance(await compile(path), { __wasm_split: appExports() }),
    );
  /** @type {(paths: string[]) => (entry: number, data: number) => Promise<void>} */
  const loader = (paths) => async (entry, data) => {
    const results = await Promise.allSettled(paths.map(link));
    const table = /** @type {WebAssembly.Table} */ (appExports().__indirect_function_table);
    table.get(entry)(
      data,
      results.every(({ status }) => status === "fulfilled"),
    );
  };
  const chunks = Object.entries(APP.chunks);
  return Object.fromEntries(
    chunks.map(([name, paths]) => [`__wasm_split_load_${name}`, loader(paths)]),
  );
}

// The scripts that follow use these.
Object.assign(window, { siteFile, chunkLoaders, firstWasm: compile(APP.wasm) });
// These are on this device, and the first cards need them.
if (navigator.serviceWorker?.controller) APP.chunks.map?.forEach(compile);
