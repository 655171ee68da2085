//! The writer's direct edits. Checks gate the coach, never the writer: these fail only on what
//! a map cannot hold.

use super::undo::Step;
use super::{Project, check_length};
use crate::map::{MapEdit, Place};
use crate::{
    Card, CardId, EditError, Layout, Link, LinkId, Origin, Point, Quote, Role, Span, Spot, Text,
    limits,
};

impl Project {
    pub fn add_card(&mut self, text: &str, spot: Spot) -> Result<CardId, EditError> {
        self.step_with_words(text, |step| step.add_typed(text, spot))
    }

    /// Adds a card and a link to it, as one step.
    pub fn add_linked_card(
        &mut self,
        from: CardId,
        text: &str,
        spot: Spot,
    ) -> Result<CardId, EditError> {
        self.step_with_words(text, |step| {
            let to = step.add_typed(text, spot)?;
            step.add_link(Link { from, to, label: Text::default(), origin: Origin::default() })?;
            Ok(to)
        })
    }

    /// Adds a card that quotes the writer's selection in the draft.
    pub fn add_card_from_draft(&mut self, selection: Span) -> Result<CardId, EditError> {
        let quote = Quote::of_draft(self.draft(), selection.trimmed(self.draft()));
        let (text, origin) = self.quoted_card(quote)?;
        self.step(|step| step.add(None, text, origin, Place::default()))
    }

    pub(super) fn quoted_card(&self, quote: Quote) -> Result<(Text, Origin), EditError> {
        let text = card_text(&quote.words(self))?;
        let origin = Origin::of_quotes(vec![quote], &text, self);
        Ok((text, origin))
    }

    pub fn reword_card(&mut self, id: CardId, text: &str) -> Result<(), EditError> {
        self.step_with_words(text, |step| {
            let card = step.existing(id)?;
            let text = card_text(text)?;
            if card.text == text {
                return Ok(());
            }
            let origin = card.origin.reworded(&card.text, &text, step);
            step.edit(MapEdit::Reword(id, text, origin))
        })
    }

    /// Moves, nests or reorders cards, each with all that it holds.
    pub fn move_cards(&mut self, moves: &[(CardId, Spot)]) -> Result<(), EditError> {
        self.step(|step| moves.iter().try_for_each(|&(id, spot)| step.move_card(id, spot)))
    }

    /// Takes cards out of their parents, to stand right after them.
    pub fn outdent(&mut self, cards: &[CardId]) -> Result<(), EditError> {
        self.step(|step| {
            for id in step.map.outermost(cards).into_iter().rev() {
                let parent = step.existing(id)?.parent;
                if let Some(spot) = parent.and_then(|parent| step.map.spot_after(parent)) {
                    step.move_card(id, spot)?;
                }
            }
            Ok(())
        })
    }

    /// Puts a card inside the sibling before it, if there is one.
    pub fn indent(&mut self, id: CardId) -> Result<(), EditError> {
        match self.sibling(id, -1)? {
            Some(previous) => self.move_cards(&[(id, Spot::inside(previous))]),
            None => Ok(()),
        }
    }

    /// Moves a card `by` places among its siblings, if there are that many.
    pub fn reorder(&mut self, id: CardId, by: isize) -> Result<(), EditError> {
        let Some(passed) = self.sibling(id, by)? else { return Ok(()) };
        let parent = self.existing(id)?.parent;
        let before = if by < 0 { Some(passed) } else { self.sibling(passed, 1)? };
        self.move_cards(&[(id, Spot { parent, before, position: None })])
    }

    /// Deletes cards and links. A deleted card's children take its place.
    pub fn delete(&mut self, cards: &[CardId], links: &[LinkId]) -> Result<(), EditError> {
        self.step(|step| {
            links.iter().try_for_each(|&id| step.edit(MapEdit::Unlink(id)))?;
            cards.iter().try_for_each(|&id| step.existing(id).map(drop))?;
            // From the end, so that no card is shifted up only to be deleted itself.
            step.map
                .in_outline_order(cards)
                .into_iter()
                .rev()
                .try_for_each(|id| step.delete_card(id))
        })
    }

    /// `None` lets the card be as wide as its text.
    pub fn resize_card(&mut self, id: CardId, width: Option<u16>) -> Result<(), EditError> {
        self.step(|step| step.resize(id, width))
    }

    pub fn set_role(&mut self, cards: &[CardId], role: Option<Role>) -> Result<(), EditError> {
        self.step(|step| cards.iter().try_for_each(|&id| step.set_role(id, role)))
    }

