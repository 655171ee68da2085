//! `propose_link`, `propose_nest` and the evidence rule.

use crate::script::check;
use mindmap_core::limits;

const WALK: &str = "type I walk \n type parking is dear";

#[test]
fn a_link_needs_its_cards_and_label_in_order() {
    check(&format!(
        "{WALK}
         say I walk Because parking is dear
         link c1 > although > c2 @ I walk because parking is dear => no NotInEvidence although
         link c2 > because > c1 @ I walk because parking is dear => no EvidenceOrder
         link c1 > because > c2 @ because parking is dear => no NotInEvidence I walk
         link c1 > because > c2 @ I stroll because parking is dear => no Absent
         link c1 > walk > c2 @ I walk because parking is dear => no EvidenceOrder
         link c1 > because > c2 => no EvidenceCount
         link c1 > because > c2 @ I walk | because | parking is dear => no EvidenceCount
         link c1 > because > c2 @ I walk because parking is dear => I walk → Because → parking is dear
         sources p1 => «I walk Because parking is dear»"
    ));
    check(
        "type failure \n type fear \n say fear causes failure
         link c1 > causes > c2 @ fear causes failure => no EvidenceOrder",
    );
}

#[test]
fn two_pieces_come_from_adjacent_messages() {
    let link = "link c1 > because > c2 @ I walk | because parking is dear";
    let shown = "I walk → because → parking is dear";
    for (messages, expected) in [
        ("say I walk \n say because parking is dear", format!("{shown} [From 2 messages]")),
        (
            "say I walk \n nudge \n say because parking is dear",
            format!("{shown} [From 2 messages]"),
        ),
        ("say I walk, most days \n say because parking is dear", format!("{shown} [Stitched]")),
        ("say I walk \n say hm \n say because parking is dear", "no EvidenceApart".into()),
        ("say because parking is dear \n say I walk", "no EvidenceApart".into()),
        ("level 1 \n draft I walk \n say because parking is dear", "no EvidenceApart".into()),
    ] {
        check(&format!("{WALK} \n {messages} \n {link} => {expected}"));
    }
}

#[test]
fn no_card_crosses_the_seam() {
    check(
        "type rent is high
         type I moved
         say rent is high
         say rent is
         say high so I moved
         link c1 > so > c2 @ rent is | high so I moved => no NotInEvidence rent is high",
    );
}

#[test]
fn a_label_that_leaves_words_out_is_stitched() {
    check(
        "say money does not cause happiness
         card money
         card happiness
         link money > cause > happiness @ money does not cause happiness => money → cause → happiness [Stitched]
         say I like X but I'm not sure
         say because X is bad
         card I like X
         card X is bad
         link p4 > because > p5 @ I like X but I'm not sure | because X is bad => I like X → because → X is bad [Stitched]",
    );
}

#[test]
fn evidence_and_labels_are_short() {
    let filler = "and so on ".repeat(limits::EVIDENCE_LENGTH / 10);
    check(&format!(
        "{WALK}
         say I walk {filler}because parking is dear
         link c1 > because > c2 @ I walk {filler}because parking is dear => no TooLong
         link c1 > {filler} > c2 @ I walk => no TooLong"
    ));
}

#[test]
fn a_card_occurs_through_the_piece_it_was_quoted_from() {
    check(
        "say a beter plan saves time
         card a beter plan
         card time
         accept p1 a better plan
         link c1 > saves > p2 @ a beter plan saves time => a better plan → saves → time [Stitched]
         nest p2 > c1 @ a beter plan saves time
         accept p2
         accept p4
         map => a better plan (time {Grouped by the coach})
         sources p4 => «a beter plan saves time»",
    );
}

