//! The map as it would be with every pending offer accepted, so that the interview goes on whether
//! or not the writer has decided yet.

use mindmap_core::{CardRef, ConversationId, Offer, Project, Role, Text};
use rustc_hash::FxHashMap;

pub(super) struct Outline {
    /// The map's cards in their order, and then those on offer.
    cards: Vec<Card>,
}

pub(super) struct Card {
    pub text: Text,
    pub role: Option<Role>,
    /// The cards inside it, and those linked to it, by their place in the outline.
    neighbours: Vec<usize>,
    is_nested: bool,
    is_supported_on_map: bool,
}

impl Outline {
    pub fn new(project: &Project, conversation: ConversationId) -> Self {
        let map = project.map();
        let (mut cards, mut places) = (Vec::new(), FxHashMap::default());
        let mut add = |id: String, text: &Text, role, is_supported_on_map| {
            places.insert(id, cards.len());
            cards.push(Card {
                text: text.clone(),
                role,
                neighbours: Vec::new(),
                is_nested: false,
                is_supported_on_map,
            });
        };
        let mut joins = Vec::new();
        for (id, card, _) in map.outline() {
            add(id.to_string(), &card.text, card.role, !map.lacks_evidence(id));
            joins.extend(card.parent.map(|parent| ([id, parent].map(CardRef::Card), true)));
        }
        joins.extend(map.links().map(|(_, link)| ([link.from, link.to].map(CardRef::Card), false)));
        for (id, proposal) in project.pending(conversation) {
            let offer = &proposal.offer;
            offer.card_text().inspect(|text| add(id.to_string(), text, offer.role(), false));
            joins.extend(
                offer
                    .ends()
                    .map(|ends| (ends.map(|end| end.card), matches!(offer, Offer::Nest { .. }))),
            );
        }

        let place = |card: CardRef| {
            places.get(&project.resolve(card).map_or(card, CardRef::Card).to_string()).copied()
        };
        for (ends, is_nesting) in joins {
            let [Some(first), Some(second)] = ends.map(place) else { continue };
            cards[second].neighbours.push(first);
            if is_nesting {
                cards[first].is_nested = true;
            } else {
                cards[first].neighbours.push(second);
            }
        }
        Self { cards }
    }

    pub fn cards(&self) -> impl DoubleEndedIterator<Item = &Card> {
        self.cards.iter()
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &Card> {
        self.cards().filter(move |card| card.role == Some(role))
    }

    /// The cards of a role that are inside `card` or linked to it.
    pub fn beside<'a>(&'a self, card: &'a Card, role: Role) -> impl Iterator<Item = &'a Card> {
        card.neighbours
            .iter()
            .map(|&place| &self.cards[place])
            .filter(move |card| card.role == Some(role))
    }

    pub fn lacks_evidence(&self, card: &Card) -> bool {
        let has_own = |card: &Card| {
            card.is_supported_on_map || self.beside(card, Role::Evidence).next().is_some()
        };
        !has_own(card) && !self.beside(card, Role::Reason).any(has_own)
    }
}

impl Card {
    pub fn has_neighbours(&self) -> bool {
        !self.neighbours.is_empty()
    }

    /// Whether nothing says where it belongs.
    pub fn is_loose(&self) -> bool {
        !self.is_nested && !self.has_neighbours()
    }
}
