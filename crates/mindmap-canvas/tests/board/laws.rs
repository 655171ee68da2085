//! What holds after any sequence of things that a writer can do.

use crate::harness::Harness;
use mindmap_canvas::{Command, Direction, Grip, Pick, Vec2};
use mindmap_core::{CardId, Spot};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

#[derive(Clone, Debug)]
enum Action {
    Arrive(usize),
    Write(Command, usize),
    Select(Index),
    Run(Command),
    DropOn(Index, Index, f64),
    DropAt(Index, f64, f64),
    Link(Index, Index),
}

fn action() -> impl Strategy<Value = Action> {
    use Command::*;
    let directions = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    let mut commands =
        vec![Delete, Duplicate, Out, Collapse, Wider, Narrower, Tidy, Cancel, NextLink];
    commands.extend([NextLayout, NextLayout, NextLayout, Isolate, ShowLevels(2), ShowLevels(9)]);
    commands.extend([Reverse, SelectAll, Fit, ZoomOut, Pick(self::Pick::Parent)]);
    commands.extend(directions.into_iter().flat_map(|it| [Reorder(it), Nudge(it), Extend(it)]));
    let writing = select(vec![AddCard, AddSibling, AddChild, Edit]);
    let (card, place) = (any::<Index>, || -400.0..400.0);
    prop_oneof![
        2 => (1..40usize).prop_map(Action::Arrive),
        3 => (writing, 0..40usize).prop_map(|(command, words)| Action::Write(command, words)),
        3 => card().prop_map(Action::Select),
        6 => select(commands).prop_map(Action::Run),
        2 => (card(), card(), -20.0..20.0).prop_map(|(it, on, y)| Action::DropOn(it, on, y)),
        1 => (card(), place(), place()).prop_map(|(it, x, y)| Action::DropAt(it, x, y)),
        1 => (card(), card()).prop_map(|(from, to)| Action::Link(from, to)),
    ]
}

fn perform(harness: &mut Harness, action: &Action) {
    let shown: Vec<CardId> =
        harness.rects().iter().filter_map(|(id, it)| it.map(|_| *id)).collect();
    let on = |index: &Index| harness.on(*index.get(&shown));
    match *action {
        Action::Arrive(words) => {
            harness.act(|project| project.add_card(&"word ".repeat(words), Spot::default()));
        }
        Action::Write(command, words) => {
            harness.run(command);
            harness.write(&"typed ".repeat(words));
        }
        Action::Run(command) => drop(harness.run(command)),
        _ if shown.is_empty() => {}
        Action::Select(card) => harness.click(on(&card)),
        Action::DropOn(card, other, y) => harness.drag(on(&card), on(&other) + Vec2::new(0.0, y)),
        Action::DropAt(card, x, y) => harness.drag(on(&card), on(&card) + Vec2::new(x, y)),
        Action::Link(from, to) => {
            harness.drag_by(Some(Grip::Port(*from.get(&shown))), on(&from), on(&to));
            harness.write("");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn cards_never_overlap_and_reopen_where_they_were(actions in prop::collection::vec(action(), 1..50)) {
        let (mut harness, _) = Harness::with([]);
        for action in &actions {
            perform(&mut harness, action);
            harness.assert_neat();
        }
        // A card that was only revealed is collapsed again on opening.
        if harness.project.map().cards().all(|(_, card)| !card.collapsed) {
            prop_assert_eq!(Harness::open(harness.project.clone()).rects(), harness.rects());
        }
    }

    #[test]
    fn one_undo_takes_back_an_action_and_all_that_it_moved(
        actions in prop::collection::vec(action(), 1..30),
    ) {
        let (mut harness, _) = Harness::with([]);
        for action in &actions {
            let before = harness.project.map().clone();
            perform(&mut harness, action);
            let after = harness.project.map().clone();
            if after != before {
                harness.undo();
                prop_assert_eq!(harness.project.map(), &before);
                harness.act(|project| Ok(project.redo()));
                prop_assert_eq!(harness.project.map(), &after);
            }
        }
    }
}
