//! A proposal in the chat: whole while it is pending, and one line with its outcome after that.

use crate::navigation::Target;
use crate::{App, Intent, Topic, wording};
use mindmap_core::{
    Child, Excerpt, Offer, Origin, Project, ProposalId, Quote, Regroup, Source, Span, Status, Text,
    TurnId,
};

#[derive(Clone, Debug, PartialEq)]
pub enum ProposalModel {
    Pending(Pending),
    Decided(Decided),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pending {
    pub kind: String,
    pub line: OfferLine,
    pub origin: Origin,
    pub sources: Vec<SourceSentence>,
    /// A regroup's cards before and after.
    pub difference: Option<[Vec<RegroupRow>; 2]>,
    pub can_edit: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decided {
    pub kind: String,
    pub outcome: String,
    pub line: OfferLine,
    pub origin: Origin,
    pub is_accepted: bool,
    pub has_archived_cards: bool,
}

/// An offer on one line.
#[derive(Clone, Debug, PartialEq)]
pub enum OfferLine {
    Card(Text),
    Link { from: Text, label: Text, to: Text },
    Nest { child: Text, parent: Text },
    Regroup(Text),
}

/// A sentence of the writer's, whole, with the used words marked.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceSentence {
    pub sentence: String,
    pub marks: Vec<Span>,
    pub place: String,
    pub target: Target,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RegroupRow {
    pub text: Text,
    pub change: String,
    pub depth: usize,
    pub is_replaced: bool,
    pub origin: Origin,
    pub sources: Vec<SourceSentence>,
}

pub enum ProposalIntent {
    /// With the editor's text, if that is open.
    Accept(ProposalId),
    AcceptAll(TurnId),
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
                    app.set_proposal_edit(id, None);
                }
            }
            Self::AcceptAll(turn) if app.acceptable_together(turn).is_none() => {}
            Self::AcceptAll(turn) => _ = app.edit(|project| project.accept_all(turn)),
            Self::Reject(id) => {
                app.edit(|project| project.reject(id));
                app.set_proposal_edit(id, None);
            }
            Self::OpenEditor(id) => {
                let offer = app.project().proposal(id).map(|proposal| proposal.offer.clone());
                app.set_proposal_edit(
                    id,
                    offer.as_ref().and_then(editable_text).map(|text| &**text),
                );
            }
            Self::Type(id, text) => app.set_proposal_edit(id, Some(&text)),
            Self::CancelEdit(id) => app.set_proposal_edit(id, None),
        }
    }
}

impl App {
    pub fn proposal(&self, id: ProposalId) -> Option<ProposalModel> {
        let project = self.watch_project(Topic::Proposal(id));
        let status = project.proposal(id)?.status;
        let offer = project.current_offer(id)?;
        let kind = kind(&offer);
        let is_regroup = matches!(offer, Offer::Regroup(_));
        let outcome = match status {
            Status::Pending => return Some(ProposalModel::Pending(self.pending(&offer))),
            Status::Accepted(_) if is_regroup => t!("decided-applied"),
            Status::Rejected(_) if is_regroup => t!("decided-cancelled"),
            Status::Accepted(_) => t!("decided-accepted", kind = &kind),
            Status::Rejected(_) => t!("decided-rejected", kind = &kind),
            Status::Dropped(reason) => {
                t!("decided-dropped", kind = &kind, reason = wording::drop_reason(reason))
            }
        };
        let is_accepted = matches!(status, Status::Accepted(_));
        Some(ProposalModel::Decided(Decided {
            kind,
            outcome,
            line: line(&offer),
            origin: offer.origin(),
            is_accepted,
            has_archived_cards: is_accepted && is_regroup,
        }))
    }

    /// Whether it needs a card that is itself still pending.
    pub fn proposal_waits(&self, id: ProposalId) -> bool {
        !self.watch_project(Topic::Proposals).waits_for(id).is_empty()
    }

    /// What an accepted proposal became, while that is still on the map.
    pub fn proposal_on_map(&self, id: ProposalId) -> Option<Target> {
        self.watch(Topic::Proposal(id));
        on_map(self.watch_project(Topic::Map), id)
    }

    /// The text in its editor, while that is open.
    pub fn proposal_edit(&self, id: ProposalId) -> Option<String> {
        self.unsent(&edit_field(id))
            .or_else(|| self.chat.emptied_editors.contains(&id).then(String::new))
    }

