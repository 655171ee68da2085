//! The library of clips, and what a clip lets the coach quote.

use crate::laws::check_edit;
use crate::script::check;
use mindmap_core::*;

const THREE: &str = "say one two three\nclip one\nclip two\nclip three";

fn texts(project: &Project) -> Vec<&str> {
    project.clips().map(|(_, clip)| &**clip.clipping.text()).collect()
}

#[test]
fn a_card_from_a_clip_keeps_its_author() {
    check(
        "say 😀 café plan
        coach Is the plan what your readers came for?
        clip what your readers came for
        clip café plan
        keep k1 k2
        map => what your readers came for [AI suggestion], café plan
        sources c2 => 😀 «café plan»
        say what your readers came for, maybe
        clip your readers came for,
        keep k3
        map => what your readers came for [AI suggestion], café plan, your readers came for, [Echoes the coach]",
    );
}

#[test]
fn neither_the_coachs_clip_nor_a_note_can_be_quoted() {
    check(
        "say buses are late
        coach Is the timetable a fiction?
        clip the timetable a fiction
        clip buses are late
        note k2 drivers need longer breaks
        quote k1 k2
        say tell me more
        card the timetable a fiction => no Absent
        card drivers need longer breaks => no Absent
        from k1 k2
        card the timetable a fiction => no Absent
        mirror drivers need breaks @ drivers need longer breaks => no Overlap drivers, need, breaks",
    );
}

#[test]
fn a_clip_opens_only_its_span_and_hides_no_negation() {
    check(
        "say I do not think money buys happiness. I can't sleep.
        clip money buys happiness. I can
        blank
        say what about this
        card money buys happiness => no Absent
        quote k1
        say this one
        card think money => no Absent
        card I can => no Absent
        card money buys happiness => money buys happiness
        sources p1 => I do not think «money buys happiness».
        nudge
        mirror money buys @ money buys => no Negation not",
    );
}

#[test]
fn a_clip_is_not_a_neighbouring_message_or_a_request() {
    check(
        "say I like tea so split it up
        clip I like tea so split it up
        from k1
        say because it is warm
        type I like tea
        type it is warm
        link c1 > because > c2 @ I like tea | because it is warm => no EvidenceApart
        regroup c1 @ split it up ; because => no NotRequested",
    );
}

#[test]
fn a_chip_whose_clip_is_gone_blocks_the_message() {
    let project = check("say one\nclip one\nquote k1\ntrash k1\nsay two => no Missing");
    assert_eq!(project.turns().count(), 1);
}

#[test]
fn saving_twice_makes_one_clip_and_order_can_be_undone() {
    let mut project = check(&format!("{THREE}\nclip two"));
    assert_eq!(texts(&project), ["three", "two", "one"]);
    check_edit(&mut project, |it| it.move_clip(ClipId(1), ClipId(3))).unwrap();
    assert_eq!(texts(&project), ["one", "three", "two"]);
    check_edit(&mut project, |it| it.move_clip(ClipId(1), ClipId(3))).unwrap();
    assert_eq!(texts(&project), ["three", "one", "two"]);
}

#[test]
fn tags_are_trimmed_lowered_and_limited() {
    let (mut project, ids) = (check(THREE), [ClipId(1), ClipId(2)]);
    let mut tag = |tags: &str| {
        check_edit(&mut project, |it| it.change_clips(&ids, &ClipChange::Tag(tags.into())))
    };
    tag(" Night  Shift ,, ÉTÉ，été").unwrap();
    assert_eq!(tag(&"x".repeat(33)), Err(EditError::TooLong { limit: 32 }));
    let many: String = (0..31).map(|number| format!("{number},")).collect();
    assert_eq!(tag(&many), Err(EditError::TooMany { limit: 32 }));
    assert_eq!(project.clip(ClipId(2)).unwrap().tags, ["night shift", "été"]);
}

#[test]
fn an_erased_clip_leaves_the_file_and_the_undo_stack() {
    let project = check(
        "say one two
        clip one
        type a card
        aside k1 why > a passing remark
        clip-aside passing remark
        note k2 a secret
        erase k2 => no Missing
        trash k2
        undo
        redo
        erase k2
        reload
        undo
        map =>
        undo
        undo => no Missing
        redo
        clip two",
    );
    assert_eq!(project.clips().map(|(id, _)| id.0).collect::<Vec<_>>(), [3, 1]);
    let file = mindmap_storage::write_file([&project]);
    assert!(!file.contains("secret") && !file.contains("remark"));
}
