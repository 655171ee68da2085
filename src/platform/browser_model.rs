//! The model that some browsers have built in, through their Prompt API.

use super::http::AbortOnDrop;
use js_sys::{Array, JSON, Object, Promise, Reflect};
use leptos::prelude::window;
use mindmap_app::ResponseEvent;
use mindmap_coach::Cause;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, ReadableStream, ReadableStreamDefaultReader};

// web-sys does not have this API yet.
#[wasm_bindgen]
extern "C" {
    type LanguageModel;
    #[wasm_bindgen(static_method_of = LanguageModel, catch)]
    fn create(options: &Object) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch, js_name = promptStreaming)]
    fn prompt(
        this: &LanguageModel,
        text: &JsValue,
        options: &Object,
    ) -> Result<ReadableStream, JsValue>;
}

pub fn exists() -> bool {
    Reflect::has(&window(), &"LanguageModel".into()).unwrap_or(false)
}

/// Answers a `chat_json` request. The first one may wait for the browser to download its model.
pub async fn prompt(request: String, report: impl Fn(ResponseEvent)) {
    let ended = write_reply(&request, &report).await;
    report(
        ended.map_or_else(|error| ResponseEvent::Failed(cause(&error)), |()| ResponseEvent::End),
    );
}

async fn write_reply(request: &str, report: &impl Fn(ResponseEvent)) -> Result<(), JsValue> {
    let request = JSON::parse(request)?;
    let messages: Array = property(&request, &["messages"])?.dyn_into()?;
    let question = property(&messages.pop(), &["content"])?;
    let schema = property(&request, &["response_format", "json_schema", "schema"])?;
    // The signal destroys the session too, which frees its memory.
    let abort = AbortOnDrop(AbortController::new()?);
    let options = |name: &str, value: &JsValue| {
        let options = Object::new();
        Reflect::set(&options, &"signal".into(), &abort.0.signal())?;
        Reflect::set(&options, &name.into(), value).map(|_| options)
    };

    let session = LanguageModel::create(&options("initialPrompts", &messages)?)?;
    let session: LanguageModel = JsFuture::from(session).await?.unchecked_into();
    let stream = session.prompt(&question, &options("responseConstraint", &schema)?)?;
    let reader: ReadableStreamDefaultReader = stream.get_reader().unchecked_into();
    while let Some(text) = property(&JsFuture::from(reader.read()).await?, &["value"])?.as_string()
    {
        report(ResponseEvent::Chunk(text.into_bytes()));
    }
    Ok(())
}

fn property(object: &JsValue, path: &[&str]) -> Result<JsValue, JsValue> {
    path.iter().try_fold(object.clone(), |object, &name| Reflect::get(&object, &name.into()))
}

fn cause(error: &JsValue) -> Cause {
    match property(error, &["name"]).ok().and_then(|name| name.as_string()).as_deref() {
        Some("QuotaExceededError") => Cause::TooLong,
        Some("NotReadableError") => Cause::Filtered,
        Some("SyntaxError") => Cause::Unreadable,
        _ => Cause::NotFound,
    }
}
