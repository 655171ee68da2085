//! Why a model call failed, and whether it is worth making again.

use crate::Parameter;
use mindmap_core::text::{abridge, collapse_spaces};
use std::time::Duration;

/// The least pause before each automatic retry.
const BACKOFF: [Duration; 2] = [Duration::from_millis(500), Duration::from_millis(2000)];
/// If the server asks for a longer pause, the writer is told instead of being kept waiting.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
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
    #[error("the address returns a web page")]
    WebPage,
    /// `is_shared` tells the allowance of all writers from the writer's own.
    #[error("the allowance is used up")]
    AllowanceSpent { is_shared: bool },
    #[error("the server is busy")]
    Busy,
    #[error("the server had a fault")]
    ServerFault,
    #[error("the request is longer than the model's context")]
    TooLong,
    #[error("the model could not read its earlier reasoning")]
    StaleReasoning,
    #[error("the model does not take one of the request's parameters")]
    ParameterRefused(Parameter),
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
    /// How long the server asked to be left alone.
    pub retry_after: Option<Duration>,
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self::new(cause, "")
    }
}

impl Failure {
    pub fn new(cause: Cause, detail: &str) -> Self {
        Self { cause, detail: collapse_spaces(&abridge(detail, DETAIL_LENGTH)), retry_after: None }
    }

    /// How long to wait before trying again unasked, after `retries` such tries. A reply that was
    /// cut or never came may have been paid for in full, so only the writer asks for it again.
    pub(crate) fn backoff(&self, retries: usize) -> Option<Duration> {
        let is_temporary =
            matches!(self.cause, Cause::Unreachable | Cause::Busy | Cause::ServerFault);
        let pause = self.retry_after.unwrap_or_default().max(*BACKOFF.get(retries)?);
        (is_temporary && pause <= LONGEST_PAUSE).then_some(pause)
    }
}
