//! Which stretches of the unsent message were pasted, so that the report can count them apart.

use crate::App;
use mindmap_core::{ChangeSet, ConversationId, Side, Span, sort};

impl App {
    pub(super) fn pasted_words(&self, conversation: ConversationId) -> Vec<Span> {
        let kept = self.unsent(&field(conversation));
        let Some((length, spans)) =
            kept.and_then(|json| serde_json::from_str::<(usize, _)>(&json).ok())
        else {
            return Vec::new();
        };
        // Another tab's unsent text may have joined the message since.
        if length == self.unsent_message_in(conversation).len() { spans } else { Vec::new() }
    }

    /// Call it before the unsent message becomes `text`.
    pub(super) fn follow_pasted_words(
        &mut self,
        conversation: ConversationId,
        text: &str,
        is_paste: bool,
    ) {
        let before = self.pasted_words(conversation);
        if before.is_empty() && !is_paste {
            return;
        }
        let changes = ChangeSet::between(&self.unsent_message_in(conversation), text);
        let mut spans: Vec<_> =
            before.into_iter().flat_map(|span| kept_parts(span, &changes)).collect();
        if is_paste {
            // A paste over a selection is one stretch, even where it repeats the words that it replaced.
            let inserted = changes
                .new_spans()
                .reduce(|first, last| Span { start: first.start, end: last.end });
            if let Some(inserted) = inserted.filter(|span| span.start < span.end) {
                spans.retain(|&span| !inserted.contains(span));
                spans.push(inserted);
                sort(&mut spans);
            }
        }
        let json = (!spans.is_empty()).then(|| serde_json::to_string(&(text.len(), spans)).ok());
        self.keep_unsent(&field(conversation), &json.flatten().unwrap_or_default());
    }
}

/// What `changes` leave of `span`, without anything that they insert.
fn kept_parts(span: Span, changes: &ChangeSet) -> Vec<Span> {
    let end = changes.map_position(span.end, Side::Before);
    let mut start = changes.map_position(span.start, Side::After);
    let mut parts = Vec::new();
    for inserted in changes.new_spans().filter(|inserted| inserted.start < inserted.end) {
        parts.push(Span { start, end: inserted.start.min(end) });
        start = start.max(inserted.end);
    }
    parts.push(Span { start, end });
    parts.retain(|part| part.start < part.end);
    parts
}

fn field(conversation: ConversationId) -> String {
    format!("pasted.{conversation}")
}
