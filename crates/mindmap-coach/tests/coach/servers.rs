//! The habits of servers other than Writing Tools, as their documents and users report them.

use crate::support::*;
use mindmap_coach::Transport::{ChatJson, ResponsesTools};
use mindmap_coach::{
    Cause, Head, Model, Parameter, Provider, Reader, Run, RunStep, Server, Transport, is_local,
};
use mindmap_core::{Ending, Project, ReplyPart};
use serde_json::{Value, json};
use std::time::Duration;

fn model_at(provider: Provider, name: &str, transport: Transport) -> Model {
    Server { model: name.into(), transport, ..provider.preset() }.model().unwrap()
}

fn first_request(model: &Model) -> Value {
    let mut project = Project::default();
    let turn = say(&mut project, "one thing");
    play(&mut project, turn, model, &[reply(model.transport, &[], "Why?")]).json(0)
}

#[track_caller]
fn check_cause(status: u16, body: Value, cause: Cause) {
    for transport in Transport::ALL {
        assert_eq!(read(transport, status, &body.to_string()).unwrap_err().cause, cause);
    }
}

/// The calls' tools and the text that are read from a `chat_json` message.
#[track_caller]
fn check_message(message: Value, expected: &[&str]) {
    let body = json!({ "choices": [{ "message": message }] }).to_string();
    let parts = read(ChatJson, 200, &body).unwrap().reply.0.into_iter().map(|part| match part {
        ReplyPart::Text { text, .. } => text,
        ReplyPart::Call { tool, .. } => tool,
    });
    assert_eq!(parts.collect::<Vec<_>>(), expected);
}

#[test]
fn an_error_after_a_200_is_known_by_its_type_too() {
    let outcome = |error: Value| {
        let mut project = Project::default();
        let turn = say(&mut project, "one thing");
        let body = event(&json!({ "type": "error", "error": error }));
        let played =
            play_with(&mut project, turn, &model(ResponsesTools), |_, _| (200, body.clone()));
        (played.end.unwrap_err().cause, played.requests.len())
    };
    assert_eq!(outcome(json!({ "type": "service_unavailable_error" })), (Cause::Busy, 3));
    assert_eq!(outcome(json!({ "code": "server_is_overloaded" })), (Cause::Busy, 3));
    assert_eq!(outcome(json!({ "type": "insufficient_quota", "code": "x" })), (Cause::NoCredit, 1));
    assert_eq!(outcome(json!({ "code": 502 })), (Cause::ServerFault, 3));
    assert_eq!(outcome(json!("The model is overloaded")), (Cause::Busy, 3));
}

#[test]
fn each_servers_errors_give_their_cause() {
    let error = |message: &str| json!({ "error": { "message": message } });
    // OpenRouter
    check_cause(402, json!({ "error": { "code": 402 } }), Cause::NoCredit);
    check_cause(200, json!({ "error": { "code": 402 } }), Cause::NoCredit);
    check_cause(400, error("x/y is not a valid model ID"), Cause::NotFound);
    // Gemini
    check_cause(400, json!([error("API key not valid.")]), Cause::KeyRefused);
    // Anthropic
    check_cause(400, error("Your credit balance is too low"), Cause::NoCredit);
    check_cause(400, error("prompt is too long: 9 tokens"), Cause::TooLong);
    check_cause(529, error("Overloaded"), Cause::Busy);
    // Groq
    check_cause(413, json!({ "error": { "code": "rate_limit_exceeded" } }), Cause::TooLong);
    // Mistral
    check_cause(400, json!({ "object": "error", "type": "invalid_model" }), Cause::NotFound);
    // Ollama and LM Studio
    check_cause(400, json!({ "error": "model 'x' not found" }), Cause::NotFound);
    check_cause(200, json!({ "error": "Unexpected endpoint or method." }), Cause::NotFound);

    let detail = |body: Value| read(ChatJson, 400, &body.to_string()).unwrap_err().detail;
    assert_eq!(detail(json!({ "error": "A" })), "HTTP 400 A");
    assert_eq!(detail(json!([error("B")])), "HTTP 400 B");
    assert_eq!(detail(json!({ "message": "C" })), "HTTP 400 C");
}

