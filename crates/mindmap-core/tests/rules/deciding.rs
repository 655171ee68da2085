//! Accepting, rejecting and undoing proposals.

use crate::script::check;
use mindmap_core::{CardId, ProposalId};

const OFFERED: &str = "say rain causes floods
    card rain
    card floods
    link rain > causes > floods @ rain causes floods";

#[test]
fn a_link_waits_for_its_cards() {
    let project = check(&format!("{OFFERED} \n accept p1 \n accept p3 \n status p3 => Pending"));
    assert_eq!(project.waits_for(ProposalId(3)), [ProposalId(2)]);
    check(&format!(
        "{OFFERED} \n accept p2 \n accept p1 \n accept p3 \n links => c2 > causes > c1"
    ));
}

#[test]
fn accepting_all_is_one_step_and_ids_are_reused() {
    check(&format!(
        "{OFFERED}
         accept-all
         undo
         map =>
         status p3 => Pending
         undo => no Missing
         type sun
         redo => no Missing
         accept-all
         links => c1 > causes > c2"
    ));
}

#[test]
fn losing_a_card_drops_what_needs_it_until_that_is_undone() {
    check(&format!(
        "{OFFERED}
         reject p1
         status p3 => Dropped CardRejected
         undelivered => p1 Rejected, p3 Dropped
         undo
         status p3 => Pending
         accept p1
         delete c1
         status p3 => Dropped CardGone
         undo
         status p3 => Pending"
    ));
}

#[test]
fn a_link_to_a_card_whose_acceptance_was_undone_waits_again() {
    check(
        "say rain causes floods \n type floods \n card rain \n accept p1
         link c2 > causes > c1 @ rain causes floods
         undo
         accept p2
         status p2 => Pending
         accept p1
         accept p2
         links => c2 > causes > c1",
    );
}

#[test]
fn accepting_checks_the_map_as_it_is_now() {
    let offered = "type a \n type b \n say a then b \n link c1 > then > c2 @ a then b \n nest c1 > c2 @ a then b";
    for (meanwhile, id, reason) in [
        ("connect c1 c2", "p1", "AlreadyOnMap"),
        ("reword c1 z", "p1", "CardChanged"),
        ("reword c1 z", "p2", "CardChanged"),
        ("move c1 c2", "p2", "AlreadyOnMap"),
        ("move c2 c1", "p2", "Cycle"),
        ("undo", "p1", "CardGone"),
    ] {
        check(&format!(
            "{offered} \n {meanwhile} \n accept {id} \n status {id} => Dropped {reason}"
        ));
    }
}

#[test]
fn a_card_typed_meanwhile_stands_in_for_its_proposal() {
    check(&format!(
        "{OFFERED}
         type Rain
         accept-all
         status p1 => Dropped AlreadyOnMap
         links => c1 > causes > c2"
    ));
}

#[test]
fn an_edited_proposal_is_labelled_as_any_edit() {
    check(&format!(
        "{OFFERED}
         accept p1 heavy rain
         accept p2 Floods.
         sources c1 =>
         sources c2 => rain causes «floods»
         accept p3 brings
         links => c1 > brings > c2"
    ));
}

#[test]
fn a_decision_is_made_once() {
    check(&format!(
        "{OFFERED} \n accept p1 \n accept p1 \n reject p1 \n map => rain \n accept p9 => no Missing"
    ));
}

#[test]
fn decisions_belong_to_their_conversation() {
    check(&format!(
        "{OFFERED} \n accept p1 \n in 2 \n undelivered => \n link p2 > causes > c1 => no UnknownCard"
    ));
}

#[test]
fn an_accepted_card_lands_near_what_it_relates_to() {
    let project = check(
        r#"level 2 
         type sun
         type floods
         say rain causes floods
         card rain
         link p1 > causes > c2 @ rain causes floods
         call suggest_idea {"text":"Shade","near_card":"sun"}
         card causes
         accept p1
         accept p3
         accept p4"#,
    );
    let related = [3, 4, 5].map(|card| project.related_card(CardId(card)).unwrap().0);
    assert_eq!(related, [2, 1, 4]);
}
