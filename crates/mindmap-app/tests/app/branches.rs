use crate::model::text;
use crate::world::{Tab, World};
use mindmap_app::PageIntent;
use mindmap_app::branches::{BranchFormIntent, BranchIntent};
use mindmap_app::clips::{ClipAction, ClipsIntent, LibraryIntent, SelectionAction, Subject};
use mindmap_app::navigation::{Dialog, NavigationIntent};
use mindmap_core::{ConversationId, Mode};

fn create(tab: &mut Tab, name: &str) -> ConversationId {
    tab.act(BranchIntent::New);
    tab.act(BranchFormIntent::TypeName(name.into()));
    tab.act(BranchFormIntent::CreateAndOpen);
    tab.conversation()
}

fn titles(tab: &Tab) -> Vec<String> {
    tab.conversation_tree().iter().map(|row| tab.tree_entry(row.id).title).collect()
}

fn chosen_mode(tab: &Tab) -> Mode {
    tab.branch_form().modes.into_iter().find(|choice| choice.is_chosen).unwrap().mode
}

fn branch_from_all_clips(tab: &mut Tab) {
    tab.act(LibraryIntent::TickAll);
    tab.act(ClipsIntent::Act(Subject::Batch, ClipAction::StartBranch));
}

#[test]
fn the_richest_possible_mode_is_suggested() {
    let mut tab = World::new().tab();
    tab.act(BranchIntent::New);
    tab.act(BranchFormIntent::ChooseMode(Mode::Fork));
    assert_eq!(chosen_mode(&tab), Mode::Blank);
    tab.say("buses are late");
    tab.act(BranchIntent::New);
    assert_eq!(chosen_mode(&tab), Mode::Fork);
}

#[test]
fn a_fork_grows_from_the_clip_that_the_writer_picks() {
    let mut tab = World::new().tab();
    let first = tab.say("buses are late");
    tab.take(first, "buses", SelectionAction::SaveToProject);
    tab.save_clips(&["trams"]);
    branch_from_all_clips(&mut tab);
    assert!(tab.branch_form().has_several_starts);
    tab.act(BranchFormIntent::ChoosePrimary(1));
    tab.act(BranchFormIntent::CreateAndOpen);
    assert_eq!(tab.thread().turns, [first]);
}

#[test]
fn a_failed_create_and_send_shows_on_the_branch() {
    let mut tab = World::with_model().tab();
    tab.act(BranchIntent::New);
    tab.act(BranchFormIntent::TypeQuestion("who pays".into()));
    tab.act(BranchFormIntent::CreateAndSend);
    tab.act(BranchFormIntent::CreateAndSend);
    let [_, branch] = tab.conversation_tree()[..] else { panic!("one branch was expected") };
    assert!(tab.tree_entry(branch.id).summary.contains("replying"));
    tab.respond(400, "{}");
    assert!(tab.notice_text().starts_with("No reply in “who pays”."));

    let mut tab = tab.reload();
    assert_eq!(tab.tree_entry(branch.id).summary, "Blank · No reply");
    tab.act(BranchIntent::Open(branch.id));
    tab.say("anyone");
    tab.reply(&[text("Who?")]);
    assert!(!tab.tree_entry(branch.id).has_failed);
}

#[test]
fn closing_the_dialog_keeps_what_was_typed_and_chosen() {
    let mut tab = World::new().tab();
    let ids = tab.save_clips(&["buses", "trams"]);
    tab.describe(ids[0], "my doubt", "");
    branch_from_all_clips(&mut tab);
    tab.act(BranchFormIntent::TypeName("Fares".into()));
    tab.act(BranchFormIntent::TypeQuestion("who pays".into()));
    tab.act(BranchFormIntent::ChooseMode(Mode::Clips));
    tab.act(BranchFormIntent::ShareNote(0, true));
    let before = (tab.branch_form(), tab.planned_clips());
    tab.act(NavigationIntent::CloseDialog(Dialog::NewBranch));
    branch_from_all_clips(&mut tab);
    assert_eq!((tab.branch_form(), tab.planned_clips()), before);

    tab.act(BranchFormIntent::CreateAndOpen);
    assert_eq!(tab.unsent_message(), "who pays");
    let clips = tab.branch_beginning(tab.conversation()).unwrap().clips;
    assert_eq!(clips[0].note.as_deref(), Some("my doubt"));
    assert_eq!(tab.branch_form().name, "");
}

#[test]
fn too_many_clips_can_be_removed_in_the_dialog() {
    let mut tab = World::new().tab();
    tab.save_many_clips(54);
    branch_from_all_clips(&mut tab);
    tab.act(BranchFormIntent::TypeName("All of it".into()));
    tab.act(BranchFormIntent::CreateAndOpen);
    assert_eq!(tab.notice_text(), "A branch starts with at most 50 clips. Remove 4 to go on.");
    assert_eq!(tab.open_dialog(), Some(Dialog::NewBranch));
    for _ in 0..4 {
        tab.act(BranchFormIntent::RemoveClip(0));
    }
    tab.act(BranchFormIntent::CreateAndOpen);
    assert_eq!(titles(&tab), ["Main thread", "All of it"]);
}

#[test]
fn undo_takes_back_a_new_branch_and_nothing_older() {
    let mut tab = World::new().tab();
    create(&mut tab, "Old");
    tab.act(BranchIntent::Delete);
    create(&mut tab, "New");
    tab.act(PageIntent::Undo);
    assert_eq!(titles(&tab), ["Main thread"]);
    assert!(tab.branch_banner().unwrap().is_deleted);
    tab.act(PageIntent::Redo);
    assert_eq!(titles(&tab), ["Main thread", "New"]);
}

#[test]
fn a_name_that_is_too_long_stays_in_its_field() {
    let mut tab = World::new().tab();
    let id = create(&mut tab, "Fares");
    tab.act(BranchIntent::StartRenaming);
    let long = "x".repeat(300);
    tab.act(BranchIntent::TypeName(id, long.clone()));
    tab.act(BranchIntent::FinishRenaming(id));
    assert_eq!(tab.typed_branch_name(id), Some(long));
    tab.act(BranchIntent::TypeName(id, "Bikes".into()));
    tab.act(BranchIntent::FinishRenaming(id));
    assert_eq!(tab.typed_branch_name(id), None);
    assert_eq!(titles(&tab), ["Main thread", "Bikes"]);
}
