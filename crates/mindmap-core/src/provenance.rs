//! Where a card, link or nesting came from. Code sets it from what a check found; the model
//! never supplies it.

use crate::coach_text::{is_echo, overlap_percent};
use crate::index::sorted;
use crate::{Project, Quote, Source, Text, is_default, limits};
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
    Imported,
    /// A file gave it a source that does not hold its words.
    Unmatched,
}

impl Label {
    /// Whether the words or the structure are the coach's own.
    pub fn is_ai(self) -> bool {
        matches!(self, Self::AiSuggested | Self::AiSuggestion)
    }

    /// Whether the words cannot be credited to the writer, which no edit can change.
    pub fn is_borrowed(self) -> bool {
        self.is_ai() || matches!(self, Self::EchoesCoach | Self::Imported | Self::Unmatched)
    }

    /// The label that quotes earn by where they were found.
    pub(crate) fn of_sources(quotes: &[Quote]) -> Option<Self> {
        if quotes.iter().any(|quote| matches!(quote.source(), Source::Draft(_))) {
            return Some(Self::FromDraft);
        }
        match (sorted(quotes, |quote| quote.message()).len(), quotes.len()) {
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
            Self::Imported => "Imported",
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

    /// The origin of a card that reads `text` and is made of `quotes`.
    pub(crate) fn of_quotes(quotes: Vec<Quote>, text: &Text, project: &Project) -> Self {
        let pieces: Vec<String> = quotes.iter().map(|quote| quote.words(project)).collect();
        let echoes = is_echo(text, &pieces, project.coach_texts());
        let label = if echoes { Some(Label::EchoesCoach) } else { Label::of_sources(&quotes) };
        Self { label, quotes, ..Self::default() }.adopting(text, project)
    }

    /// The origin of a card after the writer changed its text.
    pub(crate) fn reworded(&self, before: &Text, after: &Text, project: &Project) -> Self {
        if before.has_same_words(after) {
            return self.clone();
        }
        let adoption = self.adoption.as_deref().map(|Adoption { suggestion, overlap }| {
            let current = overlap_percent(after, suggestion);
            let peak = overlap.map_or(100, |overlap| overlap.peak).max(current);
            let overlap = Some(Overlap { current, peak });
            Box::new(Adoption { suggestion: suggestion.clone(), overlap })
        });
        Self { first_pieces: self.pieces(project), adoption, ..self.without_sources() }
            .adopting(after, project)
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
        if self.is_ai() || !project.adopts_suggestions() {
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
