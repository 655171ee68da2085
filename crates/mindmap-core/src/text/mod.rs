//! Text as it was typed, and the mechanical comparisons that every check is built on.

mod fold;
mod sentence;
mod words;

pub(crate) use sentence::{clause_around, reach_around};
pub use sentence::{sentence_around, sentences};
pub use words::{Word, count_words, has_words};

use fold::Folded;
use memchr::memmem::FinderRev;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use std::ops::{Deref, Range};
use std::sync::{Arc, OnceLock};

/// A range of bytes in a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The characters covered, or none if the span does not fit `text`, as in a damaged file.
    pub fn of(self, text: &str) -> &str {
        text.get(self.range()).unwrap_or_default()
    }

    /// The same characters, counted from the start of `outer`.
    pub fn within(self, outer: Span) -> Span {
        let shift = |offset: u32| offset.saturating_sub(outer.start);
        Span { start: shift(self.start), end: shift(self.end) }
    }

    /// The inverse of [`Self::within`].
    pub fn shifted(self, by: u32) -> Span {
        Span { start: self.start.saturating_add(by), end: self.end.saturating_add(by) }
    }

    /// The same without the white space at its ends.
    pub(crate) fn trimmed(self, text: &str) -> Span {
        let words = self.of(text);
        let start = self.end as usize - words.trim_start().len();
        (start..start + words.trim().len()).into()
    }

    pub fn contains(self, inner: Span) -> bool {
        self.start <= inner.start && inner.end <= self.end
    }

    pub fn overlaps(self, other: Span) -> bool {
        self.start < other.end && other.start < self.end
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }
}

impl From<(u32, u32)> for Span {
    fn from((start, end): (u32, u32)) -> Self {
        Self { start, end }
    }
}

impl From<Span> for (u32, u32) {
    fn from(span: Span) -> Self {
        (span.start, span.end)
    }
}

/// An immutable string that is cheap to clone and is folded at most once, when first searched.
#[derive(Clone, Default)]
pub struct Text(Arc<Shared>);

#[derive(Default)]
struct Shared {
    typed: String,
    folded: OnceLock<Box<Folded>>,
}

impl Text {
    fn folded(&self) -> &Folded {
        self.0.folded.get_or_init(|| Box::new(Folded::new(self)))
    }

    /// Where `phrase` occurs as whole words, last match first.
    pub fn matches<'a>(&'a self, phrase: &'a Phrase) -> impl Iterator<Item = Span> + 'a {
        let folded = self.folded();
        let is_boundary = |offset| words::is_boundary(&folded.text, offset);
        self.occurrences(phrase)
            .filter(move |found| is_boundary(found.start) && is_boundary(found.end))
            .map(|found| folded.typed_span(self, found))
    }

    /// Where `phrase` occurs, even inside longer words, widened to those words. First match first.
    pub fn loose_matches<'a>(&'a self, phrase: &'a Phrase) -> impl Iterator<Item = Span> + 'a {
        let (folded, needle, mut passed) = (self.folded(), phrase.folded(), 0);
        std::iter::from_fn(move || {
            let start =
                passed + folded.text[passed..].find(needle).filter(|_| !needle.is_empty())?;
            let found = words::widen(&folded.text, start..start + needle.len());
            passed = found.end;
            Some(folded.typed_span(self, found))
        })
    }

    /// Whether `phrase` occurs at all, even inside longer words.
    pub fn contains_phrase(&self, phrase: &Phrase) -> bool {
        phrase.0.rfind(&self.folded().text).is_some()
    }

    /// Overlapping ones too, since the later of two may be the one that splits a word.
    fn occurrences<'a>(&'a self, phrase: &'a Phrase) -> impl Iterator<Item = Range<usize>> + 'a {
        let (needle, text) = (phrase.0.needle(), self.folded().text.as_bytes());
        let length = needle.len();
        // The occurrence found last, and how far it stood from the one before.
        let mut last =
            (text.len() + 1).checked_sub(length).filter(|_| length > 0).map(|it| (it, length));
        std::iter::from_fn(move || {
            let (start, step) = last.take()?;
            // Where occurrences overlap, the next needs only its first `step` bytes compared.
            // Searching afresh each time would make "ha ha ha …" quadratic.
            let repeats = step <= length / 2 && text[..start].ends_with(&needle[..step]);
            let next =
                if repeats { start - step } else { phrase.0.rfind(&text[..start + length - 1])? };
            let is_first = start + length > text.len();
            last = Some((next, if is_first { length } else { start - next }));
            Some(next..next + length)
        })
    }

    pub fn words(&self) -> &[Word] {
        let folded = self.folded();
        folded.words.get_or_init(|| {
            let word = |range: Range<usize>| {
                Word::new(&folded.text[range.clone()], folded.typed_span(self, range))
            };
            words::ranges(&folded.text).map(word).collect()
        })
    }

    /// The indices of the words that lie wholly inside `span`.
    pub(crate) fn words_within(&self, span: Span) -> Range<usize> {
        let words = self.words();
        words.partition_point(|word| word.span.start < span.start)
            ..words.partition_point(|word| word.span.end <= span.end)
    }

    /// Whether the texts differ only in case, spacing and punctuation.
    pub(crate) fn has_same_words(&self, other: &Text) -> bool {
        self.words().iter().map(Word::key).eq(other.words().iter().map(Word::key))
    }

    /// Whether the texts are equal after folding, but for the punctuation that ends a clause.
    pub fn is_duplicate_of(&self, other: &Text) -> bool {
        self.folded().statement() == other.folded().statement()
    }

    /// A hash that duplicates share.
    pub(crate) fn statement_key(&self) -> u64 {
        words::key(self.folded().statement())
    }
}

/// Words to search for, folded once for any number of texts.
pub struct Phrase(FinderRev<'static>);

impl Phrase {
    pub fn new(words: &str) -> Self {
        Self(FinderRev::new(Folded::new(words).text.trim_matches(' ')).into_owned())
    }

    pub(crate) fn has_words(&self) -> bool {
        has_words(self.folded())
    }

    fn folded(&self) -> &str {
        str::from_utf8(self.0.needle()).unwrap_or_default()
    }
}

/// The text on one line, with single spaces.
pub fn collapse_spaces(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// At most `limit` characters, ending in an ellipsis if any were left out. It cuts between words,
/// unless that would lose much more.
pub fn abridge(text: &str, limit: usize) -> String {
    const LONGEST_WORD: usize = 24;
    if !crate::limits::exceeds(text, limit) {
        return text.to_owned();
    }
    let end = text.char_indices().nth(limit.saturating_sub(1)).map_or(0, |(offset, _)| offset);
    let mut near = (end.saturating_sub(LONGEST_WORD).max(end / 2)..=end).rev();
    let space = near.find(|&offset| text.as_bytes()[offset].is_ascii_whitespace());
    format!("{}…", &text[..space.unwrap_or(end)])
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0.typed
    }
}

impl From<String> for Text {
    fn from(typed: String) -> Self {
        Self(Arc::new(Shared { typed, folded: OnceLock::new() }))
    }
}

impl From<&str> for Text {
    fn from(typed: &str) -> Self {
        typed.to_owned().into()
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || **self == **other
    }
}

impl Eq for Text {}

impl fmt::Debug for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&**self, formatter)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self)
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::from)
    }
}
