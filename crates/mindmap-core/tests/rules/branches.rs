//! What a branch inherits, and what a side chat leaves behind.

use crate::script::check;
use mindmap_core::*;

const MAIN: ConversationId = ConversationId::MAIN;

#[test]
fn a_fork_inherits_up_to_its_turn_and_nothing_from_a_sibling() {
    check(
        "say early words
        say later words
        fork t1
        say left words
        card later words => no Absent
        card early | left => early left [From 2 messages]
        fork t1
        say right words
        card left words => no Absent
        in 1
        card right words => no Absent",
    );
}

#[test]
fn a_branch_keeps_its_clips_and_passes_them_to_its_forks() {
    let project = check(
        "say buses are late and trams are full
        clip trams are full
        note k1 the first note
        from k1
        note k1 a later note
        trash k1
        erase k1
        say go on
        fork t2
        reload
        card buses are late => no Absent
        card trams are full => trams are full",
    );
    assert_eq!(&*project.branch(ConversationId(2)).unwrap().clips[0].note, "the first note");
    assert!(project.branches_using(ClipId(1)).eq([ConversationId(2)]));
}

#[test]
fn deleting_a_branch_orphans_nothing() {
    let project = check(
        "blank
        say inherited words
        say its own words
        fork t1
        drop v2
        card inherited words => inherited words
        in 2
        say more => no Missing",
    );
    let (deleted, fork) = (ConversationId(2), ConversationId(3));
    assert_eq!(project.open_parent(fork), Some(MAIN));
    assert_eq!([1, 2].map(|turn| project.showing(TurnId(turn), MAIN)), [fork, deleted]);
}

#[test]
fn a_fork_stores_the_same_after_any_history() {
    let stored = |turns: usize| {
        let mut project = check(&"say some words\n".repeat(turns));
        let from = project.last_turn(MAIN);
        project.add_branch(Branch { mode: Mode::Fork, from, ..Branch::default() }).unwrap();
        project.commit(0);
        assert_eq!(project.turns().count(), turns);
        mindmap_storage::format::entry_to_json(project.journal().last().unwrap())
    };
    assert_eq!(stored(500).replace("500", "5"), stored(5));
}

const ASIDE: &str = "say buses are late\nclip buses\naside k1 why > the timetable is a fiction";
const ECHO: &str = "the timetable is a fiction [Echoes the coach]";

#[test]
fn a_side_chat_leaves_no_trace() {
    let project = check(&format!("{ASIDE}\nsay the timetable is wrong"));
    assert!(!mindmap_storage::format::entries_to_json(project.journal()).contains("fiction"));
    assert_eq!(project.branches().count(), 0);
}

#[test]
fn a_side_chats_words_stay_the_coachs_by_every_route() {
    for route in [
        "say the timetable is a fiction\nreload",
        "level 1\ndraft the timetable is a fiction\nreload\nnudge",
        "promote\nreload\nsay the timetable is a fiction",
        "clip-aside the timetable is a fiction\nreload\nsay the timetable is a fiction",
        "clip-aside the timetable is a fiction\nfrom k2\ntrash k2\nerase k2\nreload\nsay the timetable is a fiction",
    ] {
        check(&format!("{ASIDE}\n{route}\ncard the timetable is a fiction => {ECHO}"));
    }
    check(&format!("{ASIDE}\npromote\ncard a fiction => no Absent\ncard why => why"));
}
