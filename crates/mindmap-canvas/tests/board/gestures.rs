//! The pointer.

use crate::table::Table;
use mindmap_canvas::{Command, End, Grip, Pointer, Press, Vec2};
use mindmap_core::{EditError, Spot};

const TOUCH: Press = Press { is_touch: true, extends: false, pans: false, grip: None };

#[test]
fn the_middle_of_a_card_nests_and_its_edge_reorders() {
    let (mut table, [a, b, c, d]) =
        Table::with([("a", 0, 0), ("b", 300, 0), ("c", 300, 100), ("d", 300, 200)]);
    table.drag(table.on(b), table.on(a));
    table.drag(table.on(c), table.rect(b).min + Vec2::new(20.0, 2.0));
    table.drag(table.on(d), table.on(b));
    assert_eq!(table.outline(), "a .c .b ..d");
    table.drag(table.on(c), table.rect(b).max - Vec2::new(20.0, 2.0));
    assert_eq!(table.outline(), "a .b ..d .c");
}

#[test]
fn a_child_lands_where_it_is_dropped_at_any_zoom() {
    for zoom in [0.2, 0.5, 2.0] {
        let (mut table, [parent]) = Table::with([("parent", 0, 0)]);
        let child = table.act(|project| project.add_card("child", Spot::inside(parent))).unwrap();
        table.update(|board, map| board.zoom(map, zoom, Vec2::splat(300.0)));
        let (start, by) = (table.rect(child).min, Vec2::new(150.0, 170.0));
        table.drag(table.on(child), table.on(child) + by);
        assert_eq!(table.rect(child).min, start + by);
    }
}

#[test]
fn a_nested_card_stays_in_view_with_the_link_from_its_parent() {
    let (mut table, [child, parent]) = Table::with([("a longer child", 0, 0), ("parent", 560, 0)]);
    let link = table.act(|project| project.add_link(parent, child)).unwrap();
    table.drag(table.on(child), table.on(parent));
    assert_eq!(table.outline(), "parent .a longer child");
    let route = table.board.scene().route(table.project.map(), link).unwrap();
    assert!(table.board.seen().holds(table.rect(parent).union(route.label)));
}

#[test]
fn a_card_cannot_be_dropped_into_itself() {
    let (mut table, [parent]) = Table::with([("parent", 0, 0)]);
    let child = table.act(|project| project.add_card("child", Spot::inside(parent))).unwrap();
    table.drag(table.on(parent), table.on(child));
    assert_eq!((table.outline().as_str(), &table.refusals[..]), ("parent .child", &[][..]));
}

#[test]
fn a_second_finger_cancels_a_drag_and_pinches() {
    for grip in [Grip::Card, Grip::Port, Grip::Resizer] {
        let (mut table, [one, two]) = Table::with([("one", 0, 0), ("two", 0, 200)]);
        let (project, rects) = (table.project.clone(), table.rects());
        let to = table.on(two) + Vec2::new(50.0, 0.0);
        let first = table.hold(table.on(one), to, Press { grip: Some(grip(one)), ..TOUCH });
        let second = |x| Pointer { id: 2, at: first.at + Vec2::new(x, 0.0) };
        table.update(|board, map| {
            board.press(map, second(100.0), TOUCH);
            board.drag(map, second(200.0));
            board.lift_pointer(map, second(200.0));
            board.lift_pointer(map, first);
        });
        assert_eq!((&table.project, table.rects()), (&project, rects));
        assert_eq!((table.board.camera().zoom, table.board.camera().to_map(first.at)), (2.0, to));
        assert!(table.board.is_idle());
    }
}

#[test]
fn a_finger_on_empty_space_pans_where_a_mouse_selects() {
    let (mut table, [one, two, _]) = Table::with([("one", 0, 0), ("two", 0, 100), ("far", 300, 0)]);
    let (from, to) = (Vec2::splat(-50.0), Vec2::new(50.0, 120.0));
    table.drag(from, to);
    assert_eq!(table.board.selection(), [one, two]);
    let finger = table.hold(from, to, TOUCH);
    assert_eq!(table.board.camera().to_map(finger.at), from);
}

#[test]
fn a_drag_ends_when_the_map_changes_beneath_it() {
    let (mut table, [one, two]) = Table::with([("one", 0, 0), ("two", 0, 200)]);
    let pointer = table.hold(table.on(one), table.on(two), Press::default());
    table.act(|project| project.delete(&[two], &[]));
    table.update(|board, map| board.lift_pointer(map, pointer));
    assert_eq!((table.rect(one).min, table.refusals), (Vec2::ZERO, vec![]));
}

#[test]
fn a_drag_at_the_edge_asks_to_pan() {
    let (mut table, [card]) = Table::with([("card", 0, 0)]);
    table.hold(table.on(card), Vec2::splat(100.0), Press::default());
    assert_eq!(table.board.edge_pull(), None);
    table.update(|board, map| board.drag(map, Pointer { id: 1, at: Vec2::new(2.0, 300.0) }));
    assert!(table.board.edge_pull().is_some_and(|pull| pull.x > 0.0 && pull.y == 0.0));
}

#[test]
fn a_link_is_found_by_its_curve_and_cannot_end_where_it_starts() {
    let (mut table, [one, two]) = Table::with([("one", 0, 0), ("two", 300, 200)]);
    let link = table.act(|project| project.add_link(one, two)).unwrap();
    let curve = table.board.scene().route(table.project.map(), link).unwrap().curve;
    table.click(curve.at(0.3));
    assert_eq!(table.board.selected_link(), Some(link));
    let before = table.project.clone();
    table.drag_by(Some(Grip::End(End::To)), curve.at(1.0), table.on(one));
    assert_eq!(table.project, before);
}

#[test]
fn nothing_is_drawn_over_a_label_while_it_is_typed() {
    let (mut table, [one, two]) = Table::with([("one", 0, 0), ("two", 300, 0)]);
    table.drag_by(Some(Grip::Port(one)), table.on(one), table.on(two));
    let typing = table.update(|_, _| {}).overlay;
    assert!(typing.selected.is_some() && typing.active.is_none() && !typing.has_ends);
    table.write("so");
    assert!(table.update(|_, _| {}).overlay.has_ends);
}

#[test]
fn words_are_kept_when_their_card_goes_or_they_are_too_many() {
    let (mut table, [card]) = Table::with([("card", 0, 0)]);
    table.click(table.on(card));
    table.run(Command::Edit);
    table.update(|board, map| board.type_text(map, "precious".into()));
    table.act(|project| project.delete(&[card], &[]));
    table.update(|board, map| board.commit(map, false));
    assert_eq!(table.outline(), "precious");

    table.run(Command::Edit);
    table.write(&"x".repeat(5001));
    assert_eq!(table.refusals, [EditError::TooLong { limit: 5000 }]);
    assert_eq!(table.board.editing().unwrap().text.len(), 5001);
}

#[test]
fn a_drag_that_ends_the_typing_still_moves_its_card() {
    let (mut table, [card]) = Table::with([("card", 0, 0)]);
    table.run(Command::AddCard);
    table.update(|board, map| board.type_text(map, "typed".into()));
    table.drag(table.on(card), table.on(card) + Vec2::new(0.0, 200.0));
    assert_eq!(table.outline(), "card typed");
    assert_eq!(
        (table.rect(card).min, table.board.selection()),
        (Vec2::new(0.0, 200.0), &[card][..])
    );
}
