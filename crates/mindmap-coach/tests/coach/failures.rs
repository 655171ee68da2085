use crate::support::*;
use mindmap_coach::Transport::{ChatJson, ResponsesTools};
use mindmap_coach::{Cause, Head, Quota};
use mindmap_core::{Ending, Project};
use serde_json::{Value, json};
use std::time::Duration;

fn error(code: &str) -> String {
    json!({ "error": { "code": code, "message": "Said." } }).to_string()
}

/// The failure that a turn ends with when the server keeps giving one response.
#[track_caller]
fn check(status: u16, body: &str, cause: Cause, requests: usize) {
    let mut project = Project::default();
    let turn = say(&mut project, "one thing");
    let played =
        play_with(&mut project, turn, &model(ResponsesTools), |_, _| (status, body.to_owned()));
    assert_eq!((played.end.unwrap_err().cause, played.requests.len()), (cause, requests));
    assert_eq!(project.turn(turn).unwrap().ending, Some(Ending::Failed));
    assert_eq!(project.proposals().count(), 0);
}

#[test]
fn each_error_has_its_cause_and_is_retried_only_if_it_may_pass() {
    let spent = |is_shared| Cause::AllowanceSpent { is_shared };
    check(401, &error("invalid_api_key"), Cause::KeyRefused, 1);
    check(403, &error(""), Cause::KeyRefused, 1);
    for code in ["model_not_allowed", "service_tier_not_allowed", "background_not_allowed"] {
        check(400, &error(code), Cause::NotAllowed, 1);
    }
    check(429, &error("quota_exceeded"), spent(false), 1);
    check(429, &error("app_quota_exceeded"), spent(true), 1);
    check(429, &error("rate_limit_exceeded"), Cause::Busy, 3);
    check(429, &error("slow_down"), Cause::Busy, 3);
    check(429, r#"{"error":{"type":"insufficient_quota","code":null}}"#, Cause::NoCredit, 1);
    check(400, &error("context_length_exceeded"), Cause::TooLong, 1);
    check(400, &error("invalid_encrypted_content"), Cause::StaleReasoning, 1);
    check(422, &error(""), Cause::Rejected, 1);
    check(404, "Not Found", Cause::NotFound, 1);
    check(408, "", Cause::Busy, 3);
    check(409, "", Cause::Busy, 3);
    check(500, r#"{"detail":"No connection."}"#, Cause::ServerFault, 3);
    check(502, "", Cause::ServerFault, 3);
    check(503, "<html>", Cause::ServerFault, 3);
}

#[test]
fn a_reply_that_does_not_complete_runs_none_of_its_calls() {
    let ending = |last: Value| unfinished(&[card("a", "one thing")]) + &event(&last);
    let failed = |code| {
        ending(json!({ "type": "response.failed", "response": { "error": { "code": code } } }))
    };
    let incomplete = |reason| {
        ending(
            json!({ "type": "response.incomplete", "response": { "incomplete_details": { "reason": reason } } }),
        )
    };
    check(200, "", Cause::Cut, 1);
    check(200, &unfinished(&[card("a", "one thing")]), Cause::Cut, 1);
    check(200, &incomplete("max_output_tokens"), Cause::Incomplete, 1);
    check(200, &incomplete("content_filter"), Cause::Filtered, 1);
    check(200, &failed("server_error"), Cause::ServerFault, 3);
    check(200, &failed("rate_limit_exceeded"), Cause::Busy, 3);
    check(200, &failed("invalid_prompt"), Cause::Rejected, 1);
    check(200, &ending(json!({ "type": "error", "code": "odd" })), Cause::Rejected, 1);
    check(200, &ending(json!({ "error": { "code": "odd" } })), Cause::Rejected, 1);

    let cut_short =
        json!({ "choices": [{ "message": { "content": "{" }, "finish_reason": "length" }] });
    assert_eq!(read(ChatJson, 200, &cut_short.to_string()).unwrap_err().cause, Cause::Incomplete);
}

#[test]
fn headers_tell_whose_credential_failed_and_when_the_allowance_returns() {
    let head = |status| {
        Head::new(status, |name| match name {
            "X-Writing-Tools-Error" => Some("platform-auth".into()),
            "X-Writing-Tools-Quota" => Some("blocked".into()),
            "Retry-After" => Some("60".into()),
            _ => None,
        })
    };
    let failure = |status, code| read_with_head(ChatJson, head(status), &error(code)).unwrap_err();
    let cause = |status, code| failure(status, code).cause;
    assert_eq!(cause(401, "platform_auth"), Cause::SignedOut);
    assert_eq!(cause(403, "platform_auth"), Cause::NotPermitted);
    assert_eq!(failure(429, "quota_exceeded").retry_after, Some(Duration::from_secs(60)));
    assert_eq!(head(429).allowance.quota, Quota::Blocked);
}

#[test]
fn the_servers_words_come_from_the_message_then_the_detail_then_the_text() {
    let detail = |body: &str| read(ChatJson, 400, body).unwrap_err().detail;
    assert_eq!(detail(r#"{"error":{"message":"A"},"detail":"B"}"#), "HTTP 400 A");
    assert_eq!(detail(r#"{"error":{},"detail":"B"}"#), "HTTP 400 B");
    assert_eq!(detail("C"), "HTTP 400 C");
    assert_eq!(detail("<html>D</html>"), "HTTP 400");
    assert_eq!(detail(&"E".repeat(9_000)).chars().count(), 300);
}

#[test]
fn reasoning_that_cannot_be_decrypted_is_left_out_once() {
    let mut project = Project::default();
    let turn = say(&mut project, "one thing");
    let played = play_with(&mut project, turn, &model(ResponsesTools), |index, _| match index {
        0 => (200, reply(ResponsesTools, &["one thing"], "")),
        _ => (400, error("invalid_encrypted_content")),
    });
    let holds =
        |words: &str| played.requests.iter().map(|it| it.contains(words)).collect::<Vec<_>>();
    assert_eq!(holds("sealed"), [false, true, false]);
    assert_eq!(holds("fc_live0"), [false, true, false]);
    assert_eq!(holds("function_call_output"), [false, true, true]);
}
