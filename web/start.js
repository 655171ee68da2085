// Runs before the wasm. It looks after the opening frame, whose Message box takes typing until the
// app takes over, and then starts the service worker.

/** Holds the box's words through a reload, in case the app never starts. */
const WORDS_KEY = "mindmap.early-message";
/** The header's height at the last visit, after the window's width. */
const HEADER_KEY = "mindmap.header-height";
/** Milliseconds for which the frame stays hidden when the app's files are on this device. */
const FRAME_DELAY = 250;
/** Safari ends a composition before its Enter arrives, and marks that Enter only by this code. */
const INPUT_METHOD_KEY = 229;

const frame = /** @type {HTMLElement} */ (document.getElementById("opening"));
/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (frame.querySelector(selector));
const box = /** @type {HTMLTextAreaElement} */ (part("textarea"));
const sendButton = /** @type {HTMLButtonElement} */ (part(".composer button"));

/**
 * A text as it stood before and after each paste, and last as it stands now. From these the app
 * works out which words were pasted.
 * @typedef {string[]} Versions
 */

/** @type {Versions} A message that the writer has sent, which waits for the app. */
let sent = [""];
/** @type {Versions} */
let unsent = unlessBlocked(() => JSON.parse(sessionStorage.getItem(WORDS_KEY) ?? "")) ?? [""];
let isComposing = false;

keepThisBuild();
translate();
reserveHeader();
/** Fetched beside the wasm. English stands in for a language that cannot be had. */
const language = fetchLanguage(frame.lang).catch(() => fetchLanguage("en"));
language.catch(sayItFailed);
box.value = latest(unsent);
listen();
draw();
// The frame would only flash, and hold the app up.
if (navigator.serviceWorker?.controller) {
  frame.hidden = true;
  setTimeout(show, FRAME_DELAY);
} else {
  show();
}

// src/platform/opening.rs calls these.
Object.assign(window, {
  openingFrame: {
    hasWords,

    wordsTyped: () =>
      new Promise((resume) => (hasWords() ? resume(null) : box.addEventListener("input", resume))),

    /** The app cannot start without one. */
    language: () => language.catch(() => new Promise(() => {})),

    /** An input method cannot follow the caret to another field, so this waits for it to finish. */
    async read() {
      while (isComposing) await new Promise((resume) => setTimeout(resume, 50));
      return {
        sent,
        unsent,
        startFromEnd: box.value.length - box.selectionStart,
        endFromEnd: box.value.length - box.selectionEnd,
        hasFocus: document.activeElement === box,
      };
    },

    remove() {
      removeEventListener("error", sayItFailed, { capture: true });
      frame.remove();
      unlessBlocked(() => sessionStorage.removeItem(WORDS_KEY));
      afterFrame(addLateLinks);
    },

    finish() {
      afterFrame(rememberHeader);
      afterFrame(() => navigator.serviceWorker?.register("service-worker.js").catch(console.warn));
    },
  },
});

/** While a tab holds this lock, the service worker keeps the files of the tab's build. */
function keepThisBuild() {
  const build = document.querySelector("meta[name=build]")?.getAttribute("content");
  const name = `${new URL("./", location.href)} ${build}`;
  const forever = () => new Promise(() => {});
  navigator.locks?.request(name, { mode: "shared" }, forever).catch(console.warn);
}

/** The browser's work on the icons and the manifest would hold up the first cards. */
function addLateLinks() {
  const links = /** @type {HTMLTemplateElement} */ (document.getElementById("late-links"));
  document.querySelector("link[rel=icon]")?.replaceWith(links.content);
}

/** @param {() => void} action */
function afterFrame(action) {
  requestAnimationFrame(() => setTimeout(action));
}

/** The header comes after the first cards, and would push them down where it has two rows. */
function reserveHeader() {
  const [width, height] = unlessBlocked(() => localStorage.getItem(HEADER_KEY)?.split(" ")) ?? [];
  // Reading innerWidth would lay the page out, and hold the app up.
  if (width && matchMedia(`(${width}px <= width < ${Number(width) + 1}px)`).matches) {
    document.documentElement.style.setProperty("--header-height", `${height}px`);
  }
}

