//! Gives the things that one tab made new ids, where another tab has handed out the same ones.

use super::Project;
use crate::ids::Id;
use crate::journal::{Draft, Edit, Fact, MapEdit, Place};
use crate::{Anchor, CardId, CardRef, Child, ClipId, ClipSource, Clipping, ConversationId, sort};
use crate::{DraftOrigin, Link, LinkId, Offer, Origin, Outcome, ProposalId, Quote, RoundPart};
use crate::{NoteId, QuoteSource, SourceId, Status, TurnId};
use rustc_hash::FxHashMap;

pub(super) struct Renumbering {
    /// A card gets its id as it is added, since a conflict can add one too.
    pub cards: FxHashMap<CardId, CardId>,
    links: Shift<LinkId>,
    turns: Shift<TurnId>,
    pub proposals: Shift<ProposalId>,
    notes: Shift<NoteId>,
    sources: Shift<SourceId>,
    clips: Shift<ClipId>,
    conversations: Shift<ConversationId>,
}

/// The ids from the first on now start at the second.
pub(super) struct Shift<I>(I, I);

impl<I: Id> Shift<I> {
    pub fn apply(&self, id: &mut I) {
        if let Some(count) = id.number().checked_sub(self.0.number()) {
            *id = I::from_number(self.1.number().saturating_add(count));
        }
    }
}

impl Renumbering {
    /// For facts that followed `base`, and are to follow `target`.
    pub fn new(base: &Project, target: &Project) -> Self {
        Self {
            cards: FxHashMap::default(),
            links: Shift(base.map.next_link_id(), target.map.next_link_id()),
            turns: Shift(base.turns.next_id(), target.turns.next_id()),
            proposals: Shift(base.proposals.all().next_id(), target.proposals.all().next_id()),
            notes: Shift(base.notes.next_id(), target.notes.next_id()),
            sources: Shift(base.sources.all().next_id(), target.sources.all().next_id()),
            clips: Shift(base.clips.next_id(), target.clips.next_id()),
            conversations: Shift(base.next_branch_id(), target.next_branch_id()),
        }
    }

    pub fn fact(&self, fact: &mut Fact) {
        match fact {
            Fact::Name(_)
            | Fact::Level(_)
            | Fact::Preference(_)
            | Fact::Adoption(_)
            | Fact::Brief(_)
            | Fact::Author(_)
            | Fact::Document(_)
            | Fact::Copied
            | Fact::DraftWork
            | Fact::ShownWords(_)
            | Fact::Undo
            | Fact::Redo => {}
            Fact::DraftEdited { origins, .. } => self.draft_origins(origins),
            Fact::DraftPiece(_, draft) => self.draft(draft),
            Fact::Anchored { anchor, .. } => self.anchor(anchor),
            Fact::Source(id, _) | Fact::SourceName(id, _) => self.sources.apply(id),
            Fact::Reattributed(origins) => origins.iter_mut().for_each(|(id, _)| self.card(id)),
            Fact::Said { turn, conversation, attachments, .. } => {
                self.turns.apply(turn);
                self.conversations.apply(conversation);
                attachments.cards.iter_mut().for_each(|card| self.card(card));
                attachments.clips.iter_mut().for_each(|clipping| self.clipping(clipping));
            }
            Fact::Answerer(turn, _)
            | Fact::TurnLevel(turn, _)
            | Fact::Ended(turn, ..)
            | Fact::Resumed(turn) => self.turns.apply(turn),
            Fact::Proposed { id, turn, offer, .. } => {
                self.proposals.apply(id);
                self.turns.apply(turn);
                self.offer(offer);
            }
            Fact::SaidBack(id, _) => self.proposals.apply(id),
            Fact::Noted { id, turn, .. } => {
                self.notes.apply(id);
                self.turns.apply(turn);
            }
            Fact::Replied(turn, round) => {
                self.turns.apply(turn);
                round.iter_mut().for_each(|part| self.round_part(part));
            }
            Fact::Told(verdicts) => {
                verdicts.iter_mut().for_each(|(id, _)| self.proposals.apply(id))
            }
            Fact::Erased(ids) => ids.iter_mut().for_each(|id| self.clips.apply(id)),
            Fact::Step(_)
            | Fact::Amend(_)
            | Fact::Applied(..)
            | Fact::History(_)
            | Fact::Rescued(_) => fact.edits_mut().for_each(|edit| self.edit(edit)),
        }
    }

    pub fn edit(&self, edit: &mut Edit) {
        match edit {
            Edit::Map(edit) => self.map_edit(edit),
            Edit::Decide(id, status) => {
                self.proposals.apply(id);
                match status {
                    Status::Accepted(Some(card)) => self.card(card),
                    Status::Rejected(turn) => self.turns.apply(turn),
                    _ => {}
                }
            }
            Edit::Archive(id, archived) => {
                self.card(id);
                let Some(archived) = archived else { return };
                archived.parent.iter_mut().for_each(|parent| self.card(parent));
                archived.ids.iter_mut().for_each(|id| self.card(id));
                archived.links.iter_mut().for_each(|link| self.link(link));
                for card in &mut archived.cards {
                    self.origin(&mut card.origin);
                    self.origin(&mut card.nesting);
                }
            }
            Edit::Clip(id, clip) => {
                self.clips.apply(id);
                let Some(clip) = clip else { return };
                self.clipping(&mut clip.clipping);
                clip.home.iter_mut().for_each(|home| self.conversations.apply(home));
            }
            Edit::MoveClip(id, _) => self.clips.apply(id),
            Edit::AddBranch(id, branch) => {
                self.conversations.apply(id);
                self.conversations.apply(&mut branch.parent);
                branch.from.iter_mut().for_each(|turn| self.turns.apply(turn));
                branch.clips.iter_mut().for_each(|clipping| self.clipping(clipping));
            }
            Edit::NameBranch(id, _) | Edit::DeleteBranch(id, _) => self.conversations.apply(id),
            Edit::ResolveNote(id, _) => self.notes.apply(id),
            Edit::Draft(draft) => self.draft(draft),
            Edit::SwapText(_) => {}
        }
    }

