//! Other authors' texts: adding them, reading them and making cards of their words.

mod reader;
mod search;

pub use reader::{Reader, SourceRow};
pub use search::{Hit, Hits};

use crate::layout::{Pane, SideTab, View};
use crate::marks::after_units;
use crate::{App, Intent, Topic, wording};
use mindmap_core::{Quote, SourceId, SourceText, Span, Text, limits};
use std::ops::Range;

const TOPIC: Topic = Topic::Area("sources");
const PASTED_NAME: &str = "source-name";
const PASTED_TEXT: &str = "source-text";

#[derive(Default)]
pub(crate) struct State {
    place: Option<Place>,
    query: String,
    is_pasting: bool,
    /// What to say about the PDF that is being read.
    progress: Option<String>,
}

/// A page that is open, with the words that were asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub source: SourceId,
    pub page: usize,
    pub mark: Option<Span>,
}

pub enum SourcesIntent {
    Open(Place),
    /// Back to the list.
    Close,
    Search(String),
    /// With the selection on the open page, in UTF-16 units.
    AddCard(Range<u32>),
    /// Sends the same with the next message.
    AskAbout(Range<u32>),
    Rename(SourceId, String),
    Remove(SourceId),
    PutBack(SourceText),
    ShowPasteForm(bool),
    TypeName(String),
    TypeText(String),
    AddPasted,
}

impl Intent for SourcesIntent {
    fn apply(self, app: &mut App) {
        app.touch(TOPIC);
        match self {
            Self::Open(place) => app.sources.place = Some(place),
            Self::Close => app.sources.place = None,
            Self::Search(query) => (app.sources.query, app.sources.place) = (query, None),
            Self::AddCard(selection) => app.add_selected_words(selection),
            Self::AskAbout(selection) => app.ask_about_selected_words(selection),
            Self::Rename(id, name) => _ = app.edit(|project| project.rename_source(id, &name)),
            Self::Remove(id) => app.remove_source(id),
            Self::PutBack(source) => {
                app.add_source(source).map_or_else(|cause| app.notify(cause), drop)
            }
            Self::ShowPasteForm(is_shown) => app.sources.is_pasting = is_shown,
            Self::TypeName(name) => app.keep_unsent(PASTED_NAME, &name),
            Self::TypeText(text) => app.keep_unsent(PASTED_TEXT, &text),
            Self::AddPasted => app.add_pasted_source(),
        }
    }
}

impl App {
    /// The name and the text in the form for a pasted source, while that is open.
    pub fn pasted_source(&self) -> Option<(String, String)> {
        self.watch(TOPIC);
        let field = |name| self.unsent(name).unwrap_or_default();
        self.sources.is_pasting.then(|| (field(PASTED_NAME), field(PASTED_TEXT)))
    }

    pub fn source_progress(&self) -> Option<String> {
        self.watch(TOPIC);
        self.sources.progress.clone()
    }

    pub(crate) fn set_source_progress(&mut self, progress: Option<String>) {
        self.sources.progress = progress;
        self.touch(TOPIC);
    }

    /// Adds a source and opens it. Returns what to tell the writer, or else the cause.
    pub(crate) fn add_source(&mut self, source: SourceText) -> Result<String, String> {
        let id =
            self.try_edit(|project| project.add_source(source)).map_err(wording::edit_error)?;
        self.open_source(Place { source: id, page: 0, mark: None });
        Ok(t!("source-added"))
    }

    /// Leads back to where a card's words stand in their source.
    pub(crate) fn show_in_source(&mut self, quote: &Quote) {
        match (self.project().find_in_sources(quote), quote.citation()) {
            (Some((source, page, span)), _) => {
                self.open_source(Place { source, page, mark: Some(span) })
            }
            (None, Some(citation)) => {
                self.notify(t!(
                    "source-absent",
                    source = wording::citation(citation),
                    sentence = &*citation.sentence
                ));
            }
            (None, None) => {}
        }
    }

    pub(crate) fn show_sources(&mut self) {
        if self.ui.view == View::Write {
            self.ui.are_sources_beside_page = true;
            self.reveal(Pane::Map);
        } else {
            self.ui.side_tab = SideTab::Sources;
            self.reveal(Pane::SidePanel);
        }
    }

    fn open_source(&mut self, place: Place) {
        self.sources.place = Some(place);
        self.sources.is_pasting = false;
        self.show_sources();
        self.touch(TOPIC);
    }

    fn add_selected_words(&mut self, selection: Range<u32>) {
        let Some((Place { source, page, .. }, _, shown)) = self.open_page() else { return };
        let span = span_of(selection, &shown.text);
        if self.edit(|project| project.add_card_from_source(source, page, span)).is_some() {
            self.notify(t!("cards-added", count = 1_usize));
        }
    }

    /// Fewer words could not be told from the writer's own afterwards.
    fn ask_about_selected_words(&mut self, selection: Range<u32>) {
        let Some((.., shown)) = self.open_page() else { return };
        let selected = span_of(selection, &shown.text);
        let mut span = selected;
        // A selection may begin or end inside a word.
        for word in shown.text.words().iter().filter(|word| word.span.overlaps(selected)) {
            span =
                Span { start: span.start.min(word.span.start), end: span.end.max(word.span.end) };
        }
        let words = Text::from(span.of(&shown.text));
        match self.project().source_of(&words) {
            Some(_) => self.ask_about_passage(&words),
            None => self.notify(t!("source-select-more", count = limits::SOURCE_RUN)),
        }
    }

    fn add_pasted_source(&mut self) {
        let Some((name, text)) = self.pasted_source() else { return };
        let name = if name.trim().is_empty() { t!("source-unnamed") } else { name };
        match self.add_source(SourceText::unpaged(&name, &text)) {
            Ok(_) => {
                [PASTED_NAME, PASTED_TEXT].into_iter().for_each(|field| self.keep_unsent(field, ""))
            }
            Err(cause) => self.notify(cause),
        }
    }

    fn remove_source(&mut self, id: SourceId) {
        let Some(whole) = self.project().source(id).cloned() else { return };
        if self.edit(|project| project.remove_source(id)).is_some() {
            self.sources.place = None;
            let key = if self.project().source(id).is_some() {
                "source-cut-down"
            } else {
                "source-removed"
            };
            self.offer(t!(key, name = &*whole.name), t!("undo"), SourcesIntent::PutBack(whole));
        }
    }
}

/// A selection in UTF-16 units, in bytes.
fn span_of(selection: Range<u32>, text: &str) -> Span {
    Span { start: after_units(text, selection.start), end: after_units(text, selection.end) }
}
