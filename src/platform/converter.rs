//! Calls the workers that read and write files: the second wasm binary, and PDF.js. Each starts on
//! first use.

use super::listener;
use futures::StreamExt;
use gloo_events::EventListenerPhase::Bubble;
use js_sys::{Array, Uint8Array};
use mindmap_app::import_export::ConvertError;
use mindmap_converter::Request;
use mindmap_formats::import::PDF_PAGES;
use std::cell::Cell;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent};

thread_local! {
    /// Each request has a worker to itself, so replies cannot be mixed up. One is kept for the next.
    static IDLE: Cell<Option<Worker>> = const { Cell::new(None) };
}

struct Worker(web_sys::Worker);

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

pub async fn ask(request: &Request, input: &[u8]) -> Result<Vec<u8>, ConvertError> {
    let request = serde_json::to_string(request).map_err(|_| ConvertError::Unavailable)?;
    let converter = IDLE.take().map_or_else(|| Worker::start("converter"), Ok)?;
    let reply = converter.call(request.into(), input, drop).await;
    if !matches!(reply, Err(ConvertError::Unavailable)) {
        IDLE.set(Some(converter));
    }
    reply
}

/// `on_progress` is told how many pages have been read, and how many there are.
pub async fn read_pdf(
    file: &[u8],
    on_progress: impl Fn((usize, usize)),
) -> Result<Vec<u8>, ConvertError> {
    Worker::start("pdf")?.call(PDF_PAGES.into(), file, on_progress).await
}

impl Worker {
    fn start(folder: &str) -> Result<Self, ConvertError> {
        let path = super::site_path(folder, "worker.js").ok_or(ConvertError::Unavailable)?;
        web_sys::Worker::new(&path).map(Self).map_err(|_| ConvertError::Unavailable)
    }

    /// A worker posts pairs of numbers while it works. Then it posts bytes, its refusal as a string,
    /// or null if it could not run. PDF.js posts a greeting of its own, which is ignored.
    async fn call(
        &self,
        request: JsValue,
        input: &[u8],
        on_progress: impl Fn((usize, usize)),
    ) -> Result<Vec<u8>, ConvertError> {
        let (sender, mut messages) = futures::channel::mpsc::unbounded();
        let _listeners = ["message", "error"].map(|name| {
            let sender = sender.clone();
            listener(&self.0, name, Bubble, move |event: Event| {
                _ = sender
                    .unbounded_send(event.dyn_ref().map_or(JsValue::NULL, MessageEvent::data));
            })
        });
        self.0
            .post_message(&Array::of2(&request, &Uint8Array::from(input)))
            .map_err(|_| ConvertError::Unavailable)?;
        while let Some(message) = messages.next().await.filter(|message| !message.is_null()) {
            if let Some(pair) = message.dyn_ref::<Array>() {
                let count = |index| pair.get(index).as_f64().unwrap_or_default() as usize;
                on_progress((count(0), count(1)));
            } else if let Some(refusal) = message.as_string() {
                return Err(serde_json::from_str(&refusal)
                    .map_or(ConvertError::Unavailable, ConvertError::Refused));
            } else if let Some(bytes) = message.dyn_ref::<Uint8Array>() {
                return Ok(bytes.to_vec());
            }
        }
        Err(ConvertError::Unavailable)
    }
}
