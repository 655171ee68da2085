//! The writer's sentences that offers rest on, whole, with the used words marked.

use crate::marks::labelled_stretches;
use crate::target::Target;
use crate::{App, wording};
use mindmap_core::{Excerpt, Quote, QuoteSource, Span, TurnId};

#[derive(Clone, Debug, PartialEq)]
pub struct SourceSentence {
    /// The whole sentence, in order.
    pub stretches: Vec<(String, Option<Mark>)>,
    /// Where it stands, unless that is the message just above it.
    pub place: Option<(String, Target)>,
}

/// What some words of a sentence would become.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Used,
    /// A card that the others would go inside.
    Parent,
    LinkLabel,
}

/// A stretch of a message, or of a sentence of the draft.
#[derive(Clone, Copy)]
pub(super) struct MarkedWords<'a> {
    pub source: &'a QuoteSource,
    pub span: Span,
    pub mark: Mark,
}

impl<'a> MarkedWords<'a> {
    pub fn of(quote: &'a Quote, mark: Mark) -> Self {
        Self { source: quote.source(), span: quote.span(), mark }
    }
}

impl App {
    /// The sentences around `quotes`, with those quotes marked, as they show in `turn`.
    pub(super) fn quoted_sentences(&self, quotes: &[Quote], turn: TurnId) -> Vec<SourceSentence> {
        let marks: Vec<_> = quotes.iter().map(|quote| MarkedWords::of(quote, Mark::Used)).collect();
        self.marked_sentences(quotes, &marks, turn)
    }

    pub(super) fn marked_sentences(
        &self,
        quotes: &[Quote],
        marks: &[MarkedWords],
        turn: TurnId,
    ) -> Vec<SourceSentence> {
        let sentence = |Excerpt { quote, sentence, at, .. }| {
            let source = quote.source();
            let name = match *source {
                QuoteSource::Message(said) if said == turn => None,
                QuoteSource::Message(said) => Some(self.place_name("source-message", said)),
                QuoteSource::Cited(ref citation) => Some(wording::citation(citation)),
                _ => Some(t!("source-draft")),
            };
            let same_place = quotes.iter().filter(|other| other.source() == source);
            let inside =
                marks.iter().filter(|words| words.source == source && at.contains(words.span));
            let stretches = labelled_stretches(
                &sentence,
                inside.map(|words| (words.span.within(at), words.mark)),
            );
            SourceSentence {
                stretches: stretches
                    .into_iter()
                    .map(|(words, mark)| (words.to_owned(), mark))
                    .collect(),
                place: name.map(|name| (name, Target::Quotes(same_place.cloned().collect()))),
            }
        };
        Excerpt::of(quotes, self.project()).into_iter().map(sentence).collect()
    }
}
