//! Clips travel beside a message, each marked with whose words it holds.

use super::ByteBudget;
use mindmap_core::Clipping;
use mindmap_core::text::count_words;
use serde_json::{Value, json};

/// What a clip costs beside its text.
const KEYS: usize = 64;

/// As much of the clips as fits, and how many of their words do not.
pub(super) fn shown<'a>(
    clips: impl Iterator<Item = &'a Clipping>,
    mut budget: ByteBudget,
) -> (Vec<Value>, usize) {
    let (mut shown, mut unseen_words) = (Vec::new(), 0);
    for clip in clips {
        let mut entry = json!({ "by": if clip.is_writers() { "writer" } else { "coach" } });
        for (key, whole) in [("text", clip.text()), ("note", &clip.note)] {
            let part = budget.without(KEYS).start_of(whole);
            unseen_words += count_words(&whole[part.len()..]);
            if !part.is_empty() {
                entry[key] = part.into();
                budget.admit(&entry[key]);
                budget = budget.without(KEYS);
            }
        }
        shown.extend(entry.get("text").is_some().then_some(entry));
    }
    (shown, unseen_words)
}
