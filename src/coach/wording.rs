//! What the coach crate reports, in the writer's words.

use super::endpoint::Endpoint;
use crate::platform::language;
use crate::platform::sign_in::clock;
use mindmap_coach::access::Denial;
use mindmap_coach::practice::Question;
use mindmap_coach::{Allowance, Cause, Failure, Model, Quota, ServerProblem, Unseen};
use mindmap_core::TurnId;
use wasm_bindgen::JsValue;

/// How many ways the catalogue has of putting each of the practice coach's questions.
const VARIANTS: u32 = 6;

#[derive(Clone, PartialEq)]
pub struct Setback {
    pub reason: String,
    /// What the server said.
    pub detail: String,
}

impl Setback {
    pub fn new(reason: String) -> Self {
        Self { reason, detail: String::new() }
    }
}

pub fn setback(failure: &Failure, endpoint: &Endpoint) -> Setback {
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
            let end = seconds_left.map(|seconds| clock() as f64 + f64::from(seconds) * 1000.0);
            time = resets(end.map(JsValue::from));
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
    Setback { reason: reason.trim_end().to_owned(), detail: failure.detail.clone() }
}

pub fn denial(denial: Denial) -> String {
    match denial {
        Denial::ForeignBackend => t!("denial-foreign"),
        Denial::GrantRefused => t!("denial-grant"),
        Denial::StrayCallback => t!("denial-stray"),
        Denial::SignInRefused(reason) => t!("denial-refused", reason = reason),
        Denial::Unreachable => t!("denial-unreachable"),
    }
}

pub fn flaw(flaw: ServerProblem) -> String {
    match flaw {
        ServerProblem::Address => t!("flaw-address"),
        ServerProblem::Model => t!("flaw-model"),
        ServerProblem::Context => {
            t!("flaw-context", least = *Model::CONTEXTS.start(), most = *Model::CONTEXTS.end())
        }
    }
}

pub fn allowance(Allowance { quota, resets: end, substitute }: Allowance) -> Option<String> {
    let resets = resets(end.map(JsValue::from));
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
fn resets(time: Option<JsValue>) -> String {
    let date = time.map(|time| js_sys::Date::new(&time)).filter(|date| !date.get_time().is_nan());
    let Some(date) = date else { return String::new() };
    let format = js_sys::JSON::parse(r#"{"weekday":"long","hour":"numeric","minute":"2-digit"}"#);
    t!(
        "allowance-resets",
        time = String::from(date.to_locale_string(&language(), &format.unwrap_or_default()))
    )
}

pub fn unseen(unseen: Unseen) -> Option<String> {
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

pub fn question(question: Question, turn: TurnId) -> String {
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
    t!(key, words = words, other = other, variant = turn.0 % VARIANTS)
}