    pub fn draft(&self, draft: &mut Draft) {
        self.draft_origins(&mut draft.stretches);
        draft.anchors.iter_mut().for_each(|(anchor, _)| self.anchor(anchor));
        sort(&mut draft.anchors);
    }

    fn draft_origins(&self, origins: &mut [(u32, DraftOrigin)]) {
        for (_, origin) in origins {
            if let DraftOrigin::Card(id, _) = origin {
                self.card(id);
            }
        }
    }

    fn anchor(&self, anchor: &mut Anchor) {
        match anchor {
            Anchor::Card(id) => self.card(id),
            Anchor::Note(id) => self.notes.apply(id),
        }
    }

    fn map_edit(&self, edit: &mut MapEdit) {
        match edit {
            MapEdit::Add(id, _, origin, place) => {
                self.card(id);
                self.origin(origin);
                self.place(place);
            }
            MapEdit::Reword(id, _, origin) => {
                self.card(id);
                self.origin(origin);
            }
            MapEdit::Place(id, place) => {
                self.card(id);
                self.place(place);
            }
            MapEdit::Remove(id)
            | MapEdit::Move(id, _)
            | MapEdit::Resize(id, _)
            | MapEdit::Role(id, _)
            | MapEdit::Layout(id, _)
            | MapEdit::Collapse(id, _) => self.card(id),
            MapEdit::Link(id, link) => {
                self.links.apply(id);
                self.link(link);
            }
            MapEdit::Unlink(id) => self.links.apply(id),
        }
    }

    fn offer(&self, offer: &mut Offer) {
        match offer {
            Offer::Card { origin, .. } => self.origin(origin),
            Offer::Idea { near, .. } => near.iter_mut().for_each(|card| self.card_ref(card)),
            Offer::Link { from: first, to: second, origin, .. }
            | Offer::Nest { child: first, parent: second, origin } => {
                self.card_ref(&mut first.card);
                self.card_ref(&mut second.card);
                self.origin(origin);
            }
            Offer::Arrangement(arrangement) => {
                arrangement.ends_mut().for_each(|end| self.card_ref(&mut end.card));
                self.origin(&mut arrangement.nesting);
                arrangement.removed.iter_mut().for_each(|card| self.card(&mut card.id));
            }
            Offer::Regroup(regroup) => {
                self.card_ref(&mut regroup.parent.card);
                self.origin(&mut regroup.nesting);
                regroup.before.iter_mut().for_each(|card| self.card(&mut card.id));
                for child in &mut regroup.children {
                    match child {
                        Child::Kept(id, _) => self.card(id),
                        Child::Added(offer) => self.offer(offer),
                    }
                }
            }
        }
    }

    /// A call's arguments and a refusal stay as the model wrote and read them.
    fn round_part(&self, part: &mut RoundPart) {
        let RoundPart::Call(call) = part else { return };
        match &mut call.outcome {
            Outcome::Proposed(id) => self.proposals.apply(id),
            Outcome::Reflected(ids) => ids.iter_mut().for_each(|id| self.proposals.apply(id)),
            Outcome::Noted(id) => self.notes.apply(id),
            Outcome::Refused { .. } => {}
        }
    }

    fn card(&self, id: &mut CardId) {
        *id = self.cards.get(id).copied().unwrap_or(*id);
    }

    fn card_ref(&self, card: &mut CardRef) {
        match card {
            CardRef::Card(id) => self.card(id),
            CardRef::Proposed(id) => self.proposals.apply(id),
        }
    }

    fn place(&self, place: &mut Place) {
        place.parent.iter_mut().for_each(|parent| self.card(parent));
        place.nesting.iter_mut().for_each(|nesting| self.origin(nesting));
    }

    fn link(&self, link: &mut Link) {
        self.card(&mut link.from);
        self.card(&mut link.to);
        self.origin(&mut link.origin);
    }

    fn origin(&self, origin: &mut Origin) {
        origin.earlier.iter_mut().for_each(|wording| self.origin(&mut wording.origin));
        for quote in &mut origin.quotes {
            if let QuoteSource::Message(mut turn) = *quote.source() {
                self.turns.apply(&mut turn);
                *quote = Quote::of_message(turn, quote.span());
            }
        }
    }

    fn clipping(&self, clipping: &mut Clipping) {
        let (mut source, mut clip) = (clipping.source().clone(), clipping.clip);
        if let ClipSource::Message(turn, _) | ClipSource::Reply(turn, ..) = &mut source {
            self.turns.apply(turn);
        }
        clip.iter_mut().for_each(|id| self.clips.apply(id));
        *clipping =
            Clipping::from_stored(source, clipping.text().clone(), clipping.note.clone(), clip);
    }
}
