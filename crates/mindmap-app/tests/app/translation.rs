use crate::model::{card, text};
use crate::world::{Tab, World};
use mindmap_app::chat::GroupIntent;
use mindmap_app::draft::DraftIntent;
use mindmap_app::import_export::ExportIntent;
use mindmap_app::map::MapIntent;
use mindmap_app::navigation::Dialog;
use mindmap_app::notice::NoticeIntent;
use mindmap_app::projects::ProjectsIntent;
use mindmap_app::translation::{OnScreen, ReadingIntent, Translation};
use mindmap_app::{Effect, PageIntent};
use mindmap_canvas::Command;
use mindmap_core::Label;
use mindmap_storage::KeyValueStore;
use serde_json::Value;
use std::time::Duration;

const SPANISH: &str = "los autobuses llegan tarde";
const ENGLISH: &str = "the buses are always running late";

fn reading(world: &World) -> Tab {
    let mut tab = world.tab();
    tab.act(ReadingIntent::Start);
    tab
}

fn look_at(tab: &mut Tab, texts: &[impl AsRef<str>], is_on_screen: bool) {
    for text in texts {
        tab.act(OnScreen(text.as_ref().into(), is_on_screen));
    }
    tab.wait(Duration::from_secs(1));
}

/// The texts of the oldest call that has had no answer.
fn asked(tab: &Tab) -> Option<Vec<String>> {
    let body = tab.effects.iter().find_map(|effect| match effect {
        Effect::Stream(_, request, _) => request.body.as_ref(),
        _ => None,
    })?;
    let body: Value = serde_json::from_str(&body.1).unwrap();
    let content = &body["input"][0]["content"];
    let data = content.as_str().or(content[0]["text"].as_str()).unwrap();
    let data: Value = serde_json::from_str(data).unwrap();
    Some(
        data["texts"]
            .as_array()
            .unwrap()
            .iter()
            .map(|pair| pair[1].as_str().unwrap().into())
            .collect(),
    )
}

/// Speaks for the model until it is asked no more. Returns the texts of each call.
fn translate_all(tab: &mut Tab) -> Vec<Vec<String>> {
    let mut calls = Vec::new();
    while let Some(texts) = asked(tab) {
        let lines =
            texts.iter().zip(1..).map(|(text, number)| format!("[[{number}]] translated {text}\n"));
        tab.reply(&[text(&lines.collect::<String>())]);
        calls.push(texts);
    }
    calls
}

fn reword(tab: &mut Tab, from: &str, to: &str) {
    tab.select_card(from);
    tab.act(MapIntent::Run(Command::Edit));
    tab.act(MapIntent::Type(to.into()));
    tab.leave_editor();
}

fn label(tab: &Tab, card: &str) -> Option<Label> {
    tab.row_content(tab.card_saying(card)).unwrap().origin.label
}

/// A card quoted from the writer's message, with its translation on screen.
fn translated_card(world: &World) -> Tab {
    let mut tab = reading(world);
    let turn = tab.converse(&format!("Creo que {SPANISH} cada día."), &[card(SPANISH)]);
    tab.act(GroupIntent::Accept(tab.proposals(turn)));
    look_at(&mut tab, &[SPANISH], true);
    tab.reply(&[text(&format!("[[1]] {ENGLISH}"))]);
    tab
}

#[test]
fn only_what_stays_on_screen_is_sent_and_only_once_it_is_turned_on() {
    let world = World::with_model();
    let mut tab = world.tab();
    tab.paste("- uno\n- dos\n- tres\n- cuatro");
    look_at(&mut tab, &["uno"], true);
    assert_eq!(asked(&tab), None);

    tab.act(ReadingIntent::Start);
    tab.act(OnScreen("dos".into(), true));
    tab.act(OnScreen("dos".into(), false));
    look_at(&mut tab, &["tres", "tres"], true);
    assert_eq!(translate_all(&mut tab), [["uno", "tres"]]);

    world.tab().act(ReadingIntent::Stop);
    look_at(&mut tab, &["cuatro"], true);
    assert_eq!(asked(&tab), None);
}

#[test]
fn a_large_project_takes_at_most_ten_calls_and_none_on_reopening() {
    let mut tab = reading(&World::with_model());
    let cards: Vec<String> =
        (0..200).map(|number| format!("idea {number}: {SPANISH} y la gente espera")).collect();
    let replies: Vec<String> = (0..40)
        .map(|number| format!("{number}: {}", "¿Y qué pasa entonces? ".repeat(20).trim()))
        .collect();
    tab.paste(&cards.iter().map(|card| format!("- {card}\n")).collect::<String>());
    for reply in &replies {
        tab.say("sigo");
        tab.reply(&[text(reply)]);
    }
    let read_through = |tab: &mut Tab| {
        let mut calls = 0;
        for screen in cards.chunks(5).chain(replies.chunks(2)) {
            look_at(tab, screen, true);
            calls += translate_all(tab).len();
            for text in screen {
                assert_eq!(
                    tab.translation(text),
                    Translation::Ready(format!("translated {text}").into())
                );
            }
            look_at(tab, screen, false);
        }
        calls
    };
    let calls = read_through(&mut tab);
    assert!(calls <= 10, "{calls} calls");
    assert_eq!(read_through(&mut tab.reload()), 0);
}

