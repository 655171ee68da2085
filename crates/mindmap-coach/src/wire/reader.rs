//! Reads one HTTP response as it arrives.

use super::chat_reply::Completion;
use super::{errors, responses};
use crate::{Allowance, Answer, Cause, Failure, Transport};
use serde_json::Value;
use std::time::Duration;

/// Far more than any reply. A server that sends more is not listened to further.
const RESPONSE_BYTES: usize = 16 << 20;

/// What a response says before its body.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Head {
    pub status: u16,
    pub allowance: Allowance,
    /// Without this, a 401 or 403 is about the server's own key and not the writer's token.
    pub(crate) is_about_sign_in: bool,
    pub(crate) retry_after: Option<Duration>,
}

impl Head {
    pub fn new(status: u16, header: impl Fn(&str) -> Option<String>) -> Self {
        Self {
            status,
            is_about_sign_in: header("X-Writing-Tools-Error").as_deref() == Some("platform-auth"),
            retry_after: header("Retry-After").and_then(|seconds| read_seconds(&seconds)),
            allowance: Allowance::from_headers(header),
        }
    }

    pub fn is_success(&self) -> bool {
        (200..300).contains(&self.status)
    }
}

/// `Retry-After` may also hold a date, which no model server is known to send.
fn read_seconds(seconds: &str) -> Option<Duration> {
    let whole = seconds.trim().split('.').next()?.parse::<u32>().ok()?;
    Some(Duration::from_secs(u64::from(whole) + u64::from(seconds.contains('.'))))
}

#[derive(Debug)]
pub struct Reader {
    transport: Transport,
    head: Head,
    /// Absent until its first byte shows which kind it is.
    body: Option<Body>,
    received: usize,
}

#[derive(Debug)]
enum Body {
    ResponseEvents(responses::Stream),
    ChatEvents(Completion),
    /// What a model writes for `chat_json`, with no server around it.
    Content(Completion),
    Whole(Vec<u8>),
}

impl Reader {
    pub fn new(transport: Transport, head: Head) -> Self {
        Self { transport, head, body: None, received: 0 }
    }

    /// Reads the output of a model in the browser. Each chunk must be whole characters.
    pub fn of_content() -> Self {
        let reader = Self::new(Transport::ChatJson, Head::new(200, |_| None));
        Self { body: Some(Body::Content(Completion::default())), ..reader }
    }

    pub fn feed(&mut self, mut chunk: &[u8]) {
        self.received += chunk.len();
        if self.body.is_none() {
            chunk = chunk.trim_ascii_start();
            self.body = chunk.first().map(|first| match self.transport {
                _ if !self.head.is_success() || b"{<".contains(first) => Body::Whole(Vec::new()),
                Transport::ResponsesTools => Body::ResponseEvents(Default::default()),
                Transport::ChatJson => Body::ChatEvents(Default::default()),
            });
        }
        match &mut self.body {
            Some(Body::ResponseEvents(stream)) => stream.feed(chunk),
            Some(Body::ChatEvents(completion)) => completion.feed_events(chunk),
            Some(Body::Content(completion)) => {
                completion.feed_content(&String::from_utf8_lossy(chunk))
            }
            Some(Body::Whole(bytes)) => bytes.extend_from_slice(chunk),
            None => {}
        }
    }

    /// The reply's text so far.
    pub fn text(&self) -> &str {
        match &self.body {
            Some(Body::ResponseEvents(stream)) => stream.text(),
            Some(Body::ChatEvents(completion) | Body::Content(completion)) => &completion.preview,
            Some(Body::Whole(_)) | None => "",
        }
    }

    /// Whether the rest of the body, if any, can change nothing.
    pub fn is_done(&self) -> bool {
        match &self.body {
            _ if self.received > RESPONSE_BYTES => true,
            Some(Body::ResponseEvents(stream)) => stream.end.is_some(),
            Some(Body::ChatEvents(completion)) => completion.is_done,
            _ => false,
        }
    }

    pub fn finish(self) -> Result<Answer, Failure> {
        let bytes = match self.body {
            Some(Body::ResponseEvents(stream)) => {
                return stream.end.unwrap_or(Err(Cause::Cut.into()));
            }
            Some(Body::ChatEvents(completion)) => return completion.end_stream(),
            Some(Body::Content(completion)) => return completion.answer(),
            Some(Body::Whole(bytes)) => bytes,
            None => Vec::new(),
        };
        if !self.head.is_success() {
            return Err(errors::of_response(&self.head, &bytes));
        }
        let json: Value = serde_json::from_slice(&bytes).map_err(|error| match bytes.first() {
            Some(b'<') => Cause::WebPage,
            _ if error.is_eof() => Cause::Cut,
            _ => Cause::Unreadable,
        })?;
        match self.transport {
            _ if !json["error"].is_null() => Err(errors::of_error(&json["error"])),
            Transport::ResponsesTools => responses::read_whole(&json),
            Transport::ChatJson => Completion::read_whole(&json),
        }
    }
}
