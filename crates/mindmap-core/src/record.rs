//! The writer record: the only text that the coach may quote.
//!
//! Coach text never enters it. It is built from the writer's messages and the draft alone.

use crate::text::{Phrase, abridge, collapse_spaces, has_words, sentence_around};
use crate::{Level, Project, Span, Text, TurnId};
use serde::{Deserialize, Serialize};

/// A span of the writer's own words. Only the matcher, or the writer's selection, makes one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quote {
    #[serde(rename = "in")]
    source: Source,
    span: Span,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Message(TurnId),
    /// The draft changes, so a quote of it keeps its sentence.
    Draft(Text),
    /// A sentence of another project's message, and where it stood there.
    Elsewhere {
        sentence: Text,
        turn: TurnId,
        at: Span,
    },
}

impl Quote {
    pub(crate) fn of_draft(draft: &str, span: Span) -> Self {
        let sentence = sentence_around(draft, span);
        Self { source: Source::Draft(sentence.of(draft).into()), span: span.within(sentence) }
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Where the words stand in [`Self::context`].
    pub fn span(&self) -> Span {
        self.span
    }

    pub fn message(&self) -> Option<TurnId> {
        match self.source {
            Source::Message(turn) => Some(turn),
            _ => None,
        }
    }

    /// The message or kept sentence that holds the words.
    pub fn context(&self, project: &Project) -> Text {
        match &self.source {
            Source::Message(id) => {
                project.turn(*id).map(|it| it.message.clone()).unwrap_or_default()
            }
            Source::Draft(sentence) | Source::Elsewhere { sentence, .. } => sentence.clone(),
        }
    }

    /// The writer's characters, with single spaces.
    pub fn words(&self, project: &Project) -> String {
        collapse_spaces(self.span.of(&self.context(project)))
    }

    /// Where a quote of the draft stands now: in its sentence if that is intact, else anywhere.
    pub fn find_in_draft(&self, draft: &Text) -> Option<Span> {
        let Source::Draft(sentence) = &self.source else { return None };
        match draft.find(&**sentence) {
            Some(start) => Some(self.span.shifted(start as u32)),
            None => draft.matches(&Phrase::new(self.span.of(sentence))).next(),
        }
    }

    /// Takes its sentence along, so that it can be shown in any project.
    pub(crate) fn detach(&mut self, project: &Project) {
        if let Source::Message(turn) = self.source {
            let message = self.context(project);
            let at = sentence_around(&message, self.span);
            self.source = Source::Elsewhere { sentence: at.of(&message).into(), turn, at };
            self.span = self.span.within(at);
        }
    }

    /// Undoes [`Self::detach`] if `project` holds the message.
    pub(crate) fn attach(&mut self, project: &Project) {
        if let Source::Elsewhere { ref sentence, turn, at } = self.source
            && project.turn(turn).is_some_and(|it| at.of(&it.message) == &**sentence)
        {
            *self = Self { source: Source::Message(turn), span: self.span.shifted(at.start) };
        }
    }
}

/// The whole sentence around one or more quotes, so that nothing is shortened silently.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    /// The first of the quotes.
    pub quote: Quote,
    pub sentence: String,
    /// The used words within `sentence`, in order and not overlapping.
    pub marks: Vec<Span>,
}

