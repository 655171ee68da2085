//! The keys.

use crate::table::Table;
use mindmap_canvas::{Command, Key, Pick};
use mindmap_core::CardId;

/// `a .b ..c .d e`, typed, with `e` selected.
fn typed() -> Table {
    let (mut table, _) = Table::with([]);
    let strokes = ["Enter", "Tab", "Tab", "ArrowLeft Enter", "Home Enter"];
    for (keys, text) in strokes.into_iter().zip(["a", "b", "c", "d", "e"]) {
        table.keys(keys);
        table.write(text);
    }
    assert_eq!(table.outline(), "a .b ..c .d e");
    table
}

#[track_caller]
fn check_walk(keys: &str, selected: &str) {
    let mut table = typed();
    table.keys(keys);
    let text = |&id| table.project.map().card(id).unwrap().text.to_string();
    assert_eq!(table.board.selection().iter().map(text).collect::<String>(), selected);
}

#[track_caller]
fn check_edit(keys: &str, outline: &str) {
    let mut table = typed();
    table.keys(keys);
    assert_eq!(table.outline(), outline);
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
fn showing_a_folded_away_card_makes_no_undo_step() {
    let mut table = typed();
    table.keys("Home f");
    let (before, hidden) = (table.project.clone(), CardId(3));
    assert_eq!(table.board.scene().rect(hidden), None);
    table.update(|board, map| board.show_card(map, hidden));
    assert!(table.board.seen().holds(table.rect(hidden)));
    assert_eq!(table.project, before);
    table.assert_neat();
    table.keys("Home f");
    assert_eq!(table.board.scene().rect(hidden), None);
}

#[test]
fn a_near_card_slides_in_at_the_edge_and_a_far_one_comes_to_the_middle() {
    let (mut table, [first, near, far]) =
        Table::with([("first", 0, 0), ("near", 0, 550), ("far", 5000, 5000)]);
    table.keys("Home");
    assert_eq!(table.board.seen().centre().x, table.rect(first).centre().x);
    table.keys("ArrowDown");
    let seen = table.board.seen();
    assert!(seen.holds(table.rect(near)) && seen.holds(table.rect(first)));
    table.keys("ArrowDown");
    assert!((table.board.seen().centre() - table.rect(far).centre()).length() < 30.0);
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
