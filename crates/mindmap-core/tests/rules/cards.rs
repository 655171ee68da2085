//! `propose_card`, `suggest_idea`, and what every tool refuses.

use crate::script::check;
use mindmap_core::limits;

#[test]
fn a_card_is_cut_from_the_record() {
    check(
        "say Good morning!  Honestly, School starts\\ntoo early for us. That is all.
         card school STARTS too early => School starts too early
         card school starts very early => no Absent
         card hone => no InsideWords Honestly
         card , => no NoWords
         card => no PieceCount
         card good | morning | honestly | for | us | that | all => no PieceCount
         card that | is | all => That is all
         sources p2 => «That is all».",
    );
}

#[test]
fn a_proposal_shows_its_whole_sentence() {
    check(
        "say It rained today. I don't think the plan is good, or that it is cheap. We will see.
         card it is cheap | the plan
         sources p1 => I don't think «the plan» is good, or that «it is cheap».",
    );
}

#[test]
fn pieces_say_where_they_came_from() {
    check(
        "say dogs bite men
         card men | bite | dogs => men bite dogs [Stitched]
         say I like the plan
         say but it is slow
         card I like the plan | it is slow => I like the plan it is slow [From 2 messages]
         sources p2 => «I like the plan» / but «it is slow»
         card the plan but it => no Absent",
    );
}

#[test]
fn the_draft_is_quoted_from_level_1() {
    check(
        "draft Remember that the vote is in March.
         say hello
         card the vote is in March => no OnlyInDraft
         level 1
         card the vote is in March => no OnlyInDraft
         say remember
         card the vote is in March => the vote is in March [From your draft]
         card hello | March => hello March [From your draft]
         card Remember => remember
         accept p1
         draft Something else.
         sources c1 => Remember that «the vote is in March».",
    );
}

#[test]
fn only_this_conversations_messages_are_quoted() {
    check(
        "say the main thread
         coach Perhaps you want freedom?
         card you want freedom => no Absent
         in 2
         say a side path
         card the main thread => no Absent",
    );
}

#[test]
fn ideas_are_allowed_from_level_2() {
    check(
        r#"level 1
         idea Try a diary => no IdeasNotAllowed
         level 2
         say help
         idea Try   a diary => Try a diary [AI suggestion]
         idea ?! => no EmptyIdea
         call suggest_idea {"text":"Walk","near_card":"c9"} => no UnknownCard
         card words of my own => no Absent"#,
    );
}

#[test]
fn level_3_refuses_no_wording_but_labels_it() {
    check(
        "level 3
         say the bus is late
         card the bus => the bus
         card the bus | is unreliable => the bus is unreliable [AI suggestion]
         mirror transit fails you @ the bus ; bus late @ the bus is late => transit fails you [AI suggestion] ; bus late [Condensed]
         link p1 > so > p2 => the bus → so → the bus is unreliable [AI suggested]
         card the bus => no AlreadyPending p1
         nest p1 > p1 => no SameCard
         card ... => no NoWords
         map =>",
    );
}

#[test]
fn bad_calls_are_refusals() {
    check(&format!(
        r#"say {long}
         call delete_map {{}} => no UnknownTool
         call propose_card {{"pieces":["a" => no Malformed
         call propose_card {{"pieces":"a"}} => no Malformed
         card {long} => no TooLong
         card {long} | {long} | {long} => no TooLong
         call propose_card {{"pieces":["a"],"label":"imported"}} => a"#,
        long = "a ".repeat(limits::CARD_LENGTH / 2 + 1)
    ));
}

#[test]
fn duplicates_are_refused() {
    check(
        "type Sleep matters.
         say sleep matters and food matters
         card sleep matters => no CardOnMap c1
         card food matters
         card FOOD | matters => no AlreadyPending p1
         reword c1 Rest matters
         card sleep matters
         in 2
         say food matters
         card food matters",
    );
}

#[test]
fn what_was_rejected_must_be_said_again() {
    check(
        "say I hate exams
         card I hate exams
         say really, I hate exams
         reject p1
         say anyway
         card I hate exams => no Declined p1
         say no, I hate exams
         card I hate exams
         reject p2
         card I hate exams => no Declined p2
         undo
         card I hate exams => no AlreadyPending p2",
    );
}

#[test]
fn writing_it_again_in_the_draft_counts() {
    check(
        "level 1
         draft Exams are unfair. More to come.
         card exams are unfair
         reject p1
         draft Exams are unfair, sadly. More is coming.
         card exams are unfair => no Declined p1
         draft I insist that exams are unfair. Exams are unfair, sadly.
         card exams are unfair",
    );
}

#[test]
fn a_rejected_idea_stays_declined() {
    check(
        "level 2
         idea Keep a diary
         reject p1
         idea keep a diary. => no Declined p1
         say maybe I will keep a diary
         idea Keep a diary",
    );
}
