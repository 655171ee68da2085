// Runs before the wasm: looks after the empty frame, then starts the service worker.

const frame = /** @type {HTMLElement} */ (document.getElementById("opening"));
const build = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=build]")).content;

// While a tab holds this lock, the worker keeps the files of the tab's build.
navigator.locks
  ?.request(`${new URL("./", location.href)} ${build}`, { mode: "shared" }, () => {
    return new Promise(() => {});
  })
  .catch(console.warn);

// A script that fails to load does not bubble its error.
addEventListener("error", () => frame.classList.add("failed"), { capture: true });
// A link would drop the launcher's grant from the address.
frame.querySelector("button")?.addEventListener("click", () => location.reload());

new MutationObserver((_, observer) => {
  if (!document.querySelector("main")) return;
  observer.disconnect();
  frame.remove();
  const register = () => navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  requestAnimationFrame(() => setTimeout(register));
}).observe(document.body, { childList: true });
