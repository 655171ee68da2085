//! Changes to a text as a value, after Helix's `ChangeSet`.
//!
//! A change set knows the length of the text that it was made for and refuses any other. Two in a
//! row compose into one, each can be inverted, and positions can be mapped through them. Offsets
//! and lengths are in UTF-8 bytes.

mod diff;
mod merge;

pub use merge::{merge, merge_names, merge_whole};

use crate::Span;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChangeSet {
    len_before: usize,
    /// In order. None is empty, and no two touch.
    changes: Vec<Change>,
}

/// Replaces a span of the old text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub span: Span,
    pub inserted: String,
}

/// Which side of an insertion a position ends up on, when text is inserted right at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Before,
    After,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the changes were made for another text")]
pub struct WrongText;

/// A stretch of the new text.
#[derive(Clone, Debug)]
pub(crate) enum Piece<'a> {
    /// With its place in the old text.
    Kept(Range<usize>),
    Inserted(&'a str),
}

impl Change {
    pub fn new(span: impl Into<Span>, inserted: impl Into<String>) -> Self {
        Self { span: span.into(), inserted: inserted.into() }
    }
}

impl ChangeSet {
    /// Fails unless the changes are in order, do not overlap, and lie within `len_before`.
    pub fn new(
        len_before: usize,
        changes: impl IntoIterator<Item = Change>,
    ) -> Result<Self, WrongText> {
        u32::try_from(len_before).map_err(|_| WrongText)?;
        let mut set = Self::unchanged(len_before);
        let mut passed = 0;
        for Change { span, inserted } in changes {
            if span.start < passed || span.end < span.start || span.end as usize > len_before {
                return Err(WrongText);
            }
            passed = span.end;
            set.push(span.range(), &inserted);
        }
        Ok(set)
    }

    /// Adds `text` at the end.
    pub fn appending(len_before: usize, text: &str) -> Self {
        let mut set = Self::unchanged(len_before);
        set.push(len_before..len_before, text);
        set
    }

    /// The changes that turn `old` into `new`, one for each place where they differ.
    pub fn between(old: &str, new: &str) -> Self {
        let mut set = Self::unchanged(old.len());
        for hunk in diff::by_words(old, new) {
            let (start, end) = diff::common_ends(&old[hunk.replaced.clone()], hunk.inserted);
            let replaced = hunk.replaced.start + start..hunk.replaced.end - end;
            set.push(replaced, &hunk.inserted[start..hunk.inserted.len() - end]);
        }
        set
    }

