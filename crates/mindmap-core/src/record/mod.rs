//! The writer record: the only text that the coach may quote.
//!
//! Coach text never enters it. It is built from the writer's messages and the draft alone.

mod quote;

pub use quote::{Excerpt, Quote, Source};

use crate::text::{Phrase, abridge, collapse_spaces};
use crate::{Project, Span, Text, TurnId};
use serde::{Deserialize, Serialize};

/// Why a piece is not a quote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Miss {
    #[error("has no letter or digit")]
    NoWords,
    #[error("is not word for word what the writer wrote. Copy one unbroken stretch, typos too")]
    Absent,
    #[error("occurs only inside longer words: \"{0}\". Quote whole words")]
    InsideWords(String),
    #[error("is only in the draft, which this level does not let you quote")]
    OnlyInDraft,
}

/// A message, or the draft.
#[derive(Clone, Copy)]
pub(crate) struct Writing<'a> {
    /// Absent for the draft.
    pub turn: Option<TurnId>,
    pub text: &'a Text,
}

impl Writing<'_> {
    pub fn quote(self, span: Span) -> Quote {
        match self.turn {
            Some(turn) => Quote::of_message(turn, span),
            None => Quote::of_draft(self.text, span),
        }
    }
}

/// What one turn's checks compare against.
pub struct WriterRecord<'a> {
    /// The messages, newest first, and then the draft if the level lets the coach quote it.
    writings: Vec<Writing<'a>>,
    draft: &'a Text,
}

impl<'a> WriterRecord<'a> {
    /// The messages up to and including `turn`, at that turn's level.
    pub fn new(project: &'a Project, turn: TurnId) -> Self {
        let messages = project.lineage(Some(turn)).filter(|(_, turn)| turn.nudge.is_none());
        let mut writings: Vec<_> =
            messages.map(|(id, turn)| Writing { turn: Some(id), text: &turn.message }).collect();
        if project.turn(turn).is_some_and(|turn| turn.level.quotes_draft()) {
            writings.push(Writing { turn: None, text: project.draft() });
        }
        Self { writings, draft: project.draft() }
    }

    /// Every match, most recent first, with messages before the draft.
    pub fn matches<'b>(&'b self, phrase: &'b Phrase) -> impl Iterator<Item = Quote> + 'b {
        let quotes = |it: &'b Writing| it.text.matches(phrase).map(|span| it.quote(span));
        self.writings.iter().flat_map(quotes)
    }

    /// The most recent match of `piece`.
    pub fn quote(&self, piece: &str) -> Result<Quote, Miss> {
        self.find(piece).map(|(writing, span)| writing.quote(span))
    }

    pub(crate) fn find(&self, piece: &str) -> Result<(Writing<'a>, Span), Miss> {
        let phrase = Phrase::new(piece);
        if !phrase.has_words() {
            return Err(Miss::NoWords);
        }
        let latest =
            self.writings.iter().find_map(|&it| Some((it, it.text.matches(&phrase).next()?)));
        latest.ok_or_else(|| self.explain_miss(&phrase))
    }

    pub(crate) fn writings(&self) -> &[Writing<'a>] {
        &self.writings
    }

    fn explain_miss(&self, phrase: &Phrase) -> Miss {
        const SHOWN_LENGTH: usize = 300;
        let was_searched = self.writings.last().is_some_and(|last| last.turn.is_none());
        if !was_searched && self.draft.matches(phrase).next().is_some() {
            return Miss::OnlyInDraft;
        }
        let stretch = |it: &Writing<'a>| Some(it.text.loose_matches(phrase).next()?.of(it.text));
        match self.writings.iter().find_map(stretch) {
            Some(stretch) => Miss::InsideWords(collapse_spaces(&abridge(stretch, SHOWN_LENGTH))),
            None => Miss::Absent,
        }
    }
}
