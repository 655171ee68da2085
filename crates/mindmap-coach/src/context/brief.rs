//! The writer's brief, as far as it fits.

use super::ByteBudget;
use crate::wire::Item;
use mindmap_core::Brief;
use serde_json::{Map, json};

pub(super) fn item(brief: &Brief, budget: ByteBudget) -> Option<Item> {
    let mut budget = budget.without_wrapping();
    // The short fields first, so that a long assignment does not crowd them out.
    let fields =
        [("length", &brief.length), ("reader", &brief.reader), ("assignment", &brief.assignment)];
    let mut shown = Map::new();
    for (key, text) in fields {
        let part = json!(budget.without(key.len()).start_of(text.trim()));
        if part != "" {
            budget.admit(&part);
            shown.insert(key.to_owned(), part);
        }
    }
    let json = json!({ "brief": shown }).to_string();
    (!shown.is_empty()).then_some(Item::Data { json, is_lasting: false })
}