    pub fn collapse_cards(&mut self, cards: &[CardId], collapsed: bool) -> Result<(), EditError> {
        self.step(|step| cards.iter().try_for_each(|&id| step.collapse(id, collapsed)))
    }

    /// Collapses some cards and expands others, as one step.
    pub fn set_collapsed(&mut self, states: &[(CardId, bool)]) -> Result<(), EditError> {
        self.step(|step| {
            states.iter().try_for_each(|&(id, collapsed)| step.collapse(id, collapsed))
        })
    }

    pub fn set_layouts(&mut self, layouts: &[(CardId, Layout)]) -> Result<(), EditError> {
        self.step(|step| {
            layouts.iter().try_for_each(|&(id, layout)| step.set_layout(id, Some(layout)))
        })
    }

    pub fn add_link(&mut self, from: CardId, to: CardId) -> Result<LinkId, EditError> {
        let link = Link { from, to, label: Text::default(), origin: Origin::default() };
        self.step(|step| step.add_link(link))
    }

    pub fn relabel_link(&mut self, id: LinkId, label: &str) -> Result<(), EditError> {
        self.step_with_words(label, |step| {
            let link = step.map.link(id).ok_or(EditError::Missing)?.relabelled(label, step)?;
            step.replace_link(id, link)
        })
    }

    /// Reverses a link, or moves one of its ends.
    pub fn reattach_link(&mut self, id: LinkId, from: CardId, to: CardId) -> Result<(), EditError> {
        let link = self.map.link(id).ok_or(EditError::Missing)?;
        if (from, to) == (link.from, link.to) {
            return Ok(());
        }
        let origin = link.origin.without_sources();
        let link = Link { from, to, label: link.label.clone(), origin };
        self.step(|step| step.replace_link(id, link))
    }

    /// A step that puts words from the writer on the map. They may repeat a side chat's answer.
    pub(super) fn step_with_words<T>(
        &mut self,
        words: &str,
        intention: impl FnOnce(&mut Step) -> Result<T, EditError>,
    ) -> Result<T, EditError> {
        self.record_repeated_answers(&words.into())?;
        self.step(intention)
    }

    pub(super) fn existing(&self, id: CardId) -> Result<&Card, EditError> {
        self.map.card(id).ok_or(EditError::Missing)
    }

    fn sibling(&self, id: CardId, offset: isize) -> Result<Option<CardId>, EditError> {
        let siblings = self.map.children(self.existing(id)?.parent);
        let index = self.map.index_of(id).and_then(|index| index.checked_add_signed(offset));
        Ok(index.and_then(|index| siblings.get(index).copied()))
    }
}

impl Link {
    pub(super) fn relabelled(&self, label: &str, project: &Project) -> Result<Self, EditError> {
        check_length(label, limits::LABEL_LENGTH)?;
        let label = Text::from(crate::text::collapse_spaces(label));
        let origin = self.origin.relabelled(&self.label, &label, project);
        Ok(Self { label, origin, ..*self })
    }
}

pub(super) fn card_text(typed: &str) -> Result<Text, EditError> {
    check_length(typed, limits::CARD_LENGTH)?;
    match typed.trim() {
        "" => Err(EditError::Empty),
        text => Ok(text.into()),
    }
}

