//! The draft: its text, where each stretch of it came from, and the passages that things are tied
//! to. Origins and anchors are offsets alone, so they keep no deleted text.

mod echoes;
mod swap;

pub use echoes::{CoachWording, with_echoes, with_sources};
pub use swap::Swap;

use crate::change_set::Piece;
use crate::{CRC32, CardId, ChangeSet, Label, NoteId, SourceId, Span, Text, WrongText};

/// How words came into the draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftOrigin {
    /// Typed or dictated here.
    Typed,
    /// From a card, with the label that it had then.
    Card(CardId, Option<Label>),
    /// Pasted, or opened from a file or another app.
    Outside,
    /// They echo the coach. It is found by reading the text, and need not be recorded.
    Coach,
    /// Another author's words.
    Source(SourceId),
    /// From before origins were recorded.
    Unrecorded,
}

impl DraftOrigin {
    /// Whether the coach said the words first, here or on the card that they came from.
    pub fn is_coachs(self) -> bool {
        match self {
            Self::Card(_, Some(label)) => label.is_ai() || label == Label::EchoesCoach,
            _ => self == Self::Coach,
        }
    }
}

/// Something that is tied to a passage of the draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Anchor {
    Card(CardId),
    Note(NoteId),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub text: Text,
    /// Where each stretch ends, and its origin. Together they cover the text.
    pub stretches: Vec<(u32, DraftOrigin)>,
    /// In the order of the anchors.
    pub anchors: Vec<(Anchor, Span)>,
    /// A checksum of the edits that led here. An edit made for another revision does not apply,
    /// even if the length happens to be right.
    pub revision: u32,
    /// Whether it is other than a file or document just as it was opened.
    pub is_edited: bool,
}

impl Draft {
    pub(crate) fn opened(text: &str) -> Self {
        let mut draft = Self { text: text.into(), ..Self::default() };
        draft.revision = ChangeSet::appending(0, text).next_revision(0);
        push_stretch(&mut draft.stretches, text.len(), DraftOrigin::Outside);
        draft
    }

    /// `origins` must cover the inserted text.
    pub(crate) fn edit(
        &mut self,
        changes: &ChangeSet,
        origins: &[(u32, DraftOrigin)],
    ) -> Result<(), WrongText> {
        let text = changes.apply(&self.text)?;
        let mut origins: Vec<_> = origins.iter().rev().copied().collect();
        let mut stretches = Vec::with_capacity(self.stretches.len() + 2);
        for piece in changes.pieces() {
            match piece {
                Piece::Inserted(mut rest) => {
                    while !rest.is_empty() {
                        let (length, origin) = origins.pop().ok_or(WrongText)?;
                        let used = rest.len().min(length as usize);
                        rest = rest.get(used..).ok_or(WrongText)?;
                        push_stretch(&mut stretches, used, origin);
                        let left = length - used as u32;
                        origins.extend((left > 0).then_some((left, origin)));
                    }
                }
                Piece::Kept(range) => {
                    for (span, origin) in self.origins(range.into()) {
                        push_stretch(&mut stretches, span.range().len(), origin);
                    }
                }
            }
        }
        self.text = text.into();
        self.stretches = stretches;
        self.anchors.retain_mut(|(_, span)| changes.map_span(*span).map(|to| *span = to).is_some());
        self.revision = changes.next_revision(self.revision);
        self.is_edited = true;
        Ok(())
    }

    /// The stretches within `span`, cut to fit it.
    pub fn origins(&self, span: Span) -> impl Iterator<Item = (Span, DraftOrigin)> {
        let first = self.stretches.partition_point(|&(end, _)| end <= span.start);
        self.stretches[first..].iter().scan(span.start, move |next, &(end, origin)| {
            let end = end.min(span.end);
            let start = std::mem::replace(next, end);
            (start < end).then_some((Span { start, end }, origin))
        })
    }

    /// The same as lengths, as an edit that inserts this text gives them.
    pub fn origin_runs(&self, span: Span) -> impl Iterator<Item = (u32, DraftOrigin)> {
        self.origins(span).map(|(part, origin)| (part.end - part.start, origin))
    }

    pub(crate) fn anchor(&self, anchor: Anchor) -> Option<Span> {
        let place = self.anchors.binary_search_by_key(&anchor, |&(key, _)| key).ok()?;
        Some(self.anchors[place].1)
    }

