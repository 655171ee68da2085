//! What the marks in a group's sentences can show, and what needs a line of its own.

use super::offer::{self, OfferLine};
use super::source_sentence::{Mark, MarkedWords};
use crate::wording;
use mindmap_core::{CardRef, End, Label, Offer, Origin, Project, ProposalId, Quote, Span, Text};

/// The pending offers of a group.
pub(super) struct Parts<'a> {
    pub project: &'a Project,
    pub offers: Vec<(ProposalId, Offer)>,
}

impl Parts<'_> {
    pub fn marks(&self) -> Vec<MarkedWords<'_>> {
        let parent = self.only_parent();
        let mut marks = Vec::new();
        for (id, offer) in &self.offers {
            let mark =
                if parent == Some(CardRef::Proposed(*id)) { Mark::Parent } else { Mark::Used };
            marks.extend(card_quotes(offer).iter().map(|quote| MarkedWords::of(quote, mark)));
            marks.extend(self.link_label(offer));
        }
        marks
    }

    pub fn lines(&self) -> Vec<(OfferLine, Origin)> {
        let has_one_parent = self.only_parent().is_some();
        let is_marked = |(id, offer): &&(ProposalId, Offer)| match offer {
            Offer::Link { origin, .. } => {
                origin.label.is_none() && self.link_label(offer).is_some()
            }
            Offer::Nest { origin, .. } => is_grouping(origin) && has_one_parent,
            _ => offer.label().is_none() && self.plain_quote(CardRef::Proposed(*id)).is_some(),
        };
        let unmarked = self.offers.iter().filter(|part| !is_marked(part));
        let own_origin = |offer: &Offer| Some(offer.origin()).filter(|origin| !is_grouping(origin));
        unmarked
            .map(|(_, offer)| (self.line(offer), own_origin(offer).unwrap_or_default()))
            .collect()
    }

    /// The label that the nestings share, which is shown once.
    pub fn grouping(&self) -> Origin {
        self.offers.iter().map(|(_, offer)| offer.origin()).find(is_grouping).unwrap_or_default()
    }

    pub fn summary(&self) -> String {
        let count = |is_kind: fn(&Offer) -> bool| {
            self.offers.iter().filter(|(_, offer)| is_kind(offer)).count()
        };
        let nestings =
            if self.only_parent().is_some() { "group-inside-first" } else { "group-nestings" };
        let counts = [
            ("group-cards", count(|offer| offer.card_text().is_some())),
            ("group-links", count(|offer| matches!(offer, Offer::Link { .. }))),
            (nestings, count(|offer| matches!(offer, Offer::Nest { .. }))),
        ];
        let present = counts
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .map(|(key, count)| t!(key, count = count));
        offer::list(
            present
                .chain(self.offers.iter().filter_map(|(_, offer)| offer.role()).map(wording::role)),
        )
    }

    /// A nesting of the group's one card need not repeat that card.
    fn line(&self, offer: &Offer) -> OfferLine {
        match offer {
            Offer::Nest { child, parent, .. }
                if self.offers.len() == 2 && self.plain_quote(child.card).is_some() =>
            {
                OfferLine::Nest { child: Text::default(), parent: parent.text.clone() }
            }
            _ => offer::line(offer),
        }
    }

    /// The words of one of the group's cards, if its mark shows the whole card and no other.
    fn plain_quote(&self, card: CardRef) -> Option<&Quote> {
        let (id, offer) = self.offers.iter().find(|(id, _)| card == CardRef::Proposed(*id))?;
        let quote = offer::sole_quote(offer, self.project)?;
        let others = self.offers.iter().filter(|(other, _)| other != id);
        let overlaps =
            |other: &Quote| other.source() == quote.source() && other.span().overlaps(quote.span());
        (!others.flat_map(|(_, offer)| card_quotes(offer)).any(overlaps)).then_some(quote)
    }

    /// Where a link's label stands between its two marked cards.
    fn link_label(&self, offer: &Offer) -> Option<MarkedWords<'_>> {
        let Offer::Link { from, to, label, origin } = offer else { return None };
        let from = self.plain_quote(from.card).filter(|_| !label.is_empty() && !origin.is_ai())?;
        let to = self.plain_quote(to.card).filter(|to| to.source() == from.source())?;
        let between = Span::from((from.span().end, to.span().start.max(from.span().end)));
        let start = between.of(&from.context(self.project)).find(&**label)?;
        let span = Span::from(start..start + label.len()).shifted(between.start);
        Some(MarkedWords { source: from.source(), span, mark: Mark::LinkLabel })
    }

    /// The first marked card, if every other card of the group would go inside it, as in a list.
    fn only_parent(&self) -> Option<CardRef> {
        let offers = self.offers.iter().map(|(_, offer)| offer);
        let nestings =
            offers.filter(|offer| matches!(offer, Offer::Nest { .. })).filter_map(Offer::ends);
        let nestings: Vec<(&End, &End)> = nestings.map(|[child, parent]| (child, parent)).collect();
        let parent = nestings.first()?.1.card;
        let heading = self.plain_quote(parent)?;
        let follows = |child: &End| {
            self.plain_quote(child.card).is_some_and(|quote| {
                quote.source() == heading.source() && quote.span() > heading.span()
            })
        };
        let cards = self.offers.iter().filter(|(_, offer)| offer.card_text().is_some()).count();
        let is_list = nestings.iter().all(|(child, other)| other.card == parent && follows(child));
        (is_list && cards == nestings.len() + 1).then_some(parent)
    }
}

fn is_grouping(origin: &Origin) -> bool {
    origin.label == Some(Label::GroupedByCoach)
}

fn card_quotes(offer: &Offer) -> &[Quote] {
    if let Offer::Card { origin, .. } = offer { &origin.quotes } else { &[] }
}
