//! Placement, making room, Tidy and routes.

use crate::table::{Table, lattice};
use mindmap_canvas::{Command, Vec2};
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
    let (table, [short, long, lines]) =
        Table::with([("twelve chars", 0, 0), (&long, 0, 200), ("a\nb", 0, 400)]);
    assert_eq!(table.rect(short).size(), Vec2::new(125.0, 41.0));
    assert_eq!(table.rect(long).size(), Vec2::new(272.0, 104.0));
    assert_eq!(table.rect(lines).height(), 62.0);
}

#[test]
fn a_parent_grows_and_pushes_only_what_is_in_its_way() {
    let (mut table, [parent, below, further, aside]) =
        Table::with([("parent", 0, 0), ("below", 0, 60), ("further", 0, 120), ("aside", 400, 60)]);
    let before = table.rects();
    table.act(|project| project.add_card("child", Spot::inside(parent)));
    table.assert_neat();
    assert_eq!(table.rect(parent).min, Vec2::ZERO);
    assert!(table.rect(parent).max.y < table.rect(below).min.y);
    assert!(table.rect(below).max.y < table.rect(further).min.y);
    assert_eq!(table.rect(aside).min, Vec2::new(400.0, 60.0));
    table.undo();
    assert_eq!(table.rects(), before);
}

#[test]
fn a_true_height_makes_room_too() {
    let (mut table, [upper, _]) = Table::with([("upper", 0, 0), ("lower", 0, 60)]);
    assert!(table.board.correct(table.project.map(), &[(upper, 104.0)]));
    assert!(!table.board.correct(table.project.map(), &[(upper, 104.0)]));
    assert_eq!(table.rect(upper).height(), 104.0);
    table.assert_neat();
}

#[test]
fn the_children_of_a_deleted_card_stay_where_they_were() {
    let (mut table, [parent]) = Table::with([("parent", 0, 0)]);
    let children =
        ["one", "two"].map(|it| table.act(|p| p.add_card(it, Spot::inside(parent))).unwrap());
    let before = children.map(|id| table.rect(id).min);
    table.act(|project| project.delete(&[parent], &[]));
    assert_eq!(children.map(|id| table.rect(id).min), before);
}

#[test]
fn new_cards_land_in_view_and_beneath_what_they_are_linked_to() {
    let (mut table, [first]) = Table::with([("first", 0, 0)]);
    let linked =
        table.act(|project| project.add_linked_card(first, "next", Spot::default())).unwrap();
    assert_eq!(table.rect(linked).min, Vec2::new(0.0, 109.0));
    for _ in 0..60 {
        let id = table.act(|project| project.add_card("another card", Spot::default())).unwrap();
        table.update(|_, _| ());
        assert!(table.board.seen().holds(table.rect(id)));
    }
    table.assert_neat();
}

#[test]
fn cards_without_positions_open_alike_each_time_and_go_back_on_undo() {
    let mut project = Project::default();
    let ids = project.insert(&fragment(&[None; 6], &[(0, 1), (0, 2), (2, 3)])).unwrap();
    let mut table = Table::open(project.clone());
    let before = table.rects();
    table.assert_neat();
    assert_eq!(Table::open(project).rects(), before);
    table.drag(table.on(ids[3]), Vec2::splat(2000.0));
    assert!(table.project.map().cards().all(|(_, card)| card.position.is_some()));
    table.undo();
    assert_eq!(table.rects(), before);
}

#[test]
fn an_import_keeps_its_arrangement_and_moves_nothing_else() {
    let (mut table, [old]) = Table::with([("old", 0, 0)]);
    let pair = fragment(&[Some(Point(0, 0)), Some(Point(300, 50))], &[]);
    let ids = table.act(|project| project.insert(&pair)).unwrap();
    assert_eq!(table.rect(old).min, Vec2::ZERO);
    assert_eq!(table.rect(ids[1]).min - table.rect(ids[0]).min, Vec2::new(300.0, 50.0));
    table.assert_neat();
}

#[test]
fn an_import_in_a_heap_or_far_away_is_laid_out() {
    for positions in [vec![Some(Point(5, 5)); 300], vec![Some(Point(i32::MAX, i32::MIN)), None]] {
        let (mut table, _) = Table::with([]);
        table.act(|project| project.insert(&fragment(&positions, &[])));
        table.assert_neat();
        assert!(table.board.scene().bounds().unwrap().size().length() < 4000.0);
    }
}

#[test]
fn tidy_points_links_down_and_keeps_the_order() {
    let mut project = Project::default();
    let links = [(3, 0), (3, 1), (3, 2), (1, 4), (5, 6), (6, 5)];
    let ids = project.insert(&fragment(&[Some(Point(0, 0)); 7], &links)).unwrap();
    let mut table = Table::open(project);
    table.run(Command::Tidy);
    table.assert_neat();
    let centre = |index: usize| table.rect(ids[index]).centre();
    assert!(links[..5].iter().all(|&(from, to)| centre(from).y < centre(to).y));
    assert!(centre(0).x < centre(1).x && centre(1).x < centre(2).x);
    assert_eq!([centre(3).x, centre(4).x], [centre(1).x; 2]);
    assert!(table.board.seen().holds(table.board.scene().bounds().unwrap()));

    let tidied = table.project.clone();
    table.run(Command::Tidy);
    assert_eq!(table.project, tidied);
}

#[test]
fn tidy_keeps_a_large_map_compact() {
    let mut table = Table::open(lattice(900, 6));
    table.run(Command::Tidy);
    table.assert_neat();
    let size = table.board.scene().bounds().unwrap().size();
    assert!(size.x < 2.0 * size.y && size.y < 2.0 * size.x, "{size:?}");
}

#[test]
fn a_link_goes_round_a_card_in_its_way() {
    let (mut table, [top, middle, bottom]) =
        Table::with([("a", 0, 0), ("b", 0, 100), ("c", 0, 200)]);
    let link = table.act(|project| project.add_link(top, bottom)).unwrap();
    let route = table.board.scene().route(table.project.map(), link).unwrap();
    assert!((0..=20).all(|t| !table.rect(middle).contains(route.curve.at(f64::from(t) / 20.0))));
}

#[test]
fn two_way_links_keep_their_labels_apart() {
    for (x, y) in [(0, 130), (300, 0), (300, 200)] {
        let (mut table, [one, two]) = Table::with([("one", 0, 0), ("two", x, y)]);
        let mut link = |from: CardId, to| {
            let id = table.act(|project| project.add_link(from, to)).unwrap();
            table.act(|project| project.relabel_link(id, "because"));
            id
        };
        let links = [link(one, two), link(two, one)];
        let [there, back] =
            links.map(|id| table.board.scene().route(table.project.map(), id).unwrap());
        assert!(!there.label.overlaps(back.label), "at {x}, {y}");
    }
}

#[test]
fn in_a_crowd_a_new_card_squeezes_in_where_the_writer_is_looking() {
    let mut project = Project::default();
    for index in 0..900 {
        project.add_card("card", Spot::at(Point(index % 30 * 130, index / 30 * 70))).unwrap();
    }
    let mut table = Table::open(project);
    table.run(Command::ActualSize);
    let seen = table.board.seen();
    let id = table.act(|project| project.add_card("late", Spot::default())).unwrap();
    assert!(seen.holds(table.rect(id)));
    table.assert_neat();
}
