//! Branches, titles, levels and isolation.

use crate::harness::Harness;
use mindmap_canvas::{Command, Frame, Marks, Press, Rect, Vec2, badge_origin, shape_for_reading};
use mindmap_core::{CardId, Fragment, FragmentCard, Label, Layout, Point, Project, Spot};

/// One root with `branches` children, and the other cards anywhere beneath those.
fn mind_map(cards: usize, branches: usize, seed: u64) -> Fragment {
    let mut random = fastrand::Rng::with_seed(seed);
    let card = |index: usize| FragmentCard {
        text: "some words ".repeat(random.usize(1..6)).into(),
        parent: (index > 0).then(|| if index <= branches { 0 } else { random.usize(1..index) }),
        ..FragmentCard::default()
    };
    Fragment { cards: (0..cards).map(card).collect(), links: Vec::new() }
}

fn import(mut fragment: Fragment) -> (Harness, Vec<CardId>) {
    let (mut harness, _) = Harness::with([]);
    shape_for_reading(&mut fragment);
    let ids = harness.act(|project| project.insert(&fragment)).unwrap();
    (harness, ids)
}

/// `root` with `a` and `b` on its right and `c` on its left, and `x` and `y` beyond `a`.
fn small_tree() -> (Harness, [CardId; 6]) {
    let mut project = Project::default();
    let root = project.add_card("root", Spot::at(Point(0, 0))).unwrap();
    let [a, b, c] = ["a", "b", "c"].map(|text| project.add_card(text, Spot::inside(root)).unwrap());
    let [x, y] = ["x", "y"].map(|text| project.add_card(text, Spot::inside(a)).unwrap());
    project.set_layouts(&[(root, Layout::BothSides)]).unwrap();
    (Harness::open(project), [root, a, b, c, x, y])
}

fn staged(frame: Frame) -> Vec<CardId> {
    frame.stage.unwrap().cards.iter().map(|&(id, _)| id).collect()
}

#[test]
fn branches_stand_beside_their_parent_in_outline_order() {
    let (mut harness, [root, a, b, c, x, y]) = small_tree();
    harness.assert_neat();
    let centre = |id| harness.rect(id).centre();
    assert_eq!(harness.rect(root).min, Vec2::ZERO);
    assert!(
        centre(c).x < centre(root).x && centre(root).x < centre(a).x && centre(a).x < centre(x).x
    );
    assert!((centre(a).y + centre(b).y - 2.0 * centre(root).y).abs() <= 1.0);
    // `b` tucks in beneath `a`, beside its children.
    assert_eq!(harness.rect(b).min.y - harness.rect(a).max.y, 40.0);
    let frame = harness.update(|board, _| board.invalidate());
    assert_eq!(frame.stage.as_ref().unwrap().branches.len(), 5);
    assert_eq!(staged(frame), [root, a, x, y, b, c]);
}

#[test]
fn an_edit_moves_neither_the_root_nor_the_other_side() {
    let (mut harness, [root, _, _, c, x, _]) = small_tree();
    let before = [root, c].map(|id| harness.rect(id));
    harness.act(|project| project.add_card(&"long words ".repeat(20), Spot::inside(x)));
    assert_eq!([root, c].map(|id| harness.rect(id)), before);
    harness.assert_neat();
}

#[test]
fn no_branches_overlap_in_any_mixture_of_layouts() {
    for seed in 0..20 {
        let (mut fragment, mut random) = (mind_map(120, 5, seed), fastrand::Rng::with_seed(seed));
        for card in &mut fragment.cards {
            let layouts = [Layout::Inside, Layout::OneSide, Layout::BothSides];
            card.layout = layouts.get(random.usize(..9)).copied();
        }
        let (mut harness, _) = import(fragment);
        harness.keys("Digit0");
        harness.assert_neat();
    }
}

#[test]
fn arrows_follow_the_way_that_branches_point() {
    let (mut harness, [root, a, _, c, ..]) = small_tree();
    harness.click(harness.on(root));
    for (key, expected) in [("ArrowLeft", c), ("ArrowRight", root), ("ArrowRight", a)] {
        harness.keys(key);
        assert_eq!(harness.board.selection(), [expected]);
    }
}

#[test]
fn drops_nest_and_reorder_and_a_branch_that_is_taken_out_keeps_its_branches() {
    let (mut harness, [_, a, b, c, x, _]) = small_tree();
    harness.drag(harness.on(c), harness.rect(a).min + Vec2::new(20.0, -3.0));
    assert_eq!(harness.outline(), "root .c .a ..x ..y .b");
    harness.drag(harness.on(b), harness.on(x));
    assert_eq!(harness.outline(), "root .c .a ..x ...b ..y");
    let pointer = harness.hold(harness.on(a), Vec2::new(0.0, 600.0), Press::default());
    let stage = harness.update(|board, _| board.invalidate()).stage.unwrap();
    assert_eq!((stage.branches.len(), stage.carried_branches.len()), (1, 3));
    harness.update(|board, map| board.lift_pointer(map, pointer));
    assert_eq!(harness.outline(), "root .c a .x ..b .y");
    assert!(harness.board.scene().has_branches(a));
}

#[test]
fn a_loose_card_may_stand_among_branches_and_never_pushes_them() {
    let (mut harness, [root, a, ..]) = small_tree();
    let corner = harness.board.scene().bounds().unwrap().min + Vec2::new(0.0, -10.0);
    let free = harness.act(|project| project.add_card("free", Spot::at(corner.into()))).unwrap();
    assert_eq!(harness.rect(free).min, corner);
    let crowded = Spot::at(harness.on(a).into());
    harness.act(|project| project.add_card("crowded", crowded));
    assert_eq!(harness.rect(root).min, Vec2::ZERO);
    harness.assert_neat();
}