impl Excerpt {
    pub fn of(quotes: &[Quote], project: &Project) -> Vec<Self> {
        let mut sorted: Vec<&Quote> = quotes.iter().collect();
        let rank = |quote: &Quote| quotes.iter().position(|first| first.source == quote.source);
        sorted.sort_by_key(|quote| (rank(quote), quote.span));

        let mut groups: Vec<(&Quote, Span, Vec<Span>)> = Vec::new();
        for quote in sorted {
            let sentence = sentence_around(&quote.context(project), quote.span);
            match groups.last_mut() {
                Some((first, shown, marks))
                    if first.source == quote.source && shown.overlaps(sentence) =>
                {
                    shown.end = shown.end.max(sentence.end);
                    match marks.last_mut() {
                        Some(last) if last.overlaps(quote.span) => {
                            last.end = last.end.max(quote.span.end);
                        }
                        _ => marks.push(quote.span),
                    }
                }
                _ => groups.push((quote, sentence, vec![quote.span])),
            }
        }
        let excerpt = |(quote, shown, marks): (&Quote, Span, Vec<Span>)| Self {
            quote: quote.clone(),
            sentence: shown.of(&quote.context(project)).to_owned(),
            marks: marks.into_iter().map(|mark| mark.within(shown)).collect(),
        };
        groups.into_iter().map(excerpt).collect()
    }
}

/// Why a piece is not a quote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Miss {
    #[error("has no letter or digit")]
    NoWords,
    #[error("is not in any one of the writer's messages word for word. Copy it exactly, typos too")]
    Absent,
    #[error("occurs only inside longer words: \"{0}\". Quote whole words")]
    InsideWords(String),
    #[error("is only in the draft, which this level does not let you quote")]
    OnlyInDraft,
}

/// What one turn's checks compare against.
pub struct WriterRecord<'a> {
    /// Newest first.
    messages: Vec<(TurnId, &'a Text)>,
    draft: &'a Text,
    level: Level,
}

impl<'a> WriterRecord<'a> {
    /// The messages up to and including `turn`, at that turn's level.
    pub fn new(project: &'a Project, turn: TurnId) -> Self {
        Self {
            messages: project.lineage(Some(turn)).map(|(id, turn)| (id, &turn.message)).collect(),
            draft: project.draft(),
            level: project.turn(turn).map(|turn| turn.level).unwrap_or_default(),
        }
    }

    /// Every match, most recent first, with messages before the draft.
    pub fn matches<'b>(&'b self, phrase: &'b Phrase) -> impl Iterator<Item = Quote> + 'b {
        let in_messages = self.messages.iter().flat_map(|&(turn, message)| {
            message.matches(phrase).map(move |span| Quote { source: Source::Message(turn), span })
        });
        let draft = self.level.quotes_draft().then_some(self.draft).into_iter();
        in_messages.chain(
            draft.flat_map(|draft| {
                draft.matches(phrase).map(move |span| Quote::of_draft(draft, span))
            }),
        )
    }

    /// The most recent match of `piece`.
    pub fn quote(&self, piece: &str) -> Result<Quote, Miss> {
        if !has_words(piece) {
            return Err(Miss::NoWords);
        }
        let phrase = Phrase::new(piece);
        self.matches(&phrase).next().ok_or_else(|| self.explain_miss(&phrase))
    }

    /// The most recent matches of two pieces in one message and the next.
    pub(crate) fn quote_adjacent(&self, first: &str, second: &str) -> Option<[Quote; 2]> {
        let (first, second) = (Phrase::new(first), Phrase::new(second));
        let quote = |turn, span| Quote { source: Source::Message(turn), span };
        self.messages.windows(2).find_map(|pair| {
            let ((later, later_text), (earlier, earlier_text)) = (pair[0], pair[1]);
            let before_seam = quote(earlier, earlier_text.matches(&first).next()?);
            Some([before_seam, quote(later, later_text.matches(&second).last()?)])
        })
    }

    fn explain_miss(&self, phrase: &Phrase) -> Miss {
        const SHOWN_LENGTH: usize = 300;
        if self.draft.matches(phrase).next().is_some() {
            return Miss::OnlyInDraft;
        }
        let draft = self.level.quotes_draft().then_some(self.draft);
        let mut texts = self.messages.iter().map(|&(_, message)| message).chain(draft);
        match texts.find_map(|text| Some(text.loose_matches(phrase).next()?.of(text))) {
            Some(stretch) => Miss::InsideWords(abridge(&collapse_spaces(stretch), SHOWN_LENGTH)),
            None => Miss::Absent,
        }
    }
}
