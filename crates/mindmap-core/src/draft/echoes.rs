//! Finds the coach's words, and those of sources, in the draft, however they got there.

use crate::text::{Word, word_runs};
use crate::{DraftOrigin, Project, SourceId, Span, Text, limits};
use rustc_hash::FxHashSet;

/// The runs of words that the coach used before the writer did.
#[derive(Debug, Default)]
pub struct CoachWording {
    runs: FxHashSet<u64>,
    /// How many of the coach's texts have been read.
    text_count: usize,
}

impl CoachWording {
    /// Reads the coach's texts again if there are more. Returns `true` if there were.
    pub fn update(&mut self, project: &Project) -> bool {
        let text_count = project.coach_texts().count();
        let is_stale = text_count != self.text_count;
        if is_stale {
            let runs = project.coach_texts().flat_map(|said| said.fresh_runs(limits::ECHO_RUN));
            *self = Self { runs: runs.collect(), text_count };
        }
        is_stale
    }

    /// The stretches of `text` that repeat the coach for at least [`limits::DRAFT_ECHO_WORDS`].
    pub fn echoes_in(&self, text: &Text) -> Vec<Span> {
        if self.runs.is_empty() {
            return Vec::new();
        }
        let words = text.words();
        let mut stretches: Vec<(usize, usize)> = Vec::new();
        let runs = word_runs(words, limits::ECHO_RUN).enumerate();
        for (start, _) in runs.filter(|(_, run)| self.runs.contains(run)) {
            match stretches.last_mut() {
                Some((_, end)) if start < *end => *end = start + limits::ECHO_RUN,
                _ => stretches.push((start, start + limits::ECHO_RUN)),
            }
        }
        let echoes = stretches.into_iter().map(|(start, end)| &words[start..end]);
        echoes
            .filter(|echo| Word::weigh(echo, text) >= limits::DRAFT_ECHO_WORDS)
            .map(|echo| Span { start: echo[0].span.start, end: echo[echo.len() - 1].span.end })
            .collect()
    }
}

/// Lays `echoes` over the `recorded` origins. Both are in order. A card that is labelled as the
/// coach's says so already.
pub fn with_echoes(
    recorded: impl Iterator<Item = (Span, DraftOrigin)>,
    echoes: &[Span],
) -> Vec<(Span, DraftOrigin)> {
    let echoes: Vec<_> = echoes.iter().map(|&echo| (echo, DraftOrigin::Coach)).collect();
    overlaid(recorded, &echoes, |origin| origin.is_coachs())
}

/// Lays the words of sources over any other origin.
pub fn with_sources(
    origins: impl Iterator<Item = (Span, DraftOrigin)>,
    stretches: &[(Span, SourceId)],
) -> Vec<(Span, DraftOrigin)> {
    let stretches: Vec<_> =
        stretches.iter().map(|&(span, id)| (span, DraftOrigin::Source(id))).collect();
    overlaid(origins, &stretches, |_| false)
}

fn overlaid(
    beneath: impl Iterator<Item = (Span, DraftOrigin)>,
    layer: &[(Span, DraftOrigin)],
    stays: fn(DraftOrigin) -> bool,
) -> Vec<(Span, DraftOrigin)> {
    let mut stretches = Vec::new();
    for (span, origin) in beneath {
        let first = layer.partition_point(|(cover, _)| cover.end <= span.start);
        let inside = layer[first..].iter().take_while(|(cover, _)| cover.start < span.end);
        let mut start = span.start;
        for &(cover, covering) in inside.filter(|_| !stays(origin)) {
            let cover = Span { start: cover.start.max(span.start), end: cover.end.min(span.end) };
            stretches.extend([(Span { start, end: cover.start }, origin), (cover, covering)]);
            start = cover.end;
        }
        stretches.push((Span { start, end: span.end }, origin));
    }
    stretches.retain(|(span, _)| span.start < span.end);
    stretches
}
