//! Signing in to Writing Tools, being launched from it, and its allowance.

use super::{SECOND, assert_says, response};
use crate::model::text;
use crate::world::{BACKEND, Tab, World};
use mindmap_app::chat::ComposerIntent;
use mindmap_app::coach::{ConnectionIntent, DocumentIntent, DocumentOffer, Screen, SignIn};
use mindmap_app::navigation::{Dialog, NavigationIntent};
use mindmap_app::{Address, Effect, PageIntent};
use mindmap_coach::Cause;
use serde_json::{Value, json};

const TOKEN_PATH: &str = "/auth/oauth2/token";
const ABOUT_SIGN_IN: [(&str, &str); 1] = [("X-Writing-Tools-Error", "platform-auth")];

fn gated() -> World {
    let mut world = World::with_model();
    world.config.is_gated = true;
    world
}

fn launch(world: &World, scope: &str, doc: Value) -> Tab {
    let mut tab = world.tab_at("#wt_grant=wtg_1");
    assert_eq!(tab.screen(), Screen::Connecting);
    let user = json!({ "loggingConsent": "usage" });
    let reply = json!({ "access_token": "wtk_1", "expires_in": 3600, "scopes": [scope], "user": user, "doc": doc });
    tab.answer_fetch("/handoff/exchange", Ok((200, reply)));
    tab
}

fn launch_with(world: &World, name: &str, text: &str) -> Tab {
    launch(world, "doc:read", json!({ "documentLabel": name, "beforeCursor": text }))
}

fn destination(tab: &mut Tab) -> Option<String> {
    tab.effects.drain(..).find_map(|effect| match effect {
        Effect::Navigate(address) => Some(address),
        _ => None,
    })
}

/// Presses Sign in, and returns with the query that the backend would send the page back with.
fn visit_backend(tab: &mut Tab) -> PageIntent {
    tab.act(SignIn);
    tab.answer_fetch(TOKEN_PATH, Ok((400, json!({}))));
    let address = destination(tab).unwrap();
    let state = address.split('&').find(|pair| pair.starts_with("state=")).unwrap();
    PageIntent::AddressChanged(Address { query: format!("code=c&{state}"), ..Address::default() })
}

fn sign_in(tab: &mut Tab) {
    let callback = visit_backend(tab);
    tab.act(callback);
    tab.answer_fetch(TOKEN_PATH, Ok((200, json!({ "access_token": "a.b.c", "expires_in": 60 }))));
}

#[test]
fn a_sign_in_belongs_to_its_tab_and_lasts_through_a_reload() {
    let world = gated();
    let mut tab = world.tab();
    assert_eq!(tab.screen(), Screen::Connect(None));
    sign_in(&mut tab);
    let mut tab = tab.reload();
    tab.say("rents rise");
    assert_eq!(tab.take_call().unwrap().0.bearer.as_deref(), Some("a.b.c"));
    assert_eq!(world.tab().screen(), Screen::Connect(None));
    assert!(world.local.entries.borrow().values().all(|value| !value.contains("a.b.c")));
}

#[test]
fn a_callback_for_another_tabs_sign_in_is_not_redeemed() {
    let world = gated();
    let callback = visit_backend(&mut world.tab());
    let mut other = world.tab();
    other.act(callback);
    assert!(!other.effects.iter().any(|effect| matches!(effect, Effect::Fetch(..))));
    assert_says(&other.sign_in_problem().unwrap(), "not started in this tab");
}

#[test]
fn the_page_stays_if_the_backend_has_no_sign_in_or_is_down() {
    for (probe, expected, offers_sign_in) in [
        (Ok((404, json!("Not Found"))), "Open Mindmap again", false),
        (Err(Cause::Unreachable), "could not be reached", true),
    ] {
        let mut tab = World::with_model().tab();
        tab.act(SignIn);
        tab.answer_fetch(TOKEN_PATH, probe);
        assert_eq!(destination(&mut tab), None);
        assert_says(&tab.obstacle_text(), expected);
        assert_eq!(tab.coach_obstacle().unwrap().offers_sign_in, offers_sign_in);
    }
}

#[test]
fn when_a_sign_in_expires_only_sending_waits() {
    let mut tab = gated().tab();
    sign_in(&mut tab);
    tab.act(ComposerIntent::Type("half a thought".into()));
    tab.wait(SECOND * 62);
    assert_eq!((tab.screen(), tab.composer().can_send), (Screen::App, false));
    sign_in(&mut tab);
    assert!(tab.composer().can_send);
}

