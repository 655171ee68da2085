//! Calls the second wasm binary, in a worker that starts on first use.

use js_sys::{Array, Promise, Uint8Array};
use mindmap_app::import_export::ConvertError;
use mindmap_converter::Request;
use std::cell::Cell;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker};

thread_local! {
    /// Each request has a worker to itself, so replies cannot be mixed up. One is kept for the next.
    static IDLE: Cell<Option<Converter>> = const { Cell::new(None) };
}

struct Converter(Worker);

impl Drop for Converter {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

pub async fn ask(request: &Request, input: &[u8]) -> Result<Vec<u8>, ConvertError> {
    let converter = IDLE.take().or_else(Converter::start).ok_or(ConvertError::Unavailable)?;
    let reply = converter.call(request, input).await.ok_or(ConvertError::Unavailable)?;
    IDLE.set(Some(converter));
    match reply.as_string() {
        Some(error) => {
            Err(serde_json::from_str(&error)
                .map_or(ConvertError::Unavailable, ConvertError::Refused))
        }
        None => Ok(reply.unchecked_into::<Uint8Array>().to_vec()),
    }
}

impl Converter {
    fn start() -> Option<Self> {
        Worker::new(&super::site_path("converter", "worker.js")?).ok().map(Self)
    }

    async fn call(&self, request: &Request, input: &[u8]) -> Option<JsValue> {
        let event = Promise::new(&mut |resolve, reject| {
            self.0.set_onmessage(Some(&resolve));
            self.0.set_onerror(Some(&reject));
        });
        let request = serde_json::to_string(request).ok()?;
        self.0.post_message(&Array::of2(&request.into(), &Uint8Array::from(input))).ok()?;
        let reply = JsFuture::from(event).await.ok()?.unchecked_into::<MessageEvent>().data();
        Some(reply).filter(|reply| !reply.is_null())
    }
}
