//! A proposal in the chat: whole while it is pending, and one line with its outcome after that.

use super::offer::{self, OfferLine};
use super::{Difference, SourceSentence};
use crate::target::Target;
use crate::{App, Intent, Topic, wording};
use mindmap_core::{DropReason, Offer, Origin, Project, ProposalId, Status, TurnId};

#[derive(Clone, Debug, PartialEq)]
pub enum ProposalModel {
    Pending(Pending),
    Decided(Decided),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pending {
    pub kind: String,
    /// The role that its card would have.
    pub role: Option<String>,
    pub line: OfferLine,
    pub origin: Origin,
    pub sources: Vec<SourceSentence>,
    /// Whether the mark in its source is the whole offer, so that the line would only repeat it.
    pub is_marked_whole: bool,
    pub difference: Option<Difference>,
    pub can_edit: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decided {
    pub kind: String,
    pub outcome: String,
    pub line: OfferLine,
    pub origin: Origin,
    pub is_accepted: bool,
    /// A mirror's claim that needs no decision.
    pub is_said_back: bool,
    /// Whether a tick says all that its outcome does.
    pub is_plain: bool,
    pub has_archived_cards: bool,
}

pub enum ProposalIntent {
    /// With the editor's text, if that is open.
    Accept(ProposalId),
    Reject(ProposalId),
    OpenEditor(ProposalId),
    Type(ProposalId, String),
    CancelEdit(ProposalId),
}

impl Intent for ProposalIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::Accept(id) | Self::Reject(id) if !app.is_pending(id) => {}
            Self::Accept(id) => {
                let edited = app.proposal_edit(id);
                if app.edit(|project| project.accept(id, edited.as_deref())).is_some() {
                    app.close_proposal_editor(id);
                }
            }
            Self::Reject(id) => {
                app.edit(|project| project.reject(id));
                app.close_proposal_editor(id);
            }
            Self::OpenEditor(id) => {
                if let Some(text) = app.watch_offer(id).as_ref().and_then(offer::editable_text) {
                    app.set_proposal_edit(id, text);
                }
            }
            Self::Type(id, text) => app.set_proposal_edit(id, &text),
            Self::CancelEdit(id) => app.close_proposal_editor(id),
        }
    }
}

impl App {
    pub fn proposal(&self, id: ProposalId) -> Option<ProposalModel> {
        let offer = self.watch_offer(id)?;
        let proposal = self.project().proposal(id)?;
        let kind = offer::kind(&offer);
        let is_applied = offer::changes_outline(&offer);
        let is_said_back = self.project().is_said_back(id);
        let outcome = match proposal.status {
            Status::Pending => {
                return Some(ProposalModel::Pending(self.pending(id, &offer, proposal.turn)));
            }
            Status::Accepted(_) if is_applied => t!("decided-applied", kind = &kind),
            Status::Rejected(_) if is_applied => t!("decided-cancelled", kind = &kind),
            Status::Accepted(_) => t!("decided-accepted", kind = &kind),
            Status::Rejected(_) => t!("decided-rejected", kind = &kind),
            Status::Dropped(DropReason::AlreadyOnMap) if is_said_back => t!("decided-on-map"),
            Status::Dropped(reason) if is_said_back => wording::drop_reason(reason),
            Status::Dropped(reason) => {
                t!("decided-dropped", kind = &kind, reason = wording::drop_reason(reason))
            }
        };
        let is_accepted = self.is_accepted(id);
        let siblings = self.accepted_siblings(id).into_iter().filter(|&other| other != id);
        let siblings: Vec<_> = siblings.filter_map(|other| self.watch_offer(other)).collect();
        Some(ProposalModel::Decided(Decided {
            kind,
            outcome,
            line: offer::line(&offer).with_children_of(&siblings),
            origin: offer.origin(),
            is_accepted,
            is_said_back,
            is_plain: is_accepted && !is_applied,
            has_archived_cards: is_accepted && !offer.archives().is_empty(),
        }))
    }

    /// Whether it needs a card that is itself still pending.
    pub fn proposal_waits(&self, id: ProposalId) -> bool {
        !self.watch_project(Topic::Proposals).waits_for(id).is_empty()
    }

