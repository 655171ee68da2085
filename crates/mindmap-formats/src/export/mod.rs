//! Writes a piece of a map in outline order, with its links and with the coach's part marked.

mod docx;
mod html;
mod markdown;
mod opml;

pub use docx::docx;
pub(crate) use docx::{LAST_WORD_LEVEL, WORD_INDENT};
pub use html::html;
pub use markdown::markdown;
pub use opml::opml;

use crate::marks;
use mindmap_core::{Fragment, FragmentCard, FragmentLink};

/// Each card with its depth.
fn outline(fragment: &Fragment) -> impl Iterator<Item = (&FragmentCard, usize)> {
    let mut depths: Vec<usize> = Vec::with_capacity(fragment.cards.len());
    fragment.cards.iter().map(move |card| {
        let depth = card.parent.map_or(0, |parent| depths[parent] + 1);
        depths.push(depth);
        (card, depth)
    })
}

/// Each link in outline order, with the words "from → label → to".
fn link_sentences(fragment: &Fragment) -> impl Iterator<Item = (&FragmentLink, String)> {
    let names = marks::names(fragment.cards.iter().map(|card| &*card.text));
    let mut outgoing = vec![Vec::new(); names.len()];
    fragment.links.iter().for_each(|link| outgoing[link.from].push(link));
    outgoing.into_iter().flatten().map(move |link| {
        let mut parts = vec![&*names[link.from], &link.label, &names[link.to]];
        parts.retain(|part| !part.is_empty());
        (link, parts.join(marks::ARROW))
    })
}

/// Whether the first letter belongs to a script that runs from right to left.
fn is_right_to_left(text: &str) -> bool {
    text.chars().find(|letter| letter.is_alphabetic()).is_some_and(|letter| {
        matches!(u32::from(letter),
            0x0590..=0x08FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFF | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF)
    })
}
