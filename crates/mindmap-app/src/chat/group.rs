//! Proposals of one turn that are one decision: those cut from the same sentence, with the links
//! and nestings that need them. The sentence is shown once, with the offers marked in it.

use super::SourceSentence;
use super::group_parts::Parts;
use super::offer::{self, OfferLine};
use crate::{App, Intent, Topic};
use mindmap_core::text::sentence_around;
use mindmap_core::{CardRef, Offer, Origin, Project, ProposalId, Quote, Span, TurnId, sort};

const TOPIC: Topic = Topic::Area("opened-groups");

#[derive(Clone, Debug, PartialEq)]
pub struct GroupModel {
    /// Whether any part is.
    pub is_pending: bool,
    /// The sources of the parts that are pending.
    pub sentences: Vec<SourceSentence>,
    /// Present until the writer chooses among the parts.
    pub whole: Option<WholeGroup>,
    /// The parts that are shown one by one.
    pub parts: Vec<ProposalId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WholeGroup {
    /// The offers that the marks alone do not show.
    pub lines: Vec<(OfferLine, Origin)>,
    /// Such as "2 cards, 1 link".
    pub summary: String,
    pub grouping: Origin,
}

pub enum GroupIntent {
    Accept(Vec<ProposalId>),
    Reject(Vec<ProposalId>),
    /// Shows the parts of the group that starts with this proposal.
    ChooseParts(ProposalId),
}

impl Intent for GroupIntent {
    fn apply(self, app: &mut App) {
        match self {
            // It would take the unedited words.
            Self::Accept(ids) if app.is_any_edited(&ids) => {}
            Self::Accept(ids) => _ = app.edit(|project| project.accept_together(&ids)),
            Self::Reject(ids) => {
                if app.edit(|project| project.reject_together(&ids)).is_some() {
                    ids.into_iter().for_each(|id| app.close_proposal_editor(id));
                }
            }
            Self::ChooseParts(first) => {
                app.chat.opened_groups.push(first);
                app.touch(TOPIC);
            }
        }
    }
}

impl App {
    pub fn group(&self, turn: TurnId, ids: &[ProposalId]) -> GroupModel {
        self.watch(TOPIC);
        let offers = ids
            .iter()
            .filter(|&&id| self.is_pending(id))
            .filter_map(|&id| Some((id, self.watch_offer(id)?)));
        let pending = Parts { project: self.project(), offers: offers.collect() };
        let quotes: Vec<Quote> =
            pending.offers.iter().flat_map(|(_, offer)| offer.origin().quotes).collect();
        let is_whole = pending.offers.len() == ids.len()
            && !ids.iter().any(|id| self.chat.opened_groups.contains(id))
            && !self.is_any_edited(ids);
        GroupModel {
            is_pending: !pending.offers.is_empty(),
            sentences: self.marked_sentences(&quotes, &pending.marks(), turn),
            whole: is_whole.then(|| WholeGroup {
                lines: pending.lines(),
                summary: pending.summary(),
                grouping: pending.grouping(),
            }),
            parts: ids
                .iter()
                .copied()
                .filter(|&id| !is_whole && !self.is_told_by_another(id, ids))
                .collect(),
        }
    }

    /// A turn's pending proposals, if they are several decisions that can be made at once.
    pub fn decidable_together(&self, turn: TurnId) -> Option<Vec<ProposalId>> {
        let groups = self.turn_offers(turn).into_iter().flat_map(super::OfferPart::groups);
        let pending =
            groups.map(|ids| ids.into_iter().filter(|&id| self.is_pending(id)).collect::<Vec<_>>());
        let decisions: Vec<_> = pending.filter(|ids| !ids.is_empty()).collect();
        Some(decisions.concat()).filter(|ids| decisions.len() > 1 && !self.is_any_edited(ids))
    }

    fn is_any_edited(&self, ids: &[ProposalId]) -> bool {
        ids.iter().any(|&id| self.proposal_edit(id).is_some())
    }

    /// The accepted nestings of `id`'s group that have its parent and label, which share one line.
    pub(super) fn accepted_siblings(&self, id: ProposalId) -> Vec<ProposalId> {
        let project = self.project();
        let nesting = |id| match &project.proposal(id)?.offer {
            Offer::Nest { parent, origin, .. } if self.is_accepted(id) => {
                Some((parent.card, origin.label))
            }
            _ => None,
        };
        let turn = nesting(id).and_then(|_| project.turn(project.proposal(id)?.turn));
        let groups = groups(project, turn.into_iter().flat_map(|turn| turn.proposals()));
        let group = groups.into_iter().find(|group| group.contains(&id)).unwrap_or_default();
        group.into_iter().filter(|&other| nesting(other) == nesting(id)).collect()
    }

    /// Whether another's line spells it out: an accepted card with no label, or a later sibling.
    fn is_told_by_another(&self, id: ProposalId, ids: &[ProposalId]) -> bool {
        let accepted = |id| self.watch_offer(id).filter(|_| self.is_accepted(id));
        let names_it = |other: ProposalId| {
            self.is_accepted(other)
                && self.project().proposal(other).is_some_and(|other| needs(&other.offer, id))
        };
        let is_plain = accepted(id).is_some_and(|offer| offer.label().is_none())
            && self.unused_proposal_edit(id).is_none();
        (is_plain && ids.iter().copied().any(names_it))
            || self.accepted_siblings(id).first().is_some_and(|&first| first != id)
    }
}

/// Sorts the proposals of one turn into decisions, each in the order of the turn.
pub(super) fn groups(
    project: &Project,
    ids: impl Iterator<Item = ProposalId>,
) -> Vec<Vec<ProposalId>> {
    let mut groups: Vec<Vec<ProposalId>> = Vec::new();
    for id in ids {
        let Some(offer) = project.proposal(id).map(|proposal| &proposal.offer) else { continue };
        let belongs = |group: &Vec<ProposalId>| {
            group.iter().any(|&other| needs(offer, other) || shares_sentence(project, id, other))
        };
        // The coach's own structure must not bind two of the writer's decisions into one.
        let may_join =
            !offer.origin().is_ai() || groups.iter().filter(|group| belongs(group)).count() == 1;
        let mut joined: Vec<_> =
            groups.extract_if(.., |group| may_join && belongs(group)).flatten().collect();
        joined.push(id);
        sort(&mut joined);
        groups.push(joined);
    }
    sort(&mut groups);
    groups
}

fn needs(offer: &Offer, card: ProposalId) -> bool {
    offer.ends().into_iter().flatten().any(|end| end.card == CardRef::Proposed(card))
}

fn shares_sentence(project: &Project, first: ProposalId, second: ProposalId) -> bool {
    let sentences = |id| -> Vec<(Quote, Span)> {
        let offer = project.proposal(id).map(|proposal| &proposal.offer);
        let quotes =
            offer.filter(|offer| !offer::changes_outline(offer)).map(|offer| offer.origin().quotes);
        let locate = |quote: Quote| {
            let sentence = sentence_around(&quote.context(project), quote.span());
            (quote, sentence)
        };
        quotes.unwrap_or_default().into_iter().map(locate).collect()
    };
    let others = sentences(second);
    sentences(first).iter().any(|(quote, sentence)| {
        others
            .iter()
            .any(|(other, span)| other.source() == quote.source() && span.overlaps(*sentence))
    })
}
