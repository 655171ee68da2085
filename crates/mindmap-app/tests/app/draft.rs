//! The editor is played by hand: its events go in, and its text is `draft_text`.

use crate::world::{Tab, World};
use mindmap_app::PageIntent;
use mindmap_app::draft::{DraftIntent, EditorEvent, Input, Mark, PlanIntent, Replacement};
use mindmap_app::layout::{LayoutIntent, Side, View};
use mindmap_app::notice::NoticeIntent;
use mindmap_core::{CardId, ChangeSet};
use std::time::Duration;

fn units(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

impl Tab {
    /// Makes the editor read `text`, by one change.
    fn input(&mut self, input: Input, text: &str) {
        let old = self.draft_text();
        let changes = ChangeSet::spanning(old, text);
        let Some(change) = changes.changes().first() else { return };
        let [from, to] =
            [change.span.start, change.span.end].map(|end| units(&old[..end as usize]));
        let caret = from + units(&change.inserted);
        let changes = vec![Replacement { from, to, insert: change.inserted.clone() }];
        self.act(EditorEvent { changes, input, selection: [caret; 2] });
    }

    pub fn type_draft(&mut self, text: &str) {
        self.input(Input::Typed, text);
    }

    pub fn select_in_draft(&mut self, words: &str) {
        let start = units(self.draft_text().split(words).next().unwrap());
        self.act(EditorEvent {
            selection: [start, start + units(words)],
            ..EditorEvent::default()
        });
    }

    fn pause(&mut self) {
        self.wait(Duration::from_secs(1));
    }

    fn card(&self, text: &str) -> CardId {
        self.plan_rows().iter().find(|row| *row.text == *text).unwrap().id
    }

    /// Each row with its depth, `+` if it is written, and the words of its section.
    fn plan(&self) -> String {
        let rows = self.plan_rows().into_iter().map(|row| {
            let words = row.words.map(|count| format!(" {count}")).unwrap_or_default();
            format!(
                "{}{}{}{words}",
                " ".repeat(row.depth),
                if row.is_written { "+" } else { "-" },
                row.text
            )
        });
        rows.collect::<Vec<_>>().join("\n")
    }

    fn marked(&self, kind: Mark) -> Vec<String> {
        let text: Vec<u16> = self.draft_text().encode_utf16().collect();
        let marks = self.draft_marks().unwrap().marks.into_iter().filter(|&(_, mark)| mark == kind);
        marks
            .map(|([from, to], _)| String::from_utf16(&text[from as usize..to as usize]).unwrap())
            .collect()
    }
}

#[test]
fn pasted_words_keep_their_origin_through_moving_deleting_undo_and_a_reload() {
    let mut tab = World::new().tab();
    tab.type_draft("😀 Mine, ");
    tab.input(Input::Pasted, "😀 Mine, not by me;");
    tab.type_draft("😀 Mine, not by me; then");
    tab.pause();
    assert_eq!(tab.marked(Mark::Outside), ["not by me;"]);

    tab.type_draft("not by me; then");
    tab.input(Input::Pasted, "not by me; then😀 Mine, ");
    for typed in ["not by then😀 Mine, ", "then😀 Mine, "] {
        tab.type_draft(typed);
        tab.pause();
    }
    assert!(tab.marked(Mark::Outside).is_empty());
    tab.input(Input::Undo, "not by then😀 Mine, ");
    tab.input(Input::Undo, "not by me; then😀 Mine, ");
    let mut tab = tab.reload();
    assert_eq!(tab.marked(Mark::Outside), ["not by me;"]);
    let shares: Vec<_> = tab.draft_status().shares.into_iter().map(|(.., text)| text).collect();
    assert_eq!(shares, ["40% typed here", "60% pasted or opened"]);

    tab.act(DraftIntent::ShowOrigins(false));
    assert!(tab.draft_marks().unwrap().marks.is_empty());
}

#[test]
fn a_key_redraws_nothing_until_the_typing_is_recorded() {
    let mut tab = World::new().tab();
    tab.type_draft("a");
    let changes = vec![Replacement { from: 1, to: 1, insert: "b".into() }];
    assert_eq!(tab.act(EditorEvent { changes, input: Input::Typed, selection: [2, 2] }), []);
    tab.pause();
    assert_eq!((tab.draft_text(), &*tab.draft_status().words), ("ab", "1 word"));
}

#[test]
fn typing_past_the_limit_is_taken_back_with_the_reason() {
    let mut tab = World::new().tab();
    tab.type_draft("Short");
    tab.input(
        Input::Pasted,
        &("Short".to_owned() + &"x".repeat(mindmap_core::limits::DRAFT_LENGTH)),
    );
    assert_eq!(tab.draft_text(), "Short");
    assert!(tab.notice_text().contains("1,500,000") || tab.notice_text().contains("1500000"));
}

#[test]
fn a_card_is_written_by_shared_words_in_any_script_or_by_a_tie() {
    let mut tab = World::new().tab();
    tab.paste("cost\n\tthe fee is far too high\n\t夜の図書館は混んでいる\n\tkids stay late");
    tab.type_draft("# Cost\n\nIt has a cost: I say The fee is FAR too steep.\n\n実は夜の図書館は混んでいた。\n\nChildren linger.");
    tab.pause();
    assert_eq!(
        tab.plan(),
        "+cost 28\n +the fee is far too high\n +夜の図書館は混んでいる\n -kids stay late"
    );
    let summary = tab.plan_summary();
    assert_eq!(summary.progress.unwrap(), "3 of 4 written");
    assert_eq!(summary.unplanned.unwrap(), "1 paragraph is not in your plan.");

    let kids = tab.card("kids stay late");
    tab.select_in_draft("Children linger");
    tab.act(PlanIntent::Tie(kids));
    tab.type_draft(&tab.draft_text().replace("Children linger", "Children often linger"));
    tab.act(PlanIntent::Choose(kids));
    assert_eq!(tab.marked(Mark::Found), ["Children often linger"]);
    assert_eq!((tab.draft_selection().card, tab.plan_summary().unplanned), (Some(kids), None));
}

#[test]
fn the_outline_starts_a_draft_and_a_card_goes_in_at_the_caret() {
    let mut tab = World::new().tab();
    tab.paste("causes\n\tfuel costs\ncures");
    tab.act(PlanIntent::StartDraft);
    tab.act(PlanIntent::StartDraft);
    assert_eq!(tab.draft_text(), "## causes\n\nfuel costs\n\ncures");
    assert!(tab.editor_model().is_undoable);

    tab.type_draft("Café:then");
    tab.select_in_draft("Café:");
    tab.act(PlanIntent::Insert(tab.card("fuel costs")));
    assert_eq!(tab.draft_text(), "Café: fuel costs then");
    assert_eq!(
        (tab.editor_model().caret.offset, tab.marked(Mark::Card)),
        (17, vec!["fuel costs".into()])
    );
}

const ESSAY: &str =
    "# Fares\n\nThey rose twice. Nobody asked.\n\nFuel is dear.\n\n# Cures\n\nSubsidy works.";

#[test]
fn outlining_a_draft_is_one_step_and_adds_only_what_is_new() {
    let mut tab = World::new().tab();
    tab.type_draft(ESSAY);
    tab.pause();
    assert!(tab.offers_to_outline_draft());
    tab.act(PlanIntent::OutlineDraft);
    let outlined = "+Fares 9\n +They rose twice\n +Fuel is dear\n+Cures 3\n +Subsidy works";
    assert_eq!(tab.plan(), outlined);

    tab.select_in_draft("Nobody asked");
    tab.act(DraftIntent::Requote(tab.draft_selection().paragraph_card.unwrap()));
    tab.type_draft(&ESSAY.replace("Fuel", "Crews left.\n\nFuel"));
    tab.act(PlanIntent::OutlineDraft);
    tab.act(PlanIntent::OutlineDraft);
    assert_eq!(
        tab.plan(),
        "+Fares 11\n +Nobody asked\n +Crews left\n +Fuel is dear\n+Cures 3\n +Subsidy works"
    );
    (0..3).for_each(|_| _ = tab.act(PageIntent::Undo));
    assert_eq!(tab.plan(), "");
}

#[test]
fn text_moves_with_its_card_and_either_undo_takes_back_both() {
    let mut tab = World::new().tab();
    tab.type_draft(ESSAY);
    tab.act(PlanIntent::OutlineDraft);
    let plan = tab.plan();
    tab.act(PlanIntent::Reorder(tab.card("Cures"), -1));
    tab.act(NoticeIntent::PressButton);
    let moved =
        "# Cures\n\nSubsidy works.\n\n# Fares\n\nThey rose twice. Nobody asked.\n\nFuel is dear.";
    assert_eq!(tab.draft_text(), moved);
    tab.act(PageIntent::Undo);
    assert_eq!((tab.draft_text(), &tab.plan()), (ESSAY, &plan));
    tab.act(PageIntent::Redo);
    tab.input(Input::Undo, ESSAY);
    assert_eq!((tab.draft_text(), &tab.plan()), (ESSAY, &plan));
}

#[test]
fn after_any_moves_the_text_is_in_the_order_of_the_outline() {
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut tab = World::new().tab();
        let block = |number: usize| {
            let is_heading = number == 0 || random.u8(..3) == 0;
            format!("{}Block {number} é", if is_heading { "# " } else { "" })
        };
        let essay = (0..12).map(block).collect::<Vec<_>>().join("\n\n");
        tab.type_draft(&essay);
        tab.act(PlanIntent::OutlineDraft);
        for _ in 0..10 {
            let card = random.choice(tab.plan_rows()).unwrap().id;
            tab.act(PlanIntent::Reorder(card, if random.bool() { 1 } else { -1 }));
            tab.act(mindmap_app::draft::MoveText);
            let cards: Vec<_> = tab.plan_rows().iter().map(|row| row.text.to_string()).collect();
            assert_eq!(tab.draft_text().replace("# ", ""), cards.join("\n\n"), "seed {seed}");
        }
    }
}

