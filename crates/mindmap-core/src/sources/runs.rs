//! Runs of words that are long enough not to be shared by chance.

use crate::text::{Word, extend_run};
use crate::{Span, Text, limits};
use std::ops::Range;

/// The most words that a run has, as in a script without spaces.
pub(super) const RUN_WORDS: usize = 2 * limits::SOURCE_RUN;

/// A key for the run that starts at each of these words, and where the run stands.
pub(super) fn runs(text: &Text, starts: Range<usize>) -> impl Iterator<Item = (u64, Span)> {
    let words = text.words();
    (starts.start..starts.end.min(words.len())).filter_map(move |start| {
        let candidates =
            (limits::SOURCE_RUN..=RUN_WORDS).map_while(|length| words.get(start..start + length));
        let run = { candidates }.find(|run| Word::weigh(run, text) >= limits::SOURCE_RUN)?;
        Some((
            run.iter().fold(0, extend_run),
            Span { start: run[0].span.start, end: run.last()?.span.end },
        ))
    })
}

/// Joins spans that overlap, given in the order of their starts. The first one's value holds.
pub(super) fn merged<T>(spans: impl Iterator<Item = (Span, T)>) -> Vec<(Span, T)> {
    let mut merged: Vec<(Span, T)> = Vec::new();
    for (span, value) in spans {
        match merged.last_mut() {
            Some((last, _)) if last.overlaps(span) => last.end = last.end.max(span.end),
            _ => merged.push((span, value)),
        }
    }
    merged
}
