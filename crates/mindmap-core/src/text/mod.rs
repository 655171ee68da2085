//! Text as it was typed, and the mechanical comparisons that every check is built on.

mod normalize;
mod punctuation;
mod query;
mod search;
mod sentence;
mod words;

pub use punctuation::is_question;
pub(crate) use punctuation::{quotations, with_attached_marks};
pub use query::Query;
pub use search::{Phrase, Punctuation};
pub(crate) use sentence::{clause_around, reach_around};
pub use sentence::{sentence_around, sentences};
pub(crate) use words::extend_run;
pub use words::{Word, count_words, has_words, word_runs, word_starts};

use normalize::Normalized;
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
    pub fn trimmed(self, text: &str) -> Span {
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

/// An immutable string that is cheap to clone and is normalized at most once, when first searched.
#[derive(Clone, Default)]
pub struct Text(Arc<Shared>);

#[derive(Default)]
struct Shared {
    typed: String,
    normalized: OnceLock<Box<Normalized>>,
}

impl Text {
    fn normalized(&self) -> &Normalized {
        self.0.normalized.get_or_init(|| Box::new(Normalized::new(self)))
    }

    pub fn words(&self) -> &[Word] {
        let normalized = self.normalized();
        normalized.words.get_or_init(|| {
            let word = |range: Range<usize>| {
                Word::new(&normalized.text[range.clone()], normalized.typed_span(self, range))
            };
            words::ranges(&normalized.text).map(word).collect()
        })
    }

    /// The indices of the words that lie wholly inside `span`.
    pub(crate) fn words_within(&self, span: Span) -> Range<usize> {
        let words = self.words();
        words.partition_point(|word| word.span.start < span.start)
            ..words.partition_point(|word| word.span.end <= span.end)
    }

    /// Whether the texts have the same words, whatever marks and symbols stand between them.
    pub(crate) fn has_same_words(&self, other: &Text) -> bool {
        self.words().iter().map(Word::key).eq(other.words().iter().map(Word::key))
    }

    /// How often a comma, a stop or the like parts two of the words in `span`.
    pub(crate) fn count_pauses(&self, span: Span) -> usize {
        let words = self.words().get(self.words_within(span)).unwrap_or_default();
        let gaps = words.windows(2).map(|pair| Span::from((pair[0].span.end, pair[1].span.start)));
        gaps.filter(|gap| gap.of(self).contains(sentence::is_pause)).count()
    }

    /// Whether the texts differ at most in case and spacing.
    pub(crate) fn is_exact_duplicate_of(&self, other: &Text) -> bool {
        self.normalized().text.trim() == other.normalized().text.trim()
    }

    /// Whether the texts differ at most in case, spacing and punctuation.
    pub fn is_duplicate_of(&self, other: &Text) -> bool {
        let (this, other) = (self.normalized(), other.normalized());
        this.statement() == other.statement()
            && this.unpunctuated().lone_apostrophe == other.unpunctuated().lone_apostrophe
    }

    /// A hash that duplicates share.
    pub(crate) fn statement_key(&self) -> u64 {
        words::key(self.normalized().statement())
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
        Self(Arc::new(Shared { typed, normalized: OnceLock::new() }))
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
