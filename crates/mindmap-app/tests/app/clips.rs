use crate::world::{Tab, World};
use mindmap_app::clips::{
    ClipAction, ClipsIntent, DescriptionIntent, LibraryIntent, Selected, SelectedIn,
    SelectionAction, SelectionIntent, Subject,
};
use mindmap_app::layout::{LayoutIntent, SideTab};
use mindmap_app::notice::NoticeIntent;
use mindmap_core::{ClipId, TurnId};

impl Tab {
    /// Selects words of a message, and makes a choice from the menu.
    pub fn take(&mut self, turn: TurnId, words: &str, action: SelectionAction) {
        let message = self.turn_opening(turn).unwrap().message;
        let units = |text: &str| text.encode_utf16().count() as u32;
        let start = units(&message[..message.find(words).unwrap()]);
        let selected =
            Selected { within: SelectedIn::Message(turn), units: start..start + units(words) };
        self.act(SelectionIntent(vec![selected], action));
    }

    /// Says the phrases in one message and saves each, so that the first is listed first.
    pub fn save_clips(&mut self, phrases: &[&str]) -> Vec<ClipId> {
        let turn = self.say(&phrases.join(". "));
        for words in phrases.iter().rev() {
            self.take(turn, words, SelectionAction::SaveToProject);
        }
        self.clip_list().shown
    }

    pub fn save_many_clips(&mut self, count: usize) -> Vec<ClipId> {
        let phrases: Vec<String> =
            (10..10 + count).map(|number| format!("point {number}")).collect();
        self.save_clips(&phrases.iter().map(String::as_str).collect::<Vec<_>>())
    }

    pub fn describe(&mut self, id: ClipId, note: &str, tags: &str) {
        self.act(DescriptionIntent::TypeNote(id, note.into()));
        self.act(DescriptionIntent::TypeTags(id, tags.into()));
        self.act(DescriptionIntent::Save(id));
    }

    fn listed(&self) -> Vec<String> {
        self.clip_list()
            .shown
            .into_iter()
            .map(|id| self.clip(id).unwrap().quotation.words)
            .collect()
    }

    fn search_clips(&mut self, query: &str) -> Vec<String> {
        self.act(LibraryIntent::Search(query.into()));
        self.listed()
    }
}

#[test]
fn search_reads_text_notes_and_tags_whatever_their_accents() {
    let mut tab = World::new().tab();
    let ids = tab.save_clips(&["the Café", "late buses", "المَكْتَبَة"]);
    tab.describe(ids[1], "ask the driver", "Économie, night");
    tab.describe(ids[0], "", "night");
    assert_eq!(tab.search_clips("cafe"), ["the Café"]);
    assert_eq!(tab.search_clips("المكتبة"), ["المَكْتَبَة"]);
    assert_eq!(tab.search_clips("econom DRIVER bus"), ["late buses"]);
    assert_eq!(tab.search_clips("night"), ["the Café", "late buses"]);
    tab.act(LibraryIntent::ToggleTag("économie".into()));
    assert_eq!(tab.listed(), ["late buses"]);
    tab.search_clips("trams");
    assert_eq!(tab.clip_list().emptiness.unwrap(), "No clip matches.");
}

#[test]
fn pinned_clips_stay_first() {
    let mut tab = World::new().tab();
    let ids = tab.save_clips(&["one", "two", "three"]);
    tab.act(ClipsIntent::Act(Subject::Clip(ids[2]), ClipAction::Pin(true)));
    for _ in 0..2 {
        tab.act(LibraryIntent::Shift(ids[1], -1));
    }
    assert_eq!(tab.listed(), ["three", "two", "one"]);
}

#[test]
fn a_batch_acts_only_on_the_clips_shown() {
    let mut tab = World::new().tab();
    tab.save_clips(&["late buses", "full trams", "late trains", "cheap bikes"]);
    tab.act(LibraryIntent::TickAll);
    tab.search_clips("bikes");
    assert_eq!(tab.clip_batch(), None);
    tab.search_clips("late");
    assert_eq!(tab.clip_batch().unwrap().count, 2);
    tab.act(ClipsIntent::Act(Subject::Batch, ClipAction::Trash));
    assert_eq!(tab.search_clips(""), ["full trams", "cheap bikes"]);
    tab.act(NoticeIntent::PressButton);
    assert_eq!(tab.listed().len(), 4);
}

#[test]
fn only_select_all_reaches_behind_show_more() {
    let mut tab = World::new().tab();
    let first_page = tab.save_many_clips(30);
    tab.search_clips("39");
    tab.act(LibraryIntent::Tick(tab.clip_list().shown[0], true));
    tab.search_clips("");
    for &id in &first_page[..2] {
        tab.act(LibraryIntent::Tick(id, true));
    }
    assert_eq!(tab.clip_batch().unwrap().count, 2);
    tab.act(LibraryIntent::TickAll);
    assert_eq!(tab.clip_batch().unwrap().count, 30);
}

#[test]
fn a_typed_note_and_tags_outlast_another_tab_and_a_reload() {
    let mut tab = World::new().tab();
    let id = tab.save_clips(&["late buses"])[0];
    tab.describe(id, "old note", "old");
    tab.act(DescriptionIntent::Open(id));
    tab.act(DescriptionIntent::TypeNote(id, String::new()));
    tab.act(DescriptionIntent::TypeTags(id, "night, fares".into()));
    tab.act(LayoutIntent::ChooseTab(SideTab::Draft));
    assert_eq!(tab.clip_description(id).unwrap().note, "");

    let mut tab = tab.reload();
    assert_eq!(tab.clip_description(id).unwrap().tags, "night, fares");
    tab.act(DescriptionIntent::Save(id));
    assert_eq!(tab.clip(id).unwrap().tags, ["night", "fares"]);
    assert_eq!(tab.reload().clip_description(id), None);
}

#[test]
fn a_refused_tag_stays_in_its_field() {
    let mut tab = World::new().tab();
    let id = tab.save_clips(&["late buses"])[0];
    let long = "x".repeat(40);
    tab.describe(id, "", &long);
    assert!(tab.notice_text().contains("32"));
    assert_eq!(tab.clip_description(id).unwrap().tags, long);
}

#[test]
fn deleting_forever_asks_again_if_the_clips_have_changed() {
    let mut tab = World::new().tab();
    let ids = tab.save_clips(&["one", "two", "three"]);
    tab.act(DescriptionIntent::TypeNote(ids[0], "a private doubt".into()));
    tab.act(ClipsIntent::Act(Subject::Matches, ClipAction::Trash));
    tab.act(LibraryIntent::ToggleTrash);
    let erase = || ClipsIntent::Act(Subject::Batch, ClipAction::Erase);
    tab.act(LibraryIntent::TickAll);
    tab.act(erase());
    tab.act(LibraryIntent::Tick(ids[2], false));
    tab.act(erase());
    assert_eq!(tab.listed().len(), 3);
    tab.act(erase());
    assert_eq!(tab.listed(), ["three"]);
    assert_eq!(tab.clip_description(ids[0]), None);
}
