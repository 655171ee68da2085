//! Adding, renaming and removing sources, and making cards of their words.

use super::editing::card_text;
use super::{Project, check_count, check_length};
use crate::journal::{Entry, Fact, MapEdit, Place};
use crate::sources::Sources;
use crate::text::{Phrase, collapse_spaces, has_words};
use crate::{CardId, EditError, Origin, Quote, SourceId, SourceText, Span, Text, limits};
use rustc_hash::FxHashSet;

impl Project {
    pub fn source(&self, id: SourceId) -> Option<&SourceText> {
        self.sources.all().get(id)
    }

    pub fn sources(&self) -> impl Iterator<Item = (SourceId, &SourceText)> {
        self.sources.all().iter()
    }

    /// Cards that already have its words are labelled. It takes the place of an excerpt that has
    /// its name, and any other name that is taken gets a number.
    pub fn add_source(&mut self, mut source: SourceText) -> Result<SourceId, EditError> {
        if !source.pages.iter().any(|page| has_words(&page.text)) {
            return Err(EditError::Empty);
        }
        check_count(self.sources.all().len() + 1, limits::SOURCES)?;
        if source.size() + self.sources().map(|(_, other)| other.size()).sum::<usize>()
            > limits::SOURCES_BYTES
        {
            return Err(EditError::SourcesFull);
        }
        let is_part_of_it = |other: &SourceText| {
            other.is_excerpt
                && other.name == source.name
                && other.excerpt(source.pages.iter().map(|page| &page.text)).is_some()
        };
        let excerpt = self.sources().find(|(_, other)| is_part_of_it(other)).map(|(id, _)| id);
        let id = excerpt.unwrap_or_else(|| self.sources.all().next_id());
        source.name = self.free_name(&source.name, id)?;
        self.record(Fact::Source(id, Some(Box::new(source))))?;
        self.reattribute(|project, text, origin| project.sources.cite(text, origin))?;
        Ok(id)
    }

    /// The cards on the map that name it follow.
    pub fn rename_source(&mut self, id: SourceId, name: &str) -> Result<(), EditError> {
        let old = self.source(id).ok_or(EditError::Missing)?.name.clone();
        let new = self.free_name(name, id)?;
        if new == old {
            return Ok(());
        }
        self.record(Fact::SourceName(id, new.clone()))?;
        self.reattribute(|_, _, mut origin| {
            origin.quotes.iter_mut().for_each(|quote| quote.rename_source(&old, &new));
            origin
        })
    }

    /// Leaves only the passages that the project uses, which go on counting as the source's.
    pub fn remove_source(&mut self, id: SourceId) -> Result<(), EditError> {
        let excerpt = self.source(id).ok_or(EditError::Missing)?.excerpt(self.own_texts());
        self.record(Fact::Source(id, excerpt.map(Box::new)))
    }

    /// Adds a card that quotes the writer's selection on one of a source's pages.
    pub fn add_card_from_source(
        &mut self,
        id: SourceId,
        page: usize,
        selection: Span,
    ) -> Result<CardId, EditError> {
        let source = self.source(id).ok_or(EditError::Missing)?;
        let page = source.pages.get(page).ok_or(EditError::Missing)?;
        let quote = Quote::of_source(&source.name, page, selection.trimmed(&page.text));
        let text = card_text(&quote.words(self))?;
        let origin = Origin::default().citing(quote, &text);
        self.step(|step| step.add(None, text, origin, Place::default()))
    }

    /// The source and the index of the page that a quote is from, and where it stands there.
    pub fn find_in_sources(&self, quote: &Quote) -> Option<(SourceId, usize, Span)> {
        let citation = quote.citation()?;
        let (id, source) = self.sources().find(|(_, source)| source.name == citation.name)?;
        let pages =
            || source.pages.iter().enumerate().filter(|(_, page)| page.number == citation.page);
        let phrase = Phrase::new(&quote.words(self));
        let in_sentence =
            pages().find_map(|(index, page)| Some((index, quote.find_sentence_in(&page.text)?)));
        let anywhere =
            || pages().find_map(|(index, page)| Some((index, page.text.matches(&phrase).last()?)));
        in_sentence.or_else(anywhere).map(|(index, span)| (id, index, span))
    }

