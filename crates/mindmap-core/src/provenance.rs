//! Where a card, link or nesting came from. Code sets it from what a check found; the model
//! never supplies it.
//!
//! Words reach a card or a link's label by being quoted, typed, edited, pasted or imported. Each
//! way asks the [`Attributor`] whether the coach said them first. Whether they are a source's is asked
//! last of all, as the card is set.

use crate::coach_text::{Echoes, overlap_percent};
use crate::index::sorted_unique;
use crate::{Citation, Project, Quote, QuoteSource, Text, is_default, limits};
use serde::{Deserialize, Serialize};
use std::fmt;

/// One set of labels serves the chat, the map, the model and exports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Label {
    FromDraft,
    FromMessages(u8),
    Stitched,
    Condensed,
    EchoesCoach,
    GroupedByCoach,
    AiSuggested,
    AiSuggestion,
    /// A machine's translation of words that were the writer's.
    Translated,
    Imported,
    /// Another author's words, exactly.
    FromSource,
    /// The same, reworded or mixed with other words.
    AfterSource,
    /// A file gave it a source that does not hold its words.
    Unmatched,
}

impl Label {
    /// Whether the words or the structure are the coach's own.
    pub fn is_ai(self) -> bool {
        matches!(self, Self::AiSuggested | Self::AiSuggestion | Self::Translated)
    }

    pub fn is_of_source(self) -> bool {
        matches!(self, Self::FromSource | Self::AfterSource)
    }

    /// Whether the words cannot be credited to the writer, which no edit can change.
    pub fn is_borrowed(self) -> bool {
        self.is_ai()
            || self.is_of_source()
            || matches!(self, Self::EchoesCoach | Self::Imported | Self::Unmatched)
    }

    /// The label that quotes earn by where they were found.
    pub(crate) fn of_sources(quotes: &[Quote]) -> Option<Self> {
        if quotes.iter().any(|quote| matches!(quote.source(), QuoteSource::Draft(_))) {
            return Some(Self::FromDraft);
        }
        match (sorted_unique(quotes, |quote| quote.message()).len(), quotes.len()) {
            (_, 0 | 1) => None,
            (1, _) => Some(Self::Stitched),
            (count, _) => Some(Self::FromMessages(count as u8)),
        }
    }
}

/// The English wording, for the model and for files. The interface has its own catalogue.
impl fmt::Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::FromDraft => "From your draft",
            Self::FromMessages(count) => return write!(formatter, "From {count} messages"),
            Self::Stitched => "Stitched",
            Self::Condensed => "Condensed",
            Self::EchoesCoach => "Echoes the coach",
            Self::GroupedByCoach => "Grouped by the coach",
            Self::AiSuggested => "AI suggested",
            Self::AiSuggestion => "AI suggestion",
            Self::Translated => "Your idea, translated by AI",
            Self::Imported => "Imported",
            Self::FromSource => "Quoted from a source",
            Self::AfterSource => "After a source",
            Self::Unmatched => "Source does not match",
        })
    }
}

/// The default is the writer's own work.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Origin {
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Label>,
    /// A card's pieces, or the evidence for a link or nesting.
    #[serde(skip_serializing_if = "is_default")]
    pub quotes: Vec<Quote>,
    /// The pieces that an edited card was first quoted from, through which it can still be linked.
    #[serde(skip_serializing_if = "is_default")]
    pub first_pieces: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub adoption: Option<Box<Adoption>>,
    /// What a reworded card said before, oldest first: its first wording and its latest few.
    #[serde(skip_serializing_if = "is_default")]
    pub earlier: Vec<Wording>,
}

/// A text that a card once had.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wording {
    pub text: Text,
    pub origin: Origin,
}

/// The suggestion behind an "AI suggestion" card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Adoption {
    pub suggestion: Text,
    /// Absent while the card is the suggestion, untouched.
    pub overlap: Option<Overlap>,
}

/// The percentage of a card's words that it shares with its suggestion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overlap {
    pub current: u8,
    pub peak: u8,
}

impl Origin {
    pub fn labelled(label: Label) -> Self {
        Self { label: Some(label), ..Self::default() }
    }

    pub fn is_ai(&self) -> bool {
        self.label.is_some_and(Label::is_ai)
    }

    pub fn is_writers(&self) -> bool {
        !self.label.is_some_and(Label::is_borrowed)
    }

    pub(crate) fn of_suggestion(suggestion: &Text) -> Self {
        let adoption = Adoption { suggestion: suggestion.clone(), overlap: None };
        Self { adoption: Some(Box::new(adoption)), ..Self::labelled(Label::AiSuggestion) }
    }

    /// The source that the card's words are from.
    pub fn citation(&self) -> Option<&Citation> {
        self.quotes.iter().find_map(Quote::citation)
    }

    /// The origin of a card that reads `text` and turns out to rest on a source's words.
    pub(crate) fn citing(self, quote: Quote, text: &Text) -> Self {
        let words = quote.citation().map(|citation| quote.span().of(&citation.sentence));
        let is_exact = words.is_some_and(|words| text.has_same_words(&words.into()));
        let label = if is_exact { Label::FromSource } else { Label::AfterSource };
        Self { quotes: vec![quote], earlier: self.earlier, ..Self::labelled(label) }
    }

    /// The origin of a card that reads `text` and is made of `quotes`.
    pub(crate) fn of_quotes(quotes: Vec<Quote>, text: &Text, project: &Project) -> Self {
        let origin = Self { label: Label::of_sources(&quotes), quotes, ..Self::default() };
        Attributor::new(project, [text]).card(text, origin)
    }

