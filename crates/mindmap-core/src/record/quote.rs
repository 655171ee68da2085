//! A span of the writer's words, and the sentence that is shown around it.

use crate::index::sorted_unique;
use crate::text::{Phrase, collapse_spaces, reach_around, sentence_around};
use crate::{Citation, Page, Project, Span, Text, TurnId};
use serde::{Deserialize, Serialize};

/// A span of the writer's own words. Only the matcher, or the writer's selection, makes one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quote {
    #[serde(rename = "in")]
    source: QuoteSource,
    span: Span,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QuoteSource {
    Message(TurnId),
    /// The draft changes, so a quote of it keeps its sentence.
    Draft(Text),
    /// A sentence of another project's message, and where it stood there.
    Elsewhere {
        sentence: Text,
        turn: TurnId,
        at: Span,
    },
    /// A sentence by another author. Only the writer's selection, or a card that repeats it, has one.
    Cited(Box<Citation>),
}

impl Quote {
    /// For storage alone. [`Project::recheck`] tests the quotes that come from a file.
    pub fn from_stored(source: QuoteSource, span: Span) -> Self {
        Self { source, span }
    }

    pub(crate) fn of_message(turn: TurnId, span: Span) -> Self {
        Self { source: QuoteSource::Message(turn), span }
    }

    pub(crate) fn of_draft(draft: &str, span: Span) -> Self {
        let (sentence, _, span) = keep_sentence(draft, span);
        Self { source: QuoteSource::Draft(sentence), span }
    }

    pub(crate) fn of_source(name: &Text, page: &Page, span: Span) -> Self {
        let (sentence, _, span) = keep_sentence(&page.text, span);
        let citation = Citation { name: name.clone(), page: page.number.clone(), sentence };
        Self { source: QuoteSource::Cited(Box::new(citation)), span }
    }

    pub fn citation(&self) -> Option<&Citation> {
        if let QuoteSource::Cited(citation) = &self.source { Some(citation) } else { None }
    }

    pub(crate) fn rename_source(&mut self, old: &Text, new: &Text) {
        if let QuoteSource::Cited(citation) = &mut self.source
            && citation.name == *old
        {
            citation.name = new.clone();
        }
    }

    pub fn source(&self) -> &QuoteSource {
        &self.source
    }

    /// Where the words stand in [`Self::context`].
    pub fn span(&self) -> Span {
        self.span
    }

    pub fn message(&self) -> Option<TurnId> {
        match self.source {
            QuoteSource::Message(turn) => Some(turn),
            _ => None,
        }
    }

    /// The message or kept sentence that holds the words.
    pub fn context(&self, project: &Project) -> Text {
        match &self.source {
            QuoteSource::Message(id) => {
                project.turn(*id).map(|turn| turn.message.clone()).unwrap_or_default()
            }
            QuoteSource::Draft(sentence) | QuoteSource::Elsewhere { sentence, .. } => {
                sentence.clone()
            }
            QuoteSource::Cited(citation) => citation.sentence.clone(),
        }
    }

    /// The writer's characters, with single spaces.
    pub fn words(&self, project: &Project) -> String {
        collapse_spaces(self.span.of(&self.context(project)))
    }

    /// Where a quote of the draft stands now: in its sentence if that is intact, else anywhere.
    pub fn find_in_draft(&self, draft: &Text) -> Option<Span> {
        let QuoteSource::Draft(sentence) = &self.source else { return None };
        self.find_sentence_in(draft)
            .or_else(|| draft.matches(&Phrase::new(self.span.of(sentence))).next())
    }

    /// Where the words stand in `text`, if that has their whole kept sentence.
    pub(crate) fn find_sentence_in(&self, text: &str) -> Option<Span> {
        let sentence = match &self.source {
            QuoteSource::Draft(sentence) => sentence,
            QuoteSource::Cited(citation) => &citation.sentence,
            QuoteSource::Message(_) | QuoteSource::Elsewhere { .. } => return None,
        };
        let kept = uncut(sentence);
        Some(self.span.within(kept).shifted(text.find(kept.of(sentence))? as u32))
    }

