//! The keys.

use crate::harness::Harness;
use mindmap_canvas::{Command, Key, Pick};
use mindmap_core::CardId;

/// `a .b ..c .d e`, typed, with `e` selected.
fn typed() -> Harness {
    let (mut harness, _) = Harness::with([]);
    let strokes = ["Enter", "Tab", "Tab", "ArrowLeft Enter", "Home Enter"];
    for (keys, text) in strokes.into_iter().zip(["a", "b", "c", "d", "e"]) {
        harness.keys(keys);
        harness.write(text);
    }
    assert_eq!(harness.outline(), "a .b ..c .d e");
    harness
}

#[track_caller]
fn check_walk(keys: &str, selected: &str) {
    let mut harness = typed();
    harness.keys(keys);
    let text = |&id| harness.project.map().card(id).unwrap().text.to_string();
    assert_eq!(harness.board.selection().iter().map(text).collect::<String>(), selected);
}

#[track_caller]
fn check_edit(keys: &str, outline: &str) {
    let mut harness = typed();
    harness.keys(keys);
    assert_eq!(harness.outline(), outline);
}

#[test]
fn arrows_follow_the_outline() {
    check_walk("ArrowUp", "d");
    check_walk("ArrowUp ArrowUp", "c");
    check_walk("Home ArrowRight ArrowRight ArrowDown", "d");
    check_walk("Home ArrowUp", "a");
    check_walk("Home f ArrowDown", "e");
    check_walk("Escape", "");
    check_walk("Escape ArrowDown", "e");
    check_walk("Delete ArrowDown", "d");
    check_walk("Shift+ArrowUp Shift+ArrowUp", "edc");
    check_walk("Shift+ArrowUp Shift+ArrowUp Shift+ArrowDown", "ed");
    check_walk("Mod+a", "abcde");
}

#[test]
fn keys_reorder_nest_and_delete() {
    check_edit("Alt+ArrowUp", "e a .b ..c .d");
    check_edit("Alt+ArrowRight Alt+ArrowUp", "a .b ..c .e .d");
    check_edit("ArrowUp o", "a .b ..c d e");
    check_edit("n Home ArrowDown Enter", "a .b ..c ..e .d");
    check_edit("n Home Escape", "a .b ..c .d e");
    check_edit("Home Delete", "b .c d e");
    check_edit("Home Mod+d", "a .b ..c .d e a .b ..c .d");
}

#[test]
fn several_cards_move_together() {
    let two = "Alt+ArrowRight Shift+ArrowUp";
    check_edit(&format!("{two} Alt+ArrowUp"), "a .d .e .b ..c");
    check_edit(&format!("{two} Alt+ArrowUp Alt+ArrowUp Alt+ArrowDown"), "a .b ..c .d .e");
    check_edit(&format!("{two} Alt+ArrowRight"), "a .b ..c ..d ..e");
    check_edit(&format!("{two} Alt+ArrowLeft"), "a .b ..c d e");
}

#[test]
fn enter_after_deleting_a_nested_card_adds_one_in_its_place() {
    for (keys, outline) in [
        ("ArrowUp Delete Enter", "a .b ..c .new e"),
        ("ArrowUp ArrowUp Delete Enter", "a .b ..new .d e"),
        ("ArrowUp Delete Escape Enter", "a .b ..c e new"),
    ] {
        let mut harness = typed();
        harness.keys(keys);
        harness.write("new");
        assert_eq!(harness.outline(), outline);
    }
}

#[test]
fn showing_a_hidden_card_makes_no_undo_step() {
    let mut harness = typed();
    harness.keys("Home f");
    let (before, hidden) = (harness.project.clone(), CardId(3));
    assert_eq!(harness.board.scene().rect(hidden), None);
    harness.update(|board, map| board.show_card(map, hidden));
    assert!(harness.board.seen().holds(harness.rect(hidden)));
    assert_eq!(harness.project, before);
    harness.assert_neat();
    harness.keys("Home f");
    assert_eq!(harness.board.scene().rect(hidden), None);
}

#[test]
fn a_near_card_slides_in_at_the_edge_and_a_far_one_comes_to_the_middle() {
    let (mut harness, [first, near, far]) =
        Harness::with([("first", 0, 0), ("near", 0, 550), ("far", 5000, 5000)]);
    harness.keys("Home");
    assert_eq!(harness.board.seen().centre().x, harness.rect(first).centre().x);
    harness.keys("ArrowDown");
    let seen = harness.board.seen();
    assert!(seen.holds(harness.rect(near)) && seen.holds(harness.rect(first)));
    harness.keys("ArrowDown");
    assert!((harness.board.seen().centre() - harness.rect(far).centre()).length() < 30.0);
}

#[test]
fn letters_follow_the_layout_or_else_the_place() {
    let command = |name, code| Key { name, code, ..Key::default() }.command();
    assert_eq!(command("l", "KeyP"), Some(Command::Pick(Pick::LinkTarget)));
    assert_eq!(command("д", "KeyL"), Some(Command::Pick(Pick::LinkTarget)));
    assert_eq!(command("p", "KeyL"), None);
    let shifted = Key { name: "1", code: "Digit1", shift: true, ..Key::default() };
    assert_eq!(shifted.command(), Some(Command::Fit));
    let page_zoom = Key { name: "+", code: "Equal", modifier: true, ..Key::default() };
    assert_eq!(page_zoom.command(), None);
}
