use crate::model::{call, text};
use crate::world::{Tab, World};
use mindmap_app::brief::{BriefField, BriefIntent};
use mindmap_app::settings::SettingsIntent;
use mindmap_app::study::StudyIntent;
use mindmap_core::Level;
use serde_json::json;

fn is_idea_allowed(tab: &mut Tab) -> bool {
    let turn = tab.say("rent is high");
    tab.reply(&[call(
        "suggest_idea",
        json!({ "text": format!("Compare with wages in {turn}"), "near_card": null }),
    )]);
    tab.reply(&[text("Why?")]);
    tab.turn_refusals(turn).is_empty()
}

#[test]
fn a_link_for_a_new_code_opens_a_new_project() {
    let world = World::new();
    let mut private = world.tab();
    private.say("my diary");
    let mut first = world.tab_at("?participant=P07&level=3");
    assert_eq!(first.thread().turns, []);
    first.say("the first participant's words");

    let again = world.tab_at("?participant=P07&level=3");
    assert_eq!(again.project_id(), first.project_id());
    let second = world.tab_at("?participant=P08&level=0");
    assert_eq!(second.thread().turns, []);
    assert_eq!(second.level(), Level::L0);
}

#[test]
fn a_studys_level_holds_in_a_tab_that_has_not_heard_of_it() {
    let world = World::with_model();
    let mut open = world.tab();
    open.act(SettingsIntent::SetLevel(Level::L2));
    assert!(is_idea_allowed(&mut open));

    world.tab().act(StudyIntent::Join("P07-0".into()));
    assert!(!is_idea_allowed(&mut open));
    open.act(SettingsIntent::SetLevel(Level::L1));
    assert_eq!(open.level(), Level::L0);

    world.tab().act(StudyIntent::Leave);
    open.sync();
    assert_eq!(open.level(), Level::L2);
}

#[test]
fn an_incomplete_link_says_so_and_joins_nothing() {
    let tab = World::new().tab_at("?participant=P07");
    assert_eq!(tab.study(), None);
    assert_ne!(tab.notice_text(), "");
}

#[test]
fn a_links_brief_is_the_projects_and_does_not_replace_the_participants_own() {
    let world = World::with_model();
    let link = "?participant=P07&level=0&assignment=Argue+for+a+change&length=800%20words";
    let mut tab = world.tab_at(link);
    tab.act(BriefIntent::Type(BriefField::Length, "two pages".into()));
    tab.say("rent is high");
    assert_eq!(tab.brief_text(BriefField::Assignment), "Argue for a change");
    assert_eq!(world.tab_at(link).brief_text(BriefField::Length), "two pages");
}
