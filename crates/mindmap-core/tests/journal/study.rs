use crate::replayed;
use mindmap_core::journal::Entry;
use mindmap_core::{
    Attachments, Clipping, ConversationId, Level, Nudge, Project, SideChat, Spot, Study, TurnLoop,
};

const MAIN: ConversationId = ConversationId::MAIN;

fn study(participant: &str, level: Level) -> Option<Study> {
    Some(Study { participant: participant.into(), level })
}

#[test]
fn each_entry_keeps_the_code_that_was_in_force() {
    let mut project = Project::default();
    for study in [None, study("P07", Level::L3), study("P08", Level::L0), None] {
        project.set_study(study);
        project.add_card("card", Spot::default()).unwrap();
        project.commit(0);
    }
    let project = replayed(project.journal());
    let codes: Vec<_> = project.journal().iter().map(Entry::participant).collect();
    assert_eq!(codes, [None, Some("P07"), Some("P08"), None]);
    assert_eq!(project.participants(), ["P07", "P08"]);
}

#[test]
fn the_studys_level_holds_on_every_path() {
    let mut project = Project::default();
    project.set_level(Level::L2).unwrap();
    let earlier = project.say(MAIN, "sent before the study", Attachments::default()).unwrap();
    project.set_study(study("P07", Level::L1));

    TurnLoop::start(&mut project, earlier).unwrap();
    project.say(MAIN, "a message", Attachments::default()).unwrap();
    project.nudge(MAIN, Nudge::GoDeeper, Attachments::default()).unwrap();
    let clip = Clipping::of_message(&project, earlier, (0..4).into()).unwrap();
    let mut side_chat = SideChat::about(vec![clip]);
    project.record_side_chat_answer(&mut side_chat, "Why?".into(), "Because.");
    project.keep_as_branch(&side_chat, MAIN).unwrap();

    let levels: Vec<_> = project.turns().map(|(_, turn)| turn.level).collect();
    assert_eq!(levels, [Level::L1; 4]);
    project.set_study(None);
    assert_eq!(project.level(), Level::L2);
}

#[test]
fn the_unchecked_level_ends_with_the_study_even_for_a_retry() {
    let mut project = Project::default();
    project.set_study(study("P07", Level::L3));
    project.set_level(Level::L3).unwrap();
    let turn = project.say(MAIN, "a message", Attachments::default()).unwrap();
    project.set_study(None);
    TurnLoop::start(&mut project, turn).unwrap();
    assert_eq!((project.level(), project.turn(turn).unwrap().level), (Level::L0, Level::L0));
}

#[test]
fn a_copy_is_nobodys_work_and_no_documents_project() {
    let mut project = Project::default();
    project.set_study(study("P07", Level::L0));
    project.set_document("Essay.docx").unwrap();
    project.commit(0);
    assert_eq!(replayed(project.journal()).document(), Some("Essay.docx"));
    project.mark_as_copy();
    project.commit(1);
    assert_eq!((project.participants(), project.document()), (vec![], None));

    project.set_study(study("P08", Level::L0));
    project.set_draft("new").unwrap();
    project.commit(2);
    let project = replayed(project.journal());
    assert_eq!((project.copied_entries(), project.participants()), (2, vec!["P08"]));
}
