//! Why a model call failed, and whether it is worth making again.

use crate::Head;
use mindmap_core::text::{abridge, collapse_spaces};
use serde_json::Value;
use std::time::Duration;

/// The pause before each automatic retry.
const BACKOFF: [Duration; 2] = [Duration::from_millis(500), Duration::from_millis(2000)];
const DETAIL_LENGTH: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the device is offline")]
    Offline,
    #[error("the server could not be reached")]
    Unreachable,
    #[error("the server fell silent")]
    TimedOut,
    #[error("the sign-in is missing or has ended")]
    SignedOut,
    #[error("the account may not use the AI")]
    NotPermitted,
    #[error("the API key was refused")]
    KeyRefused,
    #[error("the API key's account has no credit")]
    NoCredit,
    #[error("the model or its options are not allowed")]
    NotAllowed,
    #[error("the server has no such path or model")]
    NotFound,
    /// `is_shared` tells the allowance of all writers from the writer's own.
    #[error("the allowance is used up")]
    AllowanceSpent { is_shared: bool, seconds_left: Option<u32> },
    #[error("the server is busy")]
    Busy,
    #[error("the server had a fault")]
    ServerFault,
    #[error("the request is longer than the model's context")]
    TooLong,
    #[error("the model could not read its earlier reasoning")]
    StaleReasoning,
    #[error("the request was refused")]
    Rejected,
    #[error("the reply broke off")]
    Cut,
    #[error("the reply reached its length limit")]
    Incomplete,
    #[error("a content filter stopped the reply")]
    Filtered,
    #[error("the reply is not in the form asked for")]
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}{}{detail}", if detail.is_empty() { "" } else { ": " })]
pub struct Failure {
    pub cause: Cause,
    /// The server's own words, if it gave any. They may be anything, so they are only ever text.
    pub detail: String,
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self { cause, detail: String::new() }
    }
}

impl Failure {
    /// Reads a response whose status is not a success.
    pub fn of_response(head: &Head, body: &[u8]) -> Self {
        let json: Value = serde_json::from_slice(body).unwrap_or_default();
        let error = &json["error"];
        let spent = |is_shared| Cause::AllowanceSpent { is_shared, seconds_left: head.retry_after };
        let cause = match (head.status, code(error)) {
            (401, _) if head.blames_credential => Cause::SignedOut,
            (403, _) if head.blames_credential => Cause::NotPermitted,
            (401 | 403, _) => Cause::KeyRefused,
            (429, "quota_exceeded") => spent(false),
            (429, "app_quota_exceeded") => spent(true),
            (429, code) if [code, kind(error)].contains(&"insufficient_quota") => Cause::NoCredit,
            (408 | 409 | 429, _) => Cause::Busy,
            (500.., _) => Cause::ServerFault,
            (404 | 405, _) => Cause::NotFound,
            (413, _) => Cause::TooLong,
            _ => cause_of_refusal(error),
        };
        let text = String::from_utf8_lossy(body);
        // A front server's HTML page tells a writer nothing.
        let raw = if text.trim_start().starts_with('<') { "" } else { &text };
        let said = error["message"].as_str().or(json["detail"].as_str()).or(error.as_str());
        Self::new(cause, &format!("HTTP {} {}", head.status, said.unwrap_or(raw)))
    }

    /// Reads an error that came inside a successful response.
    pub(crate) fn of_error(error: &Value) -> Self {
        let cause = match code(error) {
            "server_error" => Cause::ServerFault,
            "rate_limit_exceeded" => Cause::Busy,
            "insufficient_quota" => Cause::NoCredit,
            _ => cause_of_refusal(error),
        };
        Self::new(cause, error["message"].as_str().or(error.as_str()).unwrap_or_default())
    }

    pub fn new(cause: Cause, detail: &str) -> Self {
        Self { cause, detail: collapse_spaces(&abridge(detail, DETAIL_LENGTH)) }
    }

    /// How long to wait before trying again unasked, after `retries` such tries. A reply that was
    /// cut or never came may have been paid for in full, so only the writer asks for it again.
    pub(crate) fn backoff(&self, retries: usize) -> Option<Duration> {
        let is_passing =
            matches!(self.cause, Cause::Unreachable | Cause::Busy | Cause::ServerFault);
        BACKOFF.get(retries).copied().filter(|_| is_passing)
    }
}

fn cause_of_refusal(error: &Value) -> Cause {
    match (code(error), kind(error)) {
        ("invalid_encrypted_content", _) => Cause::StaleReasoning,
        ("context_length_exceeded", _) | (_, "exceed_context_size_error") => Cause::TooLong,
        ("model_not_found", _) => Cause::NotFound,
        (code, _) if code.ends_with("_not_allowed") => Cause::NotAllowed,
        _ => Cause::Rejected,
    }
}

fn code(error: &Value) -> &str {
    error["code"].as_str().unwrap_or_default()
}

fn kind(error: &Value) -> &str {
    error["type"].as_str().unwrap_or_default()
}