#[test]
fn a_web_page_is_named_as_one() {
    for transport in Transport::ALL {
        let failure = read(transport, 200, "\n<!doctype html><p>data: 1\n\n").unwrap_err();
        assert_eq!(failure.cause, Cause::WebPage);
    }
}

#[test]
fn a_response_that_was_not_streamed_is_read() {
    let whole = json!({ "error": null, "output": [message("Why?")] });
    assert_eq!(read(ResponsesTools, 200, &whole.to_string()).unwrap().text(), "Why?");
}

#[test]
fn only_openai_gets_the_fields_that_only_it_knows() {
    for provider in Provider::HOSTED.into_iter().chain(Provider::LOCAL) {
        let is_openai = provider == Provider::OpenAi;
        let chat = first_request(&model_at(provider, Model::DEFAULT_NAME, ChatJson));
        let has = |field| chat.get(field).is_some();
        assert_eq!(["store", "prompt_cache_key"].map(has), [is_openai; 2], "{provider:?}");
        let responses = first_request(&model_at(provider, Model::DEFAULT_NAME, ResponsesTools));
        assert_eq!(responses.to_string().contains("prompt_cache"), is_openai, "{provider:?}");
    }
    assert_eq!(first_request(&model(ChatJson))["store"], false);
}

#[test]
fn only_a_server_that_might_sample_too_freely_is_given_a_temperature() {
    for transport in Transport::ALL {
        let temperature = |provider, name| {
            first_request(&model_at(provider, name, transport))["temperature"].as_f64()
        };
        assert_eq!(temperature(Provider::Ollama, "qwen3"), Some(0.4));
        assert_eq!(temperature(Provider::Gemini, "gemini"), None);
        assert_eq!(temperature(Provider::LlamaCpp, "gpt-5"), None);
    }
}

#[test]
fn an_earlier_reply_goes_back_as_a_string_with_its_phase() {
    let mut project = Project::default();
    let mut answer = message("Why?");
    answer["phase"] = json!("final_answer");
    let mut ask = |words| {
        let turn = say(&mut project, words);
        play(&mut project, turn, &model(ResponsesTools), &[stream(&[answer.clone()])]).json(0)
    };
    ask("one thing");
    let expected = json!({ "type": "message", "role": "assistant", "content": "Why?", "phase": "final_answer" });
    assert_eq!(ask("another")["input"][1], expected);
}

