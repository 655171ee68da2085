//! Requests to the backend or to a model server.

use futures::future::{Either, select};
use gloo_net::http::{Method, RequestBuilder};
use gloo_timers::future::sleep;
use js_sys::Uint8Array;
use leptos::prelude::window;
use mindmap_coach::{Cause, Head};
use std::pin::pin;
use std::time::Duration;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, ReadableStreamDefaultReader, RequestCredentials};

pub const JSON: &str = "application/json";
pub const FORM: &str = "application/x-www-form-urlencoded";

pub struct Request<'a> {
    pub address: &'a str,
    pub bearer: Option<&'a str>,
    /// A media type and what to post. Without it the request is a GET.
    pub body: Option<(&'a str, &'a str)>,
    /// How long the server may stay silent, at the start or between chunks.
    pub patience: Duration,
}

pub struct Response {
    pub head: Head,
    body: Option<ReadableStreamDefaultReader>,
    patience: Duration,
    _abort: AbortOnDrop,
}

/// Dropping a request or its response closes the connection, which is how Stop works.
struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Request<'_> {
    pub async fn send(self) -> Result<Response, Cause> {
        let abort = AbortOnDrop(AbortController::new().map_err(|_| Cause::Unreachable)?);
        let mut builder = RequestBuilder::new(self.address)
            .credentials(RequestCredentials::Omit)
            .abort_signal(Some(&abort.0.signal()));
        if let Some(secret) = self.bearer {
            // A header cannot hold other characters, and the browser would throw.
            if !secret.chars().all(|character| character.is_ascii_graphic()) {
                return Err(Cause::KeyRefused);
            }
            builder = builder.header("Authorization", &format!("Bearer {secret}"));
        }
        let request = match self.body {
            Some((kind, body)) => {
                builder.method(Method::POST).header("Content-Type", kind).body(body)
            }
            None => builder.build(),
        };
        let sent = request.map_err(|_| Cause::Unreachable)?.send();
        let response = within(self.patience, sent).await?.map_err(|_| lost(Cause::Unreachable))?;
        Ok(Response {
            head: Head::new(response.status(), |name| response.headers().get(name)),
            body: response.body().map(|body| body.get_reader().unchecked_into()),
            patience: self.patience,
            _abort: abort,
        })
    }

    /// For a short response, which is read whole.
    pub async fn fetch(self) -> Result<(Head, Vec<u8>), Cause> {
        let (mut response, mut body) = (self.send().await?, Vec::new());
        while let Some(chunk) = response.chunk().await? {
            body.extend(chunk);
        }
        Ok((response.head, body))
    }
}

impl Response {
    /// The next bytes of the body, until it ends.
    pub async fn chunk(&mut self) -> Result<Option<Vec<u8>>, Cause> {
        let Some(body) = &self.body else { return Ok(None) };
        let read = within(self.patience, JsFuture::from(body.read())).await?;
        let value = read.and_then(|read| js_sys::Reflect::get(&read, &"value".into()));
        let value = value.map_err(|_| lost(Cause::Cut))?;
        Ok(value.dyn_into::<Uint8Array>().ok().map(|bytes| bytes.to_vec()))
    }
}

async fn within<T>(patience: Duration, work: impl Future<Output = T>) -> Result<T, Cause> {
    match select(pin!(work), sleep(patience)).await {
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