function rememberHeader() {
  const height = document.querySelector("header.header")?.getBoundingClientRect().height;
  if (height) unlessBlocked(() => localStorage.setItem(HEADER_KEY, `${innerWidth} ${height}`));
}

function translate() {
  /** @type {Record<string, Record<string, string>>} */
  const languages = JSON.parse(document.getElementById("opening-messages")?.textContent ?? "");
  /** @param {string} tag */
  const language = (tag) => tag.split("-")[0].toLowerCase();
  // The first read of localStorage waits for all of it, which is best done while the wasm loads.
  const chosen = unlessBlocked(() => localStorage.getItem("mindmap.language")) ?? "";
  const [tag] = [chosen, ...navigator.languages, "en"].flatMap((wanted) =>
    Object.keys(languages).filter((offered) => language(offered) === language(wanted)),
  );
  const messages = languages[tag];
  frame.lang = tag;
  frame.dir = messages["language-direction"];
  box.setAttribute("aria-label", messages.message);
  box.placeholder = messages["message-placeholder"];
  for (const element of frame.querySelectorAll("[data-message]")) {
    element.textContent = messages[element.getAttribute("data-message") ?? ""];
  }
}

/** @param {string} tag */
async function fetchLanguage(tag) {
  const folder = document.querySelector("meta[name=locales]")?.getAttribute("content");
  const response = await siteFile(`${folder}/${tag}.ftl`);
  if (!response.ok) throw new Error(`${response.url} could not be fetched`);
  return { tag, messages: await response.text(), isWanted: tag === frame.lang };
}

function listen() {
  box.addEventListener("input", (event) => {
    if (/^insertFrom(Paste|Drop)/.test(event.inputType)) unsent.push(box.value, box.value);
    onChange();
  });
  box.addEventListener("compositionstart", () => (isComposing = true));
  box.addEventListener("compositionend", () => (isComposing = false));
  box.addEventListener("keydown", (event) => {
    const isInputMethods = event.isComposing || event.keyCode === INPUT_METHOD_KEY;
    if (event.key !== "Enter" || event.shiftKey || isInputMethods) return;
    event.preventDefault();
    sendButton.click();
  });
  sendButton.addEventListener("click", () => {
    sent = unsent;
    unsent = [""];
    box.value = "";
    onChange();
    box.focus();
  });
  // A link would drop the launcher's grant from the address.
  part("[role=alert] button").addEventListener("click", () => location.reload());
  // A script that fails to load does not bubble its error.
  addEventListener("error", sayItFailed, { capture: true });
}

function show() {
  frame.hidden = false;
  part(".chat-foot").hidden = false;
  // An on-screen keyboard should not come unasked.
  if (!matchMedia("(pointer: coarse)").matches) box.focus();
}

function onChange() {
  unsent[unsent.length - 1] = box.value;
  draw();
  unlessBlocked(() => sessionStorage.setItem(WORDS_KEY, JSON.stringify(allWords())));
}

function draw() {
  const hasFailed = !part("[role=alert]").hidden;
  sendButton.disabled = hasFailed || latest(sent) !== "" || box.value.trim() === "";
  part(".growing").dataset.text = box.value;
  part(".turns").hidden = latest(sent) === "";
  part(".message").textContent = latest(sent);
}

function sayItFailed() {
  part("[role=alert]").hidden = false;
  unsent = allWords();
  if (latest(sent) !== "") box.value = latest(unsent);
  sent = [""];
  draw();
}

function hasWords() {
  return latest(allWords()) !== "";
}

/** The sent message and the unsent one, as the versions of one text. */
function allWords() {
  /** @param {string} text */
  const afterSent = (text) => [latest(sent), text].filter((words) => words !== "").join("\n\n");
  return [...sent.slice(0, -1), ...unsent.map(afterSent)];
}

/** @param {Versions} versions */
function latest(versions) {
  return versions[versions.length - 1];
}

/**
 * A browser may refuse a page its storage.
 * @template T
 * @param {() => T} useStorage
 */
function unlessBlocked(useStorage) {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
