//! Text that follows its card to another place in the outline.

use super::blocks::Kind;
use super::reading::Reading;
use crate::{App, Intent};
use mindmap_core::{CardId, Map, Span, Swap};
use std::ops::Range;

/// Moves the text of the card that was just moved.
pub struct MoveText;

impl Intent for MoveText {
    fn apply(self, app: &mut App) {
        app.record_draft_typing();
        match app.text_move() {
            Some(swap) => _ = app.edit(|project| project.swap_text(swap)),
            None => app.notify(t!("move-text-stale")),
        }
    }
}

impl App {
    pub(super) fn offer_to_move_text(&mut self) {
        if self.text_move().is_some() {
            self.offer(t!("move-text-question"), t!("move-text"), MoveText);
        }
    }

    fn text_move(&self) -> Option<Swap> {
        let card = self.project().last_moved_card()?;
        swap_for(card, self.project().map(), &self.reading())
    }
}

/// What brings the text of `card` between that of its neighbours in the outline, unless it is
/// there already or shares a paragraph with a card that stays.
fn swap_for(card: CardId, map: &Map, reading: &Reading) -> Option<Swap> {
    let own = extent(card, map, reading)?;
    let is_section = reading.section(own.start).is_some();
    let is_within = |id: CardId| id == card || map.ancestors(id).any(|above| above == card);
    let span = |blocks: Range<usize>| Span {
        start: reading.blocks[blocks.start].span.start,
        end: reading.blocks[blocks.end - 1].span.end,
    };
    if !is_section && !reading.passages_in(span(own.clone())).iter().all(|&(_, id)| is_within(id)) {
        return None;
    }

    let order: Vec<CardId> = map.outline().map(|(id, ..)| id).collect();
    let (before, after) = order.split_at(order.iter().position(|&id| id == card)?);
    let elsewhere = |&id: &CardId| {
        let block = reading.block_of(id).filter(|block| !own.contains(block) && !is_within(id));
        block.map(|block| (id, block))
    };
    let previous = before.iter().rev().find_map(elsewhere);
    let next = after.iter().find_map(elsewhere).map(|(_, block)| block);
    if previous.is_none_or(|(_, block)| block < own.start)
        && next.is_none_or(|block| block > own.start)
    {
        return None;
    }

    let mut place = match previous {
        Some((id, block)) => {
            // It goes after all the text of the cards that it now follows.
            let is_apart = |&id: &CardId| map.ancestors(card).all(|above| above != id);
            let followed = [id].into_iter().chain(map.ancestors(id)).take_while(is_apart);
            let end =
                followed.filter_map(|id| extent(id, map, reading)).map(|blocks| blocks.end).max();
            end.unwrap_or(block + 1).min(next.filter(|&next| next > block).unwrap_or(usize::MAX))
        }
        None => next?,
    };
    // A heading would take over the paragraphs that follow it.
    if is_section {
        let rest = reading.blocks[place..].iter();
        place += rest.take_while(|block| !matches!(block.kind, Kind::Heading(_))).count();
    }
    if place < own.start {
        Some(Swap { first: span(place..own.start), second: span(own) })
    } else {
        (place > own.end).then(|| Swap { second: span(own.end..place), first: span(own) })
    }
}

/// The blocks of a card: its section, or its paragraph and those right after of the cards in it.
fn extent(card: CardId, map: &Map, reading: &Reading) -> Option<Range<usize>> {
    let start = reading.block_of(card)?;
    reading.section(start).or_else(|| {
        let is_inner = |&(_, id): &(Span, CardId)| map.ancestors(id).any(|above| above == card);
        let later = reading.blocks[start + 1..].iter().take_while(|block| {
            block.kind == Kind::Paragraph && reading.passages_in(block.span).iter().any(is_inner)
        });
        Some(start..start + 1 + later.count())
    })
}
