//! Several tabs on one project.

use crate::browser::{Browser, ID};
use crate::writer::{card, cards, draft};
use mindmap_core::{CardId, Project};
use mindmap_storage::{Event, Status, TabId};

fn two_tabs(start: impl FnOnce(&mut Project)) -> (Browser, TabId, TabId) {
    let mut browser = Browser::new(1);
    let first = browser.open(ID);
    browser.edit(first, start);
    let second = browser.open(ID);
    browser.settle();
    (browser, first, second)
}

fn card_id(project: &Project, text: &str) -> CardId {
    project.map().cards().find(|(_, card)| &*card.text == text).unwrap().0
}

#[test]
fn edits_at_the_same_moment_are_both_kept() {
    let (mut browser, first, second) = two_tabs(card("shared"));
    browser.edit(first, card("a"));
    browser.edit(second, card("b"));
    browser.settle();
    assert_eq!(cards(browser.project(first)), ["a", "b", "shared"]);
    assert!(browser.project(first) == browser.project(second));
    assert_eq!(browser.tab(first).library.list().len(), 1);
}

#[test]
fn a_stuck_tab_holds_up_no_other() {
    let (mut browser, stuck, working) = two_tabs(draft("Start."));
    browser.edit(stuck, draft("Stuck. Start."));
    browser.tab_mut(stuck).is_frozen = true;
    browser.edit(working, draft("Start. Working."));
    browser.wait(500);
    assert_eq!(browser.status(working), Status::Saved);
    browser.close(working);
    browser.tab_mut(stuck).is_frozen = false;
    browser.settle();
    assert_eq!(&**browser.project(stuck).draft(), "Stuck. Start. Working.");
}

#[test]
fn drafts_are_merged_three_ways() {
    let (mut browser, first, second) = two_tabs(draft("One. Two. Three."));
    browser.edit(first, draft("One. Two and more. Three."));
    browser.edit(second, draft("Zero. One. Two. Three. Four."));
    browser.settle();
    assert_eq!(&**browser.project(second).draft(), "Zero. One. Two and more. Three. Four.");
}

#[test]
fn what_cannot_be_merged_becomes_one_copy() {
    let (mut browser, first, second) = two_tabs(|project| {
        card("a")(project);
        card("b")(project);
        project.add_link(card_id(project, "a"), card_id(project, "b")).unwrap();
    });
    for (tab, label) in [(first, "causes"), (second, "prevents")] {
        browser.edit(tab, |project| {
            let (link, _) = project.map().links().next().unwrap();
            project.relabel_link(link, label).unwrap();
        });
    }
    browser.settle();
    let mut labels = Vec::new();
    for (id, _) in browser.tab(first).library.list() {
        browser.show(first, id);
        browser.settle();
        labels.extend(browser.project(first).map().links().map(|(_, link)| link.label.to_string()));
    }
    labels.sort();
    assert_eq!(labels, ["causes", "prevents"]);
}

#[test]
fn unsent_text_belongs_to_its_tab_and_returns_when_that_closes() {
    let (mut browser, first, second) = two_tabs(card("shared"));
    browser.type_unsent(first, "message", "from the first");
    browser.type_unsent(first, "card", "half a card");
    browser.type_unsent(second, "message", "from the second");
    browser.settle();
    let third = browser.open(ID);
    assert_eq!((browser.unsent(third, "message"), browser.unsent(third, "card")), ("", ""));
    browser.close(third);

    browser.close(first);
    browser.settle();
    assert_eq!(browser.unsent(second, "message"), "from the second\n\nfrom the first");
    assert_eq!(browser.unsent(second, "card"), "half a card");
}

#[test]
fn a_tab_that_was_taken_for_closed_saves_its_text_again() {
    let (mut browser, frozen, heir) = two_tabs(card("shared"));
    browser.type_unsent(frozen, "message", "still here");
    browser.settle();
    browser.tab_mut(frozen).is_frozen = true;
    browser.receive(heir, Event::Closed(frozen));
    browser.settle();
    assert_eq!(browser.unsent(heir, "message"), "still here");
    browser.type_unsent(heir, "message", "");
    browser.settle();

    browser.tab_mut(frozen).is_frozen = false;
    browser.settle();
    browser.close(frozen);
    let reloaded = browser.start(ID, Some(frozen));
    assert_eq!(browser.unsent(reloaded, "message"), "still here");
}

#[test]
fn a_second_editor_waits_for_the_first() {
    let (mut browser, first, second) = two_tabs(card("shared"));
    browser.type_unsent(first, "card", "theirs");
    browser.type_unsent(second, "card", "ours");
    browser.close(first);
    browser.settle();
    assert_eq!(browser.unsent(second, "card"), "ours");
    browser.type_unsent(second, "card", "");
    browser.close(second);
    let reloaded = browser.start(ID, Some(second));
    assert_eq!(browser.unsent(reloaded, "card"), "theirs");
}

#[test]
fn sent_text_does_not_come_back_to_a_tab_that_slept() {
    let (mut browser, mut tab, sleeper) = two_tabs(card("shared"));
    browser.local.quota = Some(0);
    browser.type_unsent(tab, "message", "sent later");
    browser.settle();
    browser.tab_mut(sleeper).is_frozen = true;
    browser.type_unsent(tab, "message", "");
    for _ in 0..20 {
        browser.settle();
        browser.close(tab);
        tab = browser.start(ID, Some(tab));
    }
    browser.tab_mut(sleeper).is_frozen = false;
    browser.settle();
    assert_eq!((browser.unsent(sleeper, "message"), browser.unsent(tab, "message")), ("", ""));
}

#[test]
fn a_late_save_brings_no_deleted_project_back() {
    let (mut browser, first, second) = two_tabs(card("shared"));
    browser.act(first, |library, _| library.set_deleted(ID, true));
    browser.now += 1_000;
    browser.edit(second, card("a reply"));
    browser.settle();
    assert!(browser.tab(second).library.listing(ID).unwrap().is_deleted);
}

#[test]
fn erasing_leaves_only_a_mark_and_tells_the_other_tab() {
    let (mut browser, first, second) = two_tabs(card("shared"));
    browser.act(first, |library, _| library.erase(ID));
    browser.edit(second, card("too late"));
    browser.settle();
    assert_eq!(browser.status(second), Status::Erased);
    for contents in [browser.local.contents(), browser.durable.contents] {
        assert!(contents.keys().all(|key| key.ends_with(".erased")), "{contents:?}");
    }
}
