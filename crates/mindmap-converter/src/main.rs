//! The formats that are too heavy for the first load. The app fetches this on first use and runs it
//! in a worker (`worker.js`), so a large file cannot freeze the page, nor a bad one crash it.

use mindmap_formats::Request;
use wasm_bindgen::prelude::wasm_bindgen;

/// Answers a [`Request`]. The request and the error are JSON.
#[wasm_bindgen]
pub fn answer(request: &str, input: &[u8]) -> Result<Vec<u8>, String> {
    let request: Request = serde_json::from_str(request).map_err(|error| error.to_string())?;
    request.answer(input).map_err(|error| serde_json::json!(error).to_string())
}

/// Trunk builds binaries, but this one only answers calls.
fn main() {}
