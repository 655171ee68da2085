//! What the coach crate reports, in the writer's words.

use super::Endpoint;
use crate::locale::{self, Time, TimeStyle};
use mindmap_coach::access::Denial;
use mindmap_coach::practice::Question;
use mindmap_coach::{Allowance, Cause, Failure, Model, Quota, ServerProblem, Unseen};
use mindmap_core::journal::Timestamp;

/// How many ways the catalogue has of putting each of the practice coach's questions.
const VARIANTS: u32 = 6;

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

pub(super) fn failure(failure: &Failure, endpoint: &Endpoint, now: Timestamp) -> ErrorMessage {
    let mut time = String::new();
    let key = match (failure.cause, endpoint.is_own) {
        (Cause::Offline, _) => "failure-offline",
        (Cause::Unreachable, true) => "failure-own-unreachable",
        (Cause::Unreachable, false) => "failure-unreachable",
        (Cause::TimedOut, _) => "failure-timed-out",
        (Cause::SignedOut, false) => "failure-signed-out",
        (Cause::NotPermitted, _) => "failure-not-permitted",
        (Cause::KeyRefused | Cause::SignedOut, true) => "failure-own-key",
        (Cause::NoCredit, true) => "failure-own-credit",
        (Cause::KeyRefused | Cause::NoCredit, false) => "failure-service",
        (Cause::NotFound, true) => "failure-own-not-found",
        (Cause::TooLong, true) => "failure-own-too-long",
        (Cause::NotAllowed, _) | (Cause::NotFound | Cause::TooLong, false) => {
            "failure-configuration"
        }
        (Cause::AllowanceSpent { is_shared, seconds_left }, _) => {
            time = resets(seconds_left.map(|seconds| Time::UnixSeconds(now + u64::from(seconds))));
            if is_shared { "failure-shared-allowance" } else { "failure-allowance" }
        }
        (Cause::Busy, _) => "failure-busy",
        (Cause::ServerFault, _) => "failure-server",
        (Cause::Rejected | Cause::StaleReasoning, _) => "failure-rejected",
        (Cause::Cut, _) => "failure-cut",
        (Cause::Incomplete, _) => "failure-incomplete",
        (Cause::Filtered, _) => "failure-filtered",
        (Cause::Unreadable, _) => "failure-unreadable",
    };
    let (address, model) = (endpoint.base.as_str(), endpoint.model.name.as_str());
    let reason = t!(key, address = address, model = model, resets = time);
    ErrorMessage { reason: reason.trim_end().to_owned(), detail: failure.detail.clone() }
}

pub(super) fn denial(denial: &Denial) -> String {
    match denial {
        Denial::ForeignBackend => t!("denial-foreign"),
        Denial::GrantRefused => t!("denial-grant"),
        Denial::StrayCallback => t!("denial-stray"),
        Denial::SignInRefused(reason) => t!("denial-refused", reason = reason),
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

/// `number` counts the questions so far, so that the same one is put in different ways.
pub(crate) fn practice_question(question: Question, number: u32) -> String {
    let none = String::new;
    let (key, words, other) = match question {
        Question::Opening => ("practice-opening", none(), none()),
        Question::TurnedBack => ("practice-turned-back", none(), none()),
        Question::WhichMatters => ("practice-which-matters", none(), none()),
        Question::StillTrue => ("practice-still-true", none(), none()),
        Question::About(words) => ("practice-about", words, none()),
        Question::Beneath(words) => ("practice-beneath", words, none()),
        Question::MissingFrom(words) => ("practice-missing-from", words, none()),
        Question::WhichParts(words) => ("practice-which-parts", words, none()),
        Question::Between(words, other) => ("practice-between", words, other),
        Question::Apart(words, other) => ("practice-apart", words, other),
    };
    t!(key, words = words, other = other, variant = number % VARIANTS)
}
