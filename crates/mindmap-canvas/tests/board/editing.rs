//! The editor, which never discards words and never writes over another tab's.

use crate::harness::Harness;
use mindmap_canvas::{Command, Exit, Grip};
use mindmap_core::{CardId, EditError, Fragment, FragmentCard, Point, Project, limits};

fn editing_a_card() -> (Harness, CardId) {
    let (mut harness, [card]) = Harness::with([("old", 0, 0)]);
    harness.click(harness.on(card));
    harness.run(Command::Edit);
    (harness, card)
}

fn editing_a_label() -> Harness {
    let (mut harness, [one, two]) = Harness::with([("one", 0, 0), ("two", 300, 0)]);
    harness.drag_by(Some(Grip::Port(one)), harness.on(one), harness.on(two));
    harness
}

/// Types `mine`, while another tab rewords the card to `theirs` or deletes it.
#[track_caller]
fn check_race(mine: &str, theirs: Option<&str>, outline: &str) {
    let (mut harness, card) = editing_a_card();
    harness.type_text(mine);
    harness.act(|project| match theirs {
        Some(text) => project.reword_card(card, text),
        None => project.delete(&[card], &[]),
    });
    harness.commit(Exit::Leave);
    assert_eq!(harness.outline(), outline);
}

#[test]
fn an_untouched_editor_saves_nothing() {
    check_race("old", Some("theirs"), "theirs");
    check_race("old", None, "");
}

#[test]
fn typed_words_are_kept_beside_another_tabs() {
    check_race("mine", Some("theirs"), "theirs mine");
    check_race("same", Some("same"), "same");
    check_race("mine", None, "mine");
}

#[test]
fn a_label_is_kept_beside_another_tabs() {
    let mut harness = editing_a_label();
    let link = harness.board.selected_link().unwrap();
    harness.type_text("mine");
    harness.act(|project| project.relabel_link(link, "theirs"));
    harness.commit(Exit::Leave);
    assert_eq!(&*harness.project.map().link(link).unwrap().label, "theirs");
    assert_eq!(harness.outline(), "one mine two");
}

#[test]
fn too_long_a_label_is_refused_and_on_leaving_becomes_a_card() {
    let mut harness = editing_a_label();
    let long = "x".repeat(201);
    harness.write(&long);
    assert_eq!(harness.refusals, [EditError::TooLong { limit: 200 }]);
    assert!(harness.board.is_typing());
    harness.commit(Exit::Leave);
    assert_eq!(harness.board.editing(), None);
    assert_eq!(harness.outline(), format!("one {long} two"));
}

#[test]
fn too_many_words_stay_in_the_editor_which_can_be_left() {
    let (mut harness, _) = editing_a_card();
    harness.write(&"x".repeat(5001));
    assert_eq!(harness.refusals, [EditError::TooLong { limit: 5000 }]);
    harness.commit(Exit::Leave);
    assert!(!harness.board.is_typing());
    harness.run(Command::AddCard);
    assert!(harness.board.is_typing());
    assert_eq!(harness.board.editing().unwrap().text.len(), 5001);
}

#[test]
fn a_card_typed_on_a_full_map_waits_until_there_is_room() {
    let card = |parent| FragmentCard { text: "x".into(), parent, ..FragmentCard::default() };
    let mut cards = vec![card(Some(1)); limits::CARDS];
    cards[0] = FragmentCard { position: Some(Point(0, 0)), ..card(None) };
    cards[1] = FragmentCard { position: Some(Point(300, 0)), collapsed: true, ..card(None) };
    let mut project = Project::default();
    let spare = project.insert(&Fragment { cards, links: Vec::new() }).unwrap()[0];
    let mut harness = Harness::open(project);

    harness.run(Command::AddCard);
    harness.type_text("precious");
    harness.click(harness.on(spare));
    harness.run(Command::Delete);
    assert_eq!(harness.refusals, [EditError::MapFull]);
    harness.commit(Exit::Confirm);
    assert_eq!(&*harness.project.map().cards().last().unwrap().1.text, "precious");
}
