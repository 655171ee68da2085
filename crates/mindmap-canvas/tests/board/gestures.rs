//! The pointer.

use crate::harness::Harness;
use mindmap_canvas::{Bars, Command, End, Grip, Pointer, Press, Rect, Subject, Vec2};
use mindmap_core::Spot;

const TOUCH: Press = Press { is_touch: true, extends: false, pans: false, grip: None };

#[test]
fn the_middle_of_a_card_nests_and_its_edge_reorders() {
    let (mut harness, [a, b, c, d]) =
        Harness::with([("a", 0, 0), ("b", 300, 0), ("c", 300, 100), ("d", 300, 200)]);
    harness.drag(harness.on(b), harness.on(a));
    harness.drag(harness.on(c), harness.rect(b).min + Vec2::new(20.0, 2.0));
    harness.drag(harness.on(d), harness.on(b));
    assert_eq!(harness.outline(), "a .c .b ..d");
    harness.drag(harness.on(c), harness.rect(b).max - Vec2::new(20.0, 2.0));
    assert_eq!(harness.outline(), "a .b ..d .c");
}

#[test]
fn a_child_lands_where_it_is_dropped_at_any_zoom() {
    for zoom in [0.2, 0.5, 2.0] {
        let (mut harness, [parent]) = Harness::with([("parent", 0, 0)]);
        let child = harness.act(|project| project.add_card("child", Spot::inside(parent))).unwrap();
        harness.update(|board, map| board.zoom(map, zoom, Vec2::splat(300.0)));
        let (start, by) = (harness.rect(child).min, Vec2::new(150.0, 170.0));
        harness.drag(harness.on(child), harness.on(child) + by);
        assert_eq!(harness.rect(child).min, start + by);
    }
}

#[test]
fn a_nested_card_stays_in_view_with_the_link_from_its_parent() {
    let (mut harness, [child, parent]) =
        Harness::with([("a longer child", 0, 0), ("parent", 560, 0)]);
    let link = harness.act(|project| project.add_link(parent, child)).unwrap();
    harness.drag(harness.on(child), harness.on(parent));
    assert_eq!(harness.outline(), "parent .a longer child");
    let route = harness.board.scene().route(harness.project.map(), link).unwrap();
    assert!(harness.board.seen().holds(harness.rect(parent).union(route.label)));
}

#[test]
fn a_card_cannot_be_dropped_into_itself() {
    let (mut harness, [parent]) = Harness::with([("parent", 0, 0)]);
    let child = harness.act(|project| project.add_card("child", Spot::inside(parent))).unwrap();
    harness.drag(harness.on(parent), harness.on(child));
    assert_eq!((harness.outline().as_str(), &harness.refusals[..]), ("parent .child", &[][..]));
}

#[test]
fn a_second_finger_cancels_a_drag_and_pinches() {
    for grip in [Grip::Card, Grip::Port, Grip::Resizer] {
        let (mut harness, [one, two]) = Harness::with([("one", 0, 0), ("two", 0, 200)]);
        let (project, rects) = (harness.project.clone(), harness.rects());
        let to = harness.on(two) + Vec2::new(50.0, 0.0);
        let first = harness.hold(harness.on(one), to, Press { grip: Some(grip(one)), ..TOUCH });
        let second = |x| Pointer { id: 2, at: first.at + Vec2::new(x, 0.0) };
        harness.update(|board, map| {
            board.press(map, second(100.0), TOUCH);
            board.drag(map, second(200.0));
            board.lift_pointer(map, second(200.0));
            board.lift_pointer(map, first);
        });
        assert_eq!((&harness.project, harness.rects()), (&project, rects));
        assert_eq!(
            (harness.board.camera().zoom, harness.board.camera().to_map(first.at)),
            (2.0, to)
        );
        assert!(harness.board.is_idle());
    }
}

#[test]
fn a_finger_on_empty_space_pans_where_a_mouse_selects() {
    let (mut harness, [one, two, _]) =
        Harness::with([("one", 0, 0), ("two", 0, 100), ("far", 300, 0)]);
    let (from, to) = (Vec2::splat(-50.0), Vec2::new(50.0, 120.0));
    harness.drag(from, to);
    assert_eq!(harness.board.selection(), [one, two]);
    let finger = harness.hold(from, to, TOUCH);
    assert_eq!(harness.board.camera().to_map(finger.at), from);
}

#[test]
fn a_drag_ends_when_the_map_changes_beneath_it() {
    let (mut harness, [one, two]) = Harness::with([("one", 0, 0), ("two", 0, 200)]);
    let pointer = harness.hold(harness.on(one), harness.on(two), Press::default());
    harness.act(|project| project.delete(&[two], &[]));
    harness.update(|board, map| board.lift_pointer(map, pointer));
    assert_eq!((harness.rect(one).min, harness.refusals), (Vec2::ZERO, vec![]));
}

