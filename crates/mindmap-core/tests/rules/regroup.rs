//! `propose_regroup` and the archive.

use crate::script::check;

/// skills (both (detail), listening), jobs
const SKILLS: &str = "type skills \n type both \n type detail \n type listening \n type jobs
    move c2 c1 \n move c3 c2 \n move c4 c1 \n connect c3 c5 \n connect c2 c4
    say one card per skill: reading and writing";
const REGROUP: &str = "regroup c1 @ one card per skill";
const GROUPED: &str = "{Grouped by the coach}";

#[test]
fn applying_replaces_the_level_in_one_step() {
    check(&format!(
        r#"{SKILLS}
         {REGROUP} ; reading ; keep c4 ; writing => Inside "skills": add reading; keep c4; add writing; cards replaced: 2 [Grouped by the coach]
         marked => c2 c3
         sources p1 => «one card per skill»: reading and writing
         accept p1
         map => skills (reading {GROUPED}, listening, writing {GROUPED}), jobs
         links =>
         archive => c2 both + detail
         marked =>
         undo
         map => skills (both (detail), listening), jobs
         archive =>
         accept p1
         connect c6 c7"#
    ));
}

#[test]
fn a_kept_card_keeps_what_it_holds_or_is_lifted() {
    check(&format!(
        "{SKILLS} \n {REGROUP} ; keep c2 \n marked => c4 \n accept p1 \n map => skills (both (detail)), jobs"
    ));
    check(&format!(
        "{SKILLS} \n {REGROUP} ; keep c3 \n marked => c2 c4 \n accept p1
         map => skills (detail {GROUPED}), jobs
         links => c3 >  > c5"
    ));
}

#[test]
fn restoring_touches_no_other_edit() {
    check(&format!(
        "{SKILLS} \n {REGROUP} ; reading \n accept p1
         reword c6 reading fast
         restore c2
         map => skills (reading fast {GROUPED}, both (detail)), jobs
         links => c3 >  > c5
         restore c2 => no Missing
         delete c1
         restore c4
         map => reading fast, both (detail), jobs, listening
         links => c3 >  > c5, c2 >  > c4
         archive =>"
    ));
}

#[test]
fn a_link_waits_in_the_archive_for_both_its_cards() {
    check(&format!(
        "{SKILLS} \n {REGROUP} ; reading \n accept p1 \n delete c5
         restore c4
         links =>
         restore c2
         links => c2 >  > c4"
    ));
}

#[test]
fn the_writer_must_have_asked_lately() {
    check(&format!(
        "{SKILLS}
         regroup c1 @ split these up ; reading => no RequestMisquoted
         regroup c1 @ : ; reading => no NotRequested
         say please \n nudge
         {REGROUP} ; reading
         say now
         {REGROUP} ; writing => no NotRequested
         level 3 \n nudge
         {REGROUP} ; spelling
         accept p2
         map => skills (spelling [AI suggestion] {{AI suggested}}), jobs"
    ));
}

#[test]
fn a_refusal_names_every_failing_child() {
    let project = check(&format!(
        r#"{SKILLS} and jobs
         {REGROUP} ; reading ; spelling ; idea maths ; keep c5 ; jobs ; Reading => no spelling: Absent; maths: IdeasNotAllowed; c5: NotBeneath; jobs: CardOnMap c5; Reading: Repeated
         {REGROUP} ; keep c4 ; keep c4 => no c4: Repeated
         {REGROUP} ; keep c2 ; keep c4 => no StructureOnMap
         {REGROUP} => no ChildCount
         {REGROUP} {} => no ChildCount
         regroup c9 @ one card ; reading => no UnknownCard
         call propose_regroup {{"parent":"c1","request":"one card","children":[{{}},{{"pieces":["reading"],"keep":"c4"}}]}} => no : ChildShape; reading c4: ChildShape"#,
        "; reading ".repeat(13)
    ));
    assert_eq!(project.proposals().count(), 0);
}

#[test]
fn a_child_may_repeat_only_a_card_that_it_replaces() {
    check(&format!(
        "{SKILLS} in detail
         {REGROUP} ; keep c2 ; detail => no detail: CardOnMap c3
         {REGROUP} ; detail ; reading
         {REGROUP} ; detail ; reading => no AlreadyPending p1
         card reading => no AlreadyPending p1
         reject p1
         {REGROUP} ; detail ; reading => no Declined p1
         {REGROUP} ; reading
         type reading
         accept p2
         status p2 => Dropped AlreadyOnMap"
    ));
}

#[test]
fn a_changed_subtree_drops_it() {
    for change in
        ["reword c3 other", "delete c3", "move c5 c2", "move c3 c1", "move c2 c1", "reword c1 arts"]
    {
        check(&format!(
            "{SKILLS} \n {REGROUP} ; reading \n {change}
             status p1 => Dropped SubtreeChanged
             undo
             reword c5 work
             status p1 => Pending"
        ));
    }
    check(&format!(
        "{SKILLS} \n reword c3 other \n {REGROUP} ; reading \n undo
         marked =>
         accept p1
         status p1 => Dropped SubtreeChanged
         map => skills (both (detail), listening), jobs"
    ));
}

#[test]
fn the_parent_may_be_pending_and_ideas_stay_the_coachs() {
    check(&format!(
        "level 2
         say split up skills
         card skills
         regroup skills @ split up ; idea Reading between the lines
         accept-all
         type between the lines
         map => skills (Reading between the lines [AI suggestion] {GROUPED}), between the lines [AI suggestion]"
    ));
}

#[test]
fn a_reworded_request_is_a_misquote_and_a_repunctuated_one_is_not() {
    check(
        "type skills \n say pls split it into reading and writing
         regroup c1 @ please split it ; reading => no RequestMisquoted
         regroup c1 @ Pls, split it. ; reading ; writing",
    );
}
