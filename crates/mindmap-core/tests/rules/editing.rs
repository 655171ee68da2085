//! The writer's direct edits, undo and the journal.

use crate::laws::{Undoable, check_edit, check_map, check_reload};
use crate::script::{check, outline};
use mindmap_core::*;
use proptest::prelude::*;

const ABC: &str = "type a \n type b \n type c";
const A: CardId = CardId(1);
const B: CardId = CardId(2);
const C: CardId = CardId(3);

#[test]
fn deleting_keeps_children_in_place_and_nesting_keeps_links() {
    check(&format!(
        "{ABC} \n type d \n connect c2 c4 \n connect c3 c4 \n move c3 c2
         links => c2 >  > c4, c3 >  > c4
         delete c2
         map => a, c, d
         links => c3 >  > c4"
    ));
}

#[test]
fn only_what_a_map_cannot_hold_is_refused() {
    check(&format!(
        "{ABC} \n move c2 c1 \n connect c1 c2 \n connect c2 c1 \n type a
         move c1 c2 => no Cycle
         move c1 c1 => no Cycle
         connect c1 c1 => no SameCard
         connect c1 c2 => no AlreadyLinked
         delete c9 => no Missing
         type => no Empty
         type {} => no TooLong {{ limit: 5000 }}",
        "a".repeat(limits::CARD_LENGTH + 1)
    ));
}

#[test]
fn the_outline_can_be_rearranged() {
    let mut project = check(ABC);
    let mut check = |edit: fn(&mut Project) -> Result<(), EditError>, expected| {
        check_edit(&mut project, edit).unwrap();
        assert_eq!(outline(project.map(), None), expected);
    };
    check(|it| it.reorder(A, 1), "b, a, c");
    check(|it| it.reorder(C, -2), "c, b, a");
    check(|it| it.reorder(C, -1), "c, b, a");
    check(|it| it.indent(B), "c (b), a");
    check(|it| it.indent(A), "c (b, a)");
    check(|it| it.outdent(&[A, B]), "c, b, a");
    check(|it| it.move_cards(&[(C, Spot::at(Point(5, 5)))]), "c, b, a");
}

#[test]
fn placing_a_card_is_part_of_the_step_that_made_it() {
    let mut project = check("type a");
    project.settle(&[(A, Point(1, 2))]).unwrap();
    assert!(project.undo() && project.map().card_count() == 0 && project.redo());
    assert_eq!(project.map().card(A).unwrap().position, Some(Point(1, 2)));
    check_reload(&mut project);
}

#[test]
fn undo_is_bounded_and_never_takes_back_words() {
    let mut project = check("say hello \n draft A draft");
    for _ in 0..limits::UNDO_STEPS + 5 {
        project.add_card("a", Spot::default()).unwrap();
    }
    while project.undo() {}
    assert_eq!((project.map().card_count(), project.turns().count()), (5, 1));
    assert_eq!(&**project.draft(), "A draft");
    check_reload(&mut project);
}

/// Any edit, from four small numbers, so that many name cards which do not exist.
fn edit(project: &mut Project, (kind, x, y, z): (u8, u32, u32, u32)) -> Result<(), EditError> {
    let (card, other, link) = (CardId(x), CardId(y), LinkId(z));
    let spot = Spot {
        parent: (y % 3 > 0).then_some(other),
        before: (z % 2 > 0).then_some(CardId(z)),
        position: (x % 2 > 0).then_some(Point(y as i32, z as i32)),
    };
    match kind {
        0 => project.add_card(&z.to_string(), Spot::default()).map(drop),
        1 => project.add_card("new", spot).map(drop),
        2 => project.add_linked_card(card, "linked", spot).map(drop),
        3 => project.reword_card(card, &y.to_string()),
        4 => project.move_cards(&[(card, spot)]),
        5 => project.move_cards(&[(card, spot), (CardId(z), spot)]),
        6 => project.indent(card),
        7 => project.outdent(&[card, other]),
        8 => project.reorder(card, y as isize % 5 - 2),
        9 => project.delete(&[card, other], &[]),
        10 => project.delete(&[card], &[link]),
        11 => project.resize_card(card, Some(y as u16)),
        12 => project.collapse_cards(&[card, other], z % 2 == 0),
        13 => project.add_link(card, other).map(drop),
        14 => project.relabel_link(link, &y.to_string()),
        15 => project.reattach_link(link, card, other),
        _ => project.insert(&project.copy(&[card, other])).map(drop),
    }
}

fn edits() -> impl Strategy<Value = Vec<(u8, u32, u32, u32)>> {
    proptest::collection::vec((0..17u8, 1..9u32, 1..9u32, 1..6u32), 0..30)
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn any_edits_keep_the_laws_and_undo_back_to_nothing(edits in edits()) {
        let mut project = check(&format!("{ABC} \n {ABC}"));
        for numbers in edits {
            let before = Undoable::of(&project);
            if check_edit(&mut project, |it| edit(it, numbers)).is_err() {
                prop_assert_eq!(Undoable::of(&project), before);
            }
        }
        while project.undo() {}
        prop_assert_eq!(project.map(), &Map::default());
    }

    #[test]
    fn a_journal_with_entries_missing_still_opens_as_a_valid_map(edits in edits(), lost: u64) {
        let mut project = check(&format!("{ABC} \n {ABC}"));
        for numbers in edits {
            if edit(&mut project, numbers).is_err() {
                _ = project.undo() && numbers.1 % 2 == 0 && project.redo();
            }
            project.commit(0);
        }
        let entries = project.journal().iter().enumerate();
        let kept = entries.filter(|(index, _)| lost >> (index % 32 * 2) & 3 > 0);
        let mut damaged = Project::default();
        damaged.replay(kept.map(|(_, entry)| entry.clone()).collect());
        while damaged.redo() {}
        check_map(damaged.map());
        while damaged.undo() {}
        prop_assert_eq!(damaged.map(), &Map::default());
    }

    #[test]
    fn the_draft_is_what_was_last_typed(drafts in proptest::collection::vec("[aé猫 ]{0,6}", 1..6)) {
        let mut project = Project::default();
        for draft in &drafts {
            project.set_draft(draft).unwrap();
            prop_assert_eq!(&**project.draft(), draft);
        }
        check_reload(&mut project);
    }
}
