//! Guesses which of a writer's sentences matter most.

use super::clauses::{clauses, sentences};
use super::filter::{is_worth_a_card, trim};
use super::vocabulary::EMPHASIS;
use mindmap_core::text::collapse_spaces;
use mindmap_core::{Span, Text};
use rustc_hash::FxHashSet;

/// Longer words stand in for the ones that carry meaning.
const SHORT_WORD_BYTES: usize = 4;

pub(super) fn card_text(text: &str, span: Span) -> Text {
    collapse_spaces(span.of(text)).into()
}

/// The whole sentences that are worth a card.
pub(super) fn statements(text: &str) -> impl Iterator<Item = Text> {
    let all = sentences(text).map(|sentence| card_text(text, trim(text, sentence)));
    all.filter(|statement| is_worth_a_card(statement))
}

pub(super) fn main_point(text: &str) -> Option<Text> {
    let all = clauses(text).into_iter().map(|clause| card_text(text, clause.span));
    most_important(text, all.filter(|clause| is_worth_a_card(clause)).collect(), 1).pop()
}

/// The `most` different cards that the writer stressed, or that best use the words that `text`
/// keeps coming back to, in the order given.
pub(super) fn most_important(text: &str, mut cards: Vec<Text>, most: usize) -> Vec<Text> {
    let (mut used, mut repeated) = (FxHashSet::default(), FxHashSet::default());
    for word in
        Text::from(text).words().iter().filter(|word| word.span.range().len() > SHORT_WORD_BYTES)
    {
        if !used.insert(word.key()) {
            repeated.insert(word.key());
        }
    }
    let weight = |card: &Text| {
        let worth = |key| usize::from(used.contains(&key)) + usize::from(repeated.contains(&key));
        let total: usize = card.words().iter().map(|word| worth(word.key())).sum();
        (EMPHASIS.occurs_in(card), 100 * total / (card.words().len() + 6))
    };
    let weighed: Vec<_> = cards.iter().map(|card| (card.clone(), weight(card))).collect();
    let mut chosen: Vec<Text> = Vec::new();
    for _ in 0..most {
        let others = weighed
            .iter()
            .filter(|(card, _)| !chosen.iter().any(|taken| taken.is_duplicate_of(card)));
        chosen.extend(others.rev().max_by_key(|(_, weight)| weight).map(|(card, _)| card.clone()));
    }
    cards.retain(|card| chosen.extract_if(.., |taken| taken == card).count() > 0);
    cards
}
