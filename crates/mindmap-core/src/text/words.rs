//! Where words start and end in normalized text.

use super::Span;
use rustc_hash::{FxBuildHasher, FxHasher};
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;
use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

#[derive(Clone, Copy, Debug)]
pub struct Word {
    key: u64,
    /// Where it stands in the typed text.
    pub span: Span,
}

impl Word {
    pub(super) fn new(normalized: &str, span: Span) -> Self {
        let mut hasher = FxHasher::default();
        spelling(normalized).for_each(|character| character.hash(&mut hasher));
        Self { key: hasher.finish(), span }
    }

    /// A hash of the word's spelling. It only finds likenesses; quotes are compared in full.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// How many `words` of `text` there are. In a script without spaces each character is a word
    /// of its own, and counts half.
    pub fn weigh(words: &[Self], text: &str) -> usize {
        let halves = |word: &Self| if word.span.of(text).starts_with(is_unspaced) { 1 } else { 2 };
        words.iter().map(halves).sum::<usize>() / 2
    }
}

/// A key for each run of `length` words.
pub fn word_runs(words: &[Word], length: usize) -> impl Iterator<Item = u64> {
    words.windows(length).map(|run| run.iter().fold(0, extend_run))
}

pub(crate) fn extend_run(run: u64, word: &Word) -> u64 {
    (run.rotate_left(23) ^ word.key()).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

pub(super) fn key(normalized: &str) -> u64 {
    FxBuildHasher.hash_one(normalized)
}

/// A word without its apostrophes, which writers skip and models restore, and with one kind of
/// minus sign. The mark in 5'6 stays.
pub(super) fn spelling(word: &str) -> impl Iterator<Item = char> {
    word.char_indices().filter_map(|(offset, character)| match character {
        '\'' if !word[offset + 1..].starts_with(char::is_numeric) => None,
        '−' | '–' => Some('-'),
        _ => Some(character),
    })
}

pub fn has_words(text: &str) -> bool {
    text.chars().any(char::is_alphanumeric)
}

/// Counts words as a word processor does, without the cost of normalizing.
pub fn count_words(text: &str) -> usize {
    let count = |chunk: &str| match chunk.chars().filter(|&each| is_unspaced(each)).count() {
        0 => usize::from(has_words(chunk)),
        characters => characters,
    };
    text.split_whitespace().map(count).sum()
}

/// The offset of each word that [`count_words`] counts, at its first letter.
pub fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let chunks = text.split_inclusive(char::is_whitespace);
    let placed =
        chunks.scan(0, |next, chunk| Some((std::mem::replace(next, *next + chunk.len()), chunk)));
    placed.flat_map(|(start, chunk)| {
        let spaced = chunk.find(char::is_alphanumeric).filter(|_| !chunk.contains(is_unspaced));
        let unspaced = chunk.match_indices(is_unspaced).map(|(offset, _)| offset);
        unspaced.chain(spaced).map(move |offset| start + offset)
    })
}

pub(super) fn ranges(normalized: &str) -> impl Iterator<Item = Range<usize>> {
    stretches(normalized).filter(|stretch| has_words(&normalized[stretch.clone()]))
}

/// The text cut at every boundary: each word, and each space, mark or symbol between words.
pub(super) fn stretches(normalized: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = normalized.as_bytes();
    // Most places are between two plain letters, and are passed over without a call.
    let is_plain = |end: usize| matches!(bytes[end - 1..], [b'a'..=b'z', b'a'..=b'z', ..]);
    let ends = (1..=bytes.len()).filter(move |&end| !is_plain(end) && is_boundary(normalized, end));
    ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end))
}

/// Grows `range` until neither end is inside a word.
pub(super) fn widen(normalized: &str, range: Range<usize>) -> Range<usize> {
    let start = (0..=range.start).rfind(|&offset| is_boundary(normalized, offset));
    let end = (range.end..=normalized.len()).find(|&offset| is_boundary(normalized, offset));
    start.unwrap_or(0)..end.unwrap_or(normalized.len())
}

/// Whether a quote may start or end at `offset`.
pub(super) fn is_boundary(normalized: &str, offset: usize) -> bool {
    let Some((head, tail)) = normalized.split_at_checked(offset) else { return false };
    match (head.as_bytes().last(), tail.as_bytes().first()) {
        (None, _) | (_, None) => return true,
        (Some(b'a'..=b'z'), Some(b'a'..=b'z')) => return false,
        (Some(b'a'..=b'z'), Some(b'.' | b',' | b'?')) => return true,
        (Some(b' '), Some(0..0x80)) | (Some(0..0x80), Some(b' ')) => return true,
        _ => {}
    }
    // Finding where one flag of a row ends means counting from the row's start, so a row is whole.
    let is_flag = |character| ('🇦'..='🇿').contains(&character);
    if head.ends_with(is_flag) && tail.starts_with(is_flag) {
        return false;
    }
    if GraphemeCursor::new(offset, normalized.len(), true).is_boundary(normalized, 0) != Ok(true) {
        return false;
    }
    let base =
        |grapheme: Option<&str>| grapheme.and_then(|text| text.chars().next()).unwrap_or(' ');
    let (mut before, mut after) = (head.graphemes(true), tail.graphemes(true));
    let (previous, next) = (base(before.next_back()), base(after.next()));
    let earlier = base(before.next_back());
    let inside = (is_letter(previous) && is_letter(next))
        || (opens_number(earlier, previous) && next.is_numeric())
        || joins(previous, next, base(after.next()))
        || joins(earlier, previous, next);
    !inside
}

/// Whether a `mark` that stands before a digit is its minus sign or its decimal point.
fn opens_number(before: char, mark: char) -> bool {
    matches!((before, mark), (_, '-' | '−') | (' ', '–') | (' ' | '-', '.'))
}

fn joins(left: char, mark: char, right: char) -> bool {
    match mark {
        '\'' | '-' => is_letter(left) && is_letter(right),
        '.' | ',' | '٫' | '٬' => left.is_numeric() && right.is_numeric(),
        _ => false,
    }
}

/// Asked of a grapheme's first character, so combining marks count with their letter.
pub(super) fn is_letter(character: char) -> bool {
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
