use crate::world::{Tab, World};
use mindmap_app::authorship::{AuthorshipIntent, TimelineIntent, TimelineModel};
use mindmap_app::chat::ComposerIntent;
use mindmap_app::import_export::{Destination, ExportIntent};
use mindmap_app::projects::LoadDemo;
use mindmap_app::{Continuation, Effect, HttpRequest, HttpResponse, PageIntent};
use mindmap_authorship::ReportOptions;
use mindmap_coach::{Cause, Head};
use serde_json::{Value, json};
use std::time::Duration;

const SECOND: Duration = Duration::from_secs(1);

type Call = (HttpRequest, Option<Continuation<Result<HttpResponse, Cause>>>);

fn take_calls(tab: &mut Tab, path: &str) -> Vec<Call> {
    let is_wanted = |effect: &mut Effect| matches!(effect, Effect::Fetch(request, _) if request.address.ends_with(path));
    let call = |effect| {
        if let Effect::Fetch(request, reply) = effect { Some((request, reply)) } else { None }
    };
    tab.effects.extract_if(.., is_wanted).filter_map(call).collect()
}

fn answer(tab: &mut Tab, (_, reply): Call, status: u16, body: &Value) {
    let response =
        HttpResponse { head: Head::new(status, |_| None), body: body.to_string().into() };
    tab.act(reply.unwrap().with(Ok(response)));
}

fn launch(world: &World, document: &str) -> Tab {
    let mut tab = world.tab_at("#wt_grant=g");
    let reply = json!({
        "access_token": "secret", "expires_in": 3600, "scopes": ["log:write", "doc:read"],
        "user": { "loggingConsent": "document" }, "doc": { "beforeCursor": document },
    });
    let call = take_calls(&mut tab, "/exchange").remove(0);
    answer(&mut tab, call, 200, &reply);
    tab
}

fn add_cards(tab: &mut Tab, list: &str) {
    tab.drop_files(Destination::Map, &[("a.txt", list)]);
}

fn target((request, _): &Call) -> String {
    let event: Value = serde_json::from_str(&request.body.as_ref().unwrap().1).unwrap();
    event["target"].as_str().unwrap_or_default().to_owned()
}

/// Answers every post with `status`, and returns the cards that were posted.
fn serve(tab: &mut Tab, status: u16) -> Vec<String> {
    tab.wait(SECOND);
    let mut posted = Vec::new();
    while let Some(call) = take_calls(tab, "/log").pop() {
        posted.push(target(&call));
        answer(tab, call, status, &json!({}));
    }
    posted
}

#[test]
fn events_are_posted_once_and_in_order_through_a_failure_and_a_reload() {
    let mut tab = launch(&World::new(), "");
    add_cards(&mut tab, "a\nb");
    assert_eq!(serve(&mut tab, 503), ["a"]);
    add_cards(&mut tab, "c");
    assert_eq!(serve(&mut tab, 200), ["a", "b", "c"]);
    add_cards(&mut tab, "d");
    assert_eq!(serve(&mut tab.reload(), 200), ["d"]);
}

#[test]
fn events_just_before_the_tab_closes_are_sent_too() {
    let mut tab = launch(&World::new(), "");
    add_cards(&mut tab, "a\nb");
    tab.wait(SECOND);
    add_cards(&mut tab, "c");
    tab.act(PageIntent::Hidden);
    tab.act(PageIntent::Hidden);
    let calls = take_calls(&mut tab, "/log");
    assert_eq!(calls.iter().map(target).collect::<Vec<_>>(), ["a", "b", "c"]);
    assert!(calls.iter().all(|(request, _)| request.outlives_page));
    calls.into_iter().rev().for_each(|call| answer(&mut tab, call, 200, &json!({})));
    assert_eq!(serve(&mut tab.reload(), 200), [""; 0]);
}

#[test]
fn the_demo_and_a_file_that_is_opened_again_are_not_posted() {
    let mut tab = launch(&World::new(), "");
    add_cards(&mut tab, "a");
    assert_eq!(serve(&mut tab, 200), ["a"]);
    let file = tab.export(ExportIntent::Project).1;
    tab.drop_files(Destination::Map, &[("a.json", &file)]);
    add_cards(&mut tab, "b");
    assert_eq!(serve(&mut tab, 200), ["b"]);
    tab.act(LoadDemo);
    add_cards(&mut tab, "c");
    assert_eq!(serve(&mut tab, 200), ["c"]);
}

#[test]
fn a_refused_token_ends_the_log() {
    let mut tab = launch(&World::new(), "");
    add_cards(&mut tab, "a");
    assert_eq!(tab.study_log_consent().unwrap(), "document");
    serve(&mut tab, 401);
    assert_eq!(tab.study_log_consent(), None);
}

#[test]
fn words_control_characters_become_breaks_or_nothing() {
    let tab = launch(&World::new(), "One\u{b}two\u{2}.\u{5}\u{c}cell\r\u{7}cell");
    assert_eq!(tab.draft_text(), "One\ntwo.\ncell\ncell");
}

#[test]
fn a_message_keeps_which_of_its_words_were_pasted() {
    let mut tab = World::new().tab();
    tab.act(ComposerIntent::Type("I read: ".into()));
    tab.act(ComposerIntent::Paste("I read: tolls hurt the poor".into()));
    tab.act(ComposerIntent::Type("So I read: tolls hurt the poor".into()));
    let mut tab = tab.reload();
    tab.act(ComposerIntent::Type("So I read: tolls really hurt the poor".into()));
    tab.say("So I read: tolls really hurt the poor, and agree");
    tab.say("So I read: tolls really hurt the poor, and agree");
    let project = mindmap_storage::read_file(&tab.export(ExportIntent::Project).1)
        .unwrap()
        .projects
        .remove(0);
    let pasted = |(_, turn): (_, &mindmap_core::Turn)| {
        turn.attachments
            .pasted
            .iter()
            .map(|span| span.of(&turn.message).trim())
            .collect::<Vec<_>>()
            .join("|")
    };
    assert_eq!(project.turns().map(pasted).collect::<Vec<_>>(), ["tolls|hurt the poor", ""]);
}

#[test]
fn a_report_has_the_typed_name_the_code_and_the_chosen_language() {
    let mut tab = World::new().tab_at("?participant=P07&level=1");
    add_cards(&mut tab, "tea");
    tab.act(AuthorshipIntent::TypeName("A. Writer".into()));
    let (name, page) =
        tab.export(AuthorshipIntent::DownloadReport(ReportOptions::default(), Some("de".into())));
    assert_eq!(name, "Authorship report P07.html");
    assert!(
        page.contains("lang=\"de\"") && page.contains("A. Writer") && page.contains("Arbeitszeit"),
        "{page}"
    );
}

#[test]
fn the_timeline_ends_on_the_picture_of_the_last_step_asked_for() {
    let mut tab = World::new().tab();
    ["first", "second", "third"].into_iter().for_each(|card| add_cards(&mut tab, card));
    tab.act(TimelineIntent::Open);
    tab.act(TimelineIntent::Open);
    tab.finish_files();
    assert_eq!((tab.timeline(), tab.activity().lines.len()), (TimelineModel::Steps(3), 3));
    tab.act(TimelineIntent::GoToStep(1));
    tab.act(TimelineIntent::GoToStep(2));
    tab.finish_files();
    let picture = tab.timeline_picture().unwrap();
    assert!(picture.contains("second") && !picture.contains("third"));
    assert_eq!(tab.activity().lines[0].words, "second");
}