#[test]
fn write_opens_the_chat_when_it_is_needed_and_outlasts_a_reload() {
    let mut tab = World::new().tab();
    tab.act(LayoutIntent::ChooseView(View::Write));
    assert!(tab.pane_size(Side::Chat).is_collapsed);
    tab.type_draft("The fee is too high.");
    tab.select_in_draft("The fee");
    tab.act(DraftIntent::AskAbout);
    assert!(!tab.pane_size(Side::Chat).is_collapsed);
    assert_eq!(tab.reload().shown_view(), View::Write);
}

#[test]
fn typing_in_two_tabs_at_once_keeps_both_and_undo_covers_neither_in_the_other() {
    let world = World::new();
    let mut first = world.tab();
    first.type_draft("Start. Middle. End.");
    first.pause();
    let mut second = world.tab();
    second.pause();
    second.type_draft("Beginning. Middle. End. Fin.");
    first.input(Input::Pasted, "Start. Middle, as they say. End.");
    for _ in 0..3 {
        for tab in [&mut second, &mut first] {
            tab.sync();
            tab.pause();
        }
    }
    for tab in [first, second] {
        assert_eq!(tab.draft_text(), "Beginning. Middle, as they say. End. Fin.");
        assert_eq!(tab.marked(Mark::Outside), [", as they say"]);
        assert!(!tab.editor_model().is_undoable);
    }
}

#[test]
fn a_tie_goes_with_text_that_is_cut_and_pasted_or_brought_back() {
    let mut tab = World::new().tab();
    tab.paste("the plan\n\tkids stay late");
    tab.type_draft("Children linger. It is dark. ");
    tab.select_in_draft("linger");
    tab.act(PlanIntent::Tie(tab.card("kids stay late")));

    tab.type_draft("It is dark. ");
    tab.pause();
    assert!(tab.marked(Mark::Card).is_empty());
    tab.input(Input::Pasted, "It is dark. Children linger. ");
    assert_eq!(tab.marked(Mark::Card), ["linger"]);

    tab.type_draft("");
    tab.input(Input::Undo, "It is dark. Children linger. ");
    let mut tab = tab.reload();
    assert_eq!(tab.marked(Mark::Card), ["linger"]);

    // What was deleted letter by letter does not come back on other words.
    for typed in ["It is dark. Children l", "It is dark. "] {
        tab.type_draft(typed);
        tab.pause();
    }
    tab.input(Input::Pasted, "It is dark. Children laugh.");
    assert!(tab.marked(Mark::Card).is_empty());
}