    /// The origin of a card that the writer typed or pasted `text` into.
    pub(crate) fn of_typed(text: &Text, project: &Project) -> Self {
        Attributor::new(project, [text]).card(text, Self::default())
    }

    /// The origin of a card after the writer changed its text.
    pub(crate) fn reworded(&self, before: &Text, after: &Text, project: &Project) -> Self {
        if before.has_same_words(after) {
            return self.clone();
        }
        if let Some(cited) = self.still_cited(before, after, project) {
            return cited;
        }
        let adoption = self.adoption.as_deref().map(|Adoption { suggestion, overlap }| {
            let current = overlap_percent(after, suggestion);
            let peak = overlap.map_or(100, |overlap| overlap.peak).max(current);
            let overlap = Some(Overlap { current, peak });
            Box::new(Adoption { suggestion: suggestion.clone(), overlap })
        });
        let kept = Self { adoption, ..self.after_rewording(before, project) };
        Attributor::new(project, [after]).card(after, kept)
    }

    /// The origin of a card after the writer kept a machine's translation of it. An idea that was
    /// not the writer's does not become theirs.
    pub(crate) fn translated(&self, before: &Text, after: &Text, project: &Project) -> Self {
        if let Some(cited) = self.still_cited(before, after, project) {
            return cited;
        }
        let kept = self.after_rewording(before, project);
        match kept.label {
            None => Self { label: Some(Label::Translated), ..kept },
            Some(Label::AiSuggestion) => {
                Self { adoption: Self::of_suggestion(after).adoption, ..kept }
            }
            Some(_) => kept,
        }
    }

    /// A source's idea stays the source's in any words.
    fn still_cited(&self, before: &Text, after: &Text, project: &Project) -> Option<Self> {
        let quote = self.quotes.iter().find(|quote| quote.citation().is_some())?;
        Some(self.after_rewording(before, project).citing(quote.clone(), after))
    }

    /// What is left of the origin of a card that no longer reads `before`.
    fn after_rewording(&self, before: &Text, project: &Project) -> Self {
        let mut origin = self.clone();
        let mut earlier = std::mem::take(&mut origin.earlier);
        earlier.push(Wording { text: before.clone(), origin });
        if earlier.len() > limits::EARLIER_WORDINGS {
            earlier.remove(1);
        }
        Self { first_pieces: self.pieces(project), earlier, ..self.without_sources() }
    }

    /// The origin of a link after the writer changed its label.
    pub(crate) fn relabelled(&self, before: &Text, after: &Text, project: &Project) -> Self {
        if before.has_same_words(after) {
            return self.clone();
        }
        Attributor::new(project, [after]).link(after, self.without_sources())
    }

    /// The origin of a nesting once the card between it and the `outer` one is deleted. The new
    /// nesting rests on both, so it keeps the mark of whichever owes less to the writer.
    pub(crate) fn joined_to(&self, outer: &Self) -> Self {
        let debt = |origin: &Self| (origin.is_ai(), !origin.is_writers(), origin.label.is_some());
        if debt(outer) > debt(self) { outer.clone() } else { self.clone() }
    }

    /// What an edit leaves of an origin.
    pub(crate) fn without_sources(&self) -> Self {
        Self { label: self.label.filter(|label| label.is_borrowed()), ..Self::default() }
    }

    /// The pieces that the card is, or first was, quoted from.
    pub(crate) fn pieces(&self, project: &Project) -> Vec<String> {
        let quoted = self.quotes.iter().map(|quote| quote.words(project));
        quoted.chain(self.first_pieces.iter().cloned()).collect()
    }

    /// Credits the suggestion, if any, that newly set `text` was mostly taken from.
    pub(crate) fn adopting(self, text: &Text, project: &Project) -> Self {
        if self.is_ai() || self.citation().is_some() || !project.adopts_suggestions() {
            return self;
        }
        match project.suggestions().closest(text) {
            Some((percent, suggestion)) if percent >= limits::BORROWED_PERCENT => {
                let overlap = Some(Overlap { current: percent, peak: percent });
                let adoption = Some(Box::new(Adoption { suggestion: suggestion.clone(), overlap }));
                Self { label: Some(Label::AiSuggestion), adoption, ..self }
            }
            _ => self,
        }
    }
}

/// Decides whether words that are about to be set are the coach's.
pub(crate) struct Attributor<'a> {
    project: &'a Project,
    echoes: Echoes,
}

impl<'a> Attributor<'a> {
    /// It can judge these `texts` alone.
    pub fn new<'t>(project: &'a Project, texts: impl IntoIterator<Item = &'t Text>) -> Self {
        Self { project, echoes: Echoes::among(texts, project.coach_texts()) }
    }

    /// The origin of a card that reads `text`, given the `origin` of the way that it came.
    pub fn card(&self, text: &Text, origin: Origin) -> Origin {
        let pieces: Vec<_> = origin.quotes.iter().map(|quote| quote.words(self.project)).collect();
        self.mark_echo(text, &pieces, origin).adopting(text, self.project)
    }

    /// The same for a link and its `label`.
    pub fn link(&self, label: &Text, origin: Origin) -> Origin {
        self.mark_echo(label, &[], origin)
    }

    fn mark_echo(&self, text: &Text, pieces: &[String], origin: Origin) -> Origin {
        let has_stronger_label = origin.is_ai() || origin.label == Some(Label::Unmatched);
        if !has_stronger_label && self.echoes.is_echo(text, pieces) {
            Origin { label: Some(Label::EchoesCoach), ..origin }
        } else {
            origin
        }
    }
}
