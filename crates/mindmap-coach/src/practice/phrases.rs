//! Finds the phrases of a list in a text, as whole words, whatever their case and apostrophes.

use std::ops::Range;

/// Lower-case phrases with `|` between them.
#[derive(Clone, Copy)]
pub(super) struct Phrases(pub &'static str);

impl Phrases {
    /// What follows the longest phrase that `text` starts with.
    pub fn strip_start(self, text: &str) -> Option<&str> {
        let end = |phrase: &str| {
            let (offset, last) = last_matched(text.char_indices(), phrase.chars())?;
            Some(offset + last.len_utf8()).filter(|&end| is_word_edge(text, end))
        };
        Some(&text[self.0.split('|').filter_map(end).max()?..])
    }

    /// What comes before the longest phrase that `text` ends with.
    pub fn strip_end(self, text: &str) -> Option<&str> {
        let start = |phrase: &str| {
            let (start, _) = last_matched(text.char_indices().rev(), phrase.chars().rev())?;
            is_word_edge(text, start).then_some(start)
        };
        Some(&text[..self.0.split('|').filter_map(start).min()?])
    }

    pub fn starts(self, text: &str) -> bool {
        self.strip_start(text).is_some()
    }

    pub fn occurs_in(self, text: &str) -> bool {
        self.find(text).next().is_some()
    }

    /// Each place where a phrase stands. The places may overlap.
    pub fn find(self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let starts = (0..text.len()).filter(|&start| starts_word(text, start));
        starts.filter_map(move |start| {
            Some(start..text.len() - self.strip_start(&text[start..])?.len())
        })
    }
}

/// The last character of `written` that `phrase` covers, if `written` begins with it.
fn last_matched(
    written: impl Iterator<Item = (usize, char)>,
    phrase: impl Iterator<Item = char>,
) -> Option<(usize, char)> {
    let mut written = written.filter(|&(_, character)| !is_apostrophe(character));
    phrase.filter(|&character| !is_apostrophe(character)).try_fold((0, ' '), |_, wanted| {
        written.next().filter(|(_, character)| character.to_lowercase().next() == Some(wanted))
    })
}

fn starts_word(text: &str, offset: usize) -> bool {
    text.get(offset..).is_some_and(|tail| tail.starts_with(char::is_alphanumeric))
        && is_word_edge(text, offset)
}

fn is_word_edge(text: &str, offset: usize) -> bool {
    let continues_word = |character: char| {
        let is_devanagari_sign = ('\u{900}'..='\u{963}').contains(&character);
        let is_joining = is_devanagari_sign || is_apostrophe(character) || character == '-';
        is_joining || (character.is_alphanumeric() && !is_unspaced(character))
    };
    !(text[..offset].ends_with(continues_word) && text[offset..].starts_with(continues_word))
}

/// Chinese and Japanese, in which a word may end anywhere.
pub(super) fn is_unspaced(character: char) -> bool {
    ('\u{3040}'..='\u{9fff}').contains(&character)
}

fn is_apostrophe(character: char) -> bool {
    matches!(character, '\'' | '’')
}
