//! Reads one HTTP response as it arrives.

use super::{chat, responses};
use crate::{Allowance, Answer, Cause, Failure, Transport};

/// Far more than any reply. A server that sends more is not listened to further.
const RESPONSE_BYTES: usize = 16 << 20;

/// What a response says before its body.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Head {
    pub status: u16,
    pub allowance: Allowance,
    /// Without this, a 401 or 403 is about the server's own key and not the writer's token.
    pub(crate) blames_credential: bool,
    pub(crate) retry_after: Option<u32>,
}

impl Head {
    pub fn new(status: u16, header: impl Fn(&str) -> Option<String>) -> Self {
        Self {
            status,
            blames_credential: header("X-Writing-Tools-Error").as_deref() == Some("platform-auth"),
            retry_after: header("Retry-After").and_then(|seconds| seconds.parse().ok()),
            allowance: Allowance::from_headers(header),
        }
    }

    pub fn is_success(&self) -> bool {
        (200..300).contains(&self.status)
    }
}

#[derive(Debug)]
pub struct Reader {
    head: Head,
    body: Body,
    received: usize,
}

#[derive(Debug)]
enum Body {
    Stream(responses::Stream),
    Whole(Vec<u8>),
}

impl Reader {
    pub fn new(transport: Transport, head: Head) -> Self {
        let is_streamed = head.is_success() && transport == Transport::ResponsesTools;
        let body =
            if is_streamed { Body::Stream(Default::default()) } else { Body::Whole(Vec::new()) };
        Self { head, body, received: 0 }
    }

    pub fn feed(&mut self, chunk: &[u8]) {
        self.received += chunk.len();
        match &mut self.body {
            Body::Stream(stream) => stream.feed(chunk),
            Body::Whole(bytes) => bytes.extend_from_slice(chunk),
        }
    }

    /// The reply's text so far. `chat_json` has none: its reply counts only if its calls pass.
    pub fn text(&self) -> &str {
        match &self.body {
            Body::Stream(stream) => &stream.text,
            Body::Whole(_) => "",
        }
    }

    /// Whether the rest of the body, if any, can change nothing.
    pub fn is_done(&self) -> bool {
        self.received > RESPONSE_BYTES
            || matches!(&self.body, Body::Stream(stream) if stream.end.is_some())
    }

    pub fn finish(self) -> Result<Answer, Failure> {
        match self.body {
            Body::Stream(stream) => stream.end.unwrap_or(Err(Cause::Cut.into())),
            Body::Whole(bytes) if self.head.is_success() => chat::read(&bytes),
            Body::Whole(bytes) => Err(Failure::of_response(&self.head, &bytes)),
        }
    }
}