    /// How many proposals Accept all would take, if it is offered. It is not while one is being
    /// edited, since it would take the unedited words.
    pub fn acceptable_together(&self, turn: TurnId) -> Option<usize> {
        let pending: Vec<_> =
            self.watch_turn(turn)?.proposals().filter(|&id| self.is_pending(id)).collect();
        let is_offered =
            pending.len() > 1 && pending.iter().all(|&id| self.proposal_edit(id).is_none());
        is_offered.then_some(pending.len())
    }

    fn is_pending(&self, id: ProposalId) -> bool {
        let proposal = self.watch_project(Topic::Proposal(id)).proposal(id);
        proposal.is_some_and(|proposal| proposal.status == Status::Pending)
    }

    fn set_proposal_edit(&mut self, id: ProposalId, text: Option<&str>) {
        self.chat.emptied_editors.retain(|&other| other != id);
        self.chat.emptied_editors.extend((text == Some("")).then_some(id));
        self.keep_unsent(&edit_field(id), text.unwrap_or_default());
        self.touch(Topic::Unsent);
    }

    fn pending(&self, offer: &Offer) -> Pending {
        if offer.card_text().is_none() {
            // It shows its cards' words as they are now.
            self.watch(Topic::Map);
        }
        let origin = offer.origin();
        let regroup = if let Offer::Regroup(regroup) = offer { Some(regroup) } else { None };
        Pending {
            kind: kind(offer),
            line: line(offer),
            sources: self.source_sentences(&origin.quotes),
            origin,
            difference: regroup.map(|regroup| self.difference(regroup)),
            can_edit: editable_text(offer).is_some(),
        }
    }

    fn source_sentences(&self, quotes: &[Quote]) -> Vec<SourceSentence> {
        let sentence = |Excerpt { quote, sentence, marks, .. }| {
            let place = match *quote.source() {
                Source::Message(turn) => self.place_name("source-message", turn),
                _ => t!("source-draft"),
            };
            let same_place = quotes.iter().filter(|other| other.source() == quote.source());
            SourceSentence {
                sentence,
                marks,
                place,
                target: Target::Quotes(same_place.cloned().collect()),
            }
        };
        Excerpt::of(quotes, self.project()).into_iter().map(sentence).collect()
    }

    fn difference(&self, regroup: &Regroup) -> [Vec<RegroupRow>; 2] {
        let replaced = regroup.replaced();
        let before = regroup.before.iter().map(|card| {
            let is_replaced = replaced.iter().any(|other| other.id == card.id);
            RegroupRow {
                text: card.text.clone(),
                change: t!(if is_replaced { "regroup-replaced" } else { "regroup-kept" }),
                depth: card.depth.into(),
                is_replaced,
                ..RegroupRow::default()
            }
        });
        let after = regroup.children.iter().map(|child| {
            let (change, origin) = match child {
                Child::Added(offer) => (t!("regroup-added"), offer.origin()),
                Child::Kept(..) => (t!("regroup-kept"), Origin::default()),
            };
            let sources = self.source_sentences(&origin.quotes);
            RegroupRow {
                text: child.text().clone(),
                change,
                origin,
                sources,
                ..RegroupRow::default()
            }
        });
        [before.collect(), after.collect()]
    }
}

fn edit_field(id: ProposalId) -> String {
    format!("edit.{id}")
}

fn editable_text(offer: &Offer) -> Option<&Text> {
    if let Offer::Link { label, .. } = offer { Some(label) } else { offer.card_text() }
}

fn kind(offer: &Offer) -> String {
    t!(match offer {
        Offer::Card { .. } => "kind-card",
        Offer::Idea { .. } => "kind-idea",
        Offer::Link { .. } => "kind-link",
        Offer::Nest { .. } => "kind-nest",
        Offer::Regroup(_) => "kind-regroup",
        Offer::Arrangement(_) => "kind-arrangement",
    })
}

fn line(offer: &Offer) -> OfferLine {
    match offer {
        Offer::Card { text, .. } => OfferLine::Card(text.clone()),
        Offer::Idea { idea, .. } => OfferLine::Card(idea.text.clone()),
        Offer::Link { from, to, label, .. } => {
            OfferLine::Link { from: from.text.clone(), label: label.clone(), to: to.text.clone() }
        }
        Offer::Nest { child, parent, .. } => {
            OfferLine::Nest { child: child.text.clone(), parent: parent.text.clone() }
        }
        Offer::Arrangement(_) => OfferLine::Card(mindmap_authorship::offer_text(offer).into()),
        Offer::Regroup(regroup) => OfferLine::Regroup(regroup.parent.text.clone()),
    }
}

fn on_map(project: &Project, id: ProposalId) -> Option<Target> {
    let proposal =
        project.proposal(id).filter(|proposal| matches!(proposal.status, Status::Accepted(_)))?;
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
