//! `propose_arrangement`.

use crate::script::check;

const CARDS: &str = "type fuel \n type tolls \n type noise \n type sirens \n move c4 c3
    say put the first two under costs and drop noise";

#[test]
fn applying_accepts_the_heading_moves_and_removes_in_one_step() {
    check(&format!(
        "{CARDS}
         card costs
         arrange Put the first two under costs. ; costs ; c1 > costs ; c2 > p1 > c1 ; remove c3
         preview p2 => fuel Moved, tolls Moved, noise Removed, .sirens Removed / costs Added, .fuel Moved, .tolls Moved
         marked => c3 c4
         sources p2 => «put the first two under costs» and drop noise
         accept p2
         map => costs (fuel {{Grouped by the coach}}, tolls {{Grouped by the coach}})
         status p1 => Accepted
         archive => c3 noise + sirens
         undo
         map => fuel, tolls, noise (sirens)
         status p1 => Pending
         redo \n restore c3
         map => costs (fuel {{Grouped by the coach}}, tolls {{Grouped by the coach}}), noise (sirens)"
    ));
}

#[test]
fn reordering_leaves_the_writers_nesting_unmarked() {
    check(&format!(
        "{CARDS} \n move c1 c3
         arrange drop noise ; c1 > c3 ; c2 > > c3
         accept p1
         map => noise (fuel, sirens), tolls"
    ));
}

#[test]
fn a_card_that_is_moved_out_first_is_not_removed() {
    check(&format!(
        "{CARDS} \n arrange drop noise ; c4 ; remove c3 \n accept p1 \n map => sirens, fuel, tolls"
    ));
}

#[test]
fn a_refusal_names_its_cause() {
    check(&format!(
        "{CARDS}
         arrange tidy it up ; c2 => no RequestMisquoted
         arrange drop noise => no MoveCount
         arrange drop noise ; c9 => no UnknownCard
         arrange drop noise ; c3 > c4 => no Cycle
         arrange drop noise ; c1 > > c4 => no NotSibling
         arrange drop noise ; c1 > > c1 => no NotSibling
         arrange drop noise ; c2 > > c1 => no StructureOnMap
         card costs
         arrange drop noise ; remove costs => no RemovesPending
         arrange drop noise ; costs > c3 ; remove c3 => no RemovesPending
         arrange drop noise ; c2
         arrange drop noise ; c2 => no AlreadyPending p2
         reject p2
         arrange drop noise ; c2 => no Declined p2
         say one \n say two
         arrange drop noise ; remove c3 => no NotRequested"
    ));
}

#[test]
fn it_is_dropped_whole_once_the_map_has_moved_on() {
    for (change, reason) in [
        ("reject p1", "CardRejected"),
        ("delete c1", "CardGone"),
        ("reword c4 horns", "SubtreeChanged"),
        ("move c2 c3", "SubtreeChanged"),
        ("accept p1 \n move c5 c1", "Cycle"),
    ] {
        let project = check(&format!(
            "{CARDS} \n card costs \n arrange drop noise ; c1 > costs ; remove c3
             {change} \n accept p2
             status p2 => Dropped {reason}
             archive =>"
        ));
        assert_eq!(project.map().card_reading(&"costs".into()).is_some(), reason == "Cycle");
    }
}

#[test]
fn a_heading_that_the_writer_typed_meanwhile_serves() {
    check(&format!(
        "{CARDS} \n card costs \n arrange under costs ; c1 > costs
         type Costs \n accept p2
         map => tolls, noise (sirens), Costs (fuel {{Grouped by the coach}})"
    ));
}
