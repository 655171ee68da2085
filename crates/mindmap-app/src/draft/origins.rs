//! Where text that reaches the editor came from. Text that is moved, copied within the draft or
//! brought back by undo keeps the origin that it had, and text that is moved its ties and notes too.

use super::Input;
use mindmap_core::journal::Draft;
use mindmap_core::{Anchor, ChangeSet, DraftOrigin, Project, Span};
use std::collections::VecDeque;

/// How many deletions are remembered, and how many bytes of them.
const DELETIONS: usize = 1_000;
const DELETED_BYTES: usize = 8 << 20;

type Origins = Vec<(u32, DraftOrigin)>;

/// What was deleted from the draft in this tab, the latest first. It is never stored.
#[derive(Default)]
pub(super) struct Removed(VecDeque<Draft>);

impl Removed {
    /// Remembers what `changes` are about to delete from `draft`.
    pub fn add(&mut self, draft: &Draft, changes: &ChangeSet) {
        let spans = changes.changes().iter().map(|change| change.span);
        for span in spans.filter(|span| span.start < span.end) {
            let stretches =
                draft.origins(span).map(|(part, origin)| (part.end - span.start, origin));
            let inside = draft.anchors.iter().filter(|&&(_, passage)| span.contains(passage));
            self.0.push_front(Draft {
                text: span.of(&draft.text).into(),
                stretches: stretches.collect(),
                anchors: inside.map(|&(anchor, passage)| (anchor, passage.within(span))).collect(),
                ..Draft::default()
            });
        }
        let mut bytes = 0;
        let fits = |removed: &&Draft| {
            bytes += removed.text.len();
            bytes <= DELETED_BYTES
        };
        self.0.truncate(self.0.iter().take(DELETIONS).take_while(fits).count());
    }

    /// The origins of all the text that `changes` insert.
    pub fn origins_of(&self, changes: &ChangeSet, input: Input, project: &Project) -> Origins {
        let origins = |text: &str| match input {
            Input::Typed => vec![(text.len() as u32, DraftOrigin::Typed)],
            Input::Pasted => self.pasted(text, project),
            Input::Undo | Input::Redo => self.restored(text),
        };
        let inserted = changes.changes().iter().map(|change| &change.inserted);
        inserted.filter(|text| !text.is_empty()).flat_map(|text| origins(text)).collect()
    }

    /// The anchors that were deleted with text which `changes` bring back, at their new places. Each
    /// comes back once.
    pub fn take_anchors(&mut self, changes: &ChangeSet) -> Vec<(Anchor, Span)> {
        let mut anchors = Vec::new();
        for (change, place) in changes.changes().iter().zip(changes.new_spans()) {
            for removed in self.0.iter_mut().filter(|removed| !removed.anchors.is_empty()) {
                let Some(start) = removed.text.find(&change.inserted) else { continue };
                let back = Span::from(start..start + change.inserted.len());
                let inside = removed.anchors.extract_if(.., |&mut (_, span)| back.contains(span));
                anchors
                    .extend(inside.map(|(id, span)| (id, span.within(back).shifted(place.start))));
            }
        }
        anchors
    }

    fn pasted(&self, text: &str, project: &Project) -> Origins {
        let card = project.map().cards().find(|(_, card)| *card.text == *text.trim());
        let card = card.map(|(id, card)| DraftOrigin::Card(id, card.origin.label));
        let earlier =
            || self.0.iter().chain([project.recorded_draft()]).find_map(|draft| find(draft, text));
        let whole = |origin| vec![(text.len() as u32, origin)];
        card.map(whole).or_else(earlier).unwrap_or_else(|| whole(DraftOrigin::Outside))
    }

    /// One undo may bring back several deletions. What was never recorded had just been typed.
    fn restored(&self, mut text: &str) -> Origins {
        let mut origins = Vec::new();
        while !text.is_empty() {
            if let Some(found) = self.0.iter().find_map(|draft| find(draft, text)) {
                origins.extend(found);
                break;
            }
            let starts = self.0.iter().rev().filter(|removed| text.starts_with(&*removed.text));
            let Some(longest) = starts.max_by_key(|removed| removed.text.len()) else {
                origins.push((text.len() as u32, DraftOrigin::Typed));
                break;
            };
            origins.extend(longest.origin_runs((0..longest.text.len()).into()));
            text = &text[longest.text.len()..];
        }
        origins
    }
}

/// The origins of `text` where `draft` holds it.
fn find(draft: &Draft, text: &str) -> Option<Origins> {
    let start = draft.text.find(text)?;
    Some(draft.origin_runs(Span::from(start..start + text.len())).collect())
}
