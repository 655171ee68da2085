//! An offer in a few words.

use mindmap_core::{Offer, Project, Quote, Text};

/// An offer on one line.
#[derive(Clone, Debug, PartialEq)]
pub enum OfferLine {
    Card(Text),
    Link {
        from: Text,
        label: Text,
        to: Text,
    },
    Nest {
        child: Text,
        parent: Text,
    },
    Regroup(Text),
    /// The cards that it moves or removes.
    Arrangement(Text),
}

impl OfferLine {
    /// Makes a nesting's line name the children of other nestings too.
    pub(super) fn with_children_of(mut self, nestings: &[Offer]) -> Self {
        if let Self::Nest { child, .. } = &mut self {
            let others = nestings.iter().filter_map(Offer::ends).map(|[other, _]| &other.text);
            *child = list([&*child].into_iter().chain(others)).into();
        }
        self
    }
}

pub(super) fn kind(offer: &Offer) -> String {
    t!(match offer {
        Offer::Card { .. } => "kind-card",
        Offer::Idea { .. } => "kind-idea",
        Offer::Link { .. } => "kind-link",
        Offer::Nest { .. } => "kind-nest",
        Offer::Regroup(_) => "kind-regroup",
        Offer::Arrangement(_) => "kind-arrangement",
    })
}

pub(super) fn line(offer: &Offer) -> OfferLine {
    match offer {
        Offer::Card { text, .. } => OfferLine::Card(text.clone()),
        Offer::Idea { idea, .. } => OfferLine::Card(idea.text.clone()),
        Offer::Link { from, to, label, .. } => {
            OfferLine::Link { from: from.text.clone(), label: label.clone(), to: to.text.clone() }
        }
        Offer::Nest { child, parent, .. } => {
            OfferLine::Nest { child: child.text.clone(), parent: parent.text.clone() }
        }
        Offer::Regroup(regroup) => OfferLine::Regroup(regroup.parent.text.clone()),
        Offer::Arrangement(arrangement) => {
            let moved = arrangement.moves.iter().map(|made| &made.card.text);
            OfferLine::Arrangement(
                list(moved.chain(arrangement.removed.iter().map(|old| &old.text))).into(),
            )
        }
    }
}

pub(super) fn list(items: impl Iterator<Item = impl ToString>) -> String {
    let items = items.map(|item| item.to_string());
    items
        .reduce(|first, second| t!("group-and", first = first, second = second))
        .unwrap_or_default()
}

pub(super) fn editable_text(offer: &Offer) -> Option<&Text> {
    if let Offer::Link { label, .. } = offer { Some(label) } else { offer.card_text() }
}

/// Whether it is shown as the outline before and after.
pub(super) fn changes_outline(offer: &Offer) -> bool {
    offer.card_text().is_none() && offer.ends().is_none()
}

/// The one stretch of the writer's words that a card is, if it is exactly that.
pub(super) fn sole_quote<'a>(offer: &'a Offer, project: &Project) -> Option<&'a Quote> {
    let Offer::Card { text, origin, .. } = offer else { return None };
    let [quote] = &origin.quotes[..] else { return None };
    (quote.words(project) == **text).then_some(quote)
}
