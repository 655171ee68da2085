//! The draft. Typing is gathered for a moment, and then becomes one fact.

pub(crate) mod passages;

use crate::navigation::Target;
use crate::{App, Intent, Topic, locale};
use mindmap_core::text::count_words;
use mindmap_core::{CardId, Quote, Source, Span, Text, limits, merge};
use std::time::Duration;

/// Typing is recorded at most this long after it starts.
const RECORD_AFTER: Duration = Duration::from_millis(700);
const TYPED: Topic = Topic::Area("draft-typed");

#[derive(Default)]
pub(crate) struct State {
    typing: Option<Typing>,
    /// The passages that another pane asked to see.
    marked: Vec<Span>,
}

struct Typing {
    /// The recorded draft that the typing started from.
    base: Text,
    text: Text,
}

pub enum DraftIntent {
    /// The whole text of the field.
    Type(String),
    FinishTyping,
    AddCard(Span),
    AskAbout(Span),
    /// Finds the words that a reply quotes.
    ShowPassage(String),
    Copy,
}

impl Intent for DraftIntent {
    fn apply(self, app: &mut App) {
        if let Self::Type(text) = self {
            return app.type_in_draft(text);
        }
        app.record_draft_typing();
        let draft = app.project().draft().clone();
        match self {
            Self::Type(_) | Self::FinishTyping => {}
            Self::AddCard(span) => {
                if app.edit(|project| project.add_card_from_draft(span)).is_some() {
                    app.notify(t!("cards-added", count = 1_usize));
                }
            }
            Self::AskAbout(span) => app.ask_about_passage(span.of(&draft)),
            Self::ShowPassage(words) => match passages::locate(&words, &draft) {
                Some(span) => app.show(Target::Passage(span)),
                None => app.notify(t!("passage-gone")),
            },
            Self::Copy => app.copy_draft(),
        }
    }
}

impl App {
    /// As it should read in its field.
    pub fn draft_text(&self) -> Text {
        self.watch(TYPED);
        let recorded = self.watch_project(Topic::Draft).draft();
        self.draft.typing.as_ref().map_or(recorded, |typing| &typing.text).clone()
    }

    pub fn draft_word_count(&self) -> String {
        let count = count_words(&self.draft_text());
        t!("word-count", count = count, shown = locale::number(count))
    }

    /// Where each card's words stand in the draft.
    pub fn draft_passages(&self) -> Vec<(Span, CardId)> {
        passages::on_map(self.watch_project(Topic::Map).map(), &self.draft_text())
    }

    pub fn draft_marks(&self) -> Vec<Span> {
        self.watch(TYPED);
        self.draft.marked.clone()
    }

    pub(crate) fn is_typing_in_draft(&self) -> bool {
        self.draft.typing.is_some()
    }

    pub(crate) fn record_draft_typing(&mut self) {
        let Some(Typing { base, text }) = self.draft.typing.take() else { return };
        // Another tab may have changed the draft meanwhile.
        self.edit(|project| project.set_draft(&merge(&base, &text, project.draft())));
        self.touch(TYPED);
    }

    /// Marks the passages that `target` names, and says which of them are gone.
    pub(crate) fn mark_in_draft(&mut self, target: &Target) {
        self.draft.marked = match target {
            Target::Passage(span) => vec![*span],
            Target::Quotes(quotes) => {
                quotes.iter().filter_map(|quote| self.find_quote(quote)).collect()
            }
            _ => Vec::new(),
        };
        self.touch(TYPED);
    }

    fn find_quote(&mut self, quote: &Quote) -> Option<Span> {
        let span = quote.find_in_draft(&self.draft_text());
        match quote.source() {
            _ if span.is_some() => {}
            Source::Draft(sentence) => self.notify(t!("source-gone", sentence = &**sentence)),
            Source::Elsewhere { sentence, .. } => {
                self.notify(t!("source-elsewhere", sentence = &**sentence))
            }
            Source::Message(_) | Source::Cited(_) => {}
        }
        span
    }

    fn type_in_draft(&mut self, text: String) {
        self.touch(TYPED);
        if !self.check_length(&text, limits::DRAFT_LENGTH) {
            return;
        }
        let base = match self.draft.typing.take() {
            Some(typing) => typing.base,
            None => {
                self.after(RECORD_AFTER, DraftIntent::FinishTyping);
                self.project().draft().clone()
            }
        };
        self.draft = State { typing: Some(Typing { base, text: text.into() }), marked: Vec::new() };
    }
}
