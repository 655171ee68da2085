//! `note_on_draft`.

use crate::script::check;
use mindmap_core::*;

const DRAFT: &str = "draft School starts too early. Most teens are tired.";

#[test]
fn a_note_follows_its_passage_until_it_is_resolved() {
    check(&format!(
        "{DRAFT}
         remark Most teens, are tired > How do you know?
         remark too early > Compared with what?
         notes => too early > Compared with what? ; Most teens are tired > How do you know?
         draft I say school starts too early. Most teens are tired.
         resolve n1
         notes => too early > Compared with what?
         remark teens are tired > How do you know => no AlreadyNoted
         undo
         draft I say school starts too early.
         notes => too early > Compared with what?"
    ));
}

#[test]
fn a_note_quotes_the_draft_and_offers_no_wording() {
    check(&format!(
        "{DRAFT} \n say buses are late
         remark buses are late > Why? => no NotInDraft
         remark too early > ... => no EmptyNote
         remark too early > {} => no TooLong
         remark Most teens are tired > Most teens are chronically exhausted. => no NoteRewrites
         remark too early > How about “at an ungodly hour”? => no NoteRewrites
         remark too early > Why not say 'before it's even light'? => no NoteRewrites
         remark too early > Is this tied to “buses are late”, or isn't it the teens' fault?
         remark Most teens are tired > Are most teens tired?
         remark Most teens are tired > I wanted a number here.",
        "why ".repeat(limits::MARGIN_NOTE_LENGTH)
    ));
}

#[test]
fn a_turn_leaves_five_notes() {
    let five: String = (1..=5).map(|number| format!("remark early > Why {number}? \n")).collect();
    check(&format!("{DRAFT} \n {five} remark early > And? => no TooManyNotes"));
}

#[test]
fn a_note_is_the_coachs_text() {
    let project = check(&format!(
        "{DRAFT}
         remark too early > Is biology on their side?
         type biology on their side
         map => biology on their side [Echoes the coach]"
    ));
    let call = project.turn(TurnId(1)).unwrap().calls().next().unwrap();
    assert_eq!(call.result(&project), r#"{"ok":true,"note":"n1"}"#);
}
