//! The writer record: the only text that the coach may quote.
//!
//! Coach text never enters it. It is built from the writer's messages and the draft alone. Another
//! conversation's message is in it only as far as an attached clip reaches, and words copied from a
//! source are not in it at all.

mod quote;

pub use quote::{Excerpt, Quote, QuoteSource};

use crate::sources::Sources;
use crate::text::{Phrase, Punctuation, Word, abridge, collapse_spaces, with_attached_marks};
use crate::{ClipSource, Map, Project, Span, Text, TurnId};
use serde::{Deserialize, Serialize};

/// As much of the longer words as a refusal shows.
const STRETCH_LENGTH: usize = 300;

/// Why a piece is not a quote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Miss {
    #[error("has no letter or digit")]
    NoWords,
    #[error("is not word for word in what you may quote. Copy one unbroken stretch, typos too")]
    Absent,
    #[error("occurs only inside longer words: \"{0}\". Quote whole words")]
    InsideWords(String),
    #[error("is only in the draft, which this level does not let you quote")]
    OnlyInDraft,
    #[error("is only on a card. Cards cannot be quoted: ask the writer to say it")]
    OnlyOnCard,
    #[error("is copied from a source, so it is not the writer's. Ask what they make of it")]
    FromSource,
}

/// A message, the clipped part of one, or the draft.
#[derive(Clone, Copy)]
pub(crate) struct Writing<'a> {
    /// Absent for the draft.
    pub turn: Option<TurnId>,
    pub text: &'a Text,
    /// The part that may be quoted. The rest still says where its words and clauses end.
    open: Span,
    /// Their words may not be quoted either.
    sources: Option<&'a Sources>,
}

impl<'a> Writing<'a> {
    pub fn whole(turn: Option<TurnId>, text: &'a Text) -> Self {
        Self { turn, text, open: (0..text.len()).into(), sources: None }
    }

    /// Last match first. Where the punctuation is not the model's to choose, code chooses it.
    pub fn matches(
        self,
        phrase: &'a Phrase,
        punctuation: Punctuation,
    ) -> impl Iterator<Item = Span> {
        let found = self.text.matches_with(phrase, punctuation);
        found.filter(move |&span| self.open.contains(span) && !self.is_sources(span)).map(
            move |span| match punctuation {
                Punctuation::Exact => span,
                Punctuation::Ignored => with_attached_marks(self.text, span),
            },
        )
    }

    fn is_sources(self, span: Span) -> bool {
        self.sources.is_some_and(|sources| sources.overlap(self.text, span))
    }

    pub fn words(self) -> &'a [Word] {
        self.text.words().get(self.text.words_within(self.open)).unwrap_or_default()
    }

    pub fn quote(self, span: Span) -> Quote {
        match self.turn {
            Some(turn) => Quote::of_message(turn, span),
            None => Quote::of_draft(self.text, span),
        }
    }
}

/// What one turn's checks compare against.
pub struct WriterRecord<'a> {
    /// The messages, newest first; the writer's attached clips; and the draft, if the level allows.
    writings: Vec<Writing<'a>>,
    message_count: usize,
    /// The draft if it does not, so that a refusal can say that the words are there.
    closed_draft: Option<&'a Text>,
    /// Never quoted either, and read for the same reason.
    map: &'a Map,
}

impl<'a> WriterRecord<'a> {
    /// The messages up to and including `turn`, at that turn's level.
    pub fn new(project: &'a Project, turn: TurnId) -> Self {
        let messages = project.lineage(Some(turn)).filter(|(_, turn)| turn.nudge.is_none());
        let mut writings: Vec<_> =
            messages.map(|(id, turn)| Writing::whole(Some(id), &turn.message)).collect();
        let message_count = writings.len();
        for clipping in project.lineage(Some(turn)).flat_map(|(_, turn)| project.attached(turn)) {
            if let ClipSource::Message(id, open) = *clipping.source()
                && let Some(clipped) = project.turn(id)
            {
                writings.push(Writing {
                    turn: Some(id),
                    text: &clipped.message,
                    open,
                    sources: None,
                });
            }
        }
        let quotes_draft = project.turn(turn).is_some_and(|turn| turn.level.quotes_draft());
        writings.extend(quotes_draft.then(|| Writing::whole(None, project.draft())));
        let sources = project.sources().next().map(|_| project.source_index());
        writings.iter_mut().for_each(|writing| writing.sources = sources);
        let closed_draft = (!quotes_draft).then(|| project.draft());
        Self { writings, message_count, closed_draft, map: project.map() }
    }

    /// The most recent exact match of `piece`, or else the most recent with other punctuation.
    pub fn quote(&self, piece: &str) -> Result<Quote, Miss> {
        self.find(piece).map(|(writing, span)| writing.quote(span))
    }

    /// The same as [`Self::quote`], where the reason for a miss is not wanted.
    pub(crate) fn try_quote(&self, piece: &str) -> Option<Quote> {
        best_match(&self.writings, &Phrase::new(piece)).map(|(writing, span)| writing.quote(span))
    }

    pub(crate) fn find(&self, piece: &str) -> Result<(Writing<'a>, Span), Miss> {
        let phrase = Phrase::new(piece);
        best_match(&self.writings, &phrase).ok_or_else(|| self.explain_miss(&phrase))
    }

    fn explain_miss(&self, phrase: &Phrase) -> Miss {
        if !phrase.has_words() {
            return Miss::NoWords;
        }
        let guarded = self.writings.iter().filter(|writing| writing.sources.is_some());
        let unguarded: Vec<_> =
            guarded.map(|&writing| Writing { sources: None, ..writing }).collect();
        if best_match(&unguarded, phrase).is_some() {
            return Miss::FromSource;
        }
        if self.closed_draft.is_some_and(|draft| draft.has_match(phrase)) {
            return Miss::OnlyInDraft;
        }
        if self.map.cards().any(|(_, card)| card.text.has_match(phrase)) {
            return Miss::OnlyOnCard;
        }
        let trimmed = phrase.trimmed();
        let longer_words = self.writings.iter().find_map(|writing| {
            let mut stretches = writing.text.loose_matches(&trimmed);
            Some(stretches.find(|&stretch| writing.open.contains(stretch))?.of(writing.text))
        });
        let shown = |stretch| collapse_spaces(&abridge(stretch, STRETCH_LENGTH));
        longer_words.map_or(Miss::Absent, |stretch| Miss::InsideWords(shown(stretch)))
    }

    /// The conversation's own and inherited messages, newest first.
    pub(crate) fn messages(&self) -> &[Writing<'a>] {
        &self.writings[..self.message_count]
    }

    pub(crate) fn writings(&self) -> &[Writing<'a>] {
        &self.writings
    }
}

/// The last match in the first of `writings` that has one. Any exact match wins over the others.
pub(crate) fn best_match<'a>(
    writings: &[Writing<'a>],
    phrase: &Phrase,
) -> Option<(Writing<'a>, Span)> {
    if !phrase.has_words() {
        return None;
    }
    Punctuation::BY_PREFERENCE.into_iter().find_map(|punctuation| {
        let last_match = |&writing: &Writing<'a>| {
            writing.matches(phrase, punctuation).next().map(|span| (writing, span))
        };
        writings.iter().find_map(last_match)
    })
}
