//! The formats that are too heavy for the first load. The app fetches this on first use and runs it
//! in a worker (`worker.js`), so a large file cannot freeze the page, nor a bad one crash it.

use mindmap_authorship::Intl;
use mindmap_converter::{Host, Request};
use wasm_bindgen::prelude::wasm_bindgen;

// `worker.js` defines these.
#[wasm_bindgen]
extern "C" {
    fn transcode(encoding: &str, bytes: &[u8]) -> Option<String>;
    fn plural(language: &str, count: f64) -> String;
    fn date(language: &str, seconds: f64) -> String;
}

/// Answers a [`Request`]. The request and the error are JSON.
#[wasm_bindgen]
pub fn answer(request: &str, input: &[u8]) -> Result<Vec<u8>, String> {
    let request: Request = serde_json::from_str(request).map_err(|error| error.to_string())?;
    let intl = Intl {
        plural: |language, count| plural(language, count as f64),
        date: |language, at| date(language, at as f64),
    };
    let host = Host { transcode, intl };
    request.answer(input, host).map_err(|error| serde_json::to_string(&error).unwrap_or_default())
}

/// Trunk builds binaries, but this one only answers calls.
fn main() {}