impl Step<'_> {
    /// Adds a card under a new id, or under `id` if it had one before.
    pub(super) fn add(
        &mut self,
        id: Option<CardId>,
        text: Text,
        origin: Origin,
        place: Place,
    ) -> Result<CardId, EditError> {
        if self.map.card_count() >= limits::CARDS {
            return Err(EditError::MapFull);
        }
        let id = id.unwrap_or_else(|| self.map.next_card_id());
        self.edit(MapEdit::Add(id, text, origin, place))?;
        Ok(id)
    }

    pub(super) fn add_link(&mut self, link: Link) -> Result<LinkId, EditError> {
        if self.map.link_count() >= limits::LINKS {
            return Err(EditError::MapFull);
        }
        let id = self.map.next_link_id();
        self.edit(MapEdit::Link(id, link))?;
        Ok(id)
    }

    fn replace_link(&mut self, id: LinkId, link: Link) -> Result<(), EditError> {
        if self.map.link(id) == Some(&link) {
            return Ok(());
        }
        self.edit(MapEdit::Unlink(id))?;
        self.edit(MapEdit::Link(id, link))
    }

    /// Puts a card last inside `parent`.
    pub(super) fn nest(
        &mut self,
        id: CardId,
        parent: CardId,
        nesting: Origin,
    ) -> Result<(), EditError> {
        self.change_parent(id, Place::inside(parent, nesting))?;
        self.expand(Some(parent))
    }

    fn add_typed(&mut self, text: &str, spot: Spot) -> Result<CardId, EditError> {
        let text = card_text(text)?;
        let origin = Origin::of_typed(&text, self);
        let Spot { parent, before, position } = spot;
        let index = self.index_before(before, parent);
        self.expand(parent)?;
        self.add(None, text, origin, Place { parent, index, position, nesting: None })
    }

    fn index_before(&self, before: Option<CardId>, parent: Option<CardId>) -> Option<usize> {
        let is_sibling = |id: &CardId| self.map.card(*id).is_some_and(|card| card.parent == parent);
        self.map.index_of(before.filter(is_sibling)?)
    }

    fn move_card(&mut self, id: CardId, spot: Spot) -> Result<(), EditError> {
        let Spot { parent, before, position } = spot;
        let card = self.existing(id)?;
        let index = self.index_before(before, parent);
        if card.parent != parent {
            self.expand(parent)?;
            return self.change_parent(id, Place { parent, index, position, nesting: None });
        }
        if let (None, None, Some(position)) = (parent, before, position) {
            return self.move_to(id, position);
        }
        let current = self.map.index_of(id).ok_or(EditError::Missing)?;
        let index = index.unwrap_or(self.map.children(parent).len());
        let index = index - usize::from(index > current);
        let position = position.filter(|_| parent.is_none()).or(card.position);
        if (index, position) == (current, card.position) {
            return Ok(());
        }
        let place = Place { parent, index: Some(index), position, nesting: None };
        self.edit(MapEdit::Place(id, place.nested_by(card.nesting.clone())))
    }

    /// A card that is nested takes its width from its parent, and joins its branches if it has any.
    /// Branches that are taken to the top level stay branches.
    fn change_parent(&mut self, id: CardId, place: Place) -> Result<(), EditError> {
        let layout = match place.parent {
            None => self.map.standalone_layout(id),
            Some(parent) => {
                self.resize(id, None)?;
                let is_inside = self.map.layout_of(parent) == Layout::Inside;
                self.existing(id)?.layout.filter(|&own| is_inside || own == Layout::Inside)
            }
        };
        self.set_layout(id, layout)?;
        self.edit(MapEdit::Place(id, place))
    }

    fn move_to(&mut self, id: CardId, position: Point) -> Result<(), EditError> {
        let is_there = self.existing(id)?.position == Some(position);
        if is_there { Ok(()) } else { self.edit(MapEdit::Move(id, Some(position))) }
    }

    pub(super) fn resize(&mut self, id: CardId, width: Option<u16>) -> Result<(), EditError> {
        if self.existing(id)?.width == width {
            Ok(())
        } else {
            self.edit(MapEdit::Resize(id, width))
        }
    }

    pub(super) fn set_role(&mut self, id: CardId, role: Option<Role>) -> Result<(), EditError> {
        if self.existing(id)?.role == role { Ok(()) } else { self.edit(MapEdit::Role(id, role)) }
    }

    pub(super) fn set_layout(
        &mut self,
        id: CardId,
        layout: Option<Layout>,
    ) -> Result<(), EditError> {
        let is_set = self.existing(id)?.layout == layout;
        if is_set { Ok(()) } else { self.edit(MapEdit::Layout(id, layout)) }
    }

    pub(super) fn collapse(&mut self, id: CardId, collapsed: bool) -> Result<(), EditError> {
        if self.existing(id)?.collapsed == collapsed {
            Ok(())
        } else {
            self.edit(MapEdit::Collapse(id, collapsed))
        }
    }

    /// A card must not vanish into a collapsed parent as it arrives.
    pub(super) fn expand(&mut self, parent: Option<CardId>) -> Result<(), EditError> {
        parent.map_or(Ok(()), |parent| self.collapse(parent, false))
    }

    pub(super) fn delete_card(&mut self, id: CardId) -> Result<(), EditError> {
        let Card { parent, nesting, children, links, .. } = self.existing(id)?.clone();
        links.into_iter().rev().try_for_each(|link| self.edit(MapEdit::Unlink(link)))?;
        if !children.is_empty() {
            let index = self.map.index_of(id).map(|index| index + 1);
            for child in children.into_iter().rev() {
                let mut place = Place { parent, index, ..Place::default() };
                if parent.is_some() {
                    place = place.nested_by(self.existing(child)?.nesting.joined_to(&nesting));
                }
                self.change_parent(child, place)?;
            }
        }
        self.resize(id, None)?;
        self.set_role(id, None)?;
        self.set_layout(id, None)?;
        self.collapse(id, false)?;
        self.edit(MapEdit::Remove(id))
    }
}
