//! The draft: its editor, the marks on it, and the outline that it is written from.

mod blocks;
mod editor;
pub mod markdown;
mod marks;
mod matching;
mod moving;
mod offsets;
mod origins;
mod plan;
mod reading;

pub use editor::{Caret, EditorEvent, EditorModel, FinishTyping, Input, Replacement};
pub use marks::{DraftMarks, DraftStatus, MarginNote, Mark};
pub use moving::MoveText;
pub use plan::{PlanIntent, PlanRow, PlanSummary};

use crate::chat::ComposerIntent;
use crate::layout::Pane;
use crate::ports::write_json;
use crate::target::Target;
use crate::{App, Intent, Topic, passages};
use editor::Editor;
use mindmap_core::text::has_words;
use mindmap_core::{Anchor, CardId, Changes, Label, NoteId, Nudge, Quote, QuoteSource, Span};
use reading::Reader;
use std::cell::RefCell;

const EDITOR: Topic = Topic::Area("draft-editor");
const MARKS: Topic = Topic::Area("draft-marks");
const SELECTION: Topic = Topic::Area("draft-selection");
const SHOWS_ORIGINS: &str = "mindmap.draft.origins";

#[derive(Default)]
pub(crate) struct State {
    editor: Editor,
    reader: RefCell<Reader>,
    /// The passages that another pane asked to see.
    found: Vec<Span>,
    selection: DraftSelection,
}

/// What can be done where the caret is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DraftSelection {
    pub has_words: bool,
    /// The card whose passage holds the caret.
    pub card: Option<CardId>,
    /// The one card that quotes this paragraph, and could quote the selection instead.
    pub paragraph_card: Option<CardId>,
}

#[derive(Clone)]
pub enum DraftIntent {
    /// Each of these three acts on the selection.
    AddCard,
    AskAbout,
    Requote(CardId),
    ShowOrigins(bool),
    AskForNotes,
    DiscussNote(NoteId),
    ResolveNote(NoteId),
    Copy,
}

impl Intent for DraftIntent {
    fn apply(self, app: &mut App) {
        app.record_draft_typing();
        let draft = app.project().draft().clone();
        let words = app.selected_in_draft().unwrap_or_default();
        match self {
            Self::AddCard => {
                if app.edit(|project| project.add_card_from_draft(words)).is_some() {
                    app.notify(t!("cards-added", count = 1_usize));
                    // The writer stays in the draft, and can go on to the next words.
                    app.move_caret(words.end, true);
                }
            }
            Self::AskAbout => app.ask_about_passage(words.of(&draft)),
            Self::Requote(card) => {
                app.edit(|project| project.requote_card(card, words));
                app.move_caret(words.end, true);
            }
            Self::ShowOrigins(shows) => {
                write_json(&mut *app.ports.local, SHOWS_ORIGINS, &shows);
                app.touch(MARKS);
            }
            Self::AskForNotes => {
                app.reveal(Pane::Chat);
                ComposerIntent::Nudge(Nudge::ReadDraft).apply(app);
            }
            Self::DiscussNote(id) => {
                let passage = app.project().anchor(Anchor::Note(id)).unwrap_or_default();
                app.ask_about_passage(passage.of(&draft));
            }
            Self::ResolveNote(id) => {
                if app.edit(|project| project.resolve_note(id)).is_some() {
                    app.offer_undo(t!("note-resolved"), t!("undo"));
                }
            }
            Self::Copy => app.copy_draft(),
        }
    }
}

/// Finds the words that a reply quotes.
pub struct ShowPassage(pub String);

impl Intent for ShowPassage {
    fn apply(self, app: &mut App) {
        app.finish_typing();
        match passages::locate(&self.0, app.project().draft()) {
            Some(span) => app.show(Target::Passage(span)),
            None => app.notify(t!("passage-gone")),
        }
    }
}

pub(crate) fn after_project_shown(app: &mut App) {
    let editor = app.draft.editor.successor(app.project().recorded_draft());
    app.draft = State { editor, ..State::default() };
}

/// Called after each of this tab's edits, so that the editor's undo covers what they did to the draft.
pub(crate) fn after_own_edit(app: &mut App) {
    app.show_draft_in_editor(true);
}

pub(crate) fn on_changes(app: &mut App, changes: &Changes) {
    app.draft.reader.get_mut().forget(changes);
    if changes.draft {
        app.show_draft_in_editor(false);
        app.mark_passages(Vec::new());
    }
    if changes.stepped && changes.outline {
        app.offer_to_move_text();
    }
    app.follow_selection();
}

impl App {
    pub fn draft_selection(&self) -> DraftSelection {
        self.watch(SELECTION);
        self.draft.selection
    }

    fn selected_in_draft(&self) -> Option<Span> {
        let span = self.draft.editor.selection?.trimmed(self.draft_text());
        has_words(span.of(self.draft_text())).then_some(span)
    }

    /// While typing is unrecorded the passages are not known, and the card stays what it was.
    fn follow_selection(&mut self) {
        let words = self.selected_in_draft();
        let mut selection = DraftSelection {
            has_words: words.is_some(),
            paragraph_card: None,
            ..self.draft.selection
        };
        if let Some(caret) = self.draft.editor.selection.filter(|_| !self.is_typing_in_draft()) {
            let reading = self.reading();
            let holding = reading.passages.iter().rfind(|(passage, _)| passage.contains(caret));
            selection.card = holding.map(|&(_, card)| card);
            let block = reading.blocks.get(reading.block_at(caret.start));
            let block = block.filter(|block| words.is_some_and(|words| block.span.contains(words)));
            if let Some(&[(passage, id)]) = block.map(|block| reading.passages_in(block.span)) {
                let label = self.project().map().card(id).and_then(|card| card.origin.label);
                selection.paragraph_card =
                    (label == Some(Label::FromDraft) && Some(passage) != words).then_some(id);
            }
        }
        if selection != std::mem::replace(&mut self.draft.selection, selection) {
            self.touch(SELECTION);
        }
    }

    /// Marks the passages that `target` names, and says which of them are gone.
    pub(crate) fn mark_in_draft(&mut self, target: &Target) {
        self.record_draft_typing();
        let passages = match target {
            Target::Passage(span) => vec![*span],
            Target::Quotes(quotes) => {
                quotes.iter().filter_map(|quote| self.find_quote(quote)).collect()
            }
            _ => Vec::new(),
        };
        self.reveal_passages(passages);
    }

    /// Marks the passages and scrolls to the first.
    fn reveal_passages(&mut self, passages: Vec<Span>) {
        if let Some(first) = passages.first() {
            self.move_caret(first.end, false);
        }
        self.mark_passages(passages);
    }

    fn mark_passages(&mut self, mut passages: Vec<Span>) {
        passages.retain(|span| span.start < span.end);
        if passages != self.draft.found {
            self.draft.found = passages;
            self.touch(MARKS);
        }
    }

    fn find_quote(&mut self, quote: &Quote) -> Option<Span> {
        let span = quote.find_in_draft(self.project().draft());
        match quote.source() {
            _ if span.is_some() => {}
            QuoteSource::Draft(sentence) => self.notify(t!("source-gone", sentence = &**sentence)),
            QuoteSource::Elsewhere { sentence, .. } => {
                self.notify(t!("source-elsewhere", sentence = &**sentence))
            }
            QuoteSource::Message(_) | QuoteSource::Cited(_) => {}
        }
        span
    }
}
