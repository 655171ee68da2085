//! Finds a claim's words, in order, among the words of its evidence.

use super::{Claim, Flaw, MirrorCheck, negation};
use crate::index::sorted;
use crate::record::Writing;
use crate::text::{Phrase, Word};
use crate::tools::{Context, cite};
use crate::{Quote, Span, limits};
use rustc_hash::FxHashSet;

/// One of the writer's words, as an index into the words of a message or the draft.
#[derive(Clone, Copy)]
struct Cited<'a> {
    writing: Writing<'a>,
    index: usize,
}

/// The stretches of the record that the claim is made of.
pub(super) fn quote(context: &Context, claim: &Claim) -> Result<Vec<Quote>, Flaw> {
    let cited = cited_words(context, &claim.evidence)?;
    let keys: FxHashSet<u64> = cited.iter().map(|it| it.word().key()).collect();
    let (held, unsupported): (Vec<&Word>, Vec<&Word>) =
        claim.text.words().iter().partition(|word| keys.contains(&word.key()));

    let mut best: Result<Vec<&[Cited]>, Flaw> = Err(Flaw(MirrorCheck::Order, Vec::new()));
    let readings = readings(&held, &cited);
    for reading in &readings {
        let runs: Vec<_> = reading.chunk_by(|word, next| word.is_followed_by(*next)).collect();
        match (skipped_negation(reading), &best) {
            (None, Ok(fewer)) if fewer.len() <= runs.len() => {}
            (None, _) => best = Ok(runs),
            (Some(negation), Err(_)) => best = Err(Flaw(MirrorCheck::Negation, vec![negation])),
            (Some(_), Ok(_)) => {}
        }
    }
    let runs = if held.is_empty() { Vec::new() } else { best? };
    if !unsupported.is_empty() || runs.is_empty() {
        return Err(Flaw::of_words(MirrorCheck::Unsupported, &claim.text, &unsupported));
    }
    Ok(runs.into_iter().map(quote_run).collect())
}

/// The words of the evidence in the order that the writer wrote them, however they were cited.
fn cited_words<'a>(context: &Context<'a>, pieces: &[String]) -> Result<Vec<Cited<'a>>, Flaw> {
    let find = |piece: &String| {
        context.record.find(piece).map_err(|_| Flaw(MirrorCheck::Evidence, vec![cite(piece)]))
    };
    let latest = pieces.iter().map(find).collect::<Result<Vec<_>, _>>()?;
    let (first, _) = *latest.first().ok_or(Flaw(MirrorCheck::Evidence, Vec::new()))?;
    let phrases: Vec<Phrase> = pieces.iter().map(|piece| Phrase::new(piece)).collect();
    let found = match context.record.writings().iter().find_map(|&it| all_within(it, &phrases)) {
        Some(together) => together,
        None if context.turn.level.quotes_draft() => latest,
        // Two clips of one message.
        None if latest.iter().all(|(writing, _)| writing.turn == first.turn) => latest,
        None => return Err(Flaw(MirrorCheck::OneMessage, Vec::new())),
    };
    let mut cited = Vec::new();
    for (writing, span) in found {
        cited.extend(writing.text.words_within(span).map(|index| Cited { writing, index }));
    }
    // The draft has no place in time, so it may open the evidence or close it.
    let draft_rank = if first.turn.is_none() { 0 } else { u32::MAX };
    let place = |it: &Cited| (it.writing.turn.map_or(draft_rank, |turn| turn.0), it.index);
    Ok(sorted(cited, place))
}

/// A match of each phrase in one text, in the order given if they stand that way.
fn all_within<'a>(writing: Writing<'a>, phrases: &[Phrase]) -> Option<Vec<(Writing<'a>, Span)>> {
    let mut following = u32::MAX;
    let locate = |phrase| {
        let matches = || writing.matches(phrase);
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
        let find = |word: &&Word| earlier.find(|it| it.word().key() == word.key());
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
        let used: Vec<Span> = part.iter().map(|it| it.word().span).collect();
        let text = part[0].writing.text;
        if let Some(negation) = negation::skipped(text, &used, parts.peek().is_some()) {
            return Some(cite(negation.of(text)));
        }
    }
    None
}

/// The signs that touch a run belong to it: "50" does not say what "50%" or "50?" does.
fn quote_run(run: &[Cited]) -> Quote {
    let is_sign = |character| "%‰°+#$€£¥₹~<>".contains(character);
    let (first, last) = (run[0], run[run.len() - 1]);
    let text = first.writing.text;
    let start = text[..first.word().span.start as usize].trim_end_matches(is_sign).len();
    let rest = text[last.word().span.end as usize..].trim_start_matches(is_sign);
    let end = text.len() - rest.strip_prefix(['?', '？', '؟']).unwrap_or(rest).len();
    first.writing.quote((start..end).into())
}

impl Cited<'_> {
    fn word(self) -> Word {
        self.writing.text.words()[self.index]
    }

    fn is_followed_by(self, next: Self) -> bool {
        self.writing.turn == next.writing.turn && self.index + 1 == next.index
    }
}
