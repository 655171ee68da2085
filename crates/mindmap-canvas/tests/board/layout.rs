//! Placement, making room, Tidy and routes.

use crate::harness::{Harness, lattice};
use mindmap_canvas::{Bars, Command, Vec2};
use mindmap_core::{CardId, Fragment, FragmentCard, FragmentLink, Point, Project, Spot};

fn fragment(positions: &[Option<Point>], links: &[(usize, usize)]) -> Fragment {
    let card =
        |&position| FragmentCard { text: "card".into(), position, ..FragmentCard::default() };
    let link = |&(from, to)| FragmentLink { from, to, ..FragmentLink::default() };
    Fragment {
        cards: positions.iter().map(card).collect(),
        links: links.iter().map(link).collect(),
    }
}

#[test]
fn a_card_is_as_big_as_its_words() {
    let long = "word ".repeat(20);
    let (harness, [short, long, lines]) =
        Harness::with([("twelve chars", 0, 0), (&long, 0, 200), ("a\nb", 0, 400)]);
    assert_eq!(harness.rect(short).size(), Vec2::new(125.0, 41.0));
    assert_eq!(harness.rect(long).size(), Vec2::new(272.0, 104.0));
    assert_eq!(harness.rect(lines).height(), 62.0);
}

#[test]
fn a_parent_grows_and_pushes_only_what_is_in_its_way() {
    let (mut harness, [parent, below, further, aside]) = Harness::with([
        ("parent", 0, 0),
        ("below", 0, 60),
        ("further", 0, 120),
        ("aside", 400, 60),
    ]);
    let before = harness.rects();
    harness.act(|project| project.add_card("child", Spot::inside(parent)));
    harness.assert_neat();
    assert_eq!(harness.rect(parent).min, Vec2::ZERO);
    assert!(harness.rect(parent).max.y < harness.rect(below).min.y);
    assert!(harness.rect(below).max.y < harness.rect(further).min.y);
    assert_eq!(harness.rect(aside).min, Vec2::new(400.0, 60.0));
    harness.undo();
    assert_eq!(harness.rects(), before);
}

#[test]
fn a_true_height_makes_room_too() {
    let (mut harness, [upper, _]) = Harness::with([("upper", 0, 0), ("lower", 0, 60)]);
    assert!(harness.board.correct(harness.project.map(), &[(upper, 104.0)]));
    assert!(!harness.board.correct(harness.project.map(), &[(upper, 104.0)]));
    assert_eq!(harness.rect(upper).height(), 104.0);
    harness.assert_neat();
}

#[test]
fn the_children_of_a_deleted_card_stay_where_they_were() {
    let (mut harness, [parent]) = Harness::with([("parent", 0, 0)]);
    let children =
        ["one", "two"].map(|it| harness.act(|p| p.add_card(it, Spot::inside(parent))).unwrap());
    let before = children.map(|id| harness.rect(id).min);
    harness.act(|project| project.delete(&[parent], &[]));
    assert_eq!(children.map(|id| harness.rect(id).min), before);
}

#[test]
fn new_cards_land_in_view_and_beneath_what_they_are_linked_to() {
    let (mut harness, [first]) = Harness::with([("first", 0, 0)]);
    let linked =
        harness.act(|project| project.add_linked_card(first, "next", Spot::default())).unwrap();
    assert_eq!(harness.rect(linked).min, Vec2::new(0.0, 109.0));
    for _ in 0..60 {
        let id = harness.act(|project| project.add_card("another card", Spot::default())).unwrap();
        harness.update(|_, _| ());
        assert!(harness.board.seen().holds(harness.rect(id)));
    }
    harness.assert_neat();
}

#[test]
fn cards_without_positions_open_alike_each_time_and_go_back_on_undo() {
    let mut project = Project::default();
    let ids = project.insert(&fragment(&[None; 6], &[(0, 1), (0, 2), (2, 3)])).unwrap();
    let mut harness = Harness::open(project.clone());
    let before = harness.rects();
    harness.assert_neat();
    assert_eq!(Harness::open(project).rects(), before);
    harness.drag(harness.on(ids[3]), Vec2::splat(2000.0));
    assert!(harness.project.map().cards().all(|(_, card)| card.position.is_some()));
    harness.undo();
    assert_eq!(harness.rects(), before);
}

#[test]
fn an_import_keeps_its_arrangement_and_moves_nothing_else() {
    let (mut harness, [old]) = Harness::with([("old", 0, 0)]);
    let pair = fragment(&[Some(Point(0, 0)), Some(Point(300, 50))], &[]);
    let ids = harness.act(|project| project.insert(&pair)).unwrap();
    assert_eq!(harness.rect(old).min, Vec2::ZERO);
    assert_eq!(harness.rect(ids[1]).min - harness.rect(ids[0]).min, Vec2::new(300.0, 50.0));
    harness.assert_neat();
}

#[test]
fn an_import_in_a_heap_or_far_away_is_laid_out() {
    for positions in [vec![Some(Point(5, 5)); 300], vec![Some(Point(i32::MAX, i32::MIN)), None]] {
        let (mut harness, _) = Harness::with([]);
        harness.act(|project| project.insert(&fragment(&positions, &[])));
        harness.assert_neat();
        assert!(harness.board.scene().bounds().unwrap().size().length() < 4000.0);
    }
}

