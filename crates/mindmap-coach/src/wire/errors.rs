//! Reads a server's error. Servers agree on little here: the error may be an object, a string or
//! the whole body, and its cause may be in the status, `code`, `type` or only the message.

use super::text;
use crate::{Cause, Failure, Head, Parameter};
use serde_json::Value;

/// What servers put in an error's `code` or `type`.
const LABELS: [(&str, Cause); 19] = [
    ("quota_exceeded", Cause::AllowanceSpent { is_shared: false }),
    ("app_quota_exceeded", Cause::AllowanceSpent { is_shared: true }),
    ("insufficient_quota", Cause::NoCredit),
    ("billing_error", Cause::NoCredit),
    ("invalid_encrypted_content", Cause::StaleReasoning),
    ("context_length_exceeded", Cause::TooLong),
    ("exceed_context_size_error", Cause::TooLong),
    ("model_not_found", Cause::NotFound),
    ("model_decommissioned", Cause::NotFound),
    ("invalid_model", Cause::NotFound),
    ("model_not_allowed", Cause::NotAllowed),
    ("service_tier_not_allowed", Cause::NotAllowed),
    ("background_not_allowed", Cause::NotAllowed),
    ("rate_limit_exceeded", Cause::Busy),
    ("rate_limit_error", Cause::Busy),
    ("server_is_overloaded", Cause::Busy),
    ("overloaded_error", Cause::Busy),
    ("service_unavailable_error", Cause::Busy),
    ("server_error", Cause::ServerFault),
];

/// Lower-case words in an error whose status and labels say only that the request was refused.
const PHRASES: [(&str, Cause); 19] = [
    ("api key", Cause::KeyRefused),
    ("credit balance", Cause::NoCredit),
    ("context length", Cause::TooLong),
    ("prompt is too long", Cause::TooLong),
    ("not a valid model", Cause::NotFound),
    ("not found", Cause::NotFound),
    ("unexpected endpoint", Cause::NotFound),
    ("overloaded", Cause::Busy),
    ("rate limit", Cause::Busy),
    ("reasoning_effort", Cause::ParameterRefused(Parameter::Effort)),
    ("reasoning.effort", Cause::ParameterRefused(Parameter::Effort)),
    ("reasoning effort", Cause::ParameterRefused(Parameter::Effort)),
    ("encrypted content is not supported", Cause::ParameterRefused(Parameter::Effort)),
    ("support thinking", Cause::ParameterRefused(Parameter::Effort)),
    ("temperature", Cause::ParameterRefused(Parameter::Temperature)),
    ("response_format", Cause::ParameterRefused(Parameter::Schema)),
    ("response format", Cause::ParameterRefused(Parameter::Schema)),
    ("response_schema", Cause::ParameterRefused(Parameter::Schema)),
    ("json_schema", Cause::ParameterRefused(Parameter::Schema)),
];

/// Reads a response whose status is not a success.
pub(super) fn of_response(head: &Head, body: &[u8]) -> Failure {
    let json: Value = serde_json::from_slice(body).unwrap_or_default();
    // Gemini wraps its error in a list.
    let json = json.get(0).unwrap_or(&json);
    let error = json.get("error").unwrap_or(json);
    let cause = match head.status {
        401 if head.is_about_sign_in => Cause::SignedOut,
        403 if head.is_about_sign_in => Cause::NotPermitted,
        status => cause(error, Some(status.into())),
    };
    let body = String::from_utf8_lossy(body);
    // A front server's HTML page tells a writer nothing.
    let raw = if body.trim_start().starts_with('<') { "" } else { &body };
    let said = message(error).or(json["detail"].as_str()).unwrap_or(raw);
    let failure = Failure::new(cause, &format!("HTTP {} {said}", head.status));
    Failure { retry_after: head.retry_after, ..failure }
}

/// Reads an error that came inside a successful response. Its `code` may be a status.
pub(super) fn of_error(error: &Value) -> Failure {
    Failure::new(cause(error, error["code"].as_u64()), message(error).unwrap_or_default())
}

fn cause(error: &Value, status: Option<u64>) -> Cause {
    let labels = [text(&error["code"]), text(&error["type"])];
    let by_label = LABELS.iter().find(|(label, _)| labels.contains(label));
    let by_status = match status {
        Some(401 | 403) => Some(Cause::KeyRefused),
        Some(402) => Some(Cause::NoCredit),
        Some(404 | 405) => Some(Cause::NotFound),
        Some(408 | 409 | 429 | 529) => Some(Cause::Busy),
        Some(413) => Some(Cause::TooLong),
        Some(500..600) => Some(Cause::ServerFault),
        _ => None,
    };
    let by_phrase = || {
        let whole = error.to_string().to_lowercase();
        PHRASES.iter().find(|(phrase, _)| whole.contains(phrase)).map(|&(_, cause)| cause)
    };
    match (by_label, by_status) {
        // Groq labels a request that could never fit its limit as one that came too soon.
        (_, Some(Cause::TooLong)) => Cause::TooLong,
        (Some(&(_, cause)), _) | (None, Some(cause)) => cause,
        (None, None) => by_phrase().unwrap_or(Cause::Rejected),
    }
}

fn message(error: &Value) -> Option<&str> {
    error["message"].as_str().or(error.as_str())
}
