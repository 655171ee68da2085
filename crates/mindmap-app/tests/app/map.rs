use crate::model::call;
use crate::world::{Tab, World};
use mindmap_app::chat::{ComposerIntent, ProposalIntent};
use mindmap_app::map::{MapIntent, Pasted};
use mindmap_app::navigation::NavigationIntent;
use mindmap_app::{App, PageIntent, Topic};
use mindmap_canvas::{Command, Direction, Exit, Host};
use mindmap_core::CardId;
use serde_json::json;

impl Tab {
    pub fn paste(&mut self, list: &str) {
        self.act(Pasted::Text(Host::Map, list.into()));
    }

    /// The Outline's rows, each after one dot for each level of its depth.
    pub fn rows(&self) -> String {
        let text = |card| self.row_content(card).unwrap().text.to_string();
        let rows = self.outline_rows().into_iter();
        let rows = rows.map(|row| ".".repeat(row.depth) + &row.card.map_or("_".into(), text));
        rows.collect::<Vec<_>>().join(" ")
    }

    pub fn card_saying(&self, text: &str) -> CardId {
        let mut cards = self.outline_rows().into_iter().filter_map(|row| row.card);
        cards.find(|&card| &*self.row_content(card).unwrap().text == text).unwrap()
    }

    pub fn select_card(&mut self, text: &str) {
        self.act(NavigationIntent::Select(vec![self.card_saying(text)]));
    }

    pub fn leave_editor(&mut self) {
        let subject = self.board().editing().unwrap().subject;
        self.act(MapIntent::CloseEditor(subject, Exit::Leave));
    }

    pub fn open_editor(&mut self, text: &str) {
        self.select_card(text);
        self.act(MapIntent::Run(Command::Edit));
    }

    fn reword(&mut self, old: &str, new: &str) {
        self.open_editor(old);
        self.act(MapIntent::Type(new.into()));
        self.leave_editor();
    }
}

fn two_tabs() -> (Tab, Tab) {
    let world = World::new();
    let mut first = world.tab();
    first.paste("- one\n- two");
    (first, world.tab())
}

#[test]
fn an_untouched_editor_saves_nothing() {
    let (mut a, mut b) = two_tabs();
    a.open_editor("one");
    b.reword("one", "new");
    a.sync();
    a.leave_editor();
    assert_eq!(a.rows(), "new two");
}

#[test]
fn a_card_that_two_tabs_changed_keeps_both_texts() {
    for hears_in_time in [true, false] {
        let (mut a, mut b) = two_tabs();
        a.open_editor("one");
        a.act(MapIntent::Type("mine".into()));
        b.reword("one", "theirs");
        if hears_in_time {
            a.sync();
        }
        a.leave_editor();
        a.sync();
        assert_eq!(a.rows(), "theirs mine two");
        assert!(a.notice_text().contains("kept as a new card"));
    }
}

#[test]
fn typed_words_outlast_a_reload() {
    let mut tab = World::new().tab();
    tab.act(MapIntent::Run(Command::AddCard));
    tab.act(MapIntent::Type("half a thou".into()));
    let mut tab = tab.reload();
    tab.leave_editor();
    assert_eq!(tab.reload().rows(), "half a thou");
}

#[test]
fn a_held_key_is_one_undo_step() {
    let mut tab = World::new().tab();
    tab.paste("- one\n- two");
    tab.select_card("one");
    let place = |tab: &Tab| tab.board().scene().rect(tab.card_saying("one")).unwrap();
    let (start, nudge) = (place(&tab), Command::Nudge(Direction::Left));
    tab.act(MapIntent::Run(nudge));
    let nudged = place(&tab);
    tab.act(MapIntent::Run(nudge));
    (0..300).for_each(|_| _ = tab.act(MapIntent::Repeat(nudge)));
    for expected in [nudged, start] {
        tab.act(PageIntent::Undo);
        assert_eq!(place(&tab), expected);
    }
}

#[test]
fn repeats_do_not_join_a_step_that_came_between_them() {
    let mut tab = World::new().tab();
    tab.paste("- one\n- two");
    tab.select_card("one");
    let nudge = Command::Nudge(Direction::Left);
    tab.act(MapIntent::Run(nudge));
    tab.paste("- three\n- four");
    tab.act(MapIntent::Repeat(nudge));
    tab.act(PageIntent::Undo);
    assert_eq!(tab.rows(), "one two three four");
}

#[test]
fn a_list_is_pasted_as_one_step_and_copied_as_a_list() {
    let mut tab = World::new().tab();
    tab.paste("causes\n\tcost\n\tdistance");
    assert_eq!(tab.rows(), "causes .cost .distance");
    assert_eq!(tab.copied_cards().unwrap().list, "causes\n\tcost\n\tdistance");
    tab.act(PageIntent::Undo);
    assert_eq!(tab.rows(), "");
}

#[test]
fn a_turn_that_changes_no_card_redraws_neither_the_map_nor_the_outline() {
    let mut tab = World::new().tab();
    tab.paste("- one\n- two");
    tab.act(NavigationIntent::Select(Vec::new()));
    let watched = [tab.view(App::watch_map).1, tab.view(App::outline_rows).1].concat();
    let mut changed = tab.act(ComposerIntent::Type("The fee is too high.".into()));
    changed.extend(tab.act(ComposerIntent::Send));
    assert!(changed.contains(&Topic::Turns));
    assert!(!changed.iter().any(|topic| watched.contains(topic)), "{changed:?}");
}

#[test]
fn a_tall_tree_that_the_coach_arranges_takes_branches_in_the_same_step() {
    let mut tab = World::with_model().tab();
    tab.paste(&(1..=12).map(|number| format!("- point {number}\n")).collect::<String>());
    let (before, root) = (tab.rows(), tab.card_saying("point 1"));
    let inside = |number| json!({ "card": format!("c{number}"), "inside": "c1", "after": null });
    let (request, moves) = ("put them all under the first", Vec::from_iter((2..=12).map(inside)));
    let arrangement = json!({ "request": request, "moves": moves, "remove": [] });
    let turn = tab.converse(request, &[call("propose_arrangement", arrangement)]);
    tab.act(ProposalIntent::Accept(tab.proposals(turn)[0]));
    assert!(tab.board().scene().has_branches(root));
    tab.act(PageIntent::Undo);
    assert_eq!(tab.rows(), before);
}