#[test]
fn tidy_points_links_down_and_keeps_the_order() {
    let mut project = Project::default();
    let links = [(3, 0), (3, 1), (3, 2), (1, 4), (5, 6), (6, 5)];
    let ids = project.insert(&fragment(&[Some(Point(0, 0)); 7], &links)).unwrap();
    let mut harness = Harness::open(project);
    harness.run(Command::Tidy);
    harness.assert_neat();
    let centre = |index: usize| harness.rect(ids[index]).centre();
    assert!(links[..5].iter().all(|&(from, to)| centre(from).y < centre(to).y));
    assert!(centre(0).x < centre(1).x && centre(1).x < centre(2).x);
    assert_eq!([centre(3).x, centre(4).x], [centre(1).x; 2]);
    assert!(harness.board.seen().holds(harness.board.scene().bounds().unwrap()));

    let tidied = harness.project.clone();
    harness.run(Command::Tidy);
    assert_eq!(harness.project, tidied);
}

#[test]
fn tidy_leaves_room_for_the_links_between_children() {
    let (mut harness, parents) = Harness::with([0, 1, 2, 3, 4].map(|n| ("parent", 0, n * 300)));
    let links = parents.map(|parent| {
        let mut child = || harness.act(|project| project.add_card("child", Spot::inside(parent)));
        let (from, to) = (child().unwrap(), child().unwrap());
        let link = harness.act(|project| project.add_link(from, to)).unwrap();
        harness.act(|project| project.relabel_link(link, "which in turn leads to"));
        link
    });
    harness.run(Command::Tidy);
    for link in links {
        let label = harness.board.scene().route(harness.project.map(), link).unwrap().label;
        assert!(harness.board.seen().holds(label));
        assert!(parents.iter().all(|&parent| !harness.rect(parent).overlaps(label)));
    }
}

#[test]
fn undoing_tidy_leaves_room_for_a_revealed_card() {
    let (mut harness, [parent]) = Harness::with([("parent", 0, 0)]);
    let child = harness.act(|project| project.add_card("child", Spot::inside(parent))).unwrap();
    harness.update(|board, map| board.collapse(map, vec![parent]));
    harness.act(|project| project.add_card("beneath", Spot::at(Point(0, 65))));
    harness.update(|board, map| board.show_card(map, child));
    harness.run(Command::Tidy);
    harness.undo();
    assert!(harness.board.is_expanded(parent));
    harness.assert_neat();
}

#[test]
fn the_children_of_a_deleted_collapsed_card_stand_in_reading_order() {
    let (mut harness, [parent, _]) = Harness::with([("parent", 0, 0), ("beneath", 0, 65)]);
    let children = ["one", "two", "three", "four"]
        .map(|text| harness.act(|project| project.add_card(text, Spot::inside(parent))).unwrap());
    harness.update(|board, map| board.collapse(map, vec![parent]));
    harness.act(|project| project.delete(&[parent], &[]));
    let corners = children.map(|id| harness.rect(id).min);
    assert!(corners.is_sorted_by(|above, below| above.x == below.x && above.y < below.y));
    harness.assert_neat();
}

#[test]
fn fit_keeps_clear_of_the_bars_in_a_short_pane() {
    let mut harness = Harness::open(lattice(12, 2));
    harness.board.resize(Vec2::new(780.0, 280.0));
    harness.board.set_bars(Bars { top: 64.0, bottom: 120.0, actions: None });
    harness.run(Command::Fit);
    let shown = harness.board.camera().rect_to_screen(harness.board.scene().bounds().unwrap());
    assert!(shown.min.y >= 64.0 && shown.max.y <= 160.0);
}

#[test]
fn tidy_keeps_a_large_map_compact() {
    let mut harness = Harness::open(lattice(900, 6));
    harness.run(Command::Tidy);
    harness.assert_neat();
    let size = harness.board.scene().bounds().unwrap().size();
    assert!(size.x < 2.0 * size.y && size.y < 2.0 * size.x, "{size:?}");
}

#[test]
fn a_link_goes_round_a_card_in_its_way() {
    let (mut harness, [top, middle, bottom]) =
        Harness::with([("a", 0, 0), ("b", 0, 100), ("c", 0, 200)]);
    let link = harness.act(|project| project.add_link(top, bottom)).unwrap();
    let route = harness.board.scene().route(harness.project.map(), link).unwrap();
    assert!((0..=20).all(|t| !harness.rect(middle).contains(route.curve.at(f64::from(t) / 20.0))));
}

#[test]
fn two_way_links_keep_their_labels_apart() {
    for (x, y) in [(0, 130), (300, 0), (300, 200)] {
        let (mut harness, [one, two]) = Harness::with([("one", 0, 0), ("two", x, y)]);
        let mut link = |from: CardId, to| {
            let id = harness.act(|project| project.add_link(from, to)).unwrap();
            harness.act(|project| project.relabel_link(id, "because"));
            id
        };
        let links = [link(one, two), link(two, one)];
        let [there, back] =
            links.map(|id| harness.board.scene().route(harness.project.map(), id).unwrap());
        assert!(!there.label.overlaps(back.label), "at {x}, {y}");
    }
}

#[test]
fn in_a_crowd_a_new_card_squeezes_in_where_the_writer_is_looking() {
    let mut project = Project::default();
    for index in 0..900 {
        project.add_card("card", Spot::at(Point(index % 30 * 130, index / 30 * 70))).unwrap();
    }
    let mut harness = Harness::open(project);
    harness.run(Command::ActualSize);
    let seen = harness.board.seen();
    let id = harness.act(|project| project.add_card("late", Spot::default())).unwrap();
    assert!(seen.holds(harness.rect(id)));
    harness.assert_neat();
}
