use crate::files::picked;
use crate::world::{Tab, World};
use mindmap_app::PageIntent;
use mindmap_app::import_export::{CopyMap, Destination, DraftFileIntent, ExportIntent, OpenFiles};
use mindmap_app::navigation::Dialog;
use mindmap_app::notice::NoticeIntent;
use mindmap_app::projects::LoadDemo;
use mindmap_formats::export::Format;

fn with_draft(text: &str) -> Tab {
    let mut tab = World::new().tab();
    tab.type_draft(text);
    tab
}

#[test]
fn of_many_dropped_files_each_opens_or_is_named() {
    let mut tab = with_draft("Mine.");
    let project = tab.export(ExportIntent::Project).1;
    let shown = tab.project_id();
    let files = [
        ("a.md", "- tea"),
        ("b.pdf", "%PDF"),
        ("c.json", &project),
        ("d.txt", "rain"),
        ("e.json", "{}"),
    ];
    tab.drop_files(Destination::Map, &files);
    assert_eq!((tab.open_dialog(), tab.project_id()), (Some(Dialog::OpenedFiles), shown));
    let outcomes = tab.opened_files();
    let expected = [
        "Opened a.md. Imported 1",
        "b.pdf was not opened",
        "Opened c.json",
        "Opened d.txt",
        "e.json” is not",
    ];
    assert_eq!(outcomes.len(), expected.len());
    assert!(
        outcomes.iter().zip(expected).all(|(outcome, part)| outcome.contains(part)),
        "{outcomes:?}"
    );
    assert_eq!(tab.export(CopyMap).0, "- tea\n- rain\n");
}

#[test]
fn several_drafts_share_one_question() {
    let mut tab = World::new().tab();
    tab.drop_files(Destination::Draft, &[("a.md", "One."), ("b.md", "Two."), ("c.txt", "Three.")]);
    assert_eq!((tab.draft_text(), tab.open_dialog()), ("One.", Some(Dialog::OpenDraft)));
    assert_eq!(tab.waiting_draft_files(), ["b.md", "c.txt"]);
    tab.act(DraftFileIntent::Append);
    tab.act(DraftFileIntent::Append);
    assert_eq!((tab.draft_text(), tab.open_dialog()), ("One.\n\nTwo.\n\nThree.", None));
}

#[test]
fn undo_brings_back_a_replaced_draft_and_redo_what_was_typed_since() {
    let mut tab = with_draft("Mine.");
    tab.drop_files(Destination::Draft, &[("a.md", "New.")]);
    tab.act(DraftFileIntent::Replace);
    tab.type_draft("New. More.");
    tab.act(NoticeIntent::PressButton);
    assert_eq!(tab.draft_text(), "Mine.");
    tab.act(PageIntent::Redo);
    assert_eq!(tab.draft_text(), "New. More.");
}

#[test]
fn restore_my_draft_never_takes_back_another_step() {
    let mut tab = with_draft("Mine.");
    tab.drop_files(Destination::Draft, &[("a.md", "New.")]);
    tab.act(DraftFileIntent::Replace);
    assert_eq!(tab.notice().unwrap().button.unwrap(), "Restore my draft");
    tab.act(PageIntent::Undo);
    assert_eq!((tab.draft_text(), tab.notice()), ("Mine.", None));
}

#[test]
fn a_draft_that_cannot_be_added_leaves_the_question_open() {
    let long = "word ".repeat(200_000);
    let mut tab = with_draft(&long);
    tab.drop_files(Destination::Draft, &[("a.md", &long)]);
    tab.act(DraftFileIntent::Append);
    assert!(tab.notice_text().contains("1500000") && tab.open_dialog() == Some(Dialog::OpenDraft));
}

#[test]
fn a_file_never_lands_in_a_project_that_was_opened_meanwhile() {
    let mut tab = World::new().tab();
    let files = picked(&[("a.md", "- tea")]);
    tab.act(OpenFiles { files, destination: Destination::Map, is_dropped: false });
    tab.act(LoadDemo);
    tab.finish_files();
    assert!(tab.notice_text().starts_with("a.md was not opened. You moved"));
    assert!(!tab.export(CopyMap).0.contains("- tea"));
}

#[test]
fn an_export_is_not_named_after_a_message() {
    let mut tab = World::new().tab();
    tab.say("Between us, I failed once.");
    tab.drop_files(Destination::Map, &[("a.md", "- tea")]);
    let (name, file) = tab.export(ExportIntent::Map { format: Format::Opml, is_selection: false });
    assert!(name == "tea.opml" && !file.contains("failed"), "{name}: {file}");
    assert!(tab.export(ExportIntent::Project).1.contains("I failed once"));
    assert!(tab.notice_text().contains("every conversation"));
}
