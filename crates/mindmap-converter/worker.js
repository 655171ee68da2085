// Replies with the converter's bytes, with its refusal as a string, or with null if it could not run.

importScripts("mindmap-converter.js");

/** @type {(encoding: string, bytes: Uint8Array) => string | undefined} */
self.transcode = (encoding, bytes) => {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
};

/** @type {(language: string, count: number) => string} */
self.plural = (language, count) => new Intl.PluralRules(language).select(count);

/** @type {(language: string, seconds: number) => string} */
self.date = (language, seconds) =>
  new Date(seconds * 1000).toLocaleDateString(language, { dateStyle: "long" });

/** @param {MessageEvent<[request: string, input: Uint8Array]>} message */
self.onmessage = async ({ data: [request, input] }) => {
  try {
    await wasm_bindgen({ module_or_path: "mindmap-converter_bg.wasm" });
    postMessage(wasm_bindgen.answer(request, input));
  } catch (error) {
    postMessage(typeof error === "string" ? error : null);
  }
};
