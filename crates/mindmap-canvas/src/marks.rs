//! What a card shows beside its words.

use mindmap_core::{Card, CardId, Label, Map, Origin, Role};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub role: Option<Role>,
    pub lacks_evidence: bool,
    /// Who put the card inside its parent, unless the parent says so for all its children.
    pub nesting: Option<Label>,
    /// The coach grouped all of its children.
    pub groups: bool,
}

impl Marks {
    pub fn of(map: &Map, id: CardId) -> Self {
        let Some(card) = map.card(id) else { return Self::default() };
        let groups = groups(map, card);
        let is_said_elsewhere = is_grouped(card)
            && (groups
                || card
                    .parent
                    .and_then(|id| map.card(id))
                    .is_some_and(|parent| self::groups(map, parent)));
        Self {
            role: card.role,
            lacks_evidence: map.lacks_evidence(id),
            nesting: shown_label(&card.nesting).filter(|_| !is_said_elsewhere),
            groups,
        }
    }

    /// The labels that follow the card's own.
    pub fn labels(&self) -> [Option<Label>; 2] {
        [self.nesting, self.groups.then_some(Label::GroupedByCoach)]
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

fn groups(map: &Map, card: &Card) -> bool {
    card.children.len() > 1 && card.children.iter().all(|&id| map.card(id).is_some_and(is_grouped))
}

fn is_grouped(card: &Card) -> bool {
    card.nesting.label == Some(Label::GroupedByCoach)
}