#[test]
fn a_nesting_needs_both_cards_apart() {
    check(
        r#"type sleep
         type health
         type public health
         say sleep is part of health
         say public health matters
         nest c2 > c3 @ public health matters => no EvidenceOverlap
         nest c1 > c2 => no EvidenceCount
         nest c1 > c3 @ public health matters => no NotInEvidence sleep
         nest c1 > c2 @ sleep is part of health => "sleep" inside "health" [Grouped by the coach]"#,
    );
}

#[test]
fn the_graph_is_checked_at_every_level() {
    for level in 0..=3 {
        check(&format!(
            "level {level}
             type a \n type b \n type c \n move c2 c1 \n move c3 c2 \n connect c1 c2
             say a then b then c then a
             link c1 > then > c9 @ a then b => no UnknownCard
             link c1 > then > a @ a then b => no SameCard
             link c1 > then > c2 @ a then b => no StructureOnMap
             nest c2 > c1 @ a then b => no StructureOnMap
             nest c1 > c3 @ c then a => no Cycle
             link c2 > then > c3 @ b then c
             link c2 > > c3 @ b then c => no AlreadyPending p1
             link p1 > then > c3 @ b then c => no UnknownCard
             reject p1
             link c2 > then > c3 @ b then c => no Declined p1
             say b then c
             link c2 > then > c3 @ b then c"
        ));
    }
}

#[test]
fn nesting_has_a_depth_limit() {
    let deepest = limits::DEPTH;
    let tower: String =
        (2..=deepest).map(|id| format!("type {id} \n move c{id} c{} \n", id - 1)).collect();
    check(&format!(
        "level 2 \n type top \n {tower} type more \n say split it
         nest more > c{deepest} => no TooDeep
         regroup c{deepest} @ split it ; idea less => no TooDeep
         move c{} c{deepest} => no TooDeep",
        deepest + 1
    ));
}

#[test]
fn at_level_2_structure_without_evidence_is_ai_suggested() {
    check(&format!(
        "level 2 \n {WALK}
         say I walk because parking is dear
         link c1 > because > c2 @ I walk because parking is dear
         link c2 > explains > c1 @ I walk because parking is dear
         nest c2 > c1
         accept-all
         links => c1 > because > c2, c2 > explains > c1 [AI suggested]
         map => I walk (parking is dear {{AI suggested}})
         relabel l2 is why
         links => c1 > because > c2, c2 > is why > c1 [AI suggested]
         move c2
         move c2 c1
         map => I walk (parking is dear)"
    ));
}

#[test]
fn two_pieces_of_one_message_are_evidence_in_order() {
    check(
        "say rent rose, as we all feared, so people left
         card rent rose \n card people left \n card we all feared
         link p1 > so > p2 @ so people left | rent rose => no EvidenceApart
         link p1 > so > p2 @ Rent rose. | So people left. => rent rose → so → people left [Stitched]
         link p1 > as > p3 @ rent rose | as we all feared => rent rose → as → we all feared",
    );
}

#[test]
fn evidence_from_a_typed_card_is_refused_for_that_cause() {
    check("type rent \n type debt \n say hello \n link c1 >  > c2 @ rent => no OnlyOnCard");
}

#[test]
fn a_heading_and_a_passage_beneath_it_are_evidence_from_level_1() {
    check(
        "draft # Costs\\nIt adds up.\\n\\n## Fuel\\nDiesel is dear.\\n\\n# Time\\n\\nWaiting\\n\\nBuses are late.
         type Costs \n type Diesel is dear \n type Buses are late \n type Waiting
         nest c2 > c1 @ Costs | Diesel is dear => no OnlyInDraft
         level 1 \n nudge
         nest c3 > c1 @ Costs | Buses are late => no EvidenceApart
         nest c1 > c2 @ Costs | Diesel is dear => no EvidenceApart
         link c1 > > c2 @ Costs | Diesel is dear => no EvidenceApart
         nest c2 > c1 \n nest c3 > c4 \n accept-all
         map => Costs (Diesel is dear {Grouped by the coach}), Waiting (Buses are late {Grouped by the coach})",
    );
}
