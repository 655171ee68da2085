//! The frame that the page shows until the app takes over. `web/start.js` runs it.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = openingFrame)]
extern "C" {
    #[wasm_bindgen(js_name = hasWords)]
    pub fn has_words() -> bool;

    /// Returns once the Message box has words.
    #[wasm_bindgen(js_name = wordsTyped)]
    pub async fn words_typed();

    pub async fn language() -> Language;

    /// Waits for an input method to finish.
    pub async fn read() -> MessageBox;

    /// Also forgets the words, which the frame keeps through a reload.
    pub fn remove();

    /// Prepares the next visit: notes the header's height, and starts the service worker, which
    /// fetches all the rest of the app.
    pub fn finish();
}

#[wasm_bindgen]
extern "C" {
    pub type Language;

    #[wasm_bindgen(method, getter)]
    pub fn tag(this: &Language) -> String;

    /// A string, in Fluent's syntax.
    #[wasm_bindgen(method, getter)]
    pub fn messages(this: &Language) -> JsValue;

    /// If not, the writer's language could not be fetched and this is English.
    #[wasm_bindgen(method, getter, js_name = isWanted)]
    pub fn is_wanted(this: &Language) -> bool;

    pub type MessageBox;

    #[wasm_bindgen(method, getter)]
    pub fn sent(this: &MessageBox) -> Vec<String>;

    #[wasm_bindgen(method, getter)]
    pub fn unsent(this: &MessageBox) -> Vec<String>;

    /// The selection is in UTF-16 units from the end, where it holds if text is put before it.
    #[wasm_bindgen(method, getter, js_name = startFromEnd)]
    pub fn start_from_end(this: &MessageBox) -> u32;

    #[wasm_bindgen(method, getter, js_name = endFromEnd)]
    pub fn end_from_end(this: &MessageBox) -> u32;

    #[wasm_bindgen(method, getter, js_name = hasFocus)]
    pub fn has_focus(this: &MessageBox) -> bool;
}