    pub(crate) fn set_anchor(
        &mut self,
        anchor: Anchor,
        span: Option<Span>,
    ) -> Result<(), WrongText> {
        if span.is_some_and(|span| span.of(&self.text).is_empty()) {
            return Err(WrongText);
        }
        match (self.anchors.binary_search_by_key(&anchor, |&(key, _)| key), span) {
            (Ok(place), Some(span)) => self.anchors[place].1 = span,
            (Ok(place), None) => _ = self.anchors.remove(place),
            (Err(place), Some(span)) => self.anchors.insert(place, (anchor, span)),
            (Err(_), None) => {}
        }
        Ok(())
    }

    /// The draft as pieces of about `size` bytes, each with its offset. The last holds what
    /// belongs to the whole: the anchors and the revision.
    pub(crate) fn split(&self, size: usize) -> Vec<(u32, Self)> {
        let mut pieces = Vec::new();
        let mut start = 0;
        loop {
            let next = (start + size..self.text.len()).find(|&end| self.text.is_char_boundary(end));
            let span = Span::from(start..next.unwrap_or(self.text.len()));
            let stretches =
                self.origins(span).map(|(part, origin)| (part.end - span.start, origin));
            let rest = if next.is_some() { Self::default() } else { self.clone() };
            let text = span.of(&self.text).into();
            pieces.push((span.start, Self { text, stretches: stretches.collect(), ..rest }));
            let Some(next) = next else { return pieces };
            start = next;
        }
    }

    /// The inverse of [`Self::split`]: a piece at 0 starts afresh, and any other goes at the end.
    /// After a lost piece the text is kept, but not the anchors or the revision.
    pub(crate) fn join(&mut self, start: u32, piece: &Self) -> Result<(), WrongText> {
        piece.check()?;
        if start == 0 {
            self.text = Text::default();
            self.stretches.clear();
        }
        let is_in_place = start as usize == self.text.len();
        for (span, origin) in piece.origins((0..piece.text.len()).into()) {
            push_stretch(&mut self.stretches, span.range().len(), origin);
        }
        self.text = [&*self.text, &*piece.text].concat().into();
        self.anchors.clone_from(&piece.anchors);
        self.anchors.retain(|(_, span)| is_in_place && !span.of(&self.text).is_empty());
        self.revision = if is_in_place { piece.revision } else { 0 };
        self.is_edited = piece.is_edited;
        Ok(())
    }

    /// Fails unless the stretches cover the text, as they may not in a damaged file.
    pub(crate) fn check(&self) -> Result<(), WrongText> {
        let covered = self.stretches.iter().try_fold(0, |start, &(end, _)| {
            (start < end && self.text.is_char_boundary(end as usize)).then_some(end)
        });
        if covered == Some(self.text.len() as u32) { Ok(()) } else { Err(WrongText) }
    }
}

fn push_stretch(stretches: &mut Vec<(u32, DraftOrigin)>, length: usize, origin: DraftOrigin) {
    let end = stretches.last().map_or(0, |&(end, _)| end) + length as u32;
    match stretches.last_mut() {
        Some(last) if last.1 == origin => last.0 = end,
        _ if length == 0 => {}
        _ => stretches.push((end, origin)),
    }
}

impl ChangeSet {
    /// The origins of an edit whose inserted text has only one.
    pub(crate) fn all_from(&self, origin: DraftOrigin) -> Vec<(u32, DraftOrigin)> {
        let length: usize = self.changes().iter().map(|change| change.inserted.len()).sum();
        Vec::from_iter((length > 0).then_some((length as u32, origin)))
    }

    /// The [`Draft::revision`] that these changes lead to. Stored journals rely on the formula.
    pub fn next_revision(&self, revision: u32) -> u32 {
        // This goes on from the checksum `revision`.
        let mut checksum = CRC32.digest_with_initial((!revision).reverse_bits());
        for change in self.changes() {
            checksum.update(&change.span.start.to_le_bytes());
            checksum.update(&change.span.end.to_le_bytes());
            checksum.update(change.inserted.as_bytes());
        }
        checksum.finalize()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_revision_goes_on_from_the_last_as_zlibs_crc32_does() {
        assert_eq!(ChangeSet::between("", "tea").next_revision(7), 863_742_671);
    }
}
