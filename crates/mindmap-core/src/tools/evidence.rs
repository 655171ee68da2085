//! The evidence rule: structure needs a stretch of the writer's words that holds both its cards.

use super::{Context, Named, Refusal, check_length, cite};
use crate::index::sorted;
use crate::text::{Phrase, has_words};
use crate::{Project, Quote, Span, Text, limits};

/// Finds the cited pieces in the writer record.
pub(super) fn quote(context: &Context, pieces: &[String]) -> Result<Vec<Quote>, Refusal> {
    pieces.iter().try_for_each(|piece| check_length(piece, limits::EVIDENCE_LENGTH))?;
    match pieces {
        [only] => Ok(vec![context.quote(only)?]),
        [first, second] => {
            context.quote(first)?;
            context.quote(second)?;
            quote_adjacent(context, first, second).ok_or(Refusal::EvidenceApart)
        }
        _ => Err(Refusal::EvidenceCount),
    }
}

/// The most recent matches of two pieces in one message and the next, nearest to the seam.
fn quote_adjacent(context: &Context, first: &str, second: &str) -> Option<Vec<Quote>> {
    let (first, second) = (Phrase::new(first), Phrase::new(second));
    context.record.messages().windows(2).find_map(|pair| {
        let (later, earlier) = (pair[0], pair[1]);
        let before_seam = earlier.quote(earlier.text.matches(&first).next()?);
        Some(vec![before_seam, later.quote(later.text.matches(&second).last()?)])
    })
}

/// Quoted evidence, with the messages or sentences around it.
pub(super) struct Evidence(Vec<(Text, Span)>);

/// Where some words stand in the evidence. The order is that of reading.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mention {
    piece: usize,
    span: Span,
    /// The words are only a piece that the card was quoted from, not its text.
    pub is_partial: bool,
}

impl Mention {
    pub fn precedes(self, other: Self) -> bool {
        (self.piece, self.span.end) <= (other.piece, other.span.start)
    }
}

impl Evidence {
    pub fn new(project: &Project, quotes: &[Quote]) -> Self {
        Self(quotes.iter().map(|quote| (quote.context(project), quote.span())).collect())
    }

    /// Each place where `words` occur within one piece, in order.
    pub fn mentions(&self, words: &str) -> Result<Vec<Mention>, Refusal> {
        self.mentions_of_any(words, &[])
    }

    pub fn card_mentions(&self, card: &Named) -> Result<Vec<Mention>, Refusal> {
        self.mentions_of_any(&card.end.text, &card.pieces)
    }

    fn mentions_of_any(&self, text: &str, pieces: &[String]) -> Result<Vec<Mention>, Refusal> {
        let mut mentions = Vec::new();
        let wordings = pieces.iter().map(|piece| (piece.as_str(), true)).chain([(text, false)]);
        for (words, is_partial) in wordings {
            let phrase = Phrase::new(words);
            for (piece, (context, cited)) in self.0.iter().enumerate() {
                let spans = context.matches(&phrase).filter(|&span| cited.contains(span));
                mentions.extend(spans.map(|span| Mention { piece, span, is_partial }));
            }
        }
        let mentions = sorted(mentions, |&mention| mention);
        if mentions.is_empty() { Err(Refusal::NotInEvidence(cite(text))) } else { Ok(mentions) }
    }

    pub fn words(&self, mention: Mention) -> &str {
        mention.span.of(&self.0[mention.piece].0)
    }

    /// Whether the writer put words between two mentions, whether or not those were cited.
    pub fn has_words_between(&self, first: Mention, second: Mention) -> bool {
        let (end, start) = (first.span.end as usize, second.span.start as usize);
        let (earlier, later) = (&self.0[first.piece].0, &self.0[second.piece].0);
        if first.piece == second.piece {
            has_words(&earlier[end..start])
        } else {
            has_words(&earlier[end..]) || has_words(&later[..start])
        }
    }
}
