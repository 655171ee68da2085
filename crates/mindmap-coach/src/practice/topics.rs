//! Questions about what the writer has just said, selected or written, for when no gap comes first.

use super::offers::are_related;
use super::questions::{Question, quoted};
use super::ranking::main_point;
use mindmap_core::text::{abridge, count_words};
use mindmap_core::{Clipping, Offer, Project, Text, Turn};

/// As much of the draft as is searched for something to ask about.
pub(super) const DRAFT_OPENING: usize = 4_000;
/// How many of the latest messages, and of the newest cards, may be asked about.
const RECENT: usize = 40;

/// About the structure that this turn has offered.
pub(super) fn about_offers(project: &Project, turn: &Turn) -> Option<Question> {
    let list = offers(project, turn).find_map(|offer| match offer {
        Offer::Nest { parent, .. } => Some(&parent.text),
        Offer::Regroup(regroup) => Some(&regroup.parent.text),
        _ => None,
    });
    list.map(|heading| Question::MissingFrom(quoted(heading))).or_else(|| {
        let [from, to] = offers(project, turn).find_map(Offer::ends)?;
        Some(Question::Between(quoted(&from.text), quoted(&to.text)))
    })
}

/// Words to ask about, nearest first: what was just offered or selected, and then what was said.
pub(super) fn topics<'a>(project: &'a Project, turn: &'a Turn) -> impl Iterator<Item = String> {
    let map = project.map();
    let offered =
        offers(project, turn).filter_map(Offer::card_text).max_by_key(|card| count_words(card));
    let clipped = project.attached(turn).filter(|clip| clip.is_writers()).map(Clipping::text);
    let selected = turn.attachments.cards.iter().filter_map(|&id| Some(&map.card(id)?.text));
    let earlier = project.lineage(turn.previous).map(|(_, earlier)| earlier);
    let said =
        [turn].into_iter().chain(earlier).take(RECENT).filter_map(|turn| main_point(&turn.message));
    let newest = map.cards().rev().take(RECENT).map(|(_, card)| card.text.clone());
    let drafted =
        std::iter::once_with(|| main_point(&abridge(project.draft(), DRAFT_OPENING))).flatten();
    let near = offered
        .into_iter()
        .chain(clipped)
        .chain(selected)
        .chain(&turn.attachments.passage)
        .cloned();
    near.chain(said).chain(newest).chain(drafted).map(|words: Text| quoted(&words))
}

/// Pairs of cards that nothing joins, taken from the selection and then from the newest.
pub(super) fn unrelated_pairs(project: &Project, turn: &Turn) -> Vec<Question> {
    let map = project.map();
    let newest = map.cards().rev().map(|(id, _)| id);
    let ids = turn.attachments.cards.iter().copied().chain(newest).take(RECENT);
    let mut cards = ids.filter_map(|id| Some((id, map.card(id)?)));
    let Some((first, card)) = cards.next() else { return Vec::new() };
    let others = cards.filter(|&(id, _)| id != first && !are_related(map, first, id));
    others.map(|(_, other)| Question::Apart(quoted(&other.text), quoted(&card.text))).collect()
}

fn offers<'a>(project: &'a Project, turn: &'a Turn) -> impl Iterator<Item = &'a Offer> {
    turn.proposals().filter_map(|id| Some(&project.proposal(id)?.offer))
}
