//! The numbered offers that a small model picks among.

use super::ByteBudget;
use crate::practice::Candidates;
use crate::wire::Item;
use mindmap_core::text::abridge;
use serde_json::{Value, json};

const SUMMARY_LENGTH: usize = 200;

pub(super) fn item(candidates: &Candidates, budget: ByteBudget) -> Option<Item> {
    let mut budget = budget.without_wrapping();
    let line = |(summary, number)| json!(format!("{number}. {}", abridge(summary, SUMMARY_LENGTH)));
    let lines = candidates.summaries().zip(1_u8..).map(line);
    let lines: Vec<Value> = lines.take_while(|line| budget.admit(line)).collect();
    let json = json!({ "offers": lines }).to_string();
    (!lines.is_empty()).then_some(Item::Data { json, is_lasting: false })
}