#[test]
fn a_branch_stays_under_the_pointer_as_it_opens() {
    let (mut harness, ids) = import(mind_map(200, 6, 1));
    harness.run(Command::Fit);
    let corner = |harness: &Harness| harness.board.camera().to_screen(harness.rect(ids[1]).min);
    let before = corner(&harness);
    harness.update(|board, map| board.collapse(map, vec![ids[1]]));
    assert!(harness.board.is_expanded(ids[1]));
    assert!((corner(&harness) - before).length() < 1.0);
}

#[test]
fn tidy_gives_a_tall_stack_branches_in_one_step_unless_the_writer_chose_it() {
    let mut project = Project::default();
    let [tall, chosen] = [1, 2].map(|seed| project.insert(&mind_map(30, 5, seed)).unwrap()[0]);
    project.set_layouts(&[(chosen, Layout::Inside)]).unwrap();
    let mut harness = Harness::open(project);
    let before = harness.project.map().clone();
    harness.run(Command::Tidy);
    harness.assert_neat();
    assert_eq!([tall, chosen].map(|id| harness.board.scene().has_branches(id)), [true, false]);
    harness.undo();
    assert_eq!(harness.project.map(), &before);
}

#[test]
fn after_fit_the_root_and_all_its_branches_can_be_read() {
    let panes = [Vec2::new(558.0, 660.0), Vec2::new(390.0, 660.0), Vec2::new(1200.0, 840.0)];
    for (pane, branches, seed) in
        panes.into_iter().flat_map(|pane| [(pane, 3, 1), (pane, 8, 2), (pane, 20, 3)])
    {
        let (mut harness, ids) = import(mind_map(500, branches, seed));
        harness.board.resize(pane);
        // With all 500 cards showing there is no room for twenty titles beside their own branches.
        let expand = (branches < 20).then_some(Command::ShowLevels(u8::MAX));
        for command in [Command::Fit].into_iter().chain(expand) {
            let frame = harness.run(command);
            let (camera, titles) = (harness.board.camera(), frame.stage.unwrap().titles);
            let window = frame.sheet.camera.rect_to_screen(harness.board.seen()).inflated(1.0);
            let rects: Vec<Rect> = titles.iter().map(|(_, title)| title.rect).collect();
            for (index, rect) in rects.iter().enumerate() {
                assert!(!rects[..index].iter().any(|other| other.overlaps(*rect)));
            }
            let is_titled = |id: &CardId| {
                titles.iter().any(|(other, title)| other == id && window.holds(title.rect))
            };
            let unread = ids[..=branches].iter().filter(|id| !is_titled(id)).count();
            assert!(
                camera.zoom * 15.0 >= 11.0 || unread == 0,
                "{unread} of {branches}: {pane:?} {command:?}"
            );
        }
    }
}

#[test]
fn levels_collapse_and_expand_in_one_step() {
    let (mut harness, [root, a, b, c, x, y]) = small_tree();
    assert_eq!(staged(harness.run(Command::ShowLevels(1))), [root]);
    assert_eq!(staged(harness.run(Command::ShowLevels(2))), [root, a, b, c]);
    assert_eq!(staged(harness.run(Command::ShowLevels(3))), [root, a, x, y, b, c]);
    harness.undo();
    assert!(harness.board.is_expanded(root) && !harness.board.is_expanded(a));
}

#[test]
fn an_isolated_subtree_is_all_that_shows_or_can_be_touched() {
    let (mut harness, [root, a, b, _, x, y]) = small_tree();
    let (camera, map) = (harness.board.camera(), harness.project.map().clone());
    harness.click(harness.on(a));
    assert_eq!(staged(harness.run(Command::Isolate)), [a, x, y]);
    harness.keys("ArrowLeft Mod+a");
    assert_eq!(harness.board.selection(), [a, x, y]);
    harness.click(harness.on(b));
    assert_eq!(harness.board.selection(), []);
    assert_eq!(staged(harness.run(Command::Cancel)).len(), 6);
    assert_eq!((harness.board.camera(), harness.project.map()), (camera, &map));

    harness.click(harness.on(a));
    harness.run(Command::Isolate);
    assert!(staged(harness.update(|board, map| board.show_card(map, root))).contains(&root));
}

#[test]
fn a_widened_card_takes_its_parents_width_once_nested() {
    let (mut harness, [parent, wide]) = Harness::with([("parent", 0, 0), ("wide", 0, 200)]);
    harness.act(|project| project.resize_card(wide, Some(600)));
    harness.drag(harness.on(wide), harness.on(parent));
    assert!(harness.rect(parent).width() < 200.0);
}

#[test]
fn a_parent_says_once_that_the_coach_grouped_its_children() {
    let grouped = badge_origin(Some(Label::GroupedByCoach));
    let mut fragment = mind_map(3, 2, 1);
    fragment.cards[1..].iter_mut().for_each(|card| card.nesting = grouped.clone());
    let (mut harness, ids) = import(fragment);
    let labels = |harness: &Harness| {
        let count =
            |&id: &CardId| Marks::of(harness.project.map(), id).labels().iter().flatten().count();
        ids.iter().map(count).collect::<Vec<_>>()
    };
    assert_eq!(labels(&harness), [1, 0, 0]);
    harness.act(|project| project.add_card("mine", Spot::inside(ids[0])));
    assert_eq!(labels(&harness), [1, 0, 0]);
    assert_eq!(Marks::of(harness.project.map(), ids[0]).grouped_share().as_deref(), Some("2/3"));
    harness.act(|project| project.delete(&ids[2..], &[]));
    assert_eq!(labels(&harness), [0, 1, 0]);
}
