//! Finds a claim's words, in order, among the words of its evidence.

use super::{ClaimFailure, MirrorCheck, negation};
use crate::index::sorted_unique;
use crate::record::Writing;
use crate::text::{Phrase, Punctuation, Word, with_attached_marks};
use crate::tools::{Context, cite};
use crate::{Quote, Span, Text, limits};
use rustc_hash::FxHashSet;

/// One of the writer's words, as an index into the words of a message or the draft.
#[derive(Clone, Copy)]
struct Cited<'a> {
    writing: Writing<'a>,
    index: usize,
}

/// The stretches of the record that the claim is made of.
pub(super) fn quote(
    context: &Context,
    claim: &Text,
    evidence: &[String],
) -> Result<Vec<Quote>, ClaimFailure> {
    let cited = cited_words(context, evidence)?;
    let keys: FxHashSet<u64> = cited.iter().map(|cited| cited.word().key()).collect();
    let (held, unsupported): (Vec<&Word>, Vec<&Word>) =
        claim.words().iter().partition(|word| keys.contains(&word.key()));

    let mut best: Result<Vec<&[Cited]>, ClaimFailure> =
        Err(ClaimFailure(MirrorCheck::Order, Vec::new()));
    let readings = readings(&held, &cited);
    for reading in &readings {
        let runs: Vec<_> = reading.chunk_by(|word, next| word.is_followed_by(*next)).collect();
        match (skipped_negation(reading), &best) {
            (None, Ok(fewer)) if fewer.len() <= runs.len() => {}
            (None, _) => best = Ok(runs),
            (Some(negation), Err(_)) => {
                best = Err(ClaimFailure(MirrorCheck::Negation, vec![negation]))
            }
            (Some(_), Ok(_)) => {}
        }
    }
    let runs = if held.is_empty() { Vec::new() } else { best? };
    if !unsupported.is_empty() || runs.is_empty() {
        return Err(ClaimFailure::of_words(MirrorCheck::Unsupported, claim, &unsupported));
    }
    Ok(runs.into_iter().map(quote_run).collect())
}

/// The words of the evidence in the order that the writer wrote them, however they were cited.
fn cited_words<'a>(
    context: &Context<'a>,
    pieces: &[String],
) -> Result<Vec<Cited<'a>>, ClaimFailure> {
    let find = |piece: &String| {
        context
            .record
            .find(piece)
            .map_err(|_| ClaimFailure(MirrorCheck::Evidence, vec![cite(piece)]))
    };
    let latest = pieces.iter().map(find).collect::<Result<Vec<_>, _>>()?;
    let (first, _) = *latest.first().ok_or(ClaimFailure(MirrorCheck::NoEvidence, Vec::new()))?;
    let phrases: Vec<Phrase> = pieces.iter().map(|piece| Phrase::new(piece)).collect();
    let together = Punctuation::BY_PREFERENCE.into_iter().find_map(|punctuation| {
        let mut writings = context.record.writings().iter();
        writings.find_map(|&writing| all_within(writing, &phrases, punctuation))
    });
    let found = match together {
        Some(together) => together,
        None if context.turn.level.quotes_draft() => latest,
        // Two clips of one message.
        None if latest.iter().all(|(writing, _)| writing.turn == first.turn) => latest,
        None => return Err(ClaimFailure(MirrorCheck::OneMessage, Vec::new())),
    };
    let mut cited = Vec::new();
    for (writing, span) in found {
        cited.extend(writing.text.words_within(span).map(|index| Cited { writing, index }));
    }
    // The draft has no place in time, so it may open the evidence or close it.
    let draft_rank = if first.turn.is_none() { 0 } else { u32::MAX };
    let place = |word: &Cited| (word.writing.turn.map_or(draft_rank, |turn| turn.0), word.index);
    Ok(sorted_unique(cited, place))
}

/// A match of each phrase in one text, in the order given if they stand that way.
fn all_within<'a>(
    writing: Writing<'a>,
    phrases: &[Phrase],
    punctuation: Punctuation,
) -> Option<Vec<(Writing<'a>, Span)>> {
    let mut following = u32::MAX;
    let locate = |phrase| {
        let matches = || writing.matches(phrase, punctuation);
        let span = matches().find(|span| span.end <= following).or_else(|| matches().next())?;
        following = span.start;
        Some((writing, span))
    };
    phrases.iter().rev().map(locate).collect()
}

/// For each place where the claim could end, the tightest way to read it from there backwards.
fn readings<'a>(claim: &[&Word], cited: &[Cited<'a>]) -> Vec<Vec<Cited<'a>>> {
    let last_key = claim.last().map(|word| word.key());
    let ends = (0..cited.len()).rev().filter(|&end| Some(cited[end].word().key()) == last_key);
    let read_back = |end: usize| {
        let mut earlier = cited[..=end].iter().rev().copied();
        let find = |word: &&Word| earlier.find(|cited| cited.word().key() == word.key());
        let mut reading = claim.iter().rev().map(find).collect::<Option<Vec<_>>>()?;
        reading.reverse();
        Some(reading)
    };
    ends.take(limits::CLAIM_READINGS).map_while(read_back).collect()
}

fn skipped_negation(reading: &[Cited]) -> Option<String> {
    let mut parts =
        reading.chunk_by(|word, next| word.writing.turn == next.writing.turn).peekable();
    while let Some(part) = parts.next() {
        let used: Vec<Span> = part.iter().map(|cited| cited.word().span).collect();
        let text = part[0].writing.text;
        if let Some(negation) = negation::skipped(text, &used, parts.peek().is_some()) {
            return Some(cite(negation.of(text)));
        }
    }
    None
}

fn quote_run(run: &[Cited]) -> Quote {
    let (first, last) = (run[0], run[run.len() - 1]);
    let words = Span { start: first.word().span.start, end: last.word().span.end };
    first.writing.quote(with_attached_marks(first.writing.text, words))
}

impl Cited<'_> {
    fn word(self) -> Word {
        self.writing.text.words()[self.index]
    }

    fn is_followed_by(self, next: Self) -> bool {
        self.writing.turn == next.writing.turn && self.index + 1 == next.index
    }
}
