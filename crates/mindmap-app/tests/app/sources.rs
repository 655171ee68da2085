use crate::world::{Tab, World};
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
