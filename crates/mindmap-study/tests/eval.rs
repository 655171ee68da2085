//! The built command against a server on this machine.

use serde_json::json;
use std::process::Command;

/// Runs `eval` against a server that gives every request one response.
fn eval(status: u16, body: String, arguments: &[&str]) -> (bool, String) {
    let server = tiny_http::Server::http("127.0.0.1:0").unwrap();
    let address = format!("http://{}/v1", server.server_addr());
    std::thread::spawn(move || {
        for request in server.incoming_requests() {
            _ = request.respond(tiny_http::Response::from_string(&body).with_status_code(status));
        }
    });
    let output = Command::new(env!("CARGO_BIN_EXE_mindmap-study"))
        .args(["eval", "--address", &address, "--model", "any", "--transport", "chat_json"])
        .args(arguments)
        .env_clear()
        .output()
        .unwrap();
    (output.status.success(), String::from_utf8([output.stderr, output.stdout].concat()).unwrap())
}

fn offering(words: &str) -> String {
    let call = json!({ "tool": "propose_card", "arguments": { "pieces": [words] } });
    let content = json!({ "calls": [call], "reply": "Why?" }).to_string();
    let usage = json!({ "prompt_tokens": 100, "completion_tokens": 10 });
    json!({ "choices": [{ "message": { "content": content } }], "usage": usage }).to_string()
}

#[track_caller]
fn assert_says(output: &str, lines: &[&str]) {
    let flat = output.split_whitespace().collect::<Vec<_>>().join(" ");
    lines.iter().for_each(|line| assert!(flat.contains(line), "no {line:?} in\n{output}"));
}

#[test]
fn it_counts_what_passed_and_what_was_refused() {
    let (passed, output) = eval(200, offering("street trees"), &["--only", "plain-claim"]);
    assert!(passed);
    // The second turn repeats the card until its three attempts are spent, then answers in text.
    assert_says(
        &output,
        &[
            "[1/1] plain-claim",
            "Proposals passing first time 1 of 2 (50%)",
            "Model calls per turn 2.50",
            "Tokens per turn 250 in (0 cached), 25 out",
            "3 card_on_map",
        ],
    );
}

#[test]
fn a_model_that_only_invents_gets_nothing_through_for_any_writer() {
    let (passed, output) = eval(200, offering("words that nobody said"), &[]);
    assert!(passed);
    // Code makes the two mirrors. The third is at level 3, and is labelled as the coach's own.
    assert_says(&output, &["22 writers", "Guarantee violations 0", "Turns with a proposal 3 of"]);
}

#[test]
fn a_mistake_in_the_setup_ends_the_run_with_its_cause() {
    let (passed, output) = eval(401, r#"{"error":{"message":"Bad key."}}"#.into(), &[]);
    assert!(!passed);
    assert_says(&output, &["the API key was refused: HTTP 401 Bad key."]);
    assert_says(
        &eval(200, String::new(), &["--only", "nobody"]).1,
        &["no writer is named \"nobody\""],
    );
}

/// This is the most that a small model can make, since code cuts what it picks from.
#[test]
fn a_model_that_picks_the_first_offers_passes_every_check() {
    let content = json!({ "picks": [1, 2, 3], "reply": "What would your reader make of that?" });
    let body = json!({ "choices": [{ "message": { "content": content.to_string() } }] });
    for set in [&[][..], &["--held-out"]] {
        let (passed, output) = eval(200, body.to_string(), set);
        println!("{output}");
        assert!(passed && !output.contains("Refusals by reason"));
        assert_says(&output, &["Model calls per turn 1.00"]);
    }
    let (_, output) = eval(200, body.to_string(), &["--only", "list,spanish"]);
    assert_says(&output, &["structure offered 2 of 2", "right language 1 of 3"]);
}
