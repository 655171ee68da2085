//! The one door for every importer. What comes out is a fragment that a map will take.

use super::{Import, ImportError, Loss, Losses};
use crate::marks;
use mindmap_core::text::{abridge, collapse_spaces};
use mindmap_core::{Fragment, FragmentCard, FragmentLink, Label, Origin, Point, limits};
use rustc_hash::FxHashSet;

/// Stands for a card that has no text, but holds cards or ends a link.
const BLANK: &str = "…";

#[derive(Default)]
pub struct Builder {
    pub losses: Losses,
    fragment: Fragment,
    depths: Vec<usize>,
    linked: FxHashSet<(usize, usize)>,
}

impl Builder {
    /// Adds a card, last inside `parent`, and returns its index.
    pub fn card(&mut self, text: &str, parent: Option<usize>) -> Result<usize, ImportError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (text, words, nesting) = marks::split_card(text.trim());
        let origin = Origin::labelled(words.unwrap_or(Label::Imported));
        let (first, mut rest) = split_to_fit(text);
        let index = self.push(first, &origin, parent)?;
        self.fragment.cards[index].nesting.label = parent.and(nesting).or(imported(parent));
        self.losses.add(Loss::SplitText, usize::from(!rest.is_empty()));
        while !rest.is_empty() {
            let (next, further) = split_to_fit(rest);
            self.push(next, &origin, Some(index))?;
            rest = further;
        }
        Ok(index)
    }

    pub fn place(&mut self, card: usize, position: Point, width: Option<u16>) {
        let card = &mut self.fragment.cards[card];
        (card.position, card.width) = (Some(position), width);
    }

    /// Links two cards, if the file's references to them were sound.
    pub fn link(&mut self, from: Option<usize>, to: Option<usize>, label: &str) {
        let is_new = |&(from, to): &(usize, usize)| from != to && self.linked.insert((from, to));
        let Some((from, to)) = from.zip(to).filter(is_new) else {
            return self.losses.add(Loss::Link, 1);
        };
        let label = collapse_spaces(label);
        let (label, mark) = marks::split_link(&label);
        let is_long = limits::exceeds(label, limits::LABEL_LENGTH);
        self.losses.add(Loss::ShortenedLabel, usize::from(is_long));
        let label = if is_long { &abridge(label, limits::LABEL_LENGTH - 1) } else { label };
        let origin = Origin::labelled(mark.unwrap_or(Label::Imported));
        self.fragment.links.push(FragmentLink { from, to, label: label.into(), origin });
    }

    pub fn finish(mut self) -> Result<Import, ImportError> {
        if self.fragment.links.len() > limits::LINKS {
            return Err(ImportError::TooMany);
        }
        if self.fragment.cards.iter().all(|card| card.text.is_empty()) {
            return Err(ImportError::Empty);
        }
        self.drop_empty_cards();
        Ok(Import { fragment: self.fragment, losses: self.losses })
    }

    fn push(
        &mut self,
        text: &str,
        origin: &Origin,
        parent: Option<usize>,
    ) -> Result<usize, ImportError> {
        let depth = parent.map_or(0, |parent| self.depths[parent] + 1);
        if depth >= limits::DEPTH {
            return Err(ImportError::TooDeep);
        }
        if self.depths.len() >= limits::CARDS {
            return Err(ImportError::TooMany);
        }
        self.depths.push(depth);
        self.fragment.cards.push(FragmentCard {
            text: text.into(),
            origin: origin.clone(),
            parent,
            nesting: Origin { label: imported(parent), ..Origin::default() },
            ..FragmentCard::default()
        });
        Ok(self.depths.len() - 1)
    }

    fn drop_empty_cards(&mut self) {
        let Fragment { cards, links } = &mut self.fragment;
        let mut is_needed: Vec<bool> = cards.iter().map(|card| !card.text.is_empty()).collect();
        for link in links.iter() {
            (is_needed[link.from], is_needed[link.to]) = (true, true);
        }
        for (index, card) in cards.iter().enumerate().rev() {
            if let Some(parent) = card.parent {
                is_needed[parent] |= is_needed[index];
            }
        }
        let mut new_indices = Vec::with_capacity(cards.len());
        for (mut card, is_needed) in std::mem::take(cards).into_iter().zip(is_needed) {
            new_indices.push(cards.len());
            card.parent = card.parent.map(|parent| new_indices[parent]);
            if card.text.is_empty() {
                card.text = BLANK.into();
            }
            cards.extend(is_needed.then_some(card));
        }
        for link in links {
            (link.from, link.to) = (new_indices[link.from], new_indices[link.to]);
        }
        self.losses.add(Loss::EmptyCard, new_indices.len() - cards.len());
    }
}

/// The label of a nesting that a file made.
fn imported(parent: Option<usize>) -> Option<Label> {
    parent.map(|_| Label::Imported)
}

/// As much of `text` as a card holds, cut between words where it can be, and the rest.
fn split_to_fit(text: &str) -> (&str, &str) {
    let Some((limit, _)) = text.char_indices().nth(limits::CARD_LENGTH) else { return (text, "") };
    let (first, rest) = text.split_at(text[..limit].rfind(char::is_whitespace).unwrap_or(limit));
    (first.trim_end(), rest.trim_start())
}