#[test]
fn only_a_401_about_the_sign_in_ends_it() {
    let mut tab = launch(&gated(), "openai:chat", Value::Null);
    tab.say("one");
    tab.answer_call(response(401, &[], json!({})));
    assert!(tab.is_signed_in());
    tab.say("two");
    tab.answer_call(response(401, &ABOUT_SIGN_IN, json!({})));
    assert!(tab.coach_obstacle().unwrap().offers_sign_in);
}

#[test]
fn an_account_that_is_not_allowed_is_shown_where_to_change_it() {
    let mut tab = gated().tab();
    sign_in(&mut tab);
    tab.say("rents rise");
    tab.answer_call(response(403, &ABOUT_SIGN_IN, json!({})));
    let obstacle = tab.coach_obstacle().unwrap();
    assert_eq!(obstacle.account_page, Some(format!("{BACKEND}/device")));
    assert!(!obstacle.offers_sign_in);
}

#[test]
fn an_allowance_that_may_be_everyones_is_not_called_the_writers() {
    let mut tab = World::with_model().tab();
    for quota in ["nearing", "fallback", "blocked"] {
        tab.say("rents rise");
        let reply = json!({ "output": [text("Why?")] });
        tab.answer_call(response(200, &[("X-Writing-Tools-Quota", quota)], reply));
        let remark = tab.coach_notices().remarks.concat().to_lowercase();
        assert!(remark.contains("the ai allowance") && !remark.contains("you"), "{remark}");
    }
}

#[test]
fn disconnect_revokes_a_launch() {
    let mut tab = launch(&gated(), "openai:chat", Value::Null);
    tab.act(ConnectionIntent::Disconnect);
    let revocation = tab.answer_fetch("/handoff/revoke", Ok((200, json!({}))));
    assert_eq!(revocation.bearer.as_deref(), Some("wtk_1"));
    assert_eq!(tab.reload().screen(), Screen::Connect(None));
}

#[test]
fn a_participant_whose_launch_expired_is_told_to_launch_again_even_after_signing_in() {
    let mut tab = launch(&gated(), "log:write", Value::Null);
    tab.wait(SECOND * 3602);
    assert_says(&tab.obstacle_text(), "no longer logging");
    tab.effects.clear();
    sign_in(&mut tab);
    assert_says(&tab.reload().obstacle_text(), "Open Mindmap again from Writing Tools");
}

#[test]
fn a_first_launch_takes_the_documents_name_and_a_repeat_asks_nothing() {
    let world = gated();
    let first = launch_with(&world, "Essay.docx", "One");
    assert_eq!((first.draft_text(), first.open_dialog()), ("One", None));
    let again = launch_with(&world, "Essay.docx", "One");
    assert_eq!((again.project_id(), again.document_offer()), (first.project_id(), None));
}

#[test]
fn a_changed_document_is_offered_to_its_own_project() {
    let world = gated();
    let own = launch_with(&world, "Essay.docx", "One").project_id();
    let mut other = launch_with(&world, "Poem.docx", "Roses");
    assert!(!other.document_offer().unwrap().is_own_project);
    other.act(DocumentIntent::StartProject);
    assert_eq!(other.draft_text(), "Roses");

    let mut tab = launch_with(&world, "Essay.docx", "One, two");
    let (document, project) = ("Essay.docx".to_owned(), "Essay.docx".to_owned());
    assert_eq!(
        tab.document_offer(),
        Some(DocumentOffer { document, project, is_own_project: true })
    );
    assert_eq!((tab.project_id(), tab.open_dialog()), (own, Some(Dialog::LaunchDocument)));
    tab.act(DocumentIntent::UseAsDraft);
    assert_eq!((tab.draft_text(), tab.document_offer()), ("One, two", None));
    tab.act(PageIntent::Undo);
    assert_eq!(tab.draft_text(), "One");
}

#[test]
fn dismissing_the_question_loses_neither_the_document_nor_the_draft() {
    let world = gated();
    launch_with(&world, "Essay.docx", "One");
    let mut tab = launch_with(&world, "Essay.docx", "One, two");
    tab.act(NavigationIntent::CloseDialog(Dialog::LaunchDocument));
    let mut tab = tab.reload();
    assert_eq!(tab.draft_text(), "One");
    tab.act(DocumentIntent::UseAsDraft);
    assert_eq!(tab.draft_text(), "One, two");
}
