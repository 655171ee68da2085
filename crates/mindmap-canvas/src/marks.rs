//! What a card shows beside its words.

use mindmap_core::{Card, CardId, Label, Map, Origin, Role};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub role: Option<Role>,
    pub lacks_evidence: bool,
    /// Who put the card inside its parent, unless the parent says so once for several children.
    pub nesting: Option<Label>,
    /// How many of its children the coach grouped, if several, and how many it has.
    grouped: Option<(usize, usize)>,
}

impl Marks {
    pub fn of(map: &Map, id: CardId) -> Self {
        let Some(card) = map.card(id) else { return Self::default() };
        let is_said_by_parent =
            is_grouped(card) && grouped(map, map.children(card.parent)).nth(1).is_some();
        let count = grouped(map, &card.children).count();
        Self {
            role: card.role,
            lacks_evidence: map.lacks_evidence(id),
            nesting: shown_label(&card.nesting).filter(|_| !is_said_by_parent),
            grouped: (count > 1).then_some((count, card.children.len())),
        }
    }

    /// The labels that follow the card's own: for its nesting, and for its children's.
    pub fn labels(&self) -> [Option<Label>; 2] {
        [self.nesting, self.grouped.map(|_| Label::GroupedByCoach)]
    }

    /// Follows the last label, such as "2/3", where the coach grouped only some of the children.
    pub fn grouped_share(&self) -> Option<String> {
        self.grouped.filter(|(count, all)| count < all).map(|(count, all)| format!("{count}/{all}"))
    }
}

/// What a nesting or a link shows of its origin. "Imported" is left to the cards.
pub fn shown_label(origin: &Origin) -> Option<Label> {
    origin.label.filter(|&label| label != Label::Imported)
}

/// An origin that has nothing but a label, for a badge.
pub fn badge_origin(label: Option<Label>) -> Origin {
    Origin { label, ..Origin::default() }
}

fn grouped<'a>(map: &'a Map, cards: &'a [CardId]) -> impl Iterator<Item = &'a Card> {
    cards.iter().filter_map(|&id| map.card(id)).filter(|card| is_grouped(card))
}

fn is_grouped(card: &Card) -> bool {
    card.nesting.label == Some(Label::GroupedByCoach)
}
