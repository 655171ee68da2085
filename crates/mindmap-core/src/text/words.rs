//! Where words start and end in folded text.

use super::Span;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::ops::Range;
use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

#[derive(Clone, Copy, Debug)]
pub struct Word {
    key: u64,
    /// Where it stands in the typed text.
    pub span: Span,
}

impl Word {
    pub(super) fn new(folded: &str, span: Span) -> Self {
        Self { key: key(folded), span }
    }

    /// A hash of the folded word. It only finds likenesses; quotes are compared in full.
    pub fn key(&self) -> u64 {
        self.key
    }
}

pub(super) fn key(folded: &str) -> u64 {
    FxBuildHasher.hash_one(folded)
}

pub fn has_words(text: &str) -> bool {
    text.chars().any(char::is_alphanumeric)
}

/// Counts words as a word processor does, without the cost of folding.
pub fn count_words(text: &str) -> usize {
    let count = |chunk: &str| match chunk.chars().filter(|&it| is_unspaced(it)).count() {
        0 => usize::from(has_words(chunk)),
        characters => characters,
    };
    text.split_whitespace().map(count).sum()
}

pub(super) fn ranges(folded: &str) -> impl Iterator<Item = Range<usize>> {
    let ends = (1..=folded.len()).filter(|&end| is_boundary(folded, end));
    let stretches = ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end));
    stretches.filter(|stretch| has_words(&folded[stretch.clone()]))
}

/// Grows `range` until neither end is inside a word.
pub(super) fn widen(folded: &str, range: Range<usize>) -> Range<usize> {
    let start = (0..=range.start).rfind(|&offset| is_boundary(folded, offset));
    let end = (range.end..=folded.len()).find(|&offset| is_boundary(folded, offset));
    start.unwrap_or(0)..end.unwrap_or(folded.len())
}

/// Whether a quote may start or end at `offset`.
pub(super) fn is_boundary(folded: &str, offset: usize) -> bool {
    let Some((head, tail)) = folded.split_at_checked(offset) else { return false };
    match (head.as_bytes().last(), tail.as_bytes().first()) {
        (None, _) | (_, None) => return true,
        (Some(b'a'..=b'z'), Some(b'a'..=b'z')) => return false,
        (Some(b' '), Some(0..0x80)) | (Some(0..0x80), Some(b' ')) => return true,
        _ => {}
    }
    // Finding where one flag of a row ends means counting from the row's start, so a row is whole.
    let is_flag = |character| ('🇦'..='🇿').contains(&character);
    if head.ends_with(is_flag) && tail.starts_with(is_flag) {
        return false;
    }
    if GraphemeCursor::new(offset, folded.len(), true).is_boundary(folded, 0) != Ok(true) {
        return false;
    }
    let base = |grapheme: Option<&str>| grapheme.and_then(|it| it.chars().next()).unwrap_or(' ');
    let (mut before, mut after) = (head.graphemes(true), tail.graphemes(true));
    let (previous, next) = (base(before.next_back()), base(after.next()));
    let inside = (is_letter(previous) && is_letter(next))
        || (matches!(previous, '-' | '−') && next.is_numeric())
        || joins(previous, next, base(after.next()))
        || joins(base(before.next_back()), previous, next);
    !inside
}

fn joins(left: char, mark: char, right: char) -> bool {
    match mark {
        '\'' | '-' => is_letter(left) && is_letter(right),
        '.' | ',' | '٫' | '٬' => left.is_numeric() && right.is_numeric(),
        _ => false,
    }
}

/// Asked of a grapheme's first character, so combining marks count with their letter.
fn is_letter(character: char) -> bool {
    character.is_alphanumeric() && !is_unspaced(character)
}

/// Han, kana, Thai, Lao, Khmer and Myanmar put no spaces between words.
fn is_unspaced(character: char) -> bool {
    matches!(character as u32,
        0x0E00..=0x0EFF | 0x1000..=0x109F | 0x1780..=0x17FF | 0xA9E0..=0xA9FF | 0xAA60..=0xAA7F
        | 0x2E80..=0x2FDF | 0x3005..=0x3007 | 0x3040..=0x30FF | 0x31F0..=0x31FF
        | 0x3400..=0x4DBF | 0x4E00..=0x9FFF | 0xF900..=0xFAFF | 0xFF66..=0xFF9F
        | 0x1AFF0..=0x1B16F | 0x20000..=0x3FFFF)
}
