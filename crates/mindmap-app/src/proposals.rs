//! What became of a turn's proposals.

use mindmap_core::{CardId, LinkId, Offer, Project, ProposalId, Status, Turn, TurnId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landed {
    Card(CardId),
    Link(LinkId),
}

pub fn pending_count(project: &Project, turn: TurnId) -> usize {
    let is_pending = |&id: &_| project.proposal(id).is_some_and(|it| it.status == Status::Pending);
    project.turn(turn).into_iter().flat_map(Turn::proposals).filter(is_pending).count()
}

/// What an accepted proposal became, while that is still on the map.
pub fn landed(project: &Project, id: ProposalId) -> Option<Landed> {
    let proposal = project.proposal(id).filter(|it| matches!(it.status, Status::Accepted(_)))?;
    match &proposal.offer {
        Offer::Link { from, to, .. } => project
            .map()
            .link_between(project.resolve(from.card)?, project.resolve(to.card)?)
            .map(Landed::Link),
        Offer::Nest { child, .. } => project.resolve(child.card).map(Landed::Card),
        Offer::Regroup(regroup) => project.resolve(regroup.parent.card).map(Landed::Card),
        Offer::Card { .. } | Offer::Idea { .. } => {
            proposal.card.filter(|&card| project.map().card(card).is_some()).map(Landed::Card)
        }
    }
}
