//! What the coach crate reports, in the writer's words.

use super::{Endpoint, Host};
use crate::locale::{self, Time, TimeStyle};
use mindmap_coach::access::Denial;
use mindmap_coach::{Allowance, Cause, Failure, Model, Quota, ServerProblem, Unseen, is_local};
use mindmap_core::journal::Timestamp;

/// Why a call failed.
#[derive(Clone, Debug, PartialEq)]
pub struct ErrorMessage {
    pub reason: String,
    /// What the server said.
    pub detail: String,
}

impl From<String> for ErrorMessage {
    fn from(reason: String) -> Self {
        Self { reason, detail: String::new() }
    }
}

/// `home` is the app's own address.
pub(super) fn failure(
    failure: &Failure,
    endpoint: &Endpoint,
    home: &str,
    now: Timestamp,
) -> ErrorMessage {
    use Host::{Browser, OwnServer, WritingTools};
    let retry_at = failure.retry_after.map(|wait| Time::UnixSeconds(now + wait.as_secs()));
    let key = match (failure.cause, endpoint.host) {
        (Cause::NotFound, Browser) => "failure-browser-unavailable",
        (Cause::TooLong, Browser) => "failure-browser-too-long",
        // A server on this computer answers offline too.
        (Cause::Offline, OwnServer) if is_local(&endpoint.base) => "failure-own-unreachable",
        (Cause::Offline, _) => "failure-offline",
        (Cause::Unreachable, OwnServer) => "failure-own-unreachable",
        (Cause::Unreachable, _) => "failure-unreachable",
        (Cause::TimedOut, _) => "failure-timed-out",
        (Cause::KeyRefused | Cause::SignedOut, OwnServer) => "failure-own-key",
        (Cause::SignedOut, _) => "failure-signed-out",
        (Cause::NotPermitted, _) => "failure-not-permitted",
        (Cause::NoCredit, OwnServer) => "failure-own-credit",
        (Cause::KeyRefused | Cause::NoCredit, _) => "failure-service",
        (Cause::NotFound, OwnServer) => "failure-own-not-found",
        (Cause::WebPage, _) => "failure-web-page",
        (Cause::TooLong, OwnServer) => "failure-own-too-long",
        (Cause::NotAllowed, _) | (Cause::NotFound | Cause::TooLong, WritingTools) => {
            "failure-configuration"
        }
        (Cause::AllowanceSpent { is_shared: true }, _) => "failure-shared-allowance",
        (Cause::AllowanceSpent { is_shared: false }, _) => "failure-allowance",
        (Cause::Busy, _) if retry_at.is_some() => "failure-busy-for",
        (Cause::Busy, _) => "failure-busy",
        (Cause::ServerFault, _) => "failure-server",
        (Cause::Rejected | Cause::StaleReasoning | Cause::ParameterRefused(_), _) => {
            "failure-rejected"
        }
        (Cause::Cut, _) => "failure-cut",
        (Cause::Incomplete, _) => "failure-incomplete",
        (Cause::Filtered, _) => "failure-filtered",
        (Cause::Unreadable, _) => "failure-unreadable",
    };
    let mut reason = t!(
        key,
        address = &endpoint.base,
        model = &endpoint.model.name,
        resets = resets(retry_at),
        seconds = failure.retry_after.unwrap_or_default().as_secs() as usize
    );
    if key == "failure-own-unreachable" && is_local(&endpoint.base) && !is_local(home) {
        reason = format!("{reason} {}", t!("local-blocked"));
    }
    ErrorMessage { reason: reason.trim_end().to_owned(), detail: failure.detail.clone() }
}

pub(super) fn denial(denial: &Denial) -> String {
    match denial {
        Denial::ForeignBackend => t!("denial-foreign"),
        Denial::GrantRefused => t!("denial-grant"),
        Denial::StrayCallback => t!("denial-stray"),
        Denial::SignInRefused(reason) => t!("denial-refused", reason = reason),
        Denial::NoSignIn => t!("denial-no-sign-in"),
        Denial::Unreachable => t!("denial-unreachable"),
    }
}

pub(super) fn server_problem(problem: ServerProblem) -> String {
    match problem {
        ServerProblem::Address => t!("flaw-address"),
        ServerProblem::Model => t!("flaw-model"),
        ServerProblem::Context => {
            t!("flaw-context", least = *Model::CONTEXTS.start(), most = *Model::CONTEXTS.end())
        }
    }
}

pub(super) fn allowance(
    Allowance { quota, resets: end, substitute }: &Allowance,
) -> Option<String> {
    let resets = resets(end.as_deref().map(Time::Iso8601));
    Some(match (quota, substitute) {
        (Quota::Blocked, _) => t!("allowance-blocked", resets = resets),
        (Quota::Fallback, Some(model)) => {
            t!("allowance-substituted", model = model, resets = resets)
        }
        (Quota::Fallback, None) => t!("allowance-fallback", resets = resets),
        (_, Some(model)) => t!("model-substituted", model = model),
        (Quota::Nearing, None) => t!("allowance-nearing", resets = resets),
        (Quota::Ample, None) => return None,
    })
}

/// A sentence that says when an allowance returns, or nothing if that is not known.
fn resets(time: Option<Time>) -> String {
    let time = time.and_then(|time| locale::current().time(time, TimeStyle::WeekdayAndTime));
    time.map(|time| t!("allowance-resets", time = time)).unwrap_or_default()
}

pub(super) fn unseen(unseen: Unseen) -> Option<String> {
    let kinds = [
        ("unseen-message-words", unseen.message_words),
        ("unseen-messages", unseen.messages),
        ("unseen-cards", unseen.cards),
        ("unseen-draft-words", unseen.draft_words),
    ];
    let present = kinds.into_iter().filter(|&(_, count)| count > 0);
    let parts = present.map(|(key, count)| t!(key, count = count));
    let list = parts.reduce(|first, second| t!("unseen-and", first = first, second = second))?;
    Some(t!("unseen", list = list))
}