#[test]
fn a_failure_says_why_and_waits_for_retry() {
    let mut tab = reading(&World::with_model());
    look_at(&mut tab, &["uno", "dos", "three"], true);
    tab.reply(&[text("[[1]] one\n[[3]] =")]);
    assert_eq!(tab.translation("three"), Translation::Needless);
    assert_eq!(tab.translation("dos"), Translation::Failed);
    assert_eq!(tab.notice_text(), "Some text was not translated. The model left it out.");
    look_at(&mut tab, &["dos"], true);
    assert_eq!(asked(&tab), None);

    tab.act(NoticeIntent::PressButton);
    tab.respond(400, "{}");
    assert!(tab.notice_text().contains("refused"));
    tab.act(NoticeIntent::PressButton);
    assert_eq!(translate_all(&mut tab), [["dos"]]);
}

#[test]
fn an_answer_in_the_last_language_is_dropped() {
    let mut tab = reading(&World::with_model());
    look_at(&mut tab, &["uno"], true);
    tab.act(ReadingIntent::SetLanguage("de".into()));
    tab.reply(&[text("[[1]] one")]);
    assert_eq!(tab.translation("uno"), Translation::Waiting);
}

#[test]
fn the_coach_gets_only_what_the_browser_cannot_translate() {
    let mut world = World::with_model();
    world.has_translator = true;
    let mut tab = reading(&world);
    look_at(&mut tab, &["uno", "moja"], true);
    let Some(Effect::Translate("en", _, reply)) = tab.effects.pop() else {
        panic!("the browser was not asked")
    };
    assert_eq!(asked(&tab), None);
    tab.act(reply.with(vec![Some("one".into()), None]));
    assert_eq!(translate_all(&mut tab), [["moja"]]);
}

#[test]
fn deleting_a_project_deletes_its_translations() {
    let world = World::with_model();
    let mut tab = translated_card(&world);
    let is_stored = || world.local.get("mindmap.translations").unwrap().contains(ENGLISH);
    assert!(is_stored());
    tab.act(ProjectsIntent::Delete(tab.project_id().unwrap()));
    assert!(!is_stored());
}

#[test]
fn it_is_not_offered_where_nobody_can_translate() {
    assert!(!World::new().tab().reading_offer().is_possible);
}

#[test]
fn a_kept_translation_is_labelled_and_leads_back_to_its_source() {
    let mut tab = translated_card(&World::with_model());
    assert!(!tab.export(ExportIntent::Project).1.contains(ENGLISH));
    tab.select_card(SPANISH);
    tab.act(ReadingIntent::Keep);
    tab.act(ReadingIntent::Keep);
    reword(&mut tab, ENGLISH, "buses run late");

    let mut tab = tab.reload();
    assert_eq!(label(&tab, "buses run late"), Some(Label::Translated));
    assert_eq!(tab.card_shares().own, 0);
    tab.select_card("buses run late");
    tab.act(MapIntent::Run(Command::ShowSource));
    assert_eq!(tab.open_dialog(), Some(Dialog::Wordings));
    let wordings = tab.wordings();
    assert_eq!(
        wordings.iter().map(|wording| &*wording.text).collect::<Vec<_>>(),
        ["buses run late", ENGLISH, SPANISH]
    );
    assert_eq!(wordings[2].sources[0].sentence, format!("Creo que {SPANISH} cada día."));
}

#[test]
fn undo_takes_a_kept_translation_back() {
    let mut tab = translated_card(&World::with_model());
    tab.select_card(SPANISH);
    tab.act(ReadingIntent::Keep);
    tab.act(PageIntent::Undo);
    assert_eq!(label(&tab, SPANISH), None);
}

#[test]
fn translating_does_not_make_the_coachs_card_the_writers_idea() {
    let mut tab = reading(&World::with_model());
    tab.paste(&format!("- {SPANISH} [AI suggestion]\n- otra"));
    look_at(&mut tab, &[SPANISH], true);
    tab.reply(&[text(&format!("[[1]] {ENGLISH}"))]);
    tab.select_card(SPANISH);
    tab.act(ReadingIntent::Keep);
    assert_eq!(label(&tab, ENGLISH), Some(Label::AiSuggestion));
}

#[test]
fn retyping_a_translation_from_the_cache_echoes_the_coach() {
    let mut tab = translated_card(&World::with_model()).reload();
    look_at(&mut tab, &[SPANISH], true);
    reword(&mut tab, SPANISH, "public transport is unreliable");
    assert_eq!(label(&tab, "public transport is unreliable"), None);
    reword(&mut tab, "public transport is unreliable", ENGLISH);
    assert_eq!(label(&tab, ENGLISH), Some(Label::EchoesCoach));
}

#[test]
fn a_card_keeps_its_first_wording_and_its_latest_three() {
    let mut tab = World::new().tab();
    tab.paste("- v0\n- other");
    for number in 0..6 {
        reword(&mut tab, &format!("v{number}"), &format!("v{}", number + 1));
    }
    tab.select_card("v6");
    let texts: Vec<String> =
        tab.wordings().iter().map(|wording| wording.text.to_string()).collect();
    assert_eq!(texts, ["v6", "v5", "v4", "v3", "v0"]);
}

#[test]
fn an_earlier_wording_that_left_the_draft_is_in_no_shared_file() {
    let mut tab = World::new().tab();
    tab.type_draft("my secret plan is slow");
    tab.select_in_draft("my secret plan");
    tab.act(DraftIntent::AddCard);
    reword(&mut tab, "my secret plan", "a secret plan");
    reword(&mut tab, "a secret plan", "a scheme");
    assert!(tab.export(ExportIntent::Project).1.contains("my secret"));
    tab.type_draft("");
    assert!(!tab.export(ExportIntent::Project).1.contains("secret"));
}