#[test]
fn the_reply_is_found_among_thinking_and_prose() {
    let written =
        r#"{"calls":[{"tool":"propose_card","arguments":{"pieces":["a"]}}],"reply":"Why?"}"#;
    let expected = ["propose_card", "Why?"];
    for content in [
        format!(r#"<think>Say {{"reply":"No"}}?</think>{written}"#),
        format!("<thought>{{ hm }}</thought>\n```json\n{written}\n```"),
        format!("Say {{ this }}.\n</think>\n\n{written}"),
        format!(r#"For {{"a"}} and {{x}}: {written} Done {{}}."#),
        format!("<think>{written}"),
    ] {
        check_message(json!({ "content": content }), &expected);
    }
    check_message(json!({ "content": "", "reasoning_content": written }), &expected);
    check_message(json!({ "content": null, "reasoning": written }), &expected);
    let chunks =
        json!([{ "type": "thinking", "thinking": [] }, { "type": "text", "text": written }]);
    check_message(json!({ "content": chunks }), &expected);

    check_message(json!({ "content": "<think>{a}</think> Why?" }), &["Why?"]);
    check_message(json!({ "content": "Why?", "reasoning_content": written }), &["Why?"]);
    check_message(json!({ "content": "Is {a, b} a set?" }), &["Is {a, b} a set?"]);
    check_message(
        json!({ "content": r#"{"reply":"Why </think> here?"}"# }),
        &["Why </think> here?"],
    );
    check_message(json!({ "content": "<think>Hm", "reasoning_content": "Hm" }), &[""]);
}

#[test]
fn thinking_is_not_shown_while_it_streams() {
    let body = stream(&[message("<think>Hm.</think>\nWhy?")]);
    let mut reader = Reader::new(ResponsesTools, Head::new(200, |_| None));
    for byte in body.as_bytes().chunks(1) {
        reader.feed(byte);
        assert!("Why?".starts_with(reader.text()), "{}", reader.text());
    }
    assert_eq!(reader.finish().unwrap().text(), "Why?");
}

#[test]
fn a_refused_parameter_is_left_out_once() {
    let check = |model: Model, said: &str, field: &str| {
        let refusal = json!({ "error": { "message": said } }).to_string();
        let mut project = Project::default();
        let turn = say(&mut project, "one thing");
        let played = play_with(&mut project, turn, &model, |_, _| (400, refusal.clone()));
        let has_field =
            (0..played.requests.len()).map(|index| played.json(index).get(field).is_some());
        assert_eq!(has_field.collect::<Vec<_>>(), [true, false], "{said}");

        let played = play_with(&mut project, turn, &model, |index, _| match index {
            0 => (400, refusal.clone()),
            _ => (200, reply(model.transport, &[], "Why?")),
        });
        assert_eq!(played.end, Ok(Ending::Answered));
    };
    let pro = Model::new("gpt-5-pro", ResponsesTools);
    check(pro, "Unsupported value of 'reasoning.effort': 'low'", "reasoning");
    let chat = Model::new("gpt-5-chat-latest", ChatJson);
    check(chat, "Unrecognized argument: reasoning_effort", "reasoning_effort");
    let groq = model_at(Provider::Groq, "llama", ChatJson);
    check(groq, "This model does not support response format `json_schema`", "response_format");
    check(model_at(Provider::LmStudio, "o3", ChatJson), "Unsupported: temperature", "temperature");
}

#[test]
fn the_effort_can_be_set_and_a_refusal_of_it_remembered() {
    let server = Server { effort: Some("high".into()), ..Provider::OpenAi.preset() };
    assert_eq!(first_request(&server.model().unwrap())["reasoning"]["effort"], "high");
    let server = Server { refused: vec![Parameter::Effort], ..server };
    assert_eq!(first_request(&server.model().unwrap())["reasoning"], Value::Null);
}

#[test]
fn retry_after_is_waited_for_unless_it_is_long() {
    let pause = |seconds: &str| {
        let mut project = Project::default();
        let turn = say(&mut project, "one thing");
        let run = Run::start(&mut project, turn, model(ChatJson), "").unwrap();
        let head = Head::new(429, |name| (name == "Retry-After").then(|| seconds.into()));
        match run.advance(&mut project, read_with_head(ChatJson, head, ""), "").unwrap() {
            RunStep::Send(_, pause) => Some(pause),
            _ => None,
        }
    };
    assert_eq!(pause("8"), Some(Duration::from_secs(8)));
    assert_eq!(pause("1.2"), Some(Duration::from_secs(2)));
    assert_eq!(pause("soon"), Some(Duration::from_millis(500)));
    assert_eq!(pause("31"), None);
}

#[test]
fn a_provider_is_known_by_its_whole_host() {
    assert_eq!(Provider::at("https://API.anthropic.com/v1"), Some(Provider::Anthropic));
    assert_eq!(Provider::at("https://api.openai.com.example/v1"), None);
    assert_eq!(Provider::at("http://desk.example:11434/v1"), Some(Provider::Ollama));
    for address in
        ["http://localhost:1/v1", "http://127.0.0.1", "http://[::1]:1", "http://10.0.0.2"]
    {
        assert!(is_local(address), "{address}");
    }
    assert!(!is_local("https://localhost.example/v1"));
}

#[test]
fn ollama_reports_the_context_of_the_model_that_is_running() {
    let server = Server { model: "qwen3".into(), ..Provider::Ollama.preset() };
    assert_eq!(server.context_address().unwrap(), "http://localhost:11434/api/ps");
    let running = json!({ "models": [
        { "name": "other", "context_length": 9 },
        { "name": "qwen3:latest", "context_length": 4096 },
    ] });
    assert_eq!(server.reported_context(running.to_string().as_bytes()), Some(4096));
    assert_eq!(Provider::LlamaCpp.preset().context_address(), None);
}
