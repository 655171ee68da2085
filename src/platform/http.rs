//! Requests to the backend, to a model server and to the site itself.

use futures::future::{Either, select};
use gloo_timers::future::sleep;
use js_sys::{Reflect, Uint8Array};
use leptos::prelude::window;
use mindmap_app::{HttpRequest, HttpResponse, ResponseEvent};
use mindmap_coach::{Cause, Head};
use std::pin::pin;
use std::time::Duration;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, Headers, ReadableStreamDefaultReader, RequestCredentials, RequestInit,
};

struct Response {
    head: Head,
    body: Option<ReadableStreamDefaultReader>,
    timeout: Duration,
    _abort: AbortOnDrop,
}

/// Dropping a request or its response closes the connection, which is how Stop works.
pub(super) struct AbortOnDrop(pub AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// For a short response, which is read whole.
pub async fn fetch(request: HttpRequest) -> Result<HttpResponse, Cause> {
    let response = send(request).await?;
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        body.extend(chunk);
    }
    Ok(HttpResponse { head: response.head, body })
}

pub async fn stream(request: HttpRequest, report: impl Fn(ResponseEvent)) {
    let read = async {
        let response = send(request).await?;
        report(ResponseEvent::Head(response.head.clone()));
        while let Some(chunk) = response.chunk().await? {
            report(ResponseEvent::Chunk(chunk));
        }
        Ok(())
    };
    report(read.await.map_or_else(ResponseEvent::Failed, |()| ResponseEvent::End));
}

async fn send(request: HttpRequest) -> Result<Response, Cause> {
    let abort = AbortOnDrop(AbortController::new().map_err(|_| Cause::Unreachable)?);
    let headers = Headers::new().map_err(|_| Cause::Unreachable)?;
    let options = RequestInit::new();
    if let Some(secret) = &request.bearer {
        // A header cannot hold other characters.
        if !secret.chars().all(|character| character.is_ascii_graphic()) {
            return Err(Cause::KeyRefused);
        }
        _ = headers.set("Authorization", &format!("Bearer {secret}"));
    }
    for (name, value) in request.headers {
        _ = headers.set(name, value);
    }
    if let Some((media_type, body)) = &request.body {
        _ = headers.set("Content-Type", media_type);
        options.set_method("POST");
        options.set_body(&body.into());
    }
    options.set_headers(&headers);
    options.set_credentials(RequestCredentials::Omit);
    options.set_signal(Some(&abort.0.signal()));
    // web-sys has no setter for this.
    _ = Reflect::set(&options, &"keepalive".into(), &request.outlives_page.into());

    let sent = JsFuture::from(window().fetch_with_str_and_init(&request.address, &options));
    let response = within(request.timeout, sent).await?.map_err(|_| lost(Cause::Unreachable))?;
    let response: web_sys::Response = response.unchecked_into();
    Ok(Response {
        head: Head::new(response.status(), |name| response.headers().get(name).ok()?),
        body: response.body().map(|body| body.get_reader().unchecked_into()),
        timeout: request.timeout,
        _abort: abort,
    })
}

impl Response {
    /// The next bytes of the body, until it ends.
    async fn chunk(&self) -> Result<Option<Vec<u8>>, Cause> {
        let Some(body) = &self.body else { return Ok(None) };
        let read = within(self.timeout, JsFuture::from(body.read())).await?;
        let value = read.and_then(|read| Reflect::get(&read, &JsValue::from("value")));
        let value = value.map_err(|_| lost(Cause::Cut))?;
        Ok(value.dyn_into::<Uint8Array>().ok().map(|bytes| bytes.to_vec()))
    }
}

async fn within<T>(timeout: Duration, work: impl Future<Output = T>) -> Result<T, Cause> {
    match select(pin!(work), sleep(timeout)).await {
        Either::Left((done, _)) => Ok(done),
        Either::Right(_) => Err(Cause::TimedOut),
    }
}

/// Asked only after a failure, since a model on this device answers offline too.
fn lost(cause: Cause) -> Cause {
    if window().navigator().on_line() { cause } else { Cause::Offline }
}

/// One of the site's own files.
pub async fn own_file(folder: &str, file: &str) -> Option<String> {
    let response =
        gloo_net::http::Request::get(&super::site_path(folder, file)?).send().await.ok()?;
    if response.ok() { response.text().await.ok() } else { None }
}
