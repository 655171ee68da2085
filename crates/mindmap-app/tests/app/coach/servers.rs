//! Connecting an AI coach, and the form for a server of the writer's own.

use super::{SECOND, assert_says, response};
use crate::world::{Tab, World};
use mindmap_app::chat::TurnEnd;
use mindmap_app::coach::{
    ConnectIntent, ConnectWay, ConnectionIntent, OpenConnectDialog, ServerIntent, Trial,
};
use mindmap_app::navigation::{Dialog, NavigationIntent};
use mindmap_app::{Effect, HttpRequest, ResponseEvent};
use mindmap_coach::{Cause, Choice, Head, Provider};
use serde_json::{Value, json};

fn completion(content: &str) -> [ResponseEvent; 3] {
    response(200, &[], json!({ "choices": [{ "message": { "content": content } }] }))
}

fn listing(name: &str) -> Result<(u16, Value), Cause> {
    Ok((200, json!({ "data": [{ "id": "text-embedding" }, { "id": name }] })))
}

fn body(request: &HttpRequest) -> &str {
    &request.body.as_ref().unwrap().1
}

fn in_settings(world: &World, provider: Provider, model: &str) -> Tab {
    let mut tab = world.tab();
    tab.act(NavigationIntent::OpenDialog(Dialog::Settings));
    tab.act(ServerIntent::UsePreset(provider));
    tab.act(ServerIntent::SetModel(model.into()));
    tab
}

fn start_test(tab: &mut Tab) {
    tab.act(ServerIntent::Test);
    tab.answer_fetch("/models", listing("small"));
}

#[track_caller]
fn failure(tab: &Tab) -> String {
    match tab.trial() {
        Trial::Failed(message) => message.reason,
        trial => panic!("{trial:?}"),
    }
}

#[test]
fn the_test_names_the_cause_when_the_turn_fails() {
    let page = [
        ResponseEvent::Head(Head::new(200, |_| None)),
        ResponseEvent::Chunk(b"<!doctype html>".into()),
        ResponseEvent::End,
    ];
    for (events, expected) in [
        (completion(""), "returned no text"),
        (page, "returned a web page"),
        (response(402, &[], json!({})), "no credit"),
        (response(401, &[], json!({})), "refused the API key"),
    ] {
        let mut tab = in_settings(&World::new(), Provider::LmStudio, "small");
        start_test(&mut tab);
        tab.answer_call(events);
        assert_says(&failure(&tab), expected);
    }
}

#[test]
fn the_test_holds_none_of_the_writers_work_and_ends_when_the_form_changes() {
    let world = World::new();
    world.tab().say("my diary");
    let mut tab = in_settings(&world, Provider::LmStudio, "");
    start_test(&mut tab);
    assert_says(&failure(&tab), "small");

    tab.act(ServerIntent::SetModel("small".into()));
    start_test(&mut tab);
    tab.act(ServerIntent::SetModel("other".into()));
    assert!(!body(&tab.answer_call(completion("Hello."))).contains("my diary"));
    assert_eq!((tab.trial(), &*tab.server_form().server.model), (Trial::Untried, "other"));
}

#[test]
fn a_setting_that_keeps_the_coach_off_is_named() {
    let mut tab = in_settings(&World::new(), Provider::LmStudio, "small");
    tab.act(ServerIntent::SetContext("4,096".into()));
    assert_says(&tab.obstacle_text(), "The context must be between");
    tab.act(ServerIntent::SetAddress("nonsense".into()));
    assert_says(&tab.obstacle_text(), "must start with http");
}

#[test]
fn a_hosted_page_that_cannot_reach_this_computer_names_the_browsers_blocks() {
    for (home, is_named) in [("https://mindmap.test/", true), ("http://localhost:5181/", false)] {
        let mut world = World::new();
        world.config.home = home.into();
        let mut tab = in_settings(&world, Provider::LlamaCpp, "local");
        let turn = tab.say("rents rise");
        for _ in 0..3 {
            tab.answer_call([ResponseEvent::Failed(Cause::Unreachable)]);
            tab.wait(SECOND * 2);
        }
        let reason = tab.failure_text(turn);
        assert_eq!(["local network", "Safari"].map(|words| reason.contains(words)), [is_named; 2]);
    }
}

