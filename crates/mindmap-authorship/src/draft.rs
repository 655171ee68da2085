//! Who wrote the draft, stretch by stretch.

use crate::CardSource;
use mindmap_core::text::word_starts;
use mindmap_core::{DraftOrigin, Label, Project, Span};

/// Where words of the draft came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftSource {
    /// Typed or dictated in Mindmap.
    Typed,
    /// From a card in the writer's own words.
    Card,
    /// Pasted or opened from a file, also by way of a card.
    Outside,
    /// Another author's, from one of the project's sources.
    Cited,
    Echoed,
    /// From a card that the AI suggested or translated.
    Ai,
    Unrecorded,
}

impl DraftSource {
    pub const ALL: [Self; 7] = [
        Self::Typed,
        Self::Card,
        Self::Outside,
        Self::Cited,
        Self::Echoed,
        Self::Ai,
        Self::Unrecorded,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Typed => "typed",
            Self::Card => "card",
            Self::Outside => "outside",
            Self::Cited => "cited",
            Self::Echoed => "echoed",
            Self::Ai => "ai",
            Self::Unrecorded => "unrecorded",
        }
    }

    fn of(origin: DraftOrigin, project: &Project) -> Self {
        let is_pasted = |id| {
            project
                .map()
                .card(id)
                .is_some_and(|card| CardSource::of(&card.origin, project) == CardSource::Pasted)
        };
        match origin {
            DraftOrigin::Typed => Self::Typed,
            DraftOrigin::Coach | DraftOrigin::Card(_, Some(Label::EchoesCoach)) => Self::Echoed,
            DraftOrigin::Card(_, Some(label)) if label.is_ai() => Self::Ai,
            DraftOrigin::Card(_, Some(label)) if label.is_of_source() => Self::Cited,
            DraftOrigin::Card(id, label)
                if label.is_some_and(Label::is_borrowed) || is_pasted(id) =>
            {
                Self::Outside
            }
            DraftOrigin::Card(..) => Self::Card,
            DraftOrigin::Outside => Self::Outside,
            DraftOrigin::Source(_) => Self::Cited,
            DraftOrigin::Unrecorded => Self::Unrecorded,
        }
    }
}

#[derive(Default)]
pub(crate) struct DraftSources {
    /// In order. Together they cover the draft.
    stretches: Vec<(Span, DraftSource)>,
    /// The source of each word, which is that of its first letter.
    pub words: Vec<DraftSource>,
}

impl DraftSources {
    pub fn of(project: &Project) -> Self {
        let draft = project.draft();
        let origins = project.draft_origins((0..draft.len()).into());
        let stretches: Vec<_> =
            origins.map(|(span, origin)| (span, DraftSource::of(origin, project))).collect();
        let mut ahead = stretches.iter().peekable();
        let words = word_starts(draft).filter_map(|start| {
            while ahead.next_if(|(span, _)| span.range().end <= start).is_some() {}
            ahead.peek().map(|&&(_, source)| source)
        });
        Self { words: words.collect(), stretches }
    }

    /// The stretches that overlap `span`, cut to fit it.
    pub fn within(&self, span: Span) -> impl Iterator<Item = (Span, DraftSource)> {
        let first = self.stretches.partition_point(|(stretch, _)| stretch.end <= span.start);
        let overlapping =
            self.stretches[first..].iter().take_while(move |(stretch, _)| stretch.start < span.end);
        overlapping.map(move |&(stretch, source)| {
            (Span { start: stretch.start.max(span.start), end: stretch.end.min(span.end) }, source)
        })
    }
}
