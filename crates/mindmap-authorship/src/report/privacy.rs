//! What a report may print. Nothing that the writer deleted is in it, except the source of a card
//! that is still on the map.

use mindmap_core::text::sentences;
use mindmap_core::{Child, Offer, Project, Proposal, Quote, QuoteSource, TurnId, Verdict};
use rustc_hash::FxHashSet;

/// The parts of a project that have not been deleted.
pub struct Remaining<'a> {
    project: &'a Project,
    cards: FxHashSet<&'a str>,
    draft_sentences: FxHashSet<&'a str>,
}

impl<'a> Remaining<'a> {
    pub fn of(project: &'a Project) -> Self {
        let draft = project.draft();
        Self {
            project,
            cards: project.map().cards().map(|(_, card)| &*card.text).collect(),
            draft_sentences: sentences(draft).map(|span| span.of(draft)).collect(),
        }
    }

    /// Whether the sentence that holds a quote is still where it was quoted from.
    pub fn has_source(&self, quote: &Quote) -> bool {
        match quote.source() {
            QuoteSource::Message(turn) => self.has_turn(*turn),
            QuoteSource::Draft(kept) => {
                sentences(kept).all(|span| self.draft_sentences.contains(span.of(kept)))
            }
            QuoteSource::Elsewhere { .. } | QuoteSource::Cited(_) => true,
        }
    }

    /// Whether a proposal's words may be listed. An accepted one is on the map, or else was deleted.
    pub fn has_proposal(&self, proposal: &Proposal) -> bool {
        proposal.status.verdict() != Verdict::Accepted
            && self.has_turn(proposal.turn)
            && self.has_words_of(&proposal.offer)
    }

    fn has_words_of(&self, offer: &Offer) -> bool {
        let has_card = |text: &str| self.cards.contains(text);
        let has_child = |child: &Child| match child {
            Child::Kept(_, text) => has_card(text),
            Child::Added(offer) => self.has_words_of(offer),
        };
        let has_cards = match offer {
            Offer::Arrangement(arrangement) => {
                let removed = arrangement.removed.iter().map(|old| &old.text);
                arrangement.ends().map(|end| &end.text).chain(removed).all(|text| has_card(text))
            }
            Offer::Regroup(regroup) => {
                has_card(&regroup.parent.text) && regroup.children.iter().all(has_child)
            }
            _ => offer.ends().into_iter().flatten().all(|end| has_card(&end.text)),
        };
        has_cards && offer.origin().quotes.iter().all(|quote| self.has_source(quote))
    }

    fn has_turn(&self, id: TurnId) -> bool {
        self.project.turn(id).is_some_and(|turn| self.project.is_open(turn.conversation))
    }
}