#[test]
fn a_refused_effort_is_left_out_until_the_model_changes() {
    let world = World::new();
    let mut tab = in_settings(&world, Provider::LmStudio, "gpt-5-chat");
    let has_effort = |request: HttpRequest| body(&request).contains("reasoning_effort");
    let turn = tab.say("rents rise");
    let refusal = json!({ "error": { "param": "reasoning_effort" } });
    assert!(has_effort(tab.answer_call(response(400, &[], refusal))));
    assert!(!has_effort(tab.answer_call(completion("Why?"))));
    assert_eq!(tab.turn_end(turn), Some(TurnEnd::Answered));

    let mut tab = tab.reload();
    tab.say("wages do not");
    assert!(!has_effort(tab.answer_call(completion("Why?"))));
    tab.act(ServerIntent::SetEffort("high".into()));
    tab.say("so people leave");
    assert!(body(&tab.answer_call([])).contains(r#""reasoning_effort":"high""#));
}

#[test]
fn ollamas_context_is_found_out_or_warned_of() {
    let test = |report: Value| {
        let mut tab = in_settings(&World::new(), Provider::Ollama, "small");
        tab.act(ServerIntent::SetContext("32000".into()));
        start_test(&mut tab);
        tab.answer_call(completion("Hello."));
        tab.answer_fetch(":11434/api/ps", Ok((200, report)));
        tab
    };
    let running =
        |tokens| json!({ "models": [{ "name": "small:latest", "context_length": tokens }] });
    assert_says(&failure(&test(running(4096))), "would drop part of your text");
    assert_eq!(test(running(16_384)).server_form().server.context, Some(16_384));
    assert!(
        matches!(test(json!({})).trial(), Trial::Passed(text) if text.contains("8192 or more"))
    );
}

#[test]
fn a_key_connects_only_once_its_model_has_answered_and_goes_nowhere_else() {
    let world = World::new();
    let mut tab = world.tab();
    tab.act(OpenConnectDialog);
    let mut connect = |events| {
        tab.act(ConnectIntent::UseKey(Provider::Anthropic, " sk-1 ".into()));
        tab.answer_fetch("api.anthropic.com/v1/models", Err(Cause::Unreachable));
        let request = tab.answer_call(events);
        assert!(request.headers.contains(&("anthropic-dangerous-direct-browser-access", "true")));
        (tab.coach_badge().is_ai, tab.open_dialog())
    };
    assert_eq!(connect(response(401, &[], json!({}))), (false, Some(Dialog::ConnectCoach)));
    assert_eq!(connect(completion("Hello.")), (true, None));

    tab.say("rents rise");
    assert_eq!(tab.answer_call(completion("Why?")).bearer.as_deref(), Some("sk-1"));
    tab.act(ServerIntent::UsePreset(Provider::Groq));
    tab.say("wages do not");
    let request = tab.answer_call([]);
    assert_eq!((request.bearer, request.headers), (None, &[][..]));
    assert!(world.local.entries.borrow().values().all(|value| !value.contains("sk-1")));
}

#[test]
fn this_computer_is_searched_only_when_asked() {
    let mut tab = World::new().tab();
    tab.act(OpenConnectDialog);
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::Fetch(..))));
    let search = |tab: &mut Tab, last| {
        tab.act(ConnectIntent::SearchThisComputer);
        tab.act(ConnectIntent::SearchThisComputer);
        tab.answer_fetch(":11434/v1/models", Err(Cause::Unreachable));
        tab.answer_fetch(":8080/v1/models", Ok((200, json!("another program"))));
        assert!(tab.local_models().is_searching);
        tab.answer_fetch(":1234/v1/models", last);
        tab.local_models()
    };
    assert_says(&search(&mut tab, Err(Cause::Unreachable)).advice.unwrap(), "Safari");

    let [found] = search(&mut tab, listing("small")).found.try_into().unwrap();
    tab.act(ConnectIntent::UseLocalModel(found));
    assert_eq!(tab.tried_way(), Some(ConnectWay::ThisComputer));
    tab.answer_fetch("/models", listing("small"));
    assert!(tab.answer_call(completion("Hello.")).address.ends_with(":1234/v1/chat/completions"));
    assert_says(&tab.coach_badge().name, "small");
}

#[test]
fn the_browsers_model_connects_unless_another_coach_was_chosen_meanwhile() {
    let mut tab = World::new().tab();
    let answer = |tab: &mut Tab| {
        let is_prompt = |effect: &mut Effect| matches!(effect, Effect::PromptBrowser(..));
        let prompt = tab.effects.extract_if(.., is_prompt).next();
        let Some(Effect::PromptBrowser(_, _, listener)) = prompt else { panic!() };
        tab.act(listener.with(ResponseEvent::Chunk(br#"{"reply":"Why?"}"#.into())));
        tab.act(listener.with(ResponseEvent::End));
    };
    tab.act(ConnectIntent::UseBrowser);
    tab.act(ConnectionIntent::UsePracticeCoach);
    answer(&mut tab);
    assert_eq!(*tab.coach_choice(), Choice::Practice);

    tab.act(ConnectIntent::UseBrowser);
    answer(&mut tab);
    let turn = tab.say("rents rise");
    answer(&mut tab);
    assert_eq!(
        (tab.coach_choice(), tab.turn_end(turn)),
        (&Choice::Browser, Some(TurnEnd::Answered))
    );
    assert!(tab.take_call().is_none());
}

#[test]
fn a_model_link_connects_only_a_page_on_this_computer() {
    let link = "#model=small&port=4321";
    assert!(World::new().tab_at(link).is_practising());

    let mut world = World::new();
    world.config.home = "http://localhost:5181/".into();
    assert!(world.tab_at("#model=small&port=80@example.org").is_practising());
    let mut tab = world.tab_at(link).reload();
    tab.say("rents rise");
    let (request, _) = tab.take_call().unwrap();
    assert_eq!(request.address, "http://127.0.0.1:4321/v1/chat/completions");
}
