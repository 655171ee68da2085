// Runs before the wasm: looks after the empty frame, then starts the service worker.

const frame = /** @type {HTMLElement} */ (document.getElementById("opening"));
const build = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=build]")).content;
// The first read of localStorage waits for all of it, which costs nothing while the wasm is on its way.
const chosenLanguage = readLanguage();

// While a tab holds this lock, the worker keeps the files of the tab's build.
navigator.locks
  ?.request(`${new URL("./", location.href)} ${build}`, { mode: "shared" }, () => {
    return new Promise(() => {});
  })
  .catch(console.warn);

// With a worker the files are on this device, and the frame would only flash and hold the app up.
if (navigator.serviceWorker?.controller) {
  frame.hidden = true;
  setTimeout(() => frame.removeAttribute("hidden"), 150);
}

// A script that fails to load does not bubble its error.
addEventListener("error", sayItFailed, { capture: true, once: true });

new MutationObserver((_, observer) => {
  if (!document.querySelector("main")) return;
  observer.disconnect();
  frame.remove();
  const register = () => navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  requestAnimationFrame(() => setTimeout(register));
}).observe(document.body, { childList: true });

function sayItFailed() {
  const notices = /** @type {HTMLTemplateElement} */ (frame.querySelector("template"));
  const notice = [chosenLanguage, ...navigator.languages, "en"]
    .map((tag) => notices.content.querySelector(`[lang|="${CSS.escape(tag.split("-")[0])}"]`))
    .find((notice) => notice !== null);
  // A link would drop the launcher's grant from the address.
  notice?.querySelector("button")?.addEventListener("click", () => location.reload());
  notices.after(notice ?? "");
}

function readLanguage() {
  try {
    return localStorage.getItem("mindmap.language") ?? "";
  } catch {
    return "";
  }
}
