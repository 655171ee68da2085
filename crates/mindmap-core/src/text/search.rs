//! Finding a phrase in a text, in time that is linear in the two.

use super::normalize::Normalized;
use super::punctuation::has_telling_apostrophe;
use super::{Span, Text, has_words, words};
use memchr::memmem::{Finder, FinderRev};
use std::ops::Range;

/// Whether a phrase's punctuation must be the text's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Punctuation {
    Exact,
    Ignored,
}

impl Punctuation {
    /// The order in which to search: an exact match wins.
    pub const BY_PREFERENCE: [Self; 2] = [Self::Exact, Self::Ignored];
}

/// Words to search for, normalized once for any number of texts.
pub struct Phrase {
    exact: Needle,
    unpunctuated: Needle,
    lone_apostrophe: Option<bool>,
}

/// Searching forwards is several times quicker, so that rules a text out before it is searched
/// backwards.
struct Needle {
    forwards: Finder<'static>,
    backwards: FinderRev<'static>,
}

impl Needle {
    fn new(text: &str) -> Self {
        Self {
            forwards: Finder::new(text).into_owned(),
            backwards: FinderRev::new(text).into_owned(),
        }
    }

    fn find_in(&self, text: &str) -> Option<usize> {
        self.forwards.find(text.as_bytes())
    }
}

impl Phrase {
    pub fn new(words: &str) -> Self {
        let normalized = Normalized::new(words);
        let unpunctuated = normalized.unpunctuated();
        Self {
            exact: Needle::new(normalized.text.trim_matches(' ')),
            unpunctuated: Needle::new(&unpunctuated.text),
            lone_apostrophe: unpunctuated.lone_apostrophe,
        }
    }

    /// The phrase without the punctuation before its first word and after its last.
    pub(crate) fn trimmed(&self) -> Self {
        let normalized = Normalized::new(self.normalized());
        let unpunctuated = normalized.unpunctuated();
        Self::new(&normalized.text[unpunctuated.source(0..unpunctuated.text.len())])
    }

    pub(crate) fn has_words(&self) -> bool {
        has_words(self.normalized())
    }

    fn normalized(&self) -> &str {
        str::from_utf8(self.exact.forwards.needle()).unwrap_or_default()
    }
}

impl Text {
    /// Where `phrase` occurs as whole words with the same punctuation, last match first.
    pub fn matches<'a>(&'a self, phrase: &'a Phrase) -> impl Iterator<Item = Span> + 'a {
        self.matches_with(phrase, Punctuation::Exact)
    }

    /// Where `phrase` occurs as whole words, last match first.
    pub fn matches_with<'a>(
        &'a self,
        phrase: &'a Phrase,
        punctuation: Punctuation,
    ) -> impl Iterator<Item = Span> + 'a {
        let normalized = self.normalized();
        let tokens = (punctuation == Punctuation::Ignored).then(|| normalized.unpunctuated());
        let found = match tokens {
            Some(tokens) => occurrences(&tokens.text, &phrase.unpunctuated),
            None => occurrences(&normalized.text, &phrase.exact),
        };
        let is_match = move |range: &Range<usize>| {
            let is_same_word = |has_apostrophe| {
                has_apostrophe == has_telling_apostrophe(&normalized.text[range.clone()])
            };
            words::is_boundary(&normalized.text, range.start)
                && words::is_boundary(&normalized.text, range.end)
                && tokens.and(phrase.lone_apostrophe).is_none_or(is_same_word)
        };
        found
            .map(move |range| tokens.map_or(range.clone(), |tokens| tokens.source(range)))
            .filter(is_match)
            .map(|range| normalized.typed_span(self, range))
    }

    /// Whether `phrase` occurs as whole words, however it is punctuated.
    pub(crate) fn has_match(&self, phrase: &Phrase) -> bool {
        let finds = |punctuation| self.matches_with(phrase, punctuation).next().is_some();
        Punctuation::BY_PREFERENCE.into_iter().any(finds)
    }

    /// Where `phrase` occurs, even inside longer words, widened to those words. First match first.
    pub fn loose_matches<'a>(&'a self, phrase: &'a Phrase) -> impl Iterator<Item = Span> + 'a {
        let normalized = self.normalized();
        let needle = phrase.normalized();
        let mut passed = 0;
        std::iter::from_fn(move || {
            let offset =
                phrase.exact.find_in(&normalized.text[passed..]).filter(|_| !needle.is_empty())?;
            let start = passed + offset;
            let found = words::widen(&normalized.text, start..start + needle.len());
            passed = found.end;
            Some(normalized.typed_span(self, found))
        })
    }

    /// Whether `phrase` occurs at all, even inside longer words.
    pub fn contains_phrase(&self, phrase: &Phrase) -> bool {
        phrase.exact.find_in(&self.normalized().text).is_some()
    }
}

/// Last first. Overlapping ones too, since the later of two may be the one that splits a word.
fn occurrences<'a>(text: &'a str, sought: &'a Needle) -> impl Iterator<Item = Range<usize>> + 'a {
    let is_there = sought.find_in(text).is_some();
    let (text, finder) = (text.as_bytes(), &sought.backwards);
    let needle = finder.needle();
    let length = needle.len();
    // The occurrence found last, and how far it stood from the one before.
    let past_end = (text.len() + 1).checked_sub(length).filter(|_| is_there && length > 0);
    let mut last = past_end.map(|start| (start, length));
    std::iter::from_fn(move || {
        let (start, step) = last.take()?;
        // Where occurrences overlap, the next needs only its first `step` bytes compared.
        // Searching afresh each time would make "ha ha ha …" quadratic.
        let repeats = step <= length / 2 && text[..start].ends_with(&needle[..step]);
        let next =
            if repeats { start - step } else { finder.rfind(&text[..start + length - 1])? };
        let is_first = start + length > text.len();
        last = Some((next, if is_first { length } else { start - next }));
        Some(next..next + length)
    })
}
