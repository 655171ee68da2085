//! The draft: whole if it fits, or else the parts nearest to what the writer is doing.

use super::{ByteBudget, Unseen};
use crate::wire::Item;
use mindmap_core::text::count_words;
use mindmap_core::{Project, Turn};
use serde_json::json;

pub(super) fn item(
    project: &Project,
    turn: &Turn,
    budget: ByteBudget,
    unseen: &mut Unseen,
) -> Option<Item> {
    let (draft, budget) = (&**project.draft(), budget.without_wrapping());
    if draft.trim().is_empty() {
        return None;
    }
    let json = if budget.start_of(draft).len() == draft.len() {
        json!({ "draft": draft })
    } else {
        let half = budget.share(50);
        let opening = half.start_of(draft);
        let rest = &draft[opening.len()..];
        let later = match turn.attachments.passage.as_deref().and_then(|passage| rest.find(passage))
        {
            Some(start) => {
                half.start_of(&rest[start - half.share(30).end_of(&rest[..start]).len()..])
            }
            None => half.end_of(rest),
        };
        unseen.draft_words = count_words(rest).saturating_sub(count_words(later));
        json!({ "draft_excerpts": [opening, later] })
    };
    Some(Item::Data { json: json.to_string(), is_lasting: true })
}
