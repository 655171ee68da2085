//! The evidence rule: structure needs a stretch of the writer's words that holds both its cards.

use super::{Context, Named, Refusal, check_length, cite};
use crate::index::sorted_unique;
use crate::record::Writing;
use crate::text::{Phrase, Punctuation, has_words};
use crate::{Project, Quote, Span, Text, WriterRecord, limits};

/// Finds the cited pieces in the writer record.
pub(super) fn quote(context: &Context, pieces: &[String]) -> Result<Vec<Quote>, Refusal> {
    pieces.iter().try_for_each(|piece| check_length(piece, limits::EVIDENCE_LENGTH))?;
    match pieces {
        [only] => Ok(vec![context.quote(only)?]),
        [first, second] => {
            context.quote(first)?;
            context.quote(second)?;
            let phrases = [first, second].map(|piece| Phrase::new(piece));
            let find = |punctuation| quote_pair(&context.record, &phrases, punctuation);
            Punctuation::BY_PREFERENCE.into_iter().find_map(find).ok_or(Refusal::EvidenceApart)
        }
        _ => Err(Refusal::EvidenceCount),
    }
}

/// The most recent place where two pieces stand in order: in one text, or in adjacent messages.
fn quote_pair(
    record: &WriterRecord,
    [first, second]: &[Phrase; 2],
    punctuation: Punctuation,
) -> Option<Vec<Quote>> {
    let in_one = |writing: Writing| {
        let precedes = |one: Span, other: Span| one.start < other.start && one.end < other.end;
        // A message is one utterance, but only a paragraph of the draft is.
        let is_near = |opening: Span, closing: Span| {
            writing.turn.is_some()
                || !Span::from((opening.end, closing.start)).of(writing.text).contains('\n')
        };
        let seconds = || writing.matches(second, punctuation);
        let mut firsts = writing.matches(first, punctuation).peekable();
        let opening = seconds().find_map(|closing| {
            while firsts.next_if(|&opening| !precedes(opening, closing)).is_some() {}
            firsts.peek().copied().filter(|&opening| is_near(opening, closing))
        })?;
        let closing = seconds().take_while(|&span| precedes(opening, span)).last()?;
        // With no word left out between them, they are one quote.
        Some(if has_words(Span::from((opening.end, closing.start)).of(writing.text)) {
            vec![writing.quote(opening), writing.quote(closing)]
        } else {
            vec![writing.quote((opening.start, closing.end).into())]
        })
    };
    let across_seam = |earlier: Writing, later: Writing| {
        let closing = later.matches(second, punctuation).last()?;
        let opening = earlier.matches(first, punctuation).next()?;
        Some(vec![earlier.quote(opening), later.quote(closing)])
    };
    // The messages come first among the writings, newest first.
    record.writings().iter().enumerate().find_map(|(index, &writing)| {
        in_one(writing).or_else(|| across_seam(*record.messages().get(index + 1)?, writing))
    })
}

/// Quoted evidence, with the messages or sentences around it.
pub(super) struct Evidence {
    pieces: Vec<(Text, Span)>,
    /// Its pieces are from one message or the draft, and so have words between them.
    is_from_one_text: bool,
}

/// Where some words stand in the evidence. The order is that of reading.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mention {
    piece: usize,
    span: Span,
    /// The words may not mean what the card does. They are only a piece that it was quoted from,
    /// or they have a pause that it lacks: "No, money helps" is not about "no money".
    pub is_altered: bool,
}

impl Mention {
    pub fn precedes(self, other: Self) -> bool {
        (self.piece, self.span.end) <= (other.piece, other.span.start)
    }
}

impl Evidence {
    pub fn new(project: &Project, quotes: &[Quote]) -> Self {
        Self {
            pieces: quotes.iter().map(|quote| (quote.context(project), quote.span())).collect(),
            is_from_one_text: quotes.windows(2).all(|pair| pair[0].message() == pair[1].message()),
        }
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
        for (words, is_piece) in wordings {
            let phrase = Phrase::new(words);
            let pauses = Text::from(words).count_pauses((0..words.len()).into());
            for (piece, (context, cited)) in self.pieces.iter().enumerate() {
                for span in matches_within(context, *cited, &phrase) {
                    let is_altered = is_piece || context.count_pauses(span) > pauses;
                    mentions.push(Mention { piece, span, is_altered });
                }
            }
        }
        let mentions = sorted_unique(mentions, |&mention| mention);
        if mentions.is_empty() { Err(Refusal::NotInEvidence(cite(text))) } else { Ok(mentions) }
    }

    pub fn words(&self, mention: Mention) -> &str {
        mention.span.of(&self.pieces[mention.piece].0)
    }

    /// Whether the writer put words between two mentions, whether or not those were cited.
    pub fn has_words_between(&self, first: Mention, second: Mention) -> bool {
        let (end, start) = (first.span.end as usize, second.span.start as usize);
        let (earlier, later) = (&self.pieces[first.piece].0, &self.pieces[second.piece].0);
        if first.piece == second.piece {
            has_words(&earlier[end..start])
        } else {
            self.is_from_one_text || has_words(&earlier[end..]) || has_words(&later[..start])
        }
    }
}

/// Each match inside `cited`, with the phrase's own punctuation wherever the text has it too.
fn matches_within(text: &Text, cited: Span, phrase: &Phrase) -> Vec<Span> {
    let [exact, mut others] = Punctuation::BY_PREFERENCE.map(|punctuation| {
        let found = text.matches_with(phrase, punctuation);
        found.filter(|&span| cited.contains(span)).collect::<Vec<_>>()
    });
    others.retain(|&span| !exact.iter().any(|exact| exact.contains(span)));
    [exact, others].concat()
}
