//! Cards that are made from the draft, and text that moves with its card.

use super::Project;
use super::editing::card_text;
use crate::journal::{Edit, MapEdit, Place};
use crate::provenance::Attributor;
use crate::{Anchor, CardId, EditError, Label, Origin, Quote, Span, Swap, Text};

/// A card to be quoted from the draft.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DraftCard {
    pub words: Span,
    pub parent: Option<OutlineCard>,
    /// The sibling that it follows. Without one it goes first.
    pub after: Option<OutlineCard>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutlineCard {
    OnMap(CardId),
    /// An earlier card of the same list.
    New(usize),
}

impl Project {
    /// Adds the cards as one undo step, each tied to its words.
    pub fn add_cards_from_draft(&mut self, cards: &[DraftCard]) -> Result<Vec<CardId>, EditError> {
        let quoted = self.quote_draft(cards.iter().map(|card| card.words))?;
        let ids = self.step(|step| {
            let mut ids = Vec::with_capacity(cards.len());
            for (card, (text, origin)) in cards.iter().zip(quoted) {
                let id_of = |card| match card {
                    OutlineCard::OnMap(id) => Some(id),
                    OutlineCard::New(index) => ids.get(index).copied(),
                };
                let parent = card.parent.and_then(id_of);
                let spot = card.after.and_then(id_of).and_then(|id| step.map.spot_after(id));
                let index = match spot.filter(|spot| spot.parent == parent) {
                    Some(spot) => spot.before.and_then(|next| step.map.index_of(next)),
                    None => card.after.is_none().then_some(0),
                };
                ids.push(step.add(
                    None,
                    text,
                    origin,
                    Place { parent, index, ..Place::default() },
                )?);
            }
            Ok(ids)
        })?;
        for (&id, card) in ids.iter().zip(cards) {
            self.set_anchor(Anchor::Card(id), Some(card.words))?;
        }
        Ok(ids)
    }

    /// Makes a card quote other words of the draft, and ties it to them.
    pub fn requote_card(&mut self, id: CardId, words: Span) -> Result<(), EditError> {
        let (text, origin) = self.quote_draft([words].into_iter())?.remove(0);
        self.step(|step| step.edit(MapEdit::Reword(id, text, origin)))?;
        self.set_anchor(Anchor::Card(id), Some(words))
    }

    fn quote_draft(
        &self,
        spans: impl Iterator<Item = Span>,
    ) -> Result<Vec<(Text, Origin)>, EditError> {
        let draft = self.draft();
        let quotes: Vec<_> =
            spans.map(|span| Quote::of_draft(draft, span.trimmed(draft))).collect();
        let texts = quotes.iter().map(|quote| card_text(&quote.words(self)));
        let texts: Vec<Text> = texts.collect::<Result<_, _>>()?;
        let attributor = Attributor::new(self, &texts);
        let card = |(text, quote): (&Text, Quote)| {
            let origin = Origin { quotes: vec![quote], ..Origin::labelled(Label::FromDraft) };
            (text.clone(), attributor.card(text, origin))
        };
        Ok(texts.iter().zip(quotes).map(card).collect())
    }

    /// The card that the last undo step put in another place in the outline, if that is one card
    /// and its text has not followed it.
    pub fn last_moved_card(&self) -> Option<CardId> {
        let step = self.history.undo.last().filter(|_| !self.can_redo())?;
        let mut moved = None;
        for edit in step {
            match edit {
                Edit::Map(MapEdit::Place(id, _)) if moved.is_none_or(|other| other == *id) => {
                    moved = Some(*id);
                }
                Edit::Map(MapEdit::Place(..) | MapEdit::Add(..)) | Edit::SwapText(_) => {
                    return None;
                }
                _ => {}
            }
        }
        moved
    }

    /// Swaps two passages of the draft. It joins the undo step of [`Self::last_moved_card`].
    pub fn swap_text(&mut self, swap: Swap) -> Result<(), EditError> {
        let act = |project: &mut Self| project.step(|step| step.apply(Edit::SwapText(swap)));
        if self.last_moved_card().is_some() { self.continue_step(act) } else { act(self) }
    }

    /// How the draft would read after an undo, if that would change it.
    pub fn draft_after_undo(&self) -> Option<Text> {
        self.draft_after(self.history.undo.last()?)
    }

    pub fn draft_after_redo(&self) -> Option<Text> {
        self.draft_after(self.history.redo.last()?)
    }

    fn draft_after(&self, step: &[Edit]) -> Option<Text> {
        step.iter().find_map(|edit| match edit {
            Edit::Draft(draft) => Some(draft.text.clone()),
            Edit::SwapText(swap) => {
                let mut draft = self.draft.clone();
                draft.swap(*swap).ok().map(|_| draft.text)
            }
            _ => None,
        })
    }
}
