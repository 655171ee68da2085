//! Long strings from JavaScript. wasm-bindgen copies one in a script, a character at a time.

use wasm_bindgen::prelude::*;

// web-sys's `encode` takes a Rust string, which is what is wanted here.
#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Vec<u8>;
}

/// `None` if it is not a string.
pub fn long_string(value: &JsValue) -> Option<String> {
    String::from_utf8(value.is_string().then(|| TextEncoder::new().encode(value))?).ok()
}
