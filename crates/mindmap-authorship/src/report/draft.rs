//! The draft, with each stretch marked by where it came from.

use super::Report;
use super::html::{Html, element, text};
use crate::DraftSource;
use mindmap_core::Span;

impl Report<'_> {
    pub(super) fn marked_draft(&self) -> Html {
        let draft = self.project.draft();
        if draft.trim().is_empty() {
            return Html::default();
        }
        let names = DraftSource::ALL.map(|source| self.wording.term("report-from", source.name()));
        let mark = |words: &str, source: DraftSource| match source {
            DraftSource::Typed => text(words),
            _ => element(
                &format!(
                    "span class=\"from {}\" title=\"{}\"",
                    source.name(),
                    text(&names[source as usize])
                ),
                text(words),
            ),
        };
        let piece = |words: &str, span: Span| {
            let mut stretches = self.draft.within(span);
            if span.of(draft) == words {
                return stretches
                    .map(|(stretch, source)| mark(stretch.of(draft), source))
                    .collect();
            }
            // Its Markdown is spelled otherwise, so it takes one mark: any that its words have.
            let marked = stretches.find(|&(_, source)| source != DraftSource::Typed);
            mark(words, marked.map_or(DraftSource::Typed, |(_, source)| source))
        };
        let used = DraftSource::ALL.into_iter().filter(|source| self.draft.words.contains(source));
        let legend =
            used.map(|source| element("li", mark(&names[source as usize], source))).collect();
        element("ul class=legend", legend) + element("article", Html::of_markdown(draft, piece))
    }
}