    /// What an accepted proposal became, while that is still on the map.
    pub fn proposal_on_map(&self, id: ProposalId) -> Option<Target> {
        self.is_accepted(id).then(|| on_map(self.watch_project(Topic::Map), id))?
    }

    /// The text in its editor, while that is open.
    pub fn proposal_edit(&self, id: ProposalId) -> Option<String> {
        self.unsent(&edit_field(id))
            .or_else(|| self.chat.emptied_editors.contains(&id).then(String::new))
    }

    /// Words that were being typed in its editor when it was decided, as another tab can do.
    pub fn unused_proposal_edit(&self, id: ProposalId) -> Option<String> {
        let proposal = self.watch_project(Topic::Proposal(id)).proposal(id)?;
        let typed =
            (proposal.status != Status::Pending).then(|| self.unsent(&edit_field(id)))??;
        let says_it =
            |offer: &Offer| offer::editable_text(offer).is_some_and(|text| **text == typed);
        let is_known =
            says_it(&proposal.offer) || self.watch_offer(id).as_ref().is_some_and(says_it);
        (!is_known).then_some(typed)
    }

    /// What landed, or what would land now.
    pub(super) fn watch_offer(&self, id: ProposalId) -> Option<Offer> {
        let offer = self.watch_project(Topic::Proposal(id)).current_offer(id)?;
        if offer.card_text().is_none() && self.is_pending(id) {
            // It shows its cards' words as they are now.
            self.watch(Topic::Map);
        }
        Some(offer)
    }

    pub(super) fn is_pending(&self, id: ProposalId) -> bool {
        self.status(id) == Some(Status::Pending)
    }

    pub(super) fn is_accepted(&self, id: ProposalId) -> bool {
        matches!(self.status(id), Some(Status::Accepted(_)))
    }

    pub(super) fn close_proposal_editor(&mut self, id: ProposalId) {
        if self.proposal_edit(id).is_some() {
            self.set_proposal_edit(id, "");
            self.chat.emptied_editors.retain(|&other| other != id);
        }
    }

    fn status(&self, id: ProposalId) -> Option<Status> {
        Some(self.watch_project(Topic::Proposal(id)).proposal(id)?.status)
    }

    fn set_proposal_edit(&mut self, id: ProposalId, text: &str) {
        self.chat.emptied_editors.retain(|&other| other != id);
        self.chat.emptied_editors.extend(text.is_empty().then_some(id));
        self.keep_unsent(&edit_field(id), text);
        self.touch(Topic::Unsent);
    }

    fn pending(&self, id: ProposalId, offer: &Offer, turn: TurnId) -> Pending {
        let origin = offer.origin();
        Pending {
            kind: offer::kind(offer),
            role: offer.role().map(wording::role),
            line: offer::line(offer),
            sources: self.quoted_sentences(&origin.quotes, turn),
            is_marked_whole: offer::sole_quote(offer, self.project()).is_some(),
            origin,
            difference: match offer {
                Offer::Regroup(regroup) => Some(self.regroup_difference(regroup, turn)),
                _ => self.project().preview_arrangement(id).map(Difference::from),
            },
            can_edit: offer::editable_text(offer).is_some(),
        }
    }
}

fn edit_field(id: ProposalId) -> String {
    format!("edit.{id}")
}

fn on_map(project: &Project, id: ProposalId) -> Option<Target> {
    let proposal = project.proposal(id)?;
    match &proposal.offer {
        Offer::Link { from, to, .. } => {
            let link =
                project.map().link_between(project.resolve(from.card)?, project.resolve(to.card)?);
            link.map(Target::Link)
        }
        Offer::Nest { child, .. } => project.resolve(child.card).map(Target::Card),
        Offer::Arrangement(arrangement) => {
            arrangement.ends().find_map(|end| project.resolve(end.card)).map(Target::Card)
        }
        Offer::Regroup(regroup) => project.resolve(regroup.parent.card).map(Target::Card),
        Offer::Card { .. } | Offer::Idea { .. } => {
            proposal.card.filter(|&card| project.map().card(card).is_some()).map(Target::Card)
        }
    }
}