#[test]
fn a_drag_at_the_edge_asks_to_pan() {
    let (mut harness, [card]) = Harness::with([("card", 0, 0)]);
    harness.hold(harness.on(card), Vec2::splat(100.0), Press::default());
    assert_eq!(harness.board.edge_pan(), None);
    harness.update(|board, map| board.drag(map, Pointer { id: 1, at: Vec2::new(2.0, 300.0) }));
    assert!(harness.board.edge_pan().is_some_and(|pull| pull.x > 0.0 && pull.y == 0.0));
}

#[test]
fn a_link_is_found_by_its_curve_and_cannot_end_where_it_starts() {
    let (mut harness, [one, two]) = Harness::with([("one", 0, 0), ("two", 300, 200)]);
    let link = harness.act(|project| project.add_link(one, two)).unwrap();
    let curve = harness.board.scene().route(harness.project.map(), link).unwrap().curve;
    harness.click(curve.at(0.3));
    assert_eq!(harness.board.selected_link(), Some(link));
    let before = harness.project.clone();
    harness.drag_by(Some(Grip::End(End::To)), curve.at(1.0), harness.on(one));
    assert_eq!(harness.project, before);
}

#[test]
fn nothing_is_drawn_over_a_label_while_it_is_typed() {
    let (mut harness, [one, two]) = Harness::with([("one", 0, 0), ("two", 300, 0)]);
    harness.drag_by(Some(Grip::Port(one)), harness.on(one), harness.on(two));
    let typing = harness.update(|_, _| {}).overlay;
    assert!(typing.selected.is_some() && typing.active.is_none() && typing.ends.is_none());
    harness.write("so");
    assert!(harness.update(|_, _| {}).overlay.ends.is_some());
}

#[test]
fn the_ends_of_a_link_never_cover_a_dot_or_the_label() {
    let places = [(300, 0), (130, 0), (-300, 0), (0, 120), (200, 90), (-200, -200)];
    for ((x, y), zoom) in places.into_iter().flat_map(|place| [0.5, 1.0, 3.0].map(|z| (place, z))) {
        let (mut harness, [one, two]) = Harness::with([("one", 0, 0), ("two", x, y)]);
        harness.drag_by(Some(Grip::Port(one)), harness.on(one), harness.on(two));
        harness.write("because");
        let frame = harness.update(|board, map| board.zoom(map, zoom, Vec2::splat(300.0)));
        let dots = [one, two]
            .map(|id| harness.rect(id))
            .map(|card| Rect::centred(Vec2::new(card.max.x, card.min.y + 20.0), Vec2::splat(26.0)));
        let link = harness.board.selected_link().unwrap();
        let label = harness.board.scene().route(harness.project.map(), link).unwrap().label;
        for end in frame.overlay.ends.unwrap() {
            let handle = frame.sheet.camera.rect_to_map(Rect::centred(end, Vec2::splat(23.0)));
            assert!(!dots.iter().chain([&label]).any(|rect| rect.overlaps(handle)), "{x}, {y}");
        }
    }
}

#[test]
fn a_card_that_its_own_bar_covers_moves_clear_and_still_takes_the_double_click() {
    let (mut harness, [card]) = Harness::with([("low", 0, 0)]);
    harness.update(|board, map| board.pan(map, Vec2::new(0.0, 340.0)));
    let at = harness.pointer(1, harness.on(card)).at;
    harness.click(harness.on(card));
    let actions = Rect::new(Vec2::new(100.0, 640.0), Vec2::new(520.0, 130.0));
    assert!(actions.contains(at));
    harness.update(|board, _| {
        board.set_bars(Bars { top: 60.0, bottom: 200.0, actions: Some(actions) })
    });
    assert!(harness.board.camera().rect_to_screen(harness.rect(card)).max.y < actions.min.y);
    harness.update(|board, map| board.double_click(map, at, 1));
    assert_eq!(harness.board.editing().unwrap().subject, Subject::Card(card));
}

#[test]
fn collapsing_a_parent_deselects_the_card_that_it_hides() {
    let (mut harness, [parent]) = Harness::with([("parent", 0, 0)]);
    let child = harness.act(|project| project.add_card("child", Spot::inside(parent))).unwrap();
    harness.click(harness.on(child));
    harness.drag_by(Some(Grip::Collapse(parent)), harness.on(parent), harness.on(parent));
    harness.run(Command::Delete);
    assert_eq!(harness.outline(), "parent .child");
}

#[test]
fn a_drag_that_ends_the_typing_still_moves_its_card() {
    let (mut harness, [card]) = Harness::with([("card", 0, 0)]);
    harness.run(Command::AddCard);
    harness.update(|board, map| board.type_text(map, "typed".into()));
    harness.drag(harness.on(card), harness.on(card) + Vec2::new(0.0, 200.0));
    assert_eq!(harness.outline(), "card typed");
    assert_eq!(
        (harness.rect(card).min, harness.board.selection()),
        (Vec2::new(0.0, 200.0), &[card][..])
    );
}