    /// The writer's part of the sentence that a quote of the draft keeps.
    pub(crate) fn uncut_sentence(&self) -> &str {
        if let QuoteSource::Draft(sentence) = &self.source {
            uncut(sentence).of(sentence)
        } else {
            ""
        }
    }

    /// Cuts the sentence of a quote of the draft down to the quoted words.
    pub(crate) fn drop_sentence(&mut self) {
        if let QuoteSource::Draft(sentence) = &self.source {
            let words = self.span.of(sentence);
            let span = (CUT.len()..CUT.len() + words.len()).into();
            *self = Self { source: QuoteSource::Draft([CUT, words, CUT].concat().into()), span };
        }
    }

    /// Takes its sentence along, so that it can be shown in any project.
    pub(crate) fn detach(&mut self, project: &Project) {
        if let QuoteSource::Message(turn) = self.source {
            let (sentence, at, span) = keep_sentence(&self.context(project), self.span);
            *self = Self { source: QuoteSource::Elsewhere { sentence, turn, at }, span };
        }
    }

    /// Undoes [`Self::detach`] if `project` holds the message.
    pub(crate) fn attach(&mut self, project: &Project) {
        if let QuoteSource::Elsewhere { ref sentence, turn, at } = self.source
            && let kept = uncut(sentence)
            && project.turn(turn).is_some_and(|said| at.of(&said.message) == kept.of(sentence))
        {
            *self = Self::of_message(turn, self.span.within(kept).shifted(at.start));
        }
    }
}

/// Marks where a kept sentence was cut. Sentences have no space at either end, so it is ours.
const CUT: &str = " … ";

/// A copy of the sentence around `span`, where it stood, and where `span` is in the copy. One
/// that runs on past [`crate::limits::SENTENCE_REACH`] is cut there, visibly.
fn keep_sentence(text: &str, span: Span) -> (Text, Span, Span) {
    let reach = reach_around(text, span);
    let sentence = sentence_around(reach.of(text), span.within(reach)).shifted(reach.start);

    let is_blank = |from: u32, to: u32| Span::from((from, to)).of(text).trim().is_empty();
    let is_cut_before = reach.start > 0 && is_blank(reach.start, sentence.start);
    let is_cut_after = (reach.end as usize) < text.len() && is_blank(sentence.end, reach.end);
    let [before, after] = [is_cut_before, is_cut_after].map(|is_cut| if is_cut { CUT } else { "" });
    let kept = [before, sentence.of(text), after].concat();
    (kept.into(), sentence, span.within(sentence).shifted(before.len() as u32))
}

/// The writer's part of a kept sentence.
fn uncut(sentence: &str) -> Span {
    let start = if sentence.starts_with(CUT) { CUT.len() } else { 0 };
    (start..sentence.strip_suffix(CUT).unwrap_or(sentence).len()).into()
}

/// The whole sentence around one or more quotes, so that nothing is shortened silently.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    /// The first of the quotes.
    pub quote: Quote,
    pub sentence: String,
    /// Where `sentence` stands in the quote's [`Quote::context`].
    pub at: Span,
    /// The used words within `sentence`, in order and not overlapping.
    pub marks: Vec<Span>,
}

impl Excerpt {
    pub fn of(quotes: &[Quote], project: &Project) -> Vec<Self> {
        let rank = |quote: &Quote| quotes.iter().position(|first| first.source == quote.source);
        let mut groups: Vec<(&Quote, Span, Vec<Span>)> = Vec::new();
        for quote in sorted_unique(quotes, |quote| (rank(quote), quote.span)) {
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
            at: shown,
            marks: marks.into_iter().map(|mark| mark.within(shown)).collect(),
        };
        groups.into_iter().map(excerpt).collect()
    }
}