    /// The stretches of `text` that are a source's, in order.
    pub fn source_stretches(&self, text: &Text) -> Vec<(Span, SourceId)> {
        self.sources.stretches(text)
    }

    /// The source that has all the words of `passage`, in a row.
    pub fn source_of(&self, passage: &Text) -> Option<&SourceText> {
        let [(span, id)] = self.source_stretches(passage)[..] else { return None };
        self.source(id).filter(|_| passage.words_within(span).len() == passage.words().len())
    }

    /// `text` with a blank line in place of each stretch that is a source's.
    pub fn without_source_words(&self, text: &str) -> String {
        let mut own = text.to_owned();
        for (span, _) in self.source_stretches(&text.into()).into_iter().rev() {
            own.replace_range(span.range(), "\n\n");
        }
        own
    }

    pub(crate) fn source_index(&self) -> &Sources {
        &self.sources
    }

    /// Cuts each source in a compacted journal down to the passages that the project uses.
    pub(super) fn cut_sources(&self, entries: &mut [Entry]) {
        for fact in entries.iter_mut().flat_map(|entry| &mut entry.facts) {
            if let Fact::Source(_, source) = fact {
                *source = source
                    .as_ref()
                    .and_then(|source| source.excerpt(self.own_texts()))
                    .map(Box::new);
            }
        }
    }

    pub(super) fn apply_origins(&mut self, origins: &[(CardId, Origin)]) {
        for (id, origin) in origins {
            if let Some(card) = self.map.card(*id) {
                let edit = MapEdit::Reword(*id, card.text.clone(), origin.clone());
                _ = self.map.apply(edit, &mut self.changes);
            }
        }
    }

    /// The messages with their passages, the cards and the draft.
    fn own_texts(&self) -> impl Iterator<Item = &Text> {
        let messages = self
            .turns()
            .flat_map(|(_, turn)| [&turn.message].into_iter().chain(&turn.attachments.passage));
        messages.chain(self.map.cards().map(|(_, card)| &card.text)).chain([self.draft()])
    }

    fn reattribute(
        &mut self,
        judge: impl Fn(&Self, &Text, Origin) -> Origin,
    ) -> Result<(), EditError> {
        let changed = self.map.cards().filter_map(|(id, card)| {
            Some((id, judge(self, &card.text, card.origin.clone())))
                .filter(|(_, origin)| *origin != card.origin)
        });
        let origins: Vec<_> = changed.collect();
        if origins.is_empty() { Ok(()) } else { self.record(Fact::Reattributed(origins)) }
    }

    fn free_name(&self, wanted: &str, id: SourceId) -> Result<Text, EditError> {
        let wanted = collapse_spaces(wanted);
        check_length(&wanted, limits::SOURCE_NAME_LENGTH)?;
        let is_free = |name: &String| {
            self.sources().all(|(other, source)| other == id || *source.name != **name)
        };
        let numbered = (2..).map(|number| format!("{wanted} ({number})"));
        let name = [wanted.clone()].into_iter().chain(numbered).find(is_free);
        name.filter(|_| !wanted.is_empty()).map(Text::from).ok_or(EditError::Empty)
    }
}

/// Keeps only the last text of each source, so that a removed one takes no room.
pub(super) fn drop_old_sources(entries: &mut [Entry]) {
    let mut replaced: FxHashSet<SourceId> = FxHashSet::default();
    for entry in entries.iter_mut().rev() {
        entry.facts.reverse();
        entry.facts.retain(|fact| match fact {
            Fact::Source(id, _) => replaced.insert(*id),
            Fact::SourceName(id, _) => !replaced.contains(id),
            _ => true,
        });
        entry.facts.reverse();
    }
}
