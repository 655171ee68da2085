use crate::world::{Tab, World};
use mindmap_app::import_export::ExportIntent;
use mindmap_app::layout::{LayoutIntent, View};
use mindmap_app::notice::NoticeIntent;
use mindmap_app::sources::SourcesIntent;

const NOTES: &str =
    "Malls expect a purchase. The café stays open late, and asks nothing of a visitor.";

fn with_notes(world: &World) -> Tab {
    let mut tab = world.tab();
    tab.act(SourcesIntent::ShowPasteForm(true));
    tab.act(SourcesIntent::TypeName("Okafor".into()));
    tab.act(SourcesIntent::TypeText(NOTES.into()));
    let mut tab = tab.reload();
    tab.act(SourcesIntent::ShowPasteForm(true));
    tab.act(SourcesIntent::AddPasted);
    tab.act(SourcesIntent::AddPasted);
    tab
}

#[test]
fn a_pasted_source_is_added_once_and_found_without_its_accents() {
    let mut tab = with_notes(&World::new());
    assert_eq!(tab.source_rows().len(), 1);
    tab.act(SourcesIntent::Search("cafe".into()));
    let hit = tab.source_hits().unwrap().listed.remove(0);
    assert_eq!(hit.snippet[1], "café");
    tab.act(SourcesIntent::Open(hit.place));
    assert_eq!(tab.source_reader().unwrap().place.mark.unwrap().of(NOTES), "café");
}

#[test]
fn the_coach_sees_a_passage_only_once_it_is_on_the_map() {
    let mut tab = with_notes(&World::with_model());
    tab.act(SourcesIntent::AddCard(29..49));
    tab.say("what do I make of this");
    let request = tab.reply(&[crate::model::text("What strikes you?")]);
    assert!(request.contains("café stays open late") && request.contains("Quoted from a source"));
    assert!(!request.contains("Malls") && !request.contains("asks nothing"));
}

#[test]
fn a_removed_source_can_be_put_back() {
    let mut tab = with_notes(&World::new());
    let before = tab.source_reader().unwrap();
    tab.act(SourcesIntent::Remove(before.place.source));
    assert_eq!(tab.source_rows(), []);
    tab.act(NoticeIntent::PressButton);
    assert_eq!(tab.source_reader().unwrap().text, before.text);
}

#[test]
fn an_attached_passage_reaches_the_coach_and_a_shared_file_as_the_sources() {
    let mut tab = with_notes(&World::with_model());
    tab.act(SourcesIntent::AskAbout(29..49));
    assert_eq!(tab.notice_text(), "Select at least 7 words to ask about.");

    tab.act(SourcesIntent::AskAbout(26..81));
    let label = "About Okafor: “The café stays open late, and asks nothing of a visitor.”";
    assert_eq!(tab.subjects().passage.unwrap(), label);
    let turn = tab.say("is that so");
    let request = tab.reply(&[crate::model::card("asks nothing of a visitor")]);
    assert!(request.contains("café stays open") && request.contains("Okafor"));
    assert!(!request.contains("Malls"));
    assert_eq!(tab.proposals(turn), []);
    assert_eq!(tab.turn_opening(turn).unwrap().passage.unwrap(), label);

    let file = mindmap_storage::read_file(&tab.export(ExportIntent::Project).1).unwrap();
    let shared = &file.projects[0];
    let passage = shared.turn(turn).unwrap().attachments.passage.as_ref().unwrap();
    let source = shared.source_of(passage).unwrap();
    assert!(source.is_excerpt && !source.pages[0].text.contains("Malls"));
}

#[test]
fn a_source_opens_beside_the_page_in_write() {
    let mut tab = with_notes(&World::new());
    tab.act(LayoutIntent::ChooseView(View::Write));
    tab.act(SourcesIntent::ShowPasteForm(true));
    tab.act(SourcesIntent::TypeText("Another source".into()));
    tab.act(SourcesIntent::AddPasted);
    assert_eq!((tab.shown_view(), tab.shows_sources_beside_page()), (View::Write, true));
}

#[test]
fn the_writers_deleted_words_around_a_quotation_stay_out_of_a_shared_file() {
    let mut tab = with_notes(&World::new());
    let sentence = "Zebra: The café stays open late, and asks nothing";
    tab.type_draft(sentence);
    tab.select_in_draft(sentence);
    tab.act(mindmap_app::draft::DraftIntent::AskAbout);
    assert!(!tab.subjects().passage.unwrap().contains("Okafor"));
    let turn = tab.say("is that fair");
    tab.type_draft("");
    let file = mindmap_storage::read_file(&tab.export(ExportIntent::Project).1).unwrap();
    assert_eq!(file.projects[0].turn(turn).unwrap().attachments.passage.as_deref(), Some("…"));
}