    /// One change, from the first place where the texts differ to the last.
    pub fn spanning(old: &str, new: &str) -> Self {
        let (start, end) = diff::common_ends(old, new);
        let mut set = Self::unchanged(old.len());
        set.push(start..old.len() - end, &new[start..new.len() - end]);
        set
    }

    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// Returns `true` if it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    pub fn len_before(&self) -> usize {
        self.len_before
    }

    pub fn len_after(&self) -> usize {
        self.pieces().map(|piece| piece.len()).sum()
    }

    pub fn apply(&self, text: &str) -> Result<String, WrongText> {
        self.check(text)?;
        let mut changed = String::with_capacity(self.len_after());
        for piece in self.pieces() {
            changed.push_str(match piece {
                Piece::Kept(range) => &text[range],
                Piece::Inserted(inserted) => inserted,
            });
        }
        Ok(changed)
    }

    /// The changes that take these back. `original` is the text before them.
    pub fn invert(&self, original: &str) -> Result<Self, WrongText> {
        self.check(original)?;
        let mut inverse = Self::unchanged(self.len_after());
        for (change, span) in self.changes.iter().zip(self.new_spans()) {
            inverse.push(span.range(), change.span.of(original));
        }
        Ok(inverse)
    }

    /// One change set that does what `self` and then `next` do.
    pub fn compose(&self, next: &Self) -> Result<Self, WrongText> {
        if self.len_after() != next.len_before {
            return Err(WrongText);
        }
        let mut pieces = Vec::new();
        let mut middle = self.pieces().peekable();
        let mut start = 0;
        for piece in next.pieces() {
            let Piece::Kept(kept) = piece else {
                pieces.push(piece);
                continue;
            };
            while let Some(earlier) = middle.peek() {
                let end = start + earlier.len();
                let shared = kept.start.max(start)..kept.end.min(end);
                if !shared.is_empty() {
                    pieces.push(earlier.slice(shared.start - start..shared.end - start)?);
                }
                if end > kept.end {
                    break;
                }
                start = end;
                middle.next();
            }
        }
        Ok(Self::of_pieces(self.len_before, pieces))
    }

    /// Where a position of the old text is in the new one. One inside a replaced span moves to
    /// `side` of the replacement.
    pub fn map_position(&self, position: u32, side: Side) -> u32 {
        let (mut old_end, mut new_end) = (0, 0);
        for (Change { span, .. }, new) in self.changes.iter().zip(self.new_spans()) {
            if position < span.start || (position == span.start && span.start < span.end) {
                break;
            }
            if position < span.end || position == span.start {
                return if side == Side::Before { new.start } else { new.end };
            }
            (old_end, new_end) = (span.end, new.end);
        }
        new_end.saturating_add(position - old_end)
    }

    /// Where a passage is in the new text, unless all of it was deleted. Text inserted at either
    /// end stays outside it.
    pub fn map_span(&self, span: Span) -> Option<Span> {
        let start = self.map_position(span.start, Side::After);
        let end = self.map_position(span.end, Side::Before);
        (start < end).then_some(Span { start, end })
    }

    /// Where each change's inserted text is in the new text.
    pub fn new_spans(&self) -> impl Iterator<Item = Span> {
        self.changes.iter().scan((0, 0), |(old_end, new_end): &mut (u32, u32), change| {
            let start = new_end.saturating_add(change.span.start - *old_end);
            *old_end = change.span.end;
            *new_end = start.saturating_add(change.inserted.len() as u32);
            Some(Span { start, end: *new_end })
        })
    }

    /// The new text, from start to end.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        let mut passed = 0;
        let changed = self.changes.iter().flat_map(move |Change { span, inserted }| {
            let kept = std::mem::replace(&mut passed, span.end as usize)..span.start as usize;
            [Piece::Kept(kept), Piece::Inserted(inserted)]
        });
        let rest = self.changes.last().map_or(0, |last| last.span.end as usize)..self.len_before;
        changed.chain([Piece::Kept(rest)]).filter(|piece| piece.len() > 0)
    }

    fn of_pieces(len_before: usize, pieces: Vec<Piece>) -> Self {
        let mut set = Self::unchanged(len_before);
        let mut passed = 0;
        for piece in pieces {
            match piece {
                Piece::Kept(kept) => {
                    set.push(passed..kept.start, "");
                    passed = kept.end;
                }
                Piece::Inserted(text) => set.push(passed..passed, text),
            }
        }
        set.push(passed..len_before, "");
        set
    }

    fn unchanged(len_before: usize) -> Self {
        Self { len_before, changes: Vec::new() }
    }

    /// Adds a change that lies after all the others.
    fn push(&mut self, replaced: Range<usize>, inserted: &str) {
        match self.changes.last_mut() {
            Some(last) if last.span.end as usize == replaced.start => {
                last.span.end = replaced.end as u32;
                last.inserted.push_str(inserted);
            }
            _ if replaced.is_empty() && inserted.is_empty() => {}
            _ => self.changes.push(Change::new(replaced, inserted)),
        }
    }

    fn check(&self, text: &str) -> Result<(), WrongText> {
        let is_whole = |change: &Change| text.get(change.span.range()).is_some();
        let fits = text.len() == self.len_before && self.changes.iter().all(is_whole);
        if fits { Ok(()) } else { Err(WrongText) }
    }
}

impl Piece<'_> {
    fn len(&self) -> usize {
        match self {
            Self::Kept(range) => range.len(),
            Self::Inserted(text) => text.len(),
        }
    }

    fn slice(&self, part: Range<usize>) -> Result<Self, WrongText> {
        match self {
            Self::Kept(range) => Ok(Self::Kept(range.start + part.start..range.start + part.end)),
            Self::Inserted(text) => text.get(part).map(Self::Inserted).ok_or(WrongText),
        }
    }
}
